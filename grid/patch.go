package grid

import "image"

// On open ground, most cheapest paths differ only in the order of their moves. Jump point search
// (Harabor and Grastien, 2011) keeps one order, and so needs few states. This file holds a rule
// that does so for any positive costs, in the manner of Carlson and others (2023).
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

// earlyMoves returns the directions that are early.
func (moves Moves) earlyMoves() directionSet {
	if moves == Four {
		return 1<<east | 1<<west
	}
	return ^straightMoves
}

// A patch holds the costs of a cell and its neighbours, by column and then by row. It is all
// that the rule reads, so a change to a cell affects only nine.
type patch [3][3]int

var middle = image.Pt(1, 1)

func (p *patch) cost(at image.Point) int {
	if uint(at.X) > 2 || uint(at.Y) > 2 {
		return Wall
	}
	return p[at.X][at.Y]
}

// A ruling is what follows from a patch for the cell in its middle.
type ruling struct {
	exits  directionSet
	onward [directions]directionSet // by the direction of entry, the exits that are kept
	stops  directionSet             // the late directions in which a run ends here
}

// rule returns the ruling for a patch whose middle is open.
func (p *patch) rule(moves Moves) ruling {
	var exits [3][3]directionSet
	eachCell(image.Rect(0, 0, 3, 3), func(at image.Point) {
		if p.cost(at) != Wall {
			exits[at.X][at.Y] = moves.exits(openAround(at, p.cost))
		}
	})
	r := ruling{exits: exits[1][1]}
	for entry := range directions {
		r.onward[entry] = r.exits &^ p.dropped(moves, &exits, entry)
	}
	for d := range straight {
		isPlain := r.onward[d] == 1<<d && p.cost(middle.Add(steps[d])) == p.cost(middle)
		if !isPlain {
			r.stops |= 1 << d
		}
	}
	r.stops &^= moves.earlyMoves()
	return r
}

// dropped returns the moves out of the middle that the rule drops after a move into it.
func (p *patch) dropped(moves Moves, exits *[3][3]directionSet, entry direction) (dropped directionSet) {
	metric, early := &metrics[moves], moves.earlyMoves()
	compare := func(to image.Point, rival uint64, last direction) {
		out := directionTo[to.X][to.Y]
		through := metric.price(p.cost(middle), entry) + metric.price(p.cost(to), out)
		if rival < through || rival == through && early.has(out) && !early.has(last) {
			dropped |= 1 << out
		}
	}
	before := middle.Sub(steps[entry])
	for firsts := exits[before.X][before.Y] &^ (1 << entry); firsts != 0; firsts = firsts.rest() {
		via := before.Add(steps[firsts.first()])
		spent := metric.price(p.cost(via), firsts.first())
		compare(via, spent, firsts.first())
		for seconds := exits[via.X][via.Y]; seconds != 0; seconds = seconds.rest() {
			if to := via.Add(steps[seconds.first()]); to != middle && to != before {
				compare(to, spent+metric.price(p.cost(to), seconds.first()), seconds.first())
			}
		}
	}
	wayBack := directionSet(1) << directionTo[before.X][before.Y]
	return dropped | wayBack
}

// directionTo holds the direction from the middle of a patch to each other cell.
var directionTo = [3][3]direction{{straight + west, west, straight + south}, {north, 0, south}, {straight + north, east, straight + east}}

// keepAll returns the ruling that drops no move.
func keepAll(moves Moves, open directionSet) ruling {
	r := ruling{exits: moves.exits(open), stops: straightMoves &^ moves.earlyMoves()}
	for entry := range r.onward {
		r.onward[entry] = r.exits
	}
	return r
}
