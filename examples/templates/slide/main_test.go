package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	st "github.com/statespace/statespace/internal/searchtest"
)

func output(t *testing.T, input string) string {
	var text strings.Builder
	st.Set(t, &in, bufio.NewScanner(strings.NewReader(input)))
	st.Set(t, &out, bufio.NewWriter(&text))
	st.Set(t, &words, nil)
	main()
	return text.String()
}

func TestJudgeFiles(t *testing.T) {
	for _, file := range st.Data(t, "noip2013/*.in") {
		st.Equal(t, file, output(t, st.Read(t, file)), st.Read(t, strings.TrimSuffix(file, ".in")+".ans"))
	}
}

// bruteForce searches all positions of the blank and the piece.
func bruteForce(movable []bool, width, blank, piece, target int) int {
	type position struct{ blank, piece int }
	dist := map[position]int{{blank, piece}: 0}
	for queue := []position{{blank, piece}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.piece == target {
			return dist[at]
		}
		for _, to := range []int{at.blank - 1, at.blank + 1, at.blank - width, at.blank + width} {
			next := position{to, at.piece}
			if to == at.piece {
				next.piece = at.blank
			}
			if _, seen := dist[next]; !seen && movable[to] {
				dist[next] = dist[at] + 1
				queue = append(queue, next)
			}
		}
	}
	return -1
}

func TestAgainstBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(100) {
		rows, width := 1+r.IntN(6), 3+r.IntN(6)
		cell := func() int { return (1+r.IntN(rows))*width + 1 + r.IntN(width-2) }
		movable := make([]bool, (rows+2)*width)
		for range 2 * rows * width {
			movable[cell()] = r.IntN(5) > 0
		}
		p := newPuzzle(movable, width)
		for range 10 {
			if blank, piece, target := cell(), cell(), cell(); movable[blank] && movable[piece] && blank != piece {
				what := fmt.Sprint(movable, width, blank, piece, target)
				st.Equal(t, what, p.solve(blank, piece, target), bruteForce(movable, width, blank, piece, target))
			}
		}
	}
}
