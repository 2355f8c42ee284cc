package statespace_test

import (
	"context"
	"fmt"
	"log"

	"github.com/statespace/statespace/bfs"
)

// A state is a number, and a move adds one or doubles it. One tree answers several questions.
func Example() {
	space := bfs.Func(func(n int, visit func(int)) {
		visit(n + 1)
		visit(n * 2)
	})
	search := bfs.New(space)
	search.Start(1)
	for _, target := range []int{100, 7} {
		moves, err := search.To(context.Background(), target)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(moves, "moves:", search.Path(target))
	}
	// Output:
	// 8 moves: [1 2 3 6 12 24 25 50 100]
	// 4 moves: [1 2 3 6 7]
}
