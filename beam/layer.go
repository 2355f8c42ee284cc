package beam

import (
	"math"
	"math/rand/v2"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/paged"
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

// roomFor returns how many states a layer may hold before it drops the worst.
// Tests lower it.
var roomFor = func(width int64) int64 { return 8*width + 1<<12 }

type record[S any, C cost.Number] store.Record[S, link[C]]

// A link is what a layer knows of one of its states.
type link[C cost.Number] struct {
	cost   C
	left   C     // the estimate
	parent int32 // in the history
	flags
}

// flags is a struct of its own because the compiler keeps one of over four fields out of registers.
type flags struct {
	verdict verdict
	drifts  bool // with floats: the last move may have taken the cost away from the number that was meant
}

type verdict uint8

const (
	notJudged verdict = iota // so left is not known either
	notGoal
	isGoal // for Best, which goes on through it
	isEnd  // a goal for Find
)

func (k *link[C]) isGoal() bool { return k.verdict >= isGoal }

// A layer collects the distinct states of one depth, and picks the best of them.
type layer[S any, C cost.Number] struct {
	store   store.Store[S, link[C]]
	records *paged.List[store.Record[S, link[C]]] // those of store

	history    *history[S, C]
	run        *run.Run
	width      int
	room       int32 // the most states to hold
	estimate   func(S) C
	goal       func(S) bool
	forGoals   verdict
	hasDropped bool

	cheapestGoal record[S, C] // of this depth, kept or not; it is notJudged if there is none

	ranks    []rank[C] // in the order of the records
	shuffled []rank[C] // the copy that selectRank reorders
	best     []record[S, C]
}

// A rank puts ends first, by cost, and then the other states, by cost plus estimate.
type rank[C cost.Number] struct {
	value cost.Wide[C]
	id    int32
	isEnd bool
}

func (r rank[C]) isBefore(other rank[C]) bool {
	switch {
	case r.isEnd != other.isEnd:
		return r.isEnd
	case r.value != other.value:
		return r.value.Less(other.value)
	}
	return r.id < other.id
}

// open prepares for a search, whose goals get the given verdict.
func (l *layer[S, C]) open(r *run.Run, estimate func(S) C, goal func(S) bool, forGoals verdict) {
	l.store.Reset()
	l.run = r
	l.estimate = estimate
	l.goal = goal
	l.forGoals = forGoals
	l.hasDropped = false
}

// begin prepares for a depth.
func (l *layer[S, C]) begin(width int) {
	l.width = width
	l.room = int32(min(roomFor(int64(min(width, int(run.MaxStates)))), int64(run.MaxStates)))
	l.cheapestGoal = record[S, C]{}
}

func (l *layer[S, C]) close() {
	l.store.Reset()
	clear(l.best[:cap(l.best)])
	l.cheapestGoal = record[S, C]{}
	l.goal = nil
}

// add adds a way to a state, unless the layer has one that is as cheap.
func (l *layer[S, C]) add(state S, way link[C]) {
	id, isNew := l.store.Add(state, way, l.room)
	if isNew {
		return
	}
	if id == 0 {
		l.makeRoom()
		id, _ = l.store.Add(state, way, l.room)
	}
	if id == 0 { // the width itself is past the limit of a store
		l.run.Stop(ErrLimit)
	} else if r := l.records.At(id); way.cost < r.Link.cost && (!cost.IsFloat[C]() || l.history.isCheaperWay(way, r.Link)) {
		r.State = state
		r.Link.cost = way.cost
		r.Link.parent = way.parent
		r.Link.drifts = way.drifts
	}
}

// makeRoom drops all but the best states so far.
func (l *layer[S, C]) makeRoom() {
	for _, r := range l.takeBest() {
		l.store.Add(r.State, r.Link, l.room)
	}
}

// takeBest empties the layer, and returns its best states in the order in which
// they came. The slice is good until the next call of add or takeBest.
func (l *layer[S, C]) takeBest() []record[S, C] {
	l.ranks = l.ranks[:0]
	var cheapest *store.Record[S, link[C]]
	for id := int32(1); id < l.records.Len() && !l.run.Stopped(); id++ {
		r := l.records.At(id)
		l.judge(r)
		l.ranks = append(l.ranks, rankOf(&r.Link, id))
		if r.Link.isGoal() && (cheapest == nil || l.history.isCheaperWay(r.Link, cheapest.Link)) {
			cheapest = r
		}
	}
	if known := &l.cheapestGoal.Link; cheapest != nil && (!known.isGoal() || !l.history.isCheaperWay(*known, cheapest.Link)) {
		l.cheapestGoal = record[S, C](*cheapest)
	}
	mustDrop := len(l.ranks) > l.width
	var firstDropped rank[C]
	if mustDrop {
		l.hasDropped = true
		l.shuffled = append(l.shuffled[:0], l.ranks...)
		firstDropped = selectRank(l.shuffled, l.width)
	}
	l.best = l.best[:0]
	for _, r := range l.ranks {
		if !mustDrop || r.isBefore(firstDropped) {
			l.best = append(l.best, record[S, C](*l.records.At(r.id)))
		}
	}
	l.store.Reset()
	return l.best
}

func (l *layer[S, C]) judge(r *store.Record[S, link[C]]) {
	if r.Link.verdict != notJudged {
		return
	}
	r.Link.verdict = notGoal
	if l.goal(r.State) {
		r.Link.verdict = l.forGoals
	}
	if l.estimate == nil || r.Link.verdict == isEnd {
		return
	}
	if left := l.estimate(r.State); math.IsNaN(float64(left)) {
		l.run.Fail(run.InvalidEstimate(r.State))
	} else {
		r.Link.left = left
	}
}

func rankOf[C cost.Number](k *link[C], id int32) rank[C] {
	spent := cost.Wide[C]{Value: k.cost}
	return rank[C]{value: spent.Plus(k.left), id: id, isEnd: k.verdict == isEnd}
}

// selectRank returns the rank that has n others before it, by quickselect. It
// reorders ranks. No two are equal, so its random choices cannot change the result.
func selectRank[C cost.Number](ranks []rank[C], n int) rank[C] {
	for {
		last := len(ranks) - 1
		chosen := rand.IntN(len(ranks))
		pivot := ranks[chosen]
		ranks[chosen] = ranks[last]
		before := 0
		for i, r := range ranks[:last] {
			if r.isBefore(pivot) {
				ranks[i] = ranks[before]
				ranks[before] = r
				before++
			}
		}
		switch {
		case n == before:
			return pivot
		case n < before:
			ranks = ranks[:before]
		default:
			ranks = ranks[before:last]
			n -= before + 1
		}
	}
}
