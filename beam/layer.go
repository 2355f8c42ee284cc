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

type record[S any, C cost.Number] store.Record[S, way[C]]

// A way is the last move of a path.
type way[C cost.Number] struct {
	cost   C     // of the path
	weight C     // of the move
	parent int32 // in the history
}

// A layer collects the distinct states of one depth, and picks the best of them.
type layer[S any, C cost.Number] struct {
	store   store.Store[S, way[C]]
	records *paged.List[store.Record[S, way[C]]] // those of store

	run        *run.Run
	width      int
	room       int32 // the most states to hold
	estimate   func(S) C
	goal       func(S) bool
	endsAtGoal bool // as Find does
	hasDropped bool

	hasGoal      bool
	cheapestGoal record[S, C] // of this depth, kept or not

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

// open prepares for a search.
func (l *layer[S, C]) open(r *run.Run, estimate func(S) C, goal func(S) bool, endsAtGoal bool) {
	l.store.Reset()
	l.run = r
	l.estimate = estimate
	l.goal = goal
	l.endsAtGoal = endsAtGoal
	l.hasDropped = false
}

// begin prepares for a depth.
func (l *layer[S, C]) begin(width int) {
	l.width = width
	l.room = int32(min(roomFor(int64(min(width, int(run.MaxStates)))), int64(run.MaxStates)))
	l.hasGoal = false
}

func (l *layer[S, C]) close() {
	l.store.Reset()
	clear(l.best[:cap(l.best)])
	l.cheapestGoal = record[S, C]{}
	l.goal = nil
}

// add adds a way to a state, unless the layer has one that is as cheap.
func (l *layer[S, C]) add(state S, w way[C]) {
	id, isNew := l.store.Add(state, w, l.room)
	if isNew {
		return
	}
	if id == 0 {
		l.makeRoom()
		id, _ = l.store.Add(state, w, l.room)
	}
	if id == 0 { // the width itself is past the limit of a store
		l.run.Stop(ErrLimit)
	} else if r := l.records.At(id); w.cost < r.Link.cost {
		r.State, r.Link = state, w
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
		l.ranks = append(l.ranks, l.rank(id))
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

// rank returns the rank of a state, and notes it if it is the cheapest goal.
func (l *layer[S, C]) rank(id int32) rank[C] {
	r := l.records.At(id)
	isGoal := l.goal(r.State)
	if isGoal && (!l.hasGoal || r.Link.cost < l.cheapestGoal.Link.cost) {
		l.cheapestGoal, l.hasGoal = record[S, C](*r), true
	}
	result := rank[C]{value: cost.Wide[C]{Value: r.Link.cost}, id: id, isEnd: isGoal && l.endsAtGoal}
	if l.estimate == nil || result.isEnd {
		return result
	}
	if left := l.estimate(r.State); math.IsNaN(float64(left)) {
		l.run.Fail(run.InvalidEstimate(r.State))
	} else {
		result.value = result.value.Plus(left)
	}
	return result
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
