package main

// A puzzle is the game in which only the tiles of one group count: all others
// look alike and move for nothing. Its value is the number of bits in a pattern's cells.
type puzzle uint

type pattern struct {
	cells int    // of the group's tiles, four bits each
	blank uint16 // the set of cells that the blank can reach for nothing
}

// maxRegions is the most parts into which six tiles can cut the other cells.
const maxRegions = 6

// free returns the set of cells without a tile of the group.
func (p puzzle) free(cells int) uint16 {
	set := uint16(0xffff)
	for shift := puzzle(0); shift < p; shift += 4 {
		set &^= 1 << (cells >> shift & 15)
	}
	return set
}

// flood returns the free cells that are connected to seed.
func flood(seed, free uint16) uint16 {
	for {
		grown := (seed | seed<<4 | seed>>4 | seed&0x7777<<1 | seed&0xeeee>>1) & free
		if grown == seed {
			return seed
		}
		seed = grown
	}
}

func (p puzzle) Next(at pattern, visit func(pattern)) {
	free := p.free(at.cells)
	for shift := puzzle(0); shift < p; shift += 4 {
		from := at.cells >> shift & 15
		for _, to := range neighbours[from] {
			if at.blank>>to&1 != 0 {
				visit(pattern{at.cells ^ (from^to)<<shift, flood(1<<from, free^1<<from^1<<to)})
			}
		}
	}
}

// index numbers the blank's region among all regions, in order of their first cells.
func (p puzzle) index(at pattern) int {
	i := at.cells
	for rest := p.free(at.cells); rest&-rest&at.blank == 0; i += 1 << p {
		rest &^= flood(rest&-rest, rest)
	}
	return i
}

// pattern is the inverse of index.
func (p puzzle) pattern(i int) pattern {
	at := pattern{cells: i & (1<<p - 1)}
	for rest := p.free(at.cells); i >= 0; i -= 1 << p {
		at.blank = flood(rest&-rest, rest)
		rest &^= at.blank
	}
	return at
}
