package bfs_test

import (
	"context"
	"fmt"
	"image"
	"runtime"
	"slices"

	"github.com/statespace/statespace/bfs"
)

// A flow field for many units. One search from the goal tells every cell where to
// step next, because each move can be undone.
func ExampleSearch_Parent() {
	world := []string{
		"#######",
		"#..#.G#",
		"#.....#",
		"#######",
	}
	field := bfs.New(bfs.Func(func(c image.Point, visit func(image.Point)) {
		for _, to := range []image.Point{{c.X + 1, c.Y}, {c.X, c.Y + 1}, {c.X - 1, c.Y}, {c.X, c.Y - 1}} {
			if world[to.Y][to.X] != '#' {
				visit(to)
			}
		}
	}))
	field.Start(image.Pt(5, 1))
	if err := field.Run(context.Background()); err != nil {
		fmt.Println(err)
	}
	units := []image.Point{{2, 1}, {4, 2}}
	for range 3 {
		for i, unit := range units {
			if next, ok := field.Parent(unit); ok {
				units[i] = next
			}
		}
		fmt.Println(units)
	}
	// Output:
	// [(2,2) (5,2)]
	// [(3,2) (5,1)]
	// [(4,2) (5,1)]
}

// The accounts within two hops of one, from a database. Those at the second hop are
// listed, but never looked up.
func ExampleSearch_Within() {
	lookups := 0
	friendsOf := func(_ context.Context, account int) ([]int, error) { // stands for a query
		lookups++
		return []int{2 * account, 2*account + 1}, nil
	}
	search := bfs.New(bfs.TryFunc(func(ctx context.Context, account int, visit func(int)) error {
		friends, err := friendsOf(ctx, account)
		for _, friend := range friends {
			visit(friend)
		}
		return err
	}))
	search.Start(1)
	for account, hops := range search.Within(context.Background(), 2) {
		fmt.Print(account, ":", hops, " ")
	}
	fmt.Println(search.Err(), lookups)
	// Output: 1:0 2:1 3:1 4:2 5:2 6:2 7:2 <nil> 3
}

// Sorting eight pancakes on all cores. The answer is that of one worker.
func ExampleSearch_workers() {
	search := bfs.New(bfs.Func(func(stack string, visit func(string)) {
		for n := 2; n <= len(stack); n++ {
			flipped := []byte(stack)
			slices.Reverse(flipped[:n])
			visit(string(flipped))
		}
	}))
	search.Workers = runtime.GOMAXPROCS(0)
	search.Start("13572846")
	fmt.Println(search.To(context.Background(), "12345678"))
	// Output: 8 <nil>
}
