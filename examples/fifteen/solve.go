package main

import (
	"context"

	"github.com/statespace/statespace/dijkstra"
)

type board struct {
	tiles uint64 // four bits for each cell

	// The goal is symmetric about its diagonal, so a board's mirror image is as
	// far from it, and gives a second estimate.
	placing, mirrored placing

	blank struct{ now, before int8 } // its cell, and the one that it came from
}

const goal = 0xfedcba9876543210

func mirror(n int) int { return n&3<<2 | n>>2&3 }

// moved returns b with a tile moved from one cell to another.
func (b board) moved(tile, from, to int) board {
	b.tiles ^= uint64(tile)<<(4*from&63) ^ uint64(tile)<<(4*to&63)
	b.placing ^= placing(from^to) << (shifts[tile] & 63)
	b.mirrored ^= placing(mirror(from^to)) << (shifts[mirror(tile)] & 63)
	return b
}

func (b board) at(cell int) int { return int(b.tiles >> (4 * cell & 63) & 15) }

func slide(b board, visit func(board, int)) {
	for _, from := range neighbours[b.blank.now] {
		if from != int(b.blank.before) { // undoing a move is never best
			next := b.moved(b.at(from), from, int(b.blank.now))
			next.blank.now = int8(from)
			next.blank.before = b.blank.now
			visit(next, 1)
		}
	}
}

// solvable compares two parities that each move changes together: that of the
// permutation, and that of the blank's distance from its corner.
func solvable(tiles [16]int) bool {
	parity := 0
	for cell, tile := range tiles {
		if tile == 0 {
			parity += cell/4 + cell%4
		}
		for _, later := range tiles[cell:] {
			if later < tile {
				parity++
			}
		}
	}
	return parity%2 == 0
}

// solve returns the tiles to slide.
func solve(ctx context.Context, db *databases, tiles [16]int, progress func(expanded int64)) ([]int, error) {
	var start board
	for cell, tile := range tiles {
		if tile == 0 {
			start.blank.now = int8(cell)
			start.blank.before = -1
			continue
		}
		start = start.moved(tile, 0, cell) // where a zero placing has it
		start.tiles ^= uint64(tile)
	}
	search := dijkstra.New(dijkstra.Func(slide))
	search.Estimate = func(b board) int { return max(db.moves(b.placing), db.moves(b.mirrored)) }
	search.Progress = func(n dijkstra.Stats) { progress(n.Expanded) }
	search.Start(start)
	path, _, err := search.IDAStar(ctx, func(b board) bool { return b.tiles == goal })
	var moves []int
	for i := 1; i < len(path); i++ {
		moves = append(moves, path[i].at(int(path[i].blank.before)))
	}
	return moves, err
}
