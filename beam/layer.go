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
	cost    C
	left    C     // the estimate
	parent  int32 // in the history
	verdict verdict
}

type verdict uint8

const (
	notJudged verdict = iota // so left is not known either
	notGoal
	isGoal
)

// A layer collects the distinct states of one depth, and picks the best of them.
type layer[S any, C cost.Number] struct {
	store   store.Store[S, link[C]]
	records *paged.List[store.Record[S, link[C]]] // those of store

	run        *run.Run[S]
	width      int
	room       int32 // the most states to hold
	estimate   func(S) C
	goal       func(S) bool
	hasDropped bool

	ranks []rank[C]
	best  []record[S, C]
}

// A rank puts goals first, by cost, and then the other states, by cost plus estimate.
type rank[C cost.Number] struct {
	value  cost.Wide[C]
	id     int32
	isGoal bool
}

func (r rank[C]) isBefore(other rank[C]) bool {
	switch {
	case r.isGoal != other.isGoal:
		return r.isGoal
	case r.value != other.value:
		return r.value.Less(other.value)
	}
	return r.id < other.id
}

func (l *layer[S, C]) begin(r *run.Run[S], width int, estimate func(S) C, goal func(S) bool) {
	l.store.Reset()
	l.run = r
	l.width = width
	l.room = int32(min(roomFor(int64(min(width, int(run.MaxStates)))), int64(run.MaxStates)))
	l.estimate = estimate
	l.goal = goal
	l.hasDropped = false
}

func (l *layer[S, C]) end() {
	l.store.Reset()
	clear(l.best[:cap(l.best)])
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
	} else if r := l.records.At(id); way.cost < r.Link.cost {
		r.State = state
		r.Link.cost = way.cost
		r.Link.parent = way.parent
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
	for id := int32(1); id < l.records.Len() && !l.run.Stopped(); id++ {
		r := l.records.At(id)
		l.judge(r)
		l.ranks = append(l.ranks, rankOf(&r.Link, id))
	}
	mustDrop := len(l.ranks) > l.width
	var firstDropped rank[C]
	if mustDrop {
		l.hasDropped = true
		firstDropped = selectRank(l.ranks, l.width)
	}
	l.best = l.best[:0]
	for id := int32(1); int(id) <= len(l.ranks); id++ {
		if r := l.records.At(id); !mustDrop || rankOf(&r.Link, id).isBefore(firstDropped) {
			l.best = append(l.best, record[S, C](*r))
		}
	}
	l.store.Reset()
	return l.best
}

func (l *layer[S, C]) judge(r *store.Record[S, link[C]]) {
	if r.Link.verdict != notJudged {
		return
	}
	if l.goal(r.State) {
		r.Link.verdict = isGoal
		return
	}
	r.Link.verdict = notGoal
	if l.estimate == nil {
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
	return rank[C]{value: spent.Plus(k.left), id: id, isGoal: k.verdict == isGoal}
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
