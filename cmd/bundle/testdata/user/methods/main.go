// Methods calls nothing by name.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sort"

	"github.com/statespace/statespace/bfs"

	"example.com/user/lib/shapes"
)

func area[T interface{ Area() int }](v T) int { return v.Area() }

func main() {
	box, err, d := shapes.Box[int]{Value: 1}, shapes.Wrapped{Cause: io.EOF}, shapes.Descending{1, 3, 2}
	text, _ := json.Marshal(box)
	sort.Sort(&d)
	fmt.Println(box, string(text), area(box), err, errors.Is(err, io.EOF), d)
	fmt.Println(bfs.ShortestPath(shapes.Line{}, 0, func(n int) bool { return n == 2 }))
}
