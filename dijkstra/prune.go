package dijkstra

import spaces "github.com/statespace/statespace/internal/space"

// Prune returns a space that skips dominated states. Use it for a search with a budget, such as the fastest
// route on one battery, and for the Pareto front of several costs. The examples show both.
//
// Put the place and the resources into the state. A state a dominates b if both have the same place, a costs no
// more to reach, and noWorse(a, b) is true:
//
//	space := dijkstra.Prune(roads,
//		func(d drive) int { return d.town },
//		func(a, b drive) bool { return a.charge >= b.charge })
//
// The function noWorse must be transitive, and true of a state and itself. Where it is true, a must be able to do all
// that b can: make each of its moves, at no higher cost and to a state that is no worse, and be a goal if b is.
// So let even a full battery use a charger, and cap the charge. All else that decides the moves belongs in the place.
//
// The nearest goal then costs the same as without Prune, with any admissible Estimate. Let the goal test the place,
// because a dominated state may be missed, or be reached at more than its least cost. A move takes time in
// proportion to the states at its place that are not dominated.
//
// Any space can be pruned, and searches may share the result. Next may tighten a budget while a search runs. AllShortest,
// SimplePaths, IDAStar, [Bidirectional], beam and bellmanford panic on the result, as does its Next method.
func Prune[S any, K comparable, C Cost](space Space[S, C], place func(S) K, noWorse func(a, b S) bool) Space[S, C] {
	return spaces.Pruned[S, K, C]{Space: space, Place: place, NoWorse: noWorse}
}
