package dijkstra

import spaces "github.com/statespace/statespace/internal/space"

// Prune returns a space that skips dominated states. Use it for a search with a budget, such as the fastest
// route on one battery or the cheapest flight with at most k stops, and for the trade-offs between several costs.
//
// Put the place and the resources into the state. A state a dominates b if both have the same place, a costs no
// more to reach, and noWorse(a, b) is true. So noWorse compares only the resources:
//
//	type drive struct{ town, charge int }
//	roads := dijkstra.Func(func(d drive, visit func(drive, int)) {
//		// Visit each drive that the battery allows, with the minutes that it takes.
//	})
//	space := dijkstra.Prune(roads,
//		func(d drive) int { return d.town },
//		func(a, b drive) bool { return a.charge >= b.charge })
//	path, minutes, err := dijkstra.ShortestPath(space, drive{home, full}, isGoal)
//
// The function noWorse must be transitive, and true of equal states; the search panics if it is false for a state and itself.
// If it is true, a must be able to do all that b can. That is, a has each of b's moves, at no higher cost and to a state
// that is no worse, and a is a goal if b is. So let every drive use a charger, even one with a
// nearly full battery, and cap its charge. Whatever else decides the moves belongs in the place.
//
// The nearest goal then costs the same as without Prune, with any admissible Estimate. Let the goal be a test
// of the place, and not one exact state, because a dominated state may be missed, or be reached at more than its least cost.
//
// For the Pareto front of two costs, make the second a resource. [Search.All] then ends, even if that has no limit.
// The states at the goal include the whole front, but some are dominated, so filter them:
//
//	search := dijkstra.New(space)
//	search.Start(journey{town: home})
//	for j, time := range search.All(ctx) { // fastest first
//		switch last := len(front) - 1; {
//		case j.town != goal || last >= 0 && front[last].price <= j.price:
//		case last >= 0 && front[last].time == time:
//			front[last].price = j.price
//		default:
//			front = append(front, offer{time, j.price})
//		}
//	}
//	return front, search.Err()
//
// Each search has its own record of the states at each place, and Start clears it. So searches may share the space,
// and may be restarted, limited and resumed. Next may tighten a budget while a search runs.
//
// A move takes time in proportion to the states at its place that are not dominated. If there is no Estimate and no
// move is free, hardly any other state is expanded.
//
// The space may be any other, also one from [FuncAt] or [TryFunc]. AllShortest, SimplePaths, IDAStar, [Bidirectional] and the
// packages beam and bellmanford cannot be right on the result, so they panic, as does a call of its Next method.
func Prune[S any, K comparable, C Cost](space Space[S, C], place func(S) K, noWorse func(a, b S) bool) Space[S, C] {
	return spaces.Pruned[S, K, C]{Space: space, Place: place, NoWorse: noWorse}
}
