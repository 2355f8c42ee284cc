package bfs_test

import (
	"fmt"
	"strings"

	"github.com/statespace/statespace/bfs"
)

// The fewest moves from 1 to each number below 10, by adding two and tripling.
func ExampleDists() {
	const size = 10
	next := func(n int, visit func(int)) {
		for _, to := range []int{n + 2, n * 3} {
			if to < size {
				visit(to)
			}
		}
	}
	fmt.Println(bfs.Dists(next, size, 1))
	// Output: [-1 0 -1 1 -1 2 -1 3 -1 2]
}

// A path through a maze, as letters. Each letter comes from the difference between two cells of the path.
func ExampleNewTree() {
	const width, maze = 5, "" +
		"#####" +
		"#B#.#" +
		"#..A#" +
		"#####"
	start, goal := strings.Index(maze, "A"), strings.Index(maze, "B")

	letters := map[int]byte{-1: 'L', 1: 'R', -width: 'U', width: 'D'}
	next := func(cell int, visit func(int)) {
		for _, step := range [...]int{-1, 1, -width, width} {
			if maze[cell+step] != '#' {
				visit(cell + step)
			}
		}
	}
	path := bfs.NewTree(next, len(maze), start).Path(goal)
	if path == nil {
		fmt.Println("no path")
		return
	}
	var moves []byte
	for i := 1; i < len(path); i++ {
		moves = append(moves, letters[path[i]-path[i-1]])
	}
	fmt.Println(string(moves))
	// Output: LLU
}
