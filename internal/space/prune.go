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
	record := &record[S, K, C]{noWorse: p.NoWorse, ids: store.New[K, struct{}]()}
	x.records = append(x.records, record)

	var visit func(S, C)
	visitUnlessDominated := func(to S, weight C) {
		total, fits := cost.Add(x.base(), weight)
		if isValid := weight >= 0 && fits; !isValid || record.admit(&record.at(p.Place(to)).labels, to, total) {
			visit(to, weight)
		}
	}
	allMoves := x.Next
	x.Next = func(from S, visitMove func(S, C)) {
		at := record.at(p.Place(from))
		if !record.mayExpand(&at.labels, from, x.spent) {
			r.CountExpansions(-1) // the search has counted a call of Next that is not made
			return
		}
		if at.isExpanded {
			x.Revisits++
		}
		at.isExpanded = true
		visit = visitMove
		allMoves(from, visitUnlessDominated)
	}
}

// A record holds, for each place, states that one search has reached there. It holds those that
// wait too, because where costs tie, a state often comes up before one that dominates it.
// It is always safe to drop a label, which only lets more states through.
type record[S any, K comparable, C cost.Number] struct {
	noWorse func(a, b S) bool
	ids     store.Store[K, struct{}]
	places  []place[S, C] // by id
}

type place[S, C any] struct {
	labels     []label[S, C]
	isExpanded bool
}

type label[S, C any] struct {
	state S
	cost  C
}

func (r *record[S, K, C]) reset() {
	for id, p := range r.places {
		clear(p.labels[:cap(p.labels)])
		r.places[id] = place[S, C]{labels: p.labels[:0]}
	}
	r.places = r.places[:0]
	r.ids.Reset()
}

func (r *record[S, K, C]) at(key K) *place[S, C] {
	id, _ := r.ids.Add(key, struct{}{}, run.MaxStates)
	if int(id) >= len(r.places) {
		r.places = slices.Grow(r.places, 2)[:id+1] // which keeps the lists of earlier searches
	}
	return &r.places[id]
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
