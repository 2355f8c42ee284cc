package dijkstra_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/statespace/statespace/dijkstra"
)

// The quickest way between two towns.
func Example() {
	type road struct {
		to    string
		hours float64
	}
	roads := map[string][]road{
		"port":   {{"mill", 1.5}, {"castle", 5}},
		"mill":   {{"bridge", 1}},
		"bridge": {{"castle", 2}},
	}
	space := dijkstra.Func(func(town string, visit func(string, float64)) {
		for _, r := range roads[town] {
			visit(r.to, r.hours)
		}
	})
	fmt.Println(dijkstra.ShortestPath(space, "port", func(town string) bool { return town == "castle" }))
	// Output: [port mill bridge castle] 4.5 <nil>
}

func ExampleShortestPath() {
	numbers := dijkstra.Func(func(n int, visit func(int, int)) {
		visit(n+1, 1)
		visit(n*2, 3)
	})
	fmt.Println(dijkstra.ShortestPath(numbers, 1, func(n int) bool { return n == 100 }))
	// Output: [1 2 3 6 12 24 25 50 100] 18 <nil>
}

func ExampleActionFunc() {
	numbers := dijkstra.ActionFunc(func(n int, visit func(int, int, string)) {
		visit(n+1, 1, "add")
		visit(n*2, 3, "double")
	})
	path, cost, err := dijkstra.ShortestPath(numbers, 4, func(n int) bool { return n == 11 })
	fmt.Println(path, numbers.Actions(path), cost, err)
	// Output: [4 5 10 11] [add double add] 5 <nil>
}

// The key makes a number and its negative one state. The path still holds the values that the moves gave.
func ExampleNewKeyed() {
	space := dijkstra.Func(func(n int, visit func(int, int)) {
		visit(n-1, 1)
		visit(n+1, 1)
		visit(n*2, 3)
	})
	search := dijkstra.NewKeyed(space, func(n int) int { return max(n, -n) })
	search.Start(-4)
	fmt.Println(search.To(context.Background(), 11))
	fmt.Println(search.Path(11))
	// Output:
	// 5 <nil>
	// [-4 -5 -10 -11]
}

// The nodes of an adjacency list are their own indexes.
func ExampleNewInts() {
	type edge struct{ to, cost int }
	edges := [][]edge{{{1, 7}, {2, 2}}, {}, {{1, 3}}, {{0, 1}}}
	graph := dijkstra.Func(func(node int, visit func(int, int)) {
		for _, e := range edges[node] {
			visit(e.to, e.cost)
		}
	})
	search := dijkstra.NewInts(graph, len(edges))
	search.Start(0)
	if err := search.Run(context.Background()); err != nil {
		fmt.Println(err)
	}
	for node := range edges {
		fmt.Println(search.Dist(node))
	}
	// Output:
	// 0 true
	// 5 true
	// 2 true
	// 0 false
}

// Entering a cell costs its digit. The index numbers the cells row by row.
func ExampleNewDense() {
	field := []string{
		"191",
		"111",
	}
	const width, height = 3, 2
	grid := dijkstra.Func(func(c image.Point, visit func(image.Point, int)) {
		for _, to := range []image.Point{{c.X + 1, c.Y}, {c.X, c.Y + 1}, {c.X - 1, c.Y}, {c.X, c.Y - 1}} {
			if 0 <= to.X && to.X < width && 0 <= to.Y && to.Y < height {
				visit(to, int(field[to.Y][to.X]-'0'))
			}
		}
	})
	search := dijkstra.NewDense(grid, width*height, func(c image.Point) int { return c.Y*width + c.X })
	search.Start(image.Pt(0, 0))
	fmt.Println(search.To(context.Background(), image.Pt(2, 0)))
	fmt.Println(search.Path(image.Pt(2, 0)))
	// Output:
	// 4 <nil>
	// [(0,0) (0,1) (1,1) (2,1) (2,0)]
}

