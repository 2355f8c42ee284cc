package bfs_test

import (
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/statespace/statespace/bfs"
)

// The fewest moves of a knight from one corner of a chessboard to the other.
func Example() {
	board := image.Rect(1, 1, 9, 9)
	knight := bfs.Func(func(square image.Point, visit func(image.Point)) {
		for _, d := range []image.Point{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}} {
			if to := square.Add(d); to.In(board) {
				visit(to)
			}
		}
	})
	path, err := bfs.ShortestPath(knight, image.Pt(1, 1), image.Pt(8, 8).Eq)
	fmt.Println(len(path)-1, path, err)
	// Output: 6 [(1,1) (2,3) (3,5) (4,7) (6,8) (7,6) (8,8)] <nil>
}

func ExampleShortestPath() {
	numbers := bfs.Func(func(n int, visit func(int)) {
		visit(n + 1)
		visit(n * 2)
	})
	fmt.Println(bfs.ShortestPath(numbers, 1, func(n int) bool { return n == 100 }))
	// Output: [1 2 3 6 12 24 25 50 100] <nil>
}

// Two jugs of 3 and 5 litres measure out 4.
func ExampleActionFunc() {
	type jugs struct{ small, big int }
	space := bfs.ActionFunc(func(j jugs, visit func(jugs, string)) {
		visit(jugs{3, j.big}, "fill small")
		visit(jugs{j.small, 5}, "fill big")
		visit(jugs{0, j.big}, "empty small")
		visit(jugs{j.small, 0}, "empty big")
		n := min(j.small, 5-j.big)
		visit(jugs{j.small - n, j.big + n}, "pour small into big")
		n = min(j.big, 3-j.small)
		visit(jugs{j.small + n, j.big - n}, "pour big into small")
	})
	path, err := bfs.ShortestPath(space, jugs{}, func(j jugs) bool { return j.big == 4 })
	if err != nil {
		fmt.Println(err)
	}
	for i, action := range space.Actions(path) {
		fmt.Println(action, path[i+1])
	}
	// Output:
	// fill big {0 5}
	// pour big into small {3 2}
	// empty small {0 2}
	// pour big into small {2 0}
	// fill big {2 5}
	// pour big into small {3 4}
}

// A state that holds a slice needs a key, and a fresh copy for each move.
func ExampleNewKeyed() {
	flips := bfs.Func(func(stack []byte, visit func([]byte)) {
		for n := 2; n <= len(stack); n++ {
			next := slices.Clone(stack)
			slices.Reverse(next[:n])
			visit(next)
		}
	})
	search := bfs.NewKeyed(flips, func(stack []byte) string { return string(stack) })
	search.Start([]byte{3, 1, 4, 2})
	end, dist, err := search.Find(context.Background(), slices.IsSorted)
	fmt.Println(dist, search.Path(end), err)
	// Output: 4 [[3 1 4 2] [1 3 4 2] [4 3 1 2] [2 1 3 4] [1 2 3 4]] <nil>
}

// With several starts, each cell gets its distance to the nearest.
func ExampleNewDense() {
	const width, height = 7, 3
	grid := bfs.Func(func(c image.Point, visit func(image.Point)) {
		for _, to := range []image.Point{{c.X + 1, c.Y}, {c.X, c.Y + 1}, {c.X - 1, c.Y}, {c.X, c.Y - 1}} {
			if 0 <= to.X && to.X < width && 0 <= to.Y && to.Y < height {
				visit(to)
			}
		}
	})
	search := bfs.NewDense(grid, width*height, func(c image.Point) int { return c.Y*width + c.X })
	search.Start(image.Pt(0, 0), image.Pt(6, 2))
	if err := search.Run(context.Background()); err != nil {
		fmt.Println(err)
	}
	for y := range height {
		for x := range width {
			if dist, ok := search.Dist(image.Pt(x, y)); ok {
				fmt.Print(dist)
			} else {
				fmt.Print("#")
			}
		}
		fmt.Println()
	}
	// Output:
	// 0123432
	// 1234321
	// 2343210
}

// The nodes of an adjacency list are their own indexes.
func ExampleNewInts() {
	neighbours := [][]int{{1, 2}, {3}, {3}, {4}, {}}
	graph := bfs.Func(func(node int, visit func(int)) {
		for _, to := range neighbours[node] {
			visit(to)
		}
	})
	search := bfs.NewInts(graph, len(neighbours))
	search.Start(0)
	fmt.Println(search.To(context.Background(), 4))
	fmt.Println(search.Path(4))
	// Output:
	// 3 <nil>
	// [0 1 3 4]
}

// One tree answers many questions.
func ExampleSearch() {
	ctx := context.Background()
	numbers := bfs.Func(func(n int, visit func(int)) {
		visit(n + 1)
		visit(n * 2)
	})
	search := bfs.New(numbers)
	search.Start(1)
	fmt.Println(search.To(ctx, 100))
	fmt.Println(search.Path(25)) // settled on the way
	fmt.Println(search.Find(ctx, func(n int) bool { return n%7 == 0 }))
	fmt.Println(search.Dist(1000)) // not settled yet
	// Output:
	// 8 <nil>
	// [1 2 3 6 12 24 25]
	// 7 4 <nil>
	// 0 false
}

// A search that stops at its limit can go on later.
func ExampleSearch_limit() {
	numbers := bfs.Func(func(n int, visit func(int)) {
		visit(n + 1)
		visit(n * 2)
	})
	search := bfs.New(numbers)
	search.MaxStates = 100
	search.Start(1)
	fmt.Println(search.To(context.Background(), 1000))
	search.MaxStates = 10_000
	fmt.Println(search.To(context.Background(), 1000))
	// Output:
	// 0 statespace: limit reached
	// 14 <nil>
}

