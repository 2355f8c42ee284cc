package grid

import (
	"context"
	"image"

	"github.com/statespace/statespace/grid/internal/regions"
)

// Connected reports whether there is a path between two cells. It is false if either is a wall or off the map.
//
// It floods the map from both cells, and meanwhile searches as [Map.Path] does, until either has the answer.
// The map keeps the floods and each call adds to them, so in the end a call takes O(1) time and allocates nothing.
// After a [Map.Set] that builds or opens a wall, the floods begin again. For cells that are apart, see [Map.Path].
func (m *Map) Connected(a, b image.Point) bool {
	if !m.isOpen(a) || !m.isOpen(b) {
		return false
	}
	var jumps *Search
	for slice, nextJump := 0, 0; ; slice++ { // in slices, so that searches on other goroutines do not wait long for the regions
		if apart, isConnected := m.regions.Relate([]int32{m.cellAt(a)}, []int32{m.cellAt(b)}, sliceLength); isConnected || apart > 0 {
			return isConnected
		}
		slicesPerJump := m.regions.Flooded() / (64 * sliceLength) // the more is flooded, the nearer the floods are to paying off
		if slice < nextJump+slicesPerJump || !m.tally.suitsJumps() {
			continue
		}
		if jumps == nil {
			jumps = m.borrow()
			defer jumps.giveBack()
			jumps.Start(a, b)
		}
		if jumps.route.advance(context.Background()) == nil {
			return true
		}
		nextJump = slice + 2
	}
}

// connectivity tells which cells the start of a query can reach, at whatever cost. It asks the
// regions of the map, which all queries share. A penalty may part more cells than the walls do, so
// a query that has one also keeps regions of its own.
type connectivity struct {
	terrain *terrain
	sources []int32 // the start, or if that cannot be entered, the cells that it leads to
	own     regions.Regions
}

func (c *connectivity) begin(t *terrain, start int32) {
	m := t.m
	c.terrain = t
	if t.penalty != nil {
		c.own.Reset(t, m.width, m.height)
	}
	c.sources = c.sources[:0]
	if t.canEnter(start) {
		c.sources = append(c.sources, start)
		return
	}
	for exits := m.exitsOf(start); exits != 0; exits = exits.Rest() {
		if cell := start + m.offsets.Of(exits.First()); t.Admits(cell) {
			c.sources = append(c.sources, cell)
		}
	}
}

// relate is [regions.Regions.Relate] from the start. The targets must be cells that the terrain admits.
func (c *connectivity) relate(targets []int32, budget int) (apart int, isConnected bool) {
	apart, isConnected = c.terrain.m.regions.Relate(c.sources, targets, budget)
	if c.terrain.penalty == nil {
		return apart, isConnected
	}
	more, isConnected := c.own.Relate(c.sources, targets[apart:], (budget+1)/2) // less, as no later query gains by it
	return apart + more, isConnected
}
