package prune

import "github.com/statespace/statespace/grid/internal/move"

// A Pattern is a short form of the 3×3 cells round an open cell. The successors of that cell
// depend on nothing else.
type Pattern struct {
	Open, Other     CellSet // the open cells, and those of them whose cost is not the middle's
	Cost, OtherCost uint16  // of the middle and of those others; both are 0 if there are three costs or more
}

// A CellSet has bit 3x+y for the cell (x, y) of a pattern.
type CellSet uint16

func (set CellSet) has(x, y int) bool { return set>>(3*x+y)&1 != 0 }

func (p Pattern) hasManyCosts() bool { return p.Cost == 0 && p.OtherCost == 0 }

func (p Pattern) successors(rules *move.Rules) Successors {
	var full patch
	for x := range 3 {
		for y := range 3 {
			switch {
			case !p.Open.has(x, y):
				full[x][y] = wall
			case p.Other.has(x, y):
				full[x][y] = int(p.OtherCost)
			default:
				full[x][y] = int(p.Cost)
			}
		}
	}
	// Patterns with many costs are too various to be worth pruning, and it is always right to drop no move.
	if p.hasManyCosts() {
		return full.unpruned(rules)
	}
	s := full.pruned(rules)
	s.HasOneCost = p.Other == 0
	return s
}

// An ID stands for some Successors, so that a cell needs only two bytes for them. All patterns
// together have under 8,000 different Successors.
type ID uint16

// These IDs belong to no pattern, and have no exits.
const (
	Wall    ID = iota
	Pending    // for an open cell whose pattern has not been looked up yet
)

// A Table gives IDs to the Successors that a map needs.
type Table struct {
	rules *move.Rules
	byID  []Successors
	ids   map[Successors]ID

	// These remember the IDs of patterns. The arrays are indexed by the open cells.
	oneCost, manyCosts [1 << 9]ID
	twoCosts           map[Pattern]ID
}

// maxPatterns bounds the memory of twoCosts.
const maxPatterns = 1 << 14

// NewTable returns an empty table.
func NewTable(rules *move.Rules) Table {
	return Table{rules: rules, byID: make([]Successors, Pending+1), ids: map[Successors]ID{}, twoCosts: map[Pattern]ID{}}
}

// At returns what an ID stands for.
func (t *Table) At(id ID) *Successors { return &t.byID[id] }

// Find returns the ID for a pattern.
func (t *Table) Find(p Pattern) ID {
	id := &t.oneCost[p.Open]
	if p.hasManyCosts() {
		id = &t.manyCosts[p.Open]
	} else if p.Other != 0 {
		return t.findTwoCosts(p)
	}
	if isNew := *id == Wall; isNew {
		*id = t.add(p.successors(t.rules))
	}
	return *id
}

func (t *Table) findTwoCosts(p Pattern) ID {
	id, ok := t.twoCosts[p]
	if !ok {
		if len(t.twoCosts) == maxPatterns {
			clear(t.twoCosts)
		}
		id = t.add(p.successors(t.rules))
		t.twoCosts[p] = id
	}
	return id
}

func (t *Table) add(s Successors) ID {
	if _, ok := t.ids[s]; !ok {
		t.ids[s] = ID(len(t.byID))
		t.byID = append(t.byID, s)
	}
	return t.ids[s]
}
