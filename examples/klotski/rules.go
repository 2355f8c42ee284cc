package main

import (
	"context"
	"math/bits"

	"github.com/statespace/statespace/bfs"
)

const (
	width, height = 4, 5
	empty         = '.'
)

// A layout names the piece on each cell, row by row.
type layout [width * height]byte

// A cells is a set of cells, with a bit for each.
type cells uint32

const (
	top, bottom cells = 0x0000f, 0xf0000
	left, right cells = 0x11111, 0x88888
	square      cells = 0x00033
	exit              = 3*width + 1 // where the square's first cell must go
)

func (l layout) cellsOf(name byte) (set cells) {
	for cell, c := range l {
		if c == name {
			set |= 1 << cell
		}
	}
	return set
}

func (l layout) solved() bool { return l[exit] != empty && l.cellsOf(l[exit]) == square<<exit }

// shapes is the key of a layout: which cells are full, and which are in one piece
// with the cell to their right or below. Like pieces are thus not told apart.
func (l layout) shapes() (key uint64) {
	for cell, name := range l {
		key <<= 3
		if name == empty {
			continue
		}
		key |= 1
		if cell%width < width-1 && l[cell+1] == name {
			key |= 2
		}
		if cell+width < len(l) && l[cell+width] == name {
			key |= 4
		}
	}
	return key
}

func (set cells) connected() bool {
	part := set & -set
	for range bits.OnesCount32(uint32(set)) {
		part |= set & (part>>width | part<<width | part&^left>>1 | part&^right<<1)
	}
	return part == set
}

// rules finds the moves of a layout with a second search, over the places that
// one piece can slide to.
type rules struct {
	slide  *bfs.Search[cells]
	others cells
}

func newRules() *rules {
	r := new(rules)
	r.slide = bfs.New(bfs.Func(func(piece cells, visit func(cells)) {
		steps := [...]struct{ edge, to cells }{
			{top, piece >> width},
			{bottom, piece << width},
			{left, piece >> 1},
			{right, piece << 1},
		}
		for _, step := range steps {
			if piece&step.edge == 0 && step.to&r.others == 0 {
				visit(step.to)
			}
		}
	}))
	return r
}

func (r *rules) Next(l layout, visit func(layout)) {
	full := (1<<len(l) - 1) &^ l.cellsOf(empty)
	for rest := full; rest != 0; {
		name := l[bits.TrailingZeros32(uint32(rest))]
		piece := l.cellsOf(name)
		rest &^= piece
		r.others = full &^ piece
		r.slide.Start(piece)
		for to, steps := range r.slide.All(context.Background()) {
			if steps > 0 {
				visit(l.with(piece, empty).with(to, name))
			}
		}
	}
}

func (l layout) with(set cells, name byte) layout {
	for ; set != 0; set &= set - 1 {
		l[bits.TrailingZeros32(uint32(set))] = name
	}
	return l
}
