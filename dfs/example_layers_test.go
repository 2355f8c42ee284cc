package dfs_test

import (
	"context"
	"fmt"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dfs"
)

// layers groups some tasks and all that they need, so that each needs only earlier layers.
func layers(needs map[string][]string, tasks ...string) ([][]string, error) {
	order, err := dfs.Order(context.Background(), bfs.Func(func(task string, visit func(string)) {
		for _, need := range needs[task] {
			visit(need)
		}
	}), tasks...)
	var groups [][]string
	layerOf := map[string]int{}
	for _, task := range order {
		for _, need := range needs[task] {
			layerOf[task] = max(layerOf[task], layerOf[need]+1)
		}
		if layerOf[task] == len(groups) {
			groups = append(groups, nil)
		}
		groups[layerOf[task]] = append(groups[layerOf[task]], task)
	}
	return groups, err
}

// Tasks that can run in parallel, layer by layer. Each goes one layer after the last of its
// needs. Breadth-first depths would not do, as they go by the first.
func ExampleOrder_layers() {
	needs := map[string][]string{
		"release": {"test", "docs", "compile"},
		"test":    {"compile"},
	}
	fmt.Println(layers(needs, "release"))
	// Output: [[compile docs] [test] [release]] <nil>
}
