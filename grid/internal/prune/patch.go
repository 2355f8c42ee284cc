// Package prune holds the pruning rule of jump point search.
//
// On open ground, most cheapest paths differ only in the order of their moves. Jump point search
// (Harabor and Grastien, 2011) keeps one order, and so needs few nodes. The rule here does that
// for any positive costs, in the manner of Carlson and others (2023).
//
// Call the diagonal moves early and the straight ones late. With four moves, call those across
// early, and those up or down late. The rule looks at a move into a cell and a move out of it. It
// drops the second if the cell before reaches the same place in one or two other moves, and
//
//   - that is cheaper, or
//   - it is as cheap and ends with a late move, where the dropped move is early.
//
// To see that no answer is lost, build a cheapest path backward from the goal, and take a late
// move whenever some cheapest path ends with one. Suppose that the search enters a cell of this
// path by any cheapest way, and that the rule drops the path's next move. In the first case the
// path was not a cheapest one. In the second we would have taken the late move. So the search
// goes on along the path, however it came, and need go on from each cell only once.
package prune

import (
	"image"

	"github.com/statespace/statespace/grid/internal/move"
)

// Early returns the directions that are early.
func Early(rules *move.Rules) move.Set {
	if rules.HasDiagonals {
		return ^move.Straight
	}
	return 1<<move.East | 1<<move.West
}

// Successors are the moves out of a cell.
type Successors struct {
	Exits move.Set                  // all of them
	After [move.Directions]move.Set // those that the rule keeps, by the direction of the move into the cell
	Stops move.Set                  // the late directions in which a straight jump ends at the cell

	// HasOneCost is true if the open neighbours cost what the cell does. After then also holds for a
	// search that takes the moves backward.
	HasOneCost bool
}

// A patch holds the costs of a cell and its neighbours, by column and then by row. It is all
// that the rule reads, so a change to a cell affects only nine.
type patch [3][3]int

const wall = -1

var middle = image.Pt(1, 1)

func (p *patch) cost(at image.Point) int {
	if uint(at.X) > 2 || uint(at.Y) > 2 {
		return wall
	}
	return p[at.X][at.Y]
}

func (p *patch) isOpen(at image.Point) bool { return p.cost(at) != wall }

// pruned applies the rule to the middle of a patch, which must be open.
func (p *patch) pruned(rules *move.Rules) Successors {
	var exits [3][3]move.Set
	for x := range 3 {
		for y := range 3 {
			if at := image.Pt(x, y); p.isOpen(at) {
				exits[x][y] = rules.Exits(move.Around(at, p.isOpen))
			}
		}
	}
	s := Successors{Exits: exits[1][1]}
	for entry := range move.Directions {
		s.After[entry] = s.Exits &^ p.dropped(rules, &exits, entry)
	}
	for d := range move.StraightDirections {
		onlyGoesOn := s.After[d] == 1<<d && p.cost(middle.Add(d.Step())) == p.cost(middle)
		if !onlyGoesOn {
			s.Stops |= 1 << d
		}
	}
	s.Stops &^= Early(rules)
	return s
}

// dropped returns the moves out of the middle that the rule drops after a move into it.
func (p *patch) dropped(rules *move.Rules, exits *[3][3]move.Set, entry move.Direction) (dropped move.Set) {
	early := Early(rules)
	compare := func(to image.Point, rival uint64, last move.Direction) {
		out := move.Between(middle, to)
		through := rules.Weight(p.cost(middle), entry) + rules.Weight(p.cost(to), out)
		if rival < through || rival == through && early.Has(out) && !early.Has(last) {
			dropped |= 1 << out
		}
	}
	before := middle.Sub(entry.Step())
	for firsts := exits[before.X][before.Y] &^ (1 << entry); firsts != 0; firsts = firsts.Rest() {
		first := firsts.First()
		via := before.Add(first.Step())
		spent := rules.Weight(p.cost(via), first)
		compare(via, spent, first)
		for seconds := exits[via.X][via.Y]; seconds != 0; seconds = seconds.Rest() {
			second := seconds.First()
			if to := via.Add(second.Step()); to != middle && to != before {
				compare(to, spent+rules.Weight(p.cost(to), second), second)
			}
		}
	}
	wayBack := move.Set(1) << move.Between(middle, before)
	return dropped | wayBack
}

// unpruned returns the successors of the middle of a patch, with no move dropped.
func (p *patch) unpruned(rules *move.Rules) Successors {
	s := Successors{Exits: rules.Exits(move.Around(middle, p.isOpen)), Stops: move.Straight &^ Early(rules)}
	for entry := range s.After {
		s.After[entry] = s.Exits
	}
	return s
}