// A* on an open plane with diagonal moves. The costs are integers, so that equal routes
// tie exactly. With 1 and math.Sqrt2 rounding would part them, and A* would try many.
func ExampleSearch_estimate() {
	const straight, diagonal = 1000, 1414
	plane := dijkstra.Func(func(p image.Point, visit func(image.Point, int)) {
		for _, d := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			visit(p.Add(d), straight)
			visit(image.Pt(p.X+d.X-d.Y, p.Y+d.Y+d.X), diagonal)
		}
	})
	goal := image.Pt(30, 20)
	withoutWalls := func(p image.Point) int {
		dx, dy := max(p.X-goal.X, goal.X-p.X), max(p.Y-goal.Y, goal.Y-p.Y)
		return straight*max(dx, dy) + (diagonal-straight)*min(dx, dy)
	}

	search := dijkstra.New(plane)
	for _, estimate := range []func(image.Point) int{nil, withoutWalls} {
		search.Estimate = estimate
		search.Start(image.Point{})
		cost, err := search.To(context.Background(), goal)
		fmt.Println(cost, err, "after", search.Stats().Expanded, "expansions")
	}
	// Output:
	// 38280 <nil> after 4141 expansions
	// 38280 <nil> after 30 expansions
}

// A knight's way across an endless board. No move covers more than three squares.
func ExampleAStar() {
	knight := dijkstra.Func(func(s image.Point, visit func(image.Point, int)) {
		for _, d := range []image.Point{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}} {
			visit(s.Add(d), 1)
		}
	})
	goal := image.Pt(7, 5)
	isGoal := func(s image.Point) bool { return s == goal }
	estimate := func(s image.Point) int { return (max(s.X-goal.X, goal.X-s.X) + max(s.Y-goal.Y, goal.Y-s.Y)) / 3 }
	fmt.Println(dijkstra.AStar(knight, image.Point{}, isGoal, estimate))
	// Output: [(0,0) (2,1) (4,2) (6,3) (7,5)] 4 <nil>
}

func ExampleSearch_AddStart() {
	numbers := dijkstra.Func(func(n int, visit func(int, int)) {
		visit(n+1, 1)
		visit(n*2, 3)
	})
	search := dijkstra.New(numbers)
	search.Start(1)
	search.AddStart(49, 10)
	fmt.Println(search.To(context.Background(), 100))
	fmt.Println(search.Path(100))
	// Output:
	// 14 <nil>
	// [49 50 100]
}

func ExampleSearch_All() {
	numbers := dijkstra.Func(func(n int, visit func(int, int)) {
		visit(n+1, 1)
		visit(n*2, 3)
	})
	search := dijkstra.New(numbers)
	search.Start(5)
	for n, cost := range search.All(context.Background()) {
		if cost > 3 {
			break
		}
		fmt.Print(n, ":", cost, " ")
	}
	fmt.Println(search.Err())
	// Output: 5:0 6:1 7:2 10:3 8:3 <nil>
}

// A bad cost or a sum that does not fit is an error, never a wrong answer.
func ExampleSearch_errors() {
	for _, cost := range []int{-1, math.MaxInt} {
		space := dijkstra.Func(func(word string, visit func(string, int)) { visit(word+"o", cost) })
		_, _, err := dijkstra.ShortestPath(space, "g", func(word string) bool { return word == "goo" })
		fmt.Println(err, errors.Is(err, dijkstra.ErrNoPath))
	}
	// Output:
	// statespace: invalid cost -1 from g to go false
	// statespace: cost overflows its type false
}

