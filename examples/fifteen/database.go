package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/statespace/statespace/bfs"
)

// groups splits the tiles three ways. A move slides a tile of one group, so the
// fewest moves that each group needs on its own add up to a lower bound.
var groups = [3][]int{{4, 5, 8, 9, 12, 13}, {6, 7, 10, 11, 14, 15}, {1, 2, 3}}

// A placing holds the cell of each tile in four bits, group after group. The
// bits of one group are the index into its database.
type placing uint64

// shifts says where each tile is in a placing.
var shifts = func() (s [16]uint) {
	for g, group := range groups {
		for i, tile := range group {
			s[tile] = uint(24*g + 4*i)
		}
	}
	return s
}()

var neighbours = func() (n [16][]int) {
	for cell := range 16 {
		for _, to := range []int{cell - 4, cell - 1, cell + 1, cell + 4} {
			if 0 <= to && to < 16 && (to/4 == cell/4 || to%4 == cell%4) {
				n[cell] = append(n[cell], to)
			}
		}
	}
	return n
}()

type databases [3][]uint8

func (db *databases) moves(p placing) int {
	return int(db[0][p&0xffffff]) + int(db[1][p>>24&0xffffff]) + int(db[2][p>>48])
}

// build takes a census of each group's puzzle, outward from its goal.
func build(ctx context.Context, progress func(task string) func(expanded int64)) (*databases, error) {
	db := new(databases)
	for g, group := range groups {
		p := puzzle(4 * len(group))
		var goal pattern
		for i, tile := range group {
			goal.cells |= tile << (4 * i)
		}
		goal.blank = flood(1, p.free(goal.cells))
		census := bfs.NewCensus(p, maxRegions<<p, p.index, p.pattern)
		show := progress(fmt.Sprint("database ", g+1))
		census.Progress = func(n bfs.Stats) { show(n.Expanded) }
		depths, err := census.Depths(ctx, goal)
		if err != nil {
			return nil, err
		}
		db[g] = slices.Clone(depths[:1<<p]) // then the least over all places of the blank
		for i, depth := range depths {
			db[g][i&(1<<p-1)] = min(db[g][i&(1<<p-1)], depth)
		}
	}
	return db, nil
}
