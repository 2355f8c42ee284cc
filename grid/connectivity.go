package grid

import "github.com/statespace/statespace/grid/internal/regions"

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