// The tiles on any best route through a maze, where a step costs 1 and a turn 1000.
func ExampleSearch_AllShortest() {
	maze := []string{
		"#######",
		"#....E#",
		"#.#.###",
		"#...###",
		"#.#.###",
		"#S..###",
		"#######",
	}
	type walker struct{ x, y, dx, dy int }
	space := dijkstra.Func(func(w walker, visit func(walker, int)) {
		if maze[w.y+w.dy][w.x+w.dx] != '#' {
			visit(walker{w.x + w.dx, w.y + w.dy, w.dx, w.dy}, 1)
		}
		visit(walker{w.x, w.y, w.dy, -w.dx}, 1000)
		visit(walker{w.x, w.y, -w.dy, w.dx}, 1000)
	})
	search := dijkstra.New(space)
	search.Start(walker{1, 5, 1, 0})
	paths, err := search.AllShortest(context.Background(), func(w walker) bool { return maze[w.y][w.x] == 'E' })
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, w := range paths.States() {
		maze[w.y] = maze[w.y][:w.x] + "O" + maze[w.y][w.x+1:]
	}
	fmt.Println(paths.Dist())
	fmt.Println(paths.Count())
	fmt.Println(strings.Join(maze, "\n"))
	// Output:
	// 2008
	// 2 <nil>
	// #######
	// #OOOOO#
	// #O#O###
	// #O.O###
	// #O#O###
	// #OOO###
	// #######
}

func ExamplePaths() {
	numbers := dijkstra.Func(func(n int, visit func(int, int)) {
		visit(n+1, 1)
		visit(n*2, 3)
	})
	search := dijkstra.New(numbers)
	search.Start(3)
	paths, err := search.AllShortest(context.Background(), func(n int) bool { return n == 12 })
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(paths.CountMod(1_000_000_007))
	for path := range paths.All() {
		fmt.Println(paths.Dist(), path)
	}
	// Output:
	// 2 <nil>
	// 6 [3 4 5 6 12]
	// 6 [3 6 12]
}

func ExampleSearch_SimplePaths() {
	numbers := dijkstra.Func(func(n int, visit func(int, int)) {
		visit(n+1, 1)
		visit(n*2, 3)
	})
	search := dijkstra.New(numbers)
	search.Start(4)
	k := 0
	for path, cost := range search.SimplePaths(context.Background(), func(n int) bool { return n == 12 }) {
		fmt.Println(cost, path)
		k++
		if k == 3 {
			break
		}
	}
	fmt.Println(search.Err())
	// Output:
	// 5 [4 5 6 12]
	// 6 [4 5 10 11 12]
	// 7 [4 8 9 10 11 12]
	// <nil>
}

func ExampleBidirectional() {
	reverse := dijkstra.Func(func(n int, visit func(int, int)) {
		visit(n-1, 1)
		if n%2 == 0 {
			visit(n/2, 3)
		}
	})
	numbers := dijkstra.Func(func(n int, visit func(int, int)) {
		visit(n+1, 1)
		visit(n*2, 3)
	})
	forward := dijkstra.New(numbers)
	backward := dijkstra.New(reverse)
	forward.Start(5)
	backward.Start(10_000)
	fmt.Println(dijkstra.Bidirectional(context.Background(), forward, backward))
	// Output: [5 6 7 8 9 18 19 38 39 78 156 312 624 625 1250 2500 5000 10000] 37 <nil>
}

// Sorting twelve pancakes, which have 479 million orders. A flip fixes at most
// one gap between sizes that should be neighbours, which gives the estimate.
func ExampleSearch_IDAStar() {
	search := dijkstra.New(dijkstra.Func(func(stack string, visit func(string, int)) {
		for n := 2; n < len(stack); n++ {
			to := []byte(stack)
			slices.Reverse(to[:n])
			visit(string(to), 1)
		}
	}))
	search.Estimate = func(stack string) (gaps int) {
		for i := 1; i < len(stack); i++ {
			if stack[i] != stack[i-1]+1 && stack[i] != stack[i-1]-1 {
				gaps++
			}
		}
		return gaps
	}
	search.Start("gbkdialecjfhm") // the plate comes last
	path, flips, err := search.IDAStar(context.Background(), func(stack string) bool { return stack == "abcdefghijklm" })
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(flips, path[flips])
	// Output: 13 abcdefghijklm
}
