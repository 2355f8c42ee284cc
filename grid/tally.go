package grid

// A tally holds the counts from which a query chooses how to search.
type tally struct {
	open     int     // cells
	byCost   []int32 // the open cells that have each cost
	cheapest int     // the least cost of an open cell
	borders  int     // straight moves between cells whose costs differ
}

func (t *tally) add(cost int) {
	if cost >= len(t.byCost) {
		t.byCost = append(t.byCost, make([]int32, cost+1-len(t.byCost))...)
	}
	if t.open == 0 || cost < t.cheapest {
		t.cheapest = cost
	}
	t.byCost[cost]++
	t.open++
}

func (t *tally) remove(cost int) {
	t.byCost[cost]--
	t.open--
	for t.open > 0 && t.byCost[t.cheapest] == 0 {
		t.cheapest++
	}
}

func (t *tally) hasFreeCells() bool { return t.cheapest == 0 }

// suitsJumps reports whether the pruning rule holds on the map, and jumps would be long enough to pay.
func (t *tally) suitsJumps() bool {
	return !t.hasFreeCells() && float64(t.borders) <= maxBordersPerCell*float64(t.open)
}

// maxBordersPerCell is where jumps stop paying. Tests raise it.
var maxBordersPerCell = 0.6
