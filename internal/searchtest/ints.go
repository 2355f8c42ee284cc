package searchtest

import (
	"context"
	"iter"

	"github.com/statespace/statespace/internal/cost"
)

// OnInts returns next as a space of bare node numbers.
func OnInts[C cost.Number](next func(State, func(State, C))) func(int32, func(int32, C)) {
	var plain func(int32, C)
	boxed := func(to State, c C) { plain(unbox(to), c) }
	return func(node int32, visit func(int32, C)) {
		plain = visit
		next(box(node), boxed)
	}
}

// Boxed presents a search on bare node numbers as one on States.
func Boxed[C cost.Number](inner Subject[int32, C]) Subject[State, C] {
	b := &boxedSearch[C]{inner: inner}
	b.goalOnInts = func(node int32) bool { return b.goal(box(node)) }
	b.estimateOnInts = func(node int32) C { return b.estimate(box(node)) }
	outer := Subject[State, C]{
		Search:     b,
		MaxStates:  inner.MaxStates,
		Stats:      inner.Stats,
		OnProgress: inner.OnProgress,
		AllShortest: func(ctx context.Context, goal func(State) bool) (Paths[State, C], error) {
			paths, err := inner.AllShortest(ctx, unboxGoal(goal))
			return boxedPaths[C]{paths}, err
		},
		Bidirectional: func(ctx context.Context, backward Search[State, C]) ([]State, C, error) {
			path, total, err := inner.Bidirectional(ctx, backward.(*boxedSearch[C]).inner.Search)
			return boxAll(path), total, err
		},
	}
	if inner.Estimate != nil {
		outer.Estimate = &b.estimate
		outer.AddStart = func(s State, c C) { inner.AddStart(unbox(s), c) }
		outer.IDAStar = func(ctx context.Context, goal func(State) bool) ([]State, C, error) {
			path, total, err := inner.IDAStar(ctx, unboxGoal(goal))
			return boxAll(path), total, err
		}
	}
	return outer
}

func box(node int32) State { return State{Node: int(node)} }

func unbox(s State) int32 { return int32(s.Node) }

func unboxGoal(goal func(State) bool) func(int32) bool {
	return func(node int32) bool { return goal(box(node)) }
}

func boxAll(nodes []int32) (states []State) {
	for _, node := range nodes {
		states = append(states, box(node))
	}
	return states
}

func boxEach[C any](seq iter.Seq2[int32, C]) iter.Seq2[State, C] {
	return func(yield func(State, C) bool) {
		seq(func(node int32, c C) bool { return yield(box(node), c) })
	}
}

// A boxedSearch keeps its own buffers and closures, so that it adds no
// allocations to those that the tests count.
type boxedSearch[C cost.Number] struct {
	inner          Subject[int32, C]
	starts         []int32
	goal           func(State) bool
	goalOnInts     func(int32) bool
	estimate       func(State) C
	estimateOnInts func(int32) C
}

func (b *boxedSearch[C]) Start(starts ...State) {
	if b.inner.Estimate != nil {
		*b.inner.Estimate = nil
	}
	if b.estimate != nil {
		*b.inner.Estimate = b.estimateOnInts
	}
	b.starts = b.starts[:0]
	for _, s := range starts {
		b.starts = append(b.starts, unbox(s))
	}
	b.inner.Start(b.starts...)
}

func (b *boxedSearch[C]) Find(ctx context.Context, goal func(State) bool) (State, C, error) {
	b.goal = goal
	node, dist, err := b.inner.Find(ctx, b.goalOnInts)
	return box(node), dist, err
}

func (b *boxedSearch[C]) FindNext(ctx context.Context, goal func(State) bool) (State, C, error) {
	node, dist, err := b.inner.FindNext(ctx, unboxGoal(goal))
	return box(node), dist, err
}

func (b *boxedSearch[C]) Settled() iter.Seq2[State, C] { return boxEach(b.inner.Settled()) }

func (b *boxedSearch[C]) To(ctx context.Context, s State) (C, error) {
	return b.inner.To(ctx, unbox(s))
}
func (b *boxedSearch[C]) Run(ctx context.Context) error { return b.inner.Run(ctx) }
func (b *boxedSearch[C]) Err() error                    { return b.inner.Err() }
func (b *boxedSearch[C]) Dist(s State) (C, bool)        { return b.inner.Dist(unbox(s)) }
func (b *boxedSearch[C]) Path(s State) []State          { return boxAll(b.inner.Path(unbox(s))) }

func (b *boxedSearch[C]) All(ctx context.Context) iter.Seq2[State, C] {
	return boxEach(b.inner.All(ctx))
}

func (b *boxedSearch[C]) Within(ctx context.Context, limit C) iter.Seq2[State, C] {
	return boxEach(b.inner.Within(ctx, limit))
}

func (b *boxedSearch[C]) Parent(s State) (State, bool) {
	node, ok := b.inner.Parent(unbox(s))
	return box(node), ok
}

func (b *boxedSearch[C]) SimplePaths(ctx context.Context, goal func(State) bool) iter.Seq2[[]State, C] {
	return func(yield func([]State, C) bool) {
		b.inner.SimplePaths(ctx, unboxGoal(goal))(func(path []int32, c C) bool { return yield(boxAll(path), c) })
	}
}

type boxedPaths[C cost.Number] struct{ Paths[int32, C] }

func (p boxedPaths[C]) States() []State { return boxAll(p.Paths.States()) }

func (p boxedPaths[C]) All() iter.Seq[[]State] {
	return func(yield func([]State) bool) {
		p.Paths.All()(func(path []int32) bool { return yield(boxAll(path)) })
	}
}

func (p boxedPaths[C]) Moves() iter.Seq2[State, State] {
	return func(yield func(State, State) bool) {
		p.Paths.Moves()(func(from, to int32) bool { return yield(box(from), box(to)) })
	}
}
