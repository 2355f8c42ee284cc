package grid

import (
	"context"
	"image"
	"math/bits"
	"sync"

	"github.com/statespace/statespace/internal/run"
)

// These errors are the same values as those of package dijkstra.
var (
	// ErrNoPath means that there is no path between two cells.
	ErrNoPath = run.ErrNoPath

	// ErrOverflow means that a cost is too large to add up exactly. Every cost under 10¹¹ is small enough.
	ErrOverflow = run.ErrOverflow
)

// Path returns every cell of a cheapest path, both ends included, and its cost. With free cells,
// it is one of those with the fewest moves. With [King] or [KingNoCutting], it has no more diagonal
// moves than it needs. The choice among tied paths does not depend on earlier queries.
//
// The error is [ErrNoPath], also if an end is a wall or off the map, or else the cause of ctx. A
// path that costs over 10¹¹ may be [ErrOverflow]. To resume a call that ctx has cut
// short, use a [Search].
//
// It is jump point search, unless the map has a free cell or its costs change from cell to cell. It is
// then plain A*, which can take hundreds of times as long. So prefer costs of 1 and 100 to 0 and 1. Time and memory
// follow the cells that it explores, up to 19 bytes for each cell of the map. Later calls use the same memory.
//
// If walls part the two cells, it takes time in proportion to the smaller side. After that, calls
// between that side and the rest take O(1) time, until a wall at the edge of that side is opened. Opening
// any wall between two areas of over 8,000 cells each may also make one call pay that time again.
func (m *Map) Path(ctx context.Context, from, to image.Point) ([]image.Point, float64, error) {
	if !m.isOpen(from) {
		return nil, 0, ErrNoPath
	}
	s := m.borrow()
	s.Start(from, to)
	path, cost, err := s.Path(ctx)
	s.giveBack()
	return path, cost, err
}

// Closest returns the cell that is nearest to the point to, in a straight line, among those that
// can be reached from the cell from. Of several it takes one that is cheapest to reach. The point
// may be a wall or off the map. The result is false if from is not open, or if [Map.Path] to that
// cell would overflow.
//
// It is the last cell of a [Search] with OrClosest, which also gives the way there.
func (m *Map) Closest(from, to image.Point) (image.Point, bool) {
	if !m.isOpen(from) {
		return image.Point{}, false
	}
	s := m.borrow()
	s.OrClosest = true
	s.Start(from, to)
	path, _, err := s.Path(context.Background())
	s.OrClosest = false
	s.giveBack()
	if err != nil {
		return image.Point{}, false
	}
	return path[len(path)-1], true
}

// spareSearches holds searches that belong to no map, so that it keeps none alive. There is a pool
// for each size of map, so that small maps do not keep the memory for a large one in use.
var spareSearches [32]sync.Pool

func (m *Map) pool() *sync.Pool { return &spareSearches[bits.Len(uint(m.Len()))] }

func (m *Map) borrow() *Search {
	s, ok := m.pool().Get().(*Search)
	if !ok {
		return NewSearch(m)
	}
	s.m = m
	return s
}

func (s *Search) giveBack() {
	pool := s.m.pool()
	s.m = nil
	s.route.release()
	if s.closest != nil {
		s.closest.release()
	}
	pool.Put(s)
}
