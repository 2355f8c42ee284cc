package dijkstra_test

import (
	"context"
	"fmt"
	"slices"

	"github.com/statespace/statespace/dijkstra"
)

type ticket struct{ to, minutes, price, fuel int }

// A journey is a town, and the resources used on the way there.
type journey struct{ town, price, fuel int }

type offer struct{ minutes, price, fuel int }

func (a offer) isNoWorse(b offer) bool {
	return a.minutes <= b.minutes && a.price <= b.price && a.fuel <= b.fuel
}

// tradeOffs returns the offers that no other dominates, fastest first.
func tradeOffs(tickets [][]ticket, from, to int) (front []offer, err error) {
	moves := dijkstra.Func(func(j journey, visit func(journey, int)) {
		for _, t := range tickets[j.town] {
			visit(journey{t.to, j.price + t.price, j.fuel + t.fuel}, t.minutes)
		}
	})
	search := dijkstra.New(dijkstra.Prune(moves,
		func(j journey) int { return j.town },
		func(a, b journey) bool { return a.price <= b.price && a.fuel <= b.fuel }))
	search.Start(journey{town: from})
	for j, minutes := range search.All(context.Background()) {
		found := offer{minutes, j.price, j.fuel}
		beats := func(kept offer) bool { return kept.isNoWorse(found) }
		if j.town == to && !slices.ContainsFunc(front, beats) {
			front = append(slices.DeleteFunc(front, found.isNoWorse), found)
		}
	}
	return front, search.Err()
}

// The Pareto front: all the best trade-offs of time, price and fuel. Where times tie, a worse journey
// may come before a better one, which then replaces it.
func ExamplePrune_tradeOffs() {
	tickets := [][]ticket{
		0: {{to: 1, minutes: 30, price: 20, fuel: 5}, {to: 1, minutes: 90, price: 5, fuel: 2}, {to: 2, minutes: 60, price: 50, fuel: 9}},
		1: {{to: 2, minutes: 30, price: 20, fuel: 4}, {to: 2, minutes: 60, price: 25, fuel: 1}},
		2: {},
	}
	fmt.Println(tradeOffs(tickets, 0, 2))
	// Output: [{60 40 9} {90 45 6} {120 25 6} {150 30 3}] <nil>
}
