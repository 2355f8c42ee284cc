package dijkstra

import (
	"context"
	"iter"

	"github.com/statespace/statespace/internal/cost"
)

// Within is like [Search.All], but ends after the states that cost limit or less. With floats, that
// includes a state which is over the limit only by rounding. It expands only the states that it yields,
// and with floats perhaps a few that are barely over the limit.
//
// It panics if the search has an Estimate, because A* does not take states in order of cost.
func (s *Search[S, C]) Within(ctx context.Context, limit C) iter.Seq2[S, C] {
	return func(yield func(S, C) bool) {
		if s.frontier.estimate != nil {
			panic("statespace: Within needs a search without an Estimate")
		}
		b := ball[S, C]{search: s, limit: limit, farthest: limit}
		s.all(ctx, func(id int32) bool {
			b.position++
			dist := s.tree.label(id).cost
			if b.holds(id) {
				return yield(s.tree.state(id), dist)
			}
			return b.reaches(dist)
		})
		if s.run.LoopErr() == ErrOverflow && !cost.IsInf(limit) { // such states are past the limit
			s.run.EndLoop(nil)
		}
	}
}

// A ball is the states within a limit.
type ball[S any, C Cost] struct {
	search   *Search[S, C]
	limit    C
	position int32      // in the order of the settled states, of the one that is being tested
	farthest C          // the greatest cost known of a state inside, if that is over the limit
	sums     *cost.Sums // nil until rounding matters
	limitSum cost.Sum
}

func (b *ball[S, C]) isNear(dist C) bool { return dist <= cost.Ceiling(b.limit, int(b.position)) }

func (b *ball[S, C]) holds(id int32) bool {
	dist := b.search.tree.label(id).cost
	if dist <= b.limit || !b.isNear(dist) {
		return dist <= b.limit
	}
	if b.sums == nil {
		b.sums = b.search.newSums()
		b.limitSum = b.sums.Of(0).Plus(cost.TermOf(b.limit))
	}
	return !b.sums.Of(id).Exceeds(&b.limitSum)
}

// reaches reports whether a state inside is still to come, after one outside that costs dist.
func (b *ball[S, C]) reaches(dist C) bool {
	if s := b.search; dist > b.farthest && b.isNear(dist) {
		consider := func(id int32) {
			if b.holds(id) {
				b.farthest = max(b.farthest, s.tree.label(id).cost)
			}
		}
		s.relaxBacklog()
		s.frontier.queue.Each(consider)
		for i := b.position; i < s.tree.order.Len() && b.isNear(s.tree.label(*s.tree.order.At(i)).cost); i++ {
			consider(*s.tree.order.At(i))
		}
	}
	return dist <= b.farthest || b.search.run.Stopped() // in which case the loop ends with the error
}

// newSums returns the sums of the paths in a tree of floats. They are good until one of those paths changes.
func (s *Search[S, C]) newSums() *cost.Sums {
	return cost.NewSums(func(number int32) (int32, cost.Term) {
		w := s.tree.way(number)
		return w.parent, s.space.Term(s.tree.way(w.parent).cost, w.weight)
	})
}
