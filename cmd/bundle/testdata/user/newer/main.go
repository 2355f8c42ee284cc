// Newer needs Go 1.23.
package main

import (
	"fmt"
	"maps"
	"slices"
)

func main() {
	for _, k := range slices.Sorted(maps.Keys(map[int]bool{2: true, 1: true})) {
		for v := range slices.Values([]int{k}) {
			defer fmt.Println(v)
		}
	}
}
