// Package nodes is the memory of A*: a record for each cell that a search has reached, and a queue
// of the cells that it has yet to expand.
package nodes

import (
	"math"

	"github.com/statespace/statespace/grid/internal/move"
	"github.com/statespace/statespace/grid/internal/pages"
)

// A Node is the cheapest way to a cell that the search has found so far.
type Node struct {
	Total  uint64
	Parent int32  // the cell that was expanded to find it
	tag    uint32 // the stamp of the search, plus the entry
}

// An entry is the direction of the last move into a cell, or one of these.
const (
	Start  = move.Directions + iota // the search began here
	Closed                          // the cell needs no expansion, or has had it

	entries = 16 // more than any entry
)

// Entry returns the entry of a node.
func (n Node) Entry() move.Direction { return move.Direction(n.tag % entries) }

// Unreached is the total of a cell that has no node.
const Unreached = math.MaxUint64

// A Pool holds the nodes of one search at a time. It must be Reset before its first use.
type Pool struct {
	table pages.Table[Node]
	stamp uint32 // the tags of earlier searches are below it
}

// Reset forgets all nodes, and keeps their memory.
func (p *Pool) Reset() {
	if p.stamp > math.MaxUint32-2*entries { // once in 2²⁸ searches
		*p = Pool{}
	}
	p.table.Recycle()
	p.stamp += entries
}

// Get returns the node of a cell that has one.
func (p *Pool) Get(cell int32) Node { return *p.table.Find(cell) }

// Total returns the total of a cell, or Unreached.
func (p *Pool) Total(cell int32) uint64 {
	if n := p.table.Find(cell); n != nil && n.tag >= p.stamp {
		return n.Total
	}
	return Unreached
}

// Put gives a cell a new node.
func (p *Pool) Put(cell int32, total uint64, parent int32, entry move.Direction) {
	*p.table.At(cell) = Node{total, parent, p.stamp + uint32(entry)}
}

// Close makes the entry of a cell Closed, and returns its node as it was before.
func (p *Pool) Close(cell int32) Node {
	n := p.table.Find(cell)
	before := *n
	n.tag = p.stamp + uint32(Closed)
	return before
}
