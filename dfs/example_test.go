package dfs_test

import (
	"context"
	"fmt"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dfs"
)

// A topological sort, or the cycle that prevents one. Moves lead from a package to those
// that it imports.
func ExampleOrder() {
	imports := map[string][]string{
		"app":  {"web", "db"},
		"web":  {"log"},
		"db":   {"log", "conf"},
		"conf": {},
	}
	space := bfs.Func(func(pkg string, visit func(string)) {
		for _, other := range imports[pkg] {
			visit(other)
		}
	})
	fmt.Println(dfs.Order(context.Background(), space, "app"))

	imports["conf"] = []string{"db"}
	fmt.Println(dfs.Order(context.Background(), space, "app"))
	// Output:
	// [log web conf db app] <nil>
	// [] statespace: cycle: db -> conf -> db
}

// The longest path in a space without cycles: here, the longest chain of divisors.
// Each state comes after those that it leads to, so their values are ready.
func ExampleOrder_longestPath() {
	divisors := bfs.Func(func(n int, visit func(int)) {
		for d := 1; d < n; d++ {
			if n%d == 0 {
				visit(d)
			}
		}
	})
	order, err := dfs.Order(context.Background(), divisors, 360)
	longest := map[int]int{}
	for _, n := range order {
		divisors.Next(n, func(d int) { longest[n] = max(longest[n], longest[d]+1) })
	}
	fmt.Println(longest[360], err)
	// Output: 6 <nil>
}

// Summing the squares of the digits, again and again, ends in a cycle.
func ExampleCycle() {
	squares := bfs.Func(func(n int, visit func(int)) {
		sum := 0
		for ; n > 0; n /= 10 {
			sum += (n % 10) * (n % 10)
		}
		visit(sum)
	})
	fmt.Println(dfs.Cycle(context.Background(), squares, 2))
	// Output: [4 16 37 58 89 145 42 20 4] <nil>
}

// The groups of functions that call one another.
func ExampleComponents() {
	calls := map[string][]string{
		"main":  {"parse"},
		"parse": {"term", "fail"},
		"term":  {"parse"},
	}
	space := bfs.Func(func(caller string, visit func(string)) {
		for _, callee := range calls[caller] {
			visit(callee)
		}
	})
	fmt.Println(dfs.Components(context.Background(), space, "main"))
	// Output: [[fail] [parse term] [main]] <nil>
}
