package main

import (
	"math"

	"github.com/statespace/statespace/dijkstra"
)

// A fifteen is a position of the fifteen puzzle, four bits to a cell.
type fifteen struct {
	tiles         uint64
	blank, before int8 // the blank's cell, and the one that it came from
	kept          int8 // the Manhattan distance, kept up to date by slide
}

const fifteenGoal = 0xfedcba9876543210

var steps, besides = func() (steps [16][16]int8, besides [16][]int8) {
	for a := range int8(16) {
		for b := range int8(16) {
			d := max(a/4-b/4, b/4-a/4) + max(a%4-b%4, b%4-a%4)
			if a != 0 {
				steps[a][b] = d // of tile a on cell b
			}
			if d == 1 {
				besides[a] = append(besides[a], b)
			}
		}
	}
	return
}()

func (f fifteen) slide(from int8) fifteen {
	tile := f.tiles >> (4 * from & 63) & 15
	return fifteen{f.tiles ^ tile<<(4*from&63) ^ tile<<(4*f.blank&63), from, f.blank, f.kept + steps[tile][f.blank&15] - steps[tile][from&15]}
}

// scrambles returns twenty boards, each 56 random moves from the goal.
func scrambles() (boards []fifteen) {
	r := random(1)
	for range 20 {
		f := fifteen{tiles: fifteenGoal}
		for n := 0; n < 56; {
			if from := besides[f.blank][r.below(len(besides[f.blank]))]; from != f.before {
				f, n = f.slide(from), n+1
			}
		}
		f.before = -1
		boards = append(boards, f)
	}
	return boards
}

// idaWorkloads has a heuristic that costs next to nothing, which leaves only the search to measure.
func idaWorkloads() []workload {
	return []workload{{name: "idastar/fifteen", sides: []side{solveAll("statespace", libraryIDA), solveAll("hand-written", handIDA)}}}
}

func solveAll(name string, solve func(fifteen) []fifteen) side {
	return solving(name, scrambles, func(boards []fifteen) (a answer) {
		for _, f := range boards {
			a.path += int64(len(solve(f)) - 1)
		}
		return a
	})
}

func libraryIDA(start fifteen) []fifteen {
	s := dijkstra.New(dijkstra.Func(func(f fifteen, visit func(fifteen, int)) {
		for _, from := range besides[f.blank&15] {
			if from != f.before {
				visit(f.slide(from), 1)
			}
		}
	}))
	s.Estimate = func(f fifteen) int { return int(f.kept) }
	s.Start(start)
	path, _, err := s.IDAStar(background, func(f fifteen) bool { return f.tiles == fifteenGoal })
	check(err)
	return path
}

// A hand is the usual recursive IDA*. It makes no indirect calls, and no check
// for cycles beyond the move just made.
type hand struct {
	bound, next int
	path        []fifteen // from the goal back
}

func handIDA(start fifteen) []fifteen {
	h := &hand{bound: int(start.kept), next: math.MaxInt}
	for !h.search(start, 0) {
		h.bound, h.next = h.next, math.MaxInt
	}
	return h.path
}

func (h *hand) search(f fifteen, spent int) bool {
	found := f.tiles == fifteenGoal
	for _, from := range besides[f.blank&15] {
		if found || from == f.before {
			continue
		}
		to := f.slide(from)
		if total := spent + 1 + int(to.kept); total > h.bound {
			h.next = min(h.next, total)
		} else {
			found = h.search(to, spent+1)
		}
	}
	if found {
		h.path = append(h.path, f)
	}
	return found
}
