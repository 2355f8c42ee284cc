package main

import (
	"fmt"
	"io"
	"strings"
	"testing"

	st "github.com/statespace/statespace/internal/searchtest"
)

func TestPublishedCounts(t *testing.T) {
	var got, want strings.Builder
	for depth, count := range st.DepthCounts(t, "cube222_htm") {
		fmt.Fprintln(&want, depth, count)
	}
	err := run(&got, io.Discard)
	st.Equal(t, "output", []any{got.String(), err}, []any{want.String(), nil})
}

func TestNumbering(t *testing.T) {
	st.Equal(t, "7! permutations", len(number(corners{0, 1, 2, 3, 4, 5, 6}, face.permute)), 5040)
	st.Equal(t, "3⁶ twists", len(number(corners{}, face.orient)), 729)
}