// Three multiples of 7, nearest first.
func ExampleSearch_FindNext() {
	numbers := bfs.Func(func(n int, visit func(int)) {
		visit(n + 1)
		visit(n * 2)
	})
	search := bfs.New(numbers)
	search.Start(1)
	for range 3 {
		fmt.Println(search.FindNext(context.Background(), func(n int) bool { return n%7 == 0 }))
	}
	// Output:
	// 7 4 <nil>
	// 14 5 <nil>
	// 28 6 <nil>
}

func ExampleSearch_All() {
	numbers := bfs.Func(func(n int, visit func(int)) {
		visit(n + 1)
		visit(n * 2)
	})
	search := bfs.New(numbers)
	search.Start(1)
	for n, dist := range search.All(context.Background()) {
		if dist > 3 {
			break
		}
		fmt.Print(n, ":", dist, " ")
	}
	fmt.Println(search.Err())
	// Output: 1:0 2:1 3:2 4:2 6:3 5:3 8:3 <nil>
}

func ExampleSearch_Stats() {
	search := bfs.New(bfs.Func(func(n int, visit func(int)) { visit((n + 1) % 5000) }))
	search.Progress = func(stats bfs.Stats) { fmt.Printf("so far: %+v\n", stats) }
	search.Start(0)
	fmt.Println(search.Run(context.Background()))
	fmt.Printf("%+v\n", search.Stats())
	// Output:
	// so far: {Expanded:4096 Stored:4097}
	// <nil>
	// {Expanded:5000 Stored:5000}
}

func ExampleQueue() {
	var q bfs.Queue[string]
	q.Push("first")
	q.Push("second")
	for q.Len() > 0 {
		fmt.Println(q.Pop())
	}
	// Output:
	// first true
	// second true
}

func ExampleSearch_AllShortest() {
	numbers := bfs.Func(func(n int, visit func(int)) {
		visit(n + 1)
		visit(n * 2)
	})
	search := bfs.New(numbers)
	search.Start(1)
	paths, err := search.AllShortest(context.Background(), func(n int) bool { return n == 5 || n == 6 })
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(paths.Dist(), paths.States())
	for path := range paths.All() { // 1+1 and 1*2 are two moves
		fmt.Println(path)
	}
	// Output:
	// 3 [1 2 3 4 6 5]
	// [1 2 3 6]
	// [1 2 4 5]
	// [1 2 3 6]
	// [1 2 4 5]
}

// The ways across a grid, from corner to corner.
func ExamplePaths_CountMod() {
	search := bfs.New(bfs.Func(func(c image.Point, visit func(image.Point)) {
		visit(image.Pt(c.X+1, c.Y))
		visit(image.Pt(c.X, c.Y+1))
	}))
	search.Start(image.Pt(0, 0))
	paths, err := search.AllShortest(context.Background(), func(c image.Point) bool { return c == image.Pt(50, 50) })
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(paths.Count())
	fmt.Println(paths.CountMod(1_000_000_007))
	// Output:
	// 100891344545564193334812497256 <nil>
	// 538992043 <nil>
}

func ExampleSearch_SimplePaths() {
	numbers := bfs.Func(func(n int, visit func(int)) {
		visit(n + 1)
		visit(n * 2)
	})
	search := bfs.New(numbers)
	search.Start(3)
	k := 0
	for path, dist := range search.SimplePaths(context.Background(), func(n int) bool { return n == 10 }) {
		fmt.Println(dist, path)
		k++
		if k == 3 {
			break
		}
	}
	fmt.Println(search.Err())
	// Output:
	// 3 [3 4 5 10]
	// 4 [3 4 8 9 10]
	// 5 [3 6 7 8 9 10]
	// <nil>
}

// A word ladder. Each move can be undone, so one space serves both sides.
func ExampleBidirectional() {
	words := []string{"cold", "bold", "cord", "card", "care", "ward", "wart", "warm"}
	ladder := bfs.Func(func(word string, visit func(string)) {
		for _, other := range words {
			changed := 0
			for i := range word {
				if word[i] != other[i] {
					changed++
				}
			}
			if changed == 1 {
				visit(other)
			}
		}
	})
	forward, backward := bfs.New(ladder), bfs.New(ladder)
	forward.Start("cold")
	backward.Start("warm")
	fmt.Println(bfs.Bidirectional(context.Background(), forward, backward))
	// Output: [cold cord card ward warm] <nil>
}

// Four lamps in a row, where a move switches two neighbours. A state is its own index.
func ExampleCensus() {
	lamps := bfs.Func(func(lit int, visit func(int)) {
		for i := range 3 {
			visit(lit ^ 0b11<<i)
		}
	})
	same := func(i int) int { return i }
	census := bfs.NewCensus(lamps, 16, same, same)
	fmt.Println(census.Counts(context.Background(), 0))
	fmt.Println(census.Depths(context.Background(), 0))
	// Output:
	// [1 3 3 1] <nil>
	// [0 255 255 1 255 2 1 255 255 3 2 255 1 255 255 2] <nil>
}

func ExampleActionSpace_Actions() {
	space := bfs.ActionFunc(func(n int, visit func(to int, action string)) {
		visit(n+1, "add")
		visit(n*2, "double")
	})
	path, err := bfs.ShortestPath(space, 3, func(n int) bool { return n == 14 })
	fmt.Println(path, space.Actions(path), err)
	// Output: [3 6 7 14] [double add double] <nil>
}
