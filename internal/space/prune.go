package space

import (
	"slices"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

// Pruned is a Weighted that skips dominated states.
type Pruned[S any, K comparable, C cost.Number] struct {
	Space   Weighted[S, C]
	Place   func(S) K
	NoWorse func(a, b S) bool
}

// Next panics.
func (Pruned[S, K, C]) Next(S, func(S, C)) {
	panic("statespace: the moves of a space from Prune depend on the states reached so far, so only a search can call it")
}

func (p Pruned[S, K, C]) bindTo(x *Expander[S, C], _ Weighted[S, C], r *run.Run) {
	x.Bind(p.Space, r)
	record := &record[S, K, C]{noWorse: p.NoWorse, places: store.New[K, struct{}]()}
	x.records = append(x.records, record)

	var visit func(S, C)
	visitUnlessDominated := func(to S, weight C) {
		total, fits := cost.Add(x.base(), weight)
		if isValid := weight >= 0 && fits; !isValid || record.admit(record.at(p.Place(to)), to, total) {
			visit(to, weight)
		}
	}
	allMoves := x.Next
	x.Next = func(from S, visitMove func(S, C)) {
		if !record.mayExpand(record.at(p.Place(from)), from, x.spent) {
			r.CountExpansions(-1) // the search has counted a call of Next that is not made
			return
		}
		x.RevisitsPlaces = x.RevisitsPlaces || r.Expanded() >= int64(len(record.labels))
		visit = visitMove
		allMoves(from, visitUnlessDominated)
	}
}

// A record holds, for each place, states that one search has reached there. It holds those that
// wait too, because where costs tie, a state often comes up before one that dominates it.
// It is always safe to drop a label, which only lets more states through.
type record[S any, K comparable, C cost.Number] struct {
	noWorse func(a, b S) bool
	places  store.Store[K, struct{}]
	labels  [][]label[S, C] // by the id of the place
}

type label[S, C any] struct {
	state S
	cost  C
}

func (r *record[S, K, C]) reset() {
	for id, labels := range r.labels {
		clear(labels[:cap(labels)])
		r.labels[id] = labels[:0]
	}
	r.labels = r.labels[:0]
	r.places.Reset()
}

// at returns the labels of a place.
func (r *record[S, K, C]) at(place K) *[]label[S, C] {
	id, _ := r.places.Add(place, struct{}{}, run.MaxStates)
	if int(id) >= len(r.labels) {
		r.labels = slices.Grow(r.labels, 2)[:id+1] // which keeps the lists of earlier searches
	}
	return &r.labels[id]
}

// admit adds a state in the place of those that it dominates. It returns false if it is dominated itself.
func (r *record[S, K, C]) admit(labels *[]label[S, C], s S, spent C) bool {
	all, kept := *labels, 0
	for i, l := range all {
		if l.cost <= spent && r.noWorse(l.state, s) {
			*labels = slices.Delete(all, kept, i)
			return false
		}
		if l.cost < spent || !r.noWorse(s, l.state) {
			all[kept] = l
			kept++
		}
	}
	*labels = append(all[:kept], label[S, C]{s, spent})
	return true
}

// mayExpand returns false if a better state has come since s was admitted.
//
// Otherwise s also replaces the cheaper states that it is no worse than. As a rule, the states still to come
// cost no less than s, so it dominates whatever those would. With one resource, a single expanded state is
// left, as in BOA* (Hernández and others, 2020).
func (r *record[S, K, C]) mayExpand(labels *[]label[S, C], s S, spent C) bool {
	// No label dominates another. So if s still has one, none dominates s.
	hasLabel := slices.ContainsFunc(*labels, func(l label[S, C]) bool { return l.cost == spent && r.noWorse(s, l.state) })
	if !hasLabel {
		isBetter := func(l label[S, C]) bool { return l.cost <= spent && r.noWorse(l.state, s) && !r.noWorse(s, l.state) }
		if slices.ContainsFunc(*labels, isBetter) {
			return false
		}
		if !r.noWorse(s, s) {
			run.Misuse("the noWorse of Prune is false for %v and itself; use <= and not <", s)
		}
		*labels = append(*labels, label[S, C]{s, spent})
	}
	all, kept := *labels, 0
	for i := range all {
		if all[i].cost >= spent || !r.noWorse(s, all[i].state) {
			all[kept] = all[i]
			kept++
		}
	}
	*labels = all[:kept]
	return true
}
