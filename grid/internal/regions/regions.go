// Package regions tells whether a path joins two cells, in time that follows the smaller side.
//
// It flood-fills from both cells in turn. If the two floods meet, there is a path. If one can
// spread no farther, it has filled a whole region, and there is none. The floods stay, so later
// questions go on with them.
//
// A change to a wall ends all floods, but what they have shown to be apart stays known. For that,
// each cell belongs to a zone, and no move leads from one zone to another. At first all cells are in
// one zone. A flood that fills a whole region makes a new zone of it. A new wall changes no zone,
// so a zone may come to hold several regions. A new opening merges the zones round it.
package regions

import (
	"math"
	"sync"
	"sync/atomic"

	"github.com/statespace/statespace/grid/internal/move"
	"github.com/statespace/statespace/grid/internal/pages"
)

// A Graph gives the moves between cells, each of which can be undone.
type Graph interface {
	Exits(cell int32) move.Set
	Admits(cell int32) bool // whether an exit that leads to the cell may be taken
}

// Regions holds what is known of a graph. It must be Reset before its first use. Any number of
// goroutines may call Relate at once. The other methods need the Regions to themselves.
type Regions struct {
	graph     Graph
	offsets   move.Offsets
	maxFloods int // past this number, a change to a wall forgets the zones too

	hasZones atomic.Bool // there may be more than one

	mutex  sync.Mutex
	labels pages.Table[int32] // for each cell, base plus the number of the last flood that took it
	base   int32              // the labels up to it stand for the number 0
	forest
}

// Reset forgets everything, and keeps the memory for a graph of cells in rows.
func (r *Regions) Reset(graph Graph, width, height int) {
	r.graph = graph
	r.offsets = move.OffsetsFor(width)
	r.maxFloods = 1024 + width*height/8
	r.forget()
	r.labels.Clear()
	r.base = 0
}

// Reserve allocates the labels for so many cells, so that Relate need not.
func (r *Regions) Reserve(cells int) { r.labels.Reserve(cells) }

// forget drops all floods and zones, in amortized O(1) time.
func (r *Regions) forget() {
	r.base += int32(len(r.floods))
	if r.base > math.MaxInt32/2 {
		r.labels.Clear()
		r.base = 0
	}
	r.forest.reset()
	r.hasZones.Store(false)
}

// Relate returns how many targets, from the first on, are known to be apart from all the sources,
// and whether the next is known to be connected to one. To find that out, it floods about as many
// cells as the budget says. All the cells must be open.
func (r *Regions) Relate(sources, targets []int32, budget int) (apart int, isConnected bool) {
	if budget == 0 && !r.hasZones.Load() { // this spares most short searches the lock
		return 0, false
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	numberApart := int32(-1) // of the last target, which the next mostly shares
	for i, target := range targets {
		if r.numberAt(target) == numberApart {
			continue
		}
		for _, source := range sources {
			for r.zoneAt(source) == r.zoneAt(target) {
				isConnected = r.floodAt(source) != noFlood && r.floodAt(source) == r.floodAt(target)
				if isConnected || budget <= 0 {
					return i, isConnected
				}
				budget -= r.spread(target)
				budget -= r.spread(source)
			}
		}
		numberApart = r.numberAt(target)
	}
	return len(targets), false
}

// Flooded returns the number of cells that have been flooded since a wall last changed. It may be called beside Relate.
func (r *Regions) Flooded() int {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.flooded
}

// Close is to be called when a cell becomes a wall. It takes amortized O(1) time.
func (r *Regions) Close() {
	r.endFloods()
	if len(r.floods) > r.maxFloods {
		r.forget()
	}
}

// MaxRoom bounds the cells that Open floods on each side. Tests lower it.
var MaxRoom = 1 << 13

// Open is to be called just before a wall becomes an open cell, with the exits that it will have.
//
// The wall may be the door of a room that no flood has entered. That room then shares its zone with
// all other such cells, however far away. So Open first tries to give it a zone of its own.
func (r *Regions) Open(cell int32, exits move.Set) {
	r.Close()
	if exits == 0 || !r.hasZones.Load() {
		return
	}
	first := cell + r.offsets.Of(exits.First())
	for rest := exits.Rest(); rest != 0; rest = rest.Rest() {
		if other := cell + r.offsets.Of(rest.First()); r.zoneAt(first) != r.zoneAt(other) {
			r.fillSmaller(first, other)
		}
	}
	for rest := exits.Rest(); rest != 0; rest = rest.Rest() { // only now, or a fill could part them again
		r.unite(r.zoneAt(first), r.zoneAt(cell+r.offsets.Of(rest.First())))
	}
	r.label(r.zoneAt(first), cell)
}

// fillSmaller makes a zone of the smaller of the regions at two cells, unless that is large.
func (r *Regions) fillSmaller(a, b int32) {
	for work := 0; work < 2*MaxRoom && !r.isWhole(r.floodAt(a)) && !r.isWhole(r.floodAt(b)); {
		work += r.spread(a)
		work += r.spread(b)
	}
	r.endFloods()
}

func (r *Regions) numberAt(cell int32) int32 {
	if label := r.labels.Find(cell); label != nil {
		return max(*label-r.base, 0)
	}
	return 0
}

func (r *Regions) zoneAt(cell int32) int32  { return r.zoneOf(r.numberAt(cell)) }
func (r *Regions) floodAt(cell int32) int32 { return r.floodOf(r.numberAt(cell)) }

// spread lets the flood at a cell go on for a few cells, and returns how many. If the cell has no
// flood, it begins one.
func (r *Regions) spread(cell int32) (work int) {
	const most = 8
	flood := r.floodAt(cell)
	if flood == noFlood {
		flood = r.begin(r.zoneAt(cell))
		r.label(flood, cell)
		r.pushBack(flood, cell)
	}
	for ; work < most && !r.isWhole(flood); work++ {
		flood = r.takeNeighbours(flood, r.pop(flood))
		if r.isWhole(flood) {
			r.makeZone(flood)
			r.hasZones.Store(true)
		}
	}
	r.flooded += work
	return work
}

// takeNeighbours gives a flood the neighbours of a cell, and joins it with the floods that it
// meets there. It returns the joined flood.
func (r *Regions) takeNeighbours(flood, from int32) int32 {
	for exits := r.graph.Exits(from); exits != 0; exits = exits.Rest() {
		d := exits.First()
		to := from + r.offsets.Of(d)
		switch number := r.numberAt(to); {
		case number == flood:
		case r.floodOf(number) != noFlood:
			flood = r.join(flood, r.floodOf(number))
		case !r.graph.Admits(to):
		case d == move.East || d == move.West: // going row by row suits the cache
			r.label(flood, to)
			r.pushFront(flood, to)
		default:
			r.label(flood, to)
			r.pushBack(flood, to)
		}
	}
	return flood
}

func (r *Regions) label(flood, cell int32) { *r.labels.At(cell) = r.base + flood }
