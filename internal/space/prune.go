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
	panic("statespace: the moves of a space from Prune depend on the states expanded so far, so only a search can call it")
}

func (p Pruned[S, K, C]) bindTo(b *Bound[S, C], r *run.Run) {
	b.Bind(p.Space, r)
	record := &record[S, K, C]{noWorse: p.NoWorse, places: store.New[K, struct{}]()}
	b.records = append(b.records, record)

	var visit func(S, C)
	visitUnlessDominated := func(to S, price C) {
		total, fits := cost.Add(b.base, price)
		if isValid := price >= 0 && fits; !isValid || !record.dominates(record.places.Find(p.Place(to)), to, total) {
			visit(to, price)
		}
	}
	allMoves := b.Next
	b.Next = func(from S, visitMove func(S, C)) {
		if b.MustGiveAllMoves {
			allMoves(from, visitMove)
			return
		}
		place := record.idOf(p.Place(from))
		if record.dominates(place, from, b.spent) {
			return
		}
		visit = visitMove
		allMoves(from, visitUnlessDominated)
		if !r.NextFailed() {
			record.add(place, from, b.spent)
		}
	}
}

// A record holds, for each place, states that one search has expanded there.
type record[S any, K comparable, C cost.Number] struct {
	noWorse func(a, b S) bool
	places  store.Store[K, struct{}]
	labels  [][]label[S, C] // by the id of the place; there are none at id 0
}

type label[S, C any] struct {
	state S
	cost  C
}

func (r *record[S, K, C]) reset() {
	for id, labels := range r.labels {
		clear(labels)
		r.labels[id] = labels[:0]
	}
	r.labels = r.labels[:0]
	r.places.Reset()
}

func (r *record[S, K, C]) idOf(place K) int32 {
	id, _ := r.places.Add(place, struct{}{}, run.MaxStates)
	if int(id) >= len(r.labels) {
		r.labels = slices.Grow(r.labels, 2)[:id+1] // which keeps the lists of earlier searches
	}
	return id
}

func (r *record[S, K, C]) dominates(place int32, s S, spent C) bool {
	labels := r.labels[place]
	for i := len(labels) - 1; i >= 0; i-- {
		if labels[i].cost <= spent && r.noWorse(labels[i].state, s) {
			return true
		}
	}
	return false
}

// add also drops the states that s is no worse than, even the cheaper ones. As a rule, the states still to come
// at this place cost no less than s, so s dominates whatever those would. With one resource, that leaves
// a single label, as in BOA* (Hernández and others, 2020).
func (r *record[S, K, C]) add(place int32, s S, spent C) {
	if !r.noWorse(s, s) {
		run.Misuse("the noWorse of Prune is false for %v and itself; use <= and not <", s)
	}
	kept := slices.DeleteFunc(r.labels[place], func(l label[S, C]) bool { return r.noWorse(s, l.state) })
	r.labels[place] = append(kept, label[S, C]{s, spent})
}
