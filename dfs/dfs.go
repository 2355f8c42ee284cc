// Package dfs sorts states topologically, finds cycles and finds strongly connected components,
// by depth-first search.
//
// Describe the moves with a [bfs.Space]. States are told apart with ==. Each
// function calls Next at most once for each state that the starts can reach, and
// takes O(n + m) time and memory for n states and m moves. None of them recurses,
// so a path may be millions of moves long.
//
// Only the states that the starts can reach are looked at. To cover a whole graph,
// pass all its nodes as the starts. With no starts, the result is empty.
//
// Results depend only on the order of the starts and of the calls of visit. If the
// context ends or a [bfs.TryFunc] fails, the function returns that error and keeps
// nothing. The documentation of [github.com/statespace/statespace] explains
// states and errors.
package dfs

import (
	"context"
	"fmt"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/internal/run"
)

// ErrCycle means that states cannot be put in order, because they form a cycle. It
// comes wrapped in an error that names the cycle, so test for it with [errors.Is].
var ErrCycle = run.ErrCycle

// ErrLimit means that the space has more than 2,147,483,646 states or moves.
// It is the same value as in package bfs.
var ErrLimit = run.ErrLimit

// Order is a topological sort. It returns the states that can be reached, each after all
// those that it leads to. If moves lead from a thing to what it needs, that is an order in which to
// build the things, or to work out their values. If there is a cycle, Order returns
// [ErrCycle], and [Cycle] can give you its states.
func Order[S comparable](ctx context.Context, space bfs.Space[S], starts ...S) ([]S, error) {
	w, err := walk(ctx, space, starts, stopAtCycle)
	if err != nil {
		return nil, err
	}
	if w.Cycle != nil {
		return nil, fmt.Errorf("%w: %s", ErrCycle, describe(w.statesOf(w.Cycle)))
	}
	return w.statesOf(w.Order), nil
}

// Cycle returns a cycle that can be reached, with its first state repeated last,
// or nil if there is none. It stops at the first that it meets, though in a large
// space it may by then have called Next for states that it did not need.
func Cycle[S comparable](ctx context.Context, space bfs.Space[S], starts ...S) ([]S, error) {
	w, err := walk(ctx, space, starts, stopAtCycle)
	if err != nil {
		return nil, err
	}
	return w.statesOf(w.Cycle), nil
}

// Components divides the states that can be reached into strongly connected
// components: two states share one if each can be reached from the other. Each
// component comes after all those that it leads to.
func Components[S comparable](ctx context.Context, space bfs.Space[S], starts ...S) ([][]S, error) {
	w, err := walk(ctx, space, starts, !stopAtCycle)
	if err != nil {
		return nil, err
	}
	return w.components(), nil
}

// describe writes out a cycle, or the beginning of a long one.
func describe[S any](cycle []S) string {
	const mostShown = 20
	text := fmt.Sprint(cycle[0])
	for i, s := range cycle[1:] {
		if left := len(cycle) - 2 - i; i == mostShown && left > 0 {
			return fmt.Sprintf("%s -> (%d more) -> %v", text, left, cycle[0])
		}
		text += fmt.Sprintf(" -> %v", s)
	}
	return text
}
