package main

import (
	"fmt"
	"math/bits"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/statespace/statespace/bfs"
)

// A twelve is a position of the sliding puzzle with four rows of three: the
// blank's cell, and the eleven tiles in reading order, four bits each.
//
// A move along a row keeps that order, and one along a column takes a tile past
// two others, so only even orders can be reached: the first nine tiles fix the rest.
type twelve struct {
	order uint64
	blank int
}

const evenOrders = 19958400 // 11!/2

func (t twelve) next(visit func(twelve)) {
	if t.blank%3 > 0 {
		visit(twelve{t.order, t.blank - 1})
	}
	if t.blank%3 < 2 {
		visit(twelve{t.order, t.blank + 1})
	}
	if t.blank >= 3 {
		shift := uint(4*(t.blank-3)) & 63
		three := t.order >> shift & 0xfff
		visit(twelve{t.order ^ (three^(three>>4|three&15<<8))<<shift, t.blank - 3})
	}
	if t.blank < 9 {
		shift := uint(4*t.blank) & 63
		three := t.order >> shift & 0xfff
		visit(twelve{t.order ^ (three^(three>>8|three&255<<4))<<shift, t.blank + 3})
	}
}

func (t twelve) index() int {
	rank, used := 0, uint16(0)
	for base, order := 11, t.order; base > 2; base, order = base-1, order>>4 {
		bit := uint16(1) << (order & 15)
		rank, used = rank*base+bits.OnesCount16((bit-1)&^used), used|bit
	}
	return rank*12 + t.blank
}

func twelveAt(index int) twelve {
	var digits [11]uint32
	rank, parity := uint32(index/12), uint32(0)
	for i := 8; i >= 0; i-- {
		digits[i], rank = rank%uint32(11-i), rank/uint32(11-i)
		parity ^= digits[i]
	}
	digits[9] = parity & 1
	t, unused := twelve{blank: index % 12}, uint64(0xa9876543210)
	for i, d := range digits {
		t.order |= unused >> (4 * d & 63) & 15 << (4 * i & 63)
		below := uint64(1)<<(4*d&63) - 1
		unused = unused&below | unused>>4&^below
	}
	return t
}

func censusWorkloads() []workload {
	return []workload{{name: "census/4x3", needs: []*string{dataDir}, once: true, sides: []side{
		{name: "statespace", prepare: func() job { return slideCensus }},
		{name: "statespace, one core", prepare: func() job { runtime.GOMAXPROCS(1); return slideCensus }},
	}}}
}

func slideCensus() func() answer {
	counts, err := bfs.NewCensus(bfs.Func(twelve.next), 12*evenOrders, twelve.index, twelveAt).Counts(background, twelveAt(0))
	check(err)
	return func() (a answer) {
		published, err := os.ReadFile(filepath.Join(*dataDir, "depth-counts.txt"))
		check(err)
		if row := "slide4x3_corner " + strings.Trim(fmt.Sprint(counts), "[]") + "\n"; !strings.Contains(string(published), row) {
			check(fmt.Errorf("these are not the published counts: %s", row))
		}
		for depth, n := range counts {
			a.states += int64(n)
			a.sum += int64(depth) * int64(n)
		}
		return a
	}
}
