// Package grid finds paths on maps of square cells.
//
// Make a [Map] with [Parse], [FromRows] or [New], and call [Map.Path]:
//
//	costs := map[rune]int{'.': 1, '~': 5, '#': grid.Wall}
//	m, err := grid.Parse(text, grid.Eight, func(_ image.Point, r rune) int { return costs[r] })
//	if err != nil {
//		return err
//	}
//	path, cost, err := m.Path(ctx, from, to)
//
// A cell is an [image.Point], with X to the right and Y downward from the top left. A move
// costs what the cell that it enters does, times [Diagonal] if it is diagonal and the moves
// are not a king's. A wall has no moves, in or out.
//
// A [Search] answers the other questions that a unit in a game asks: the nearest of several
// goals, a cell beside an enemy, a way round other units, or a long path over several frames.
// A [Field] holds the cost of every cell at once, as a flow field or as a unit's range. If one map
// is searched often, [Map.Prepare] can make that several times faster.
//
// For anything else, give the map to another search. A Map is a space for package
// [github.com/statespace/statespace/dijkstra], and [Map.Neighbors] serves package
// [github.com/statespace/statespace/bfs]. For teleports, one-way cells, or a state that is
// more than a cell, write a Next of your own that calls [Map.Next] or Neighbors.
package grid
