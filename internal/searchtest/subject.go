package searchtest

import (
	"context"
	"fmt"
	"iter"
	"math/big"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/paged"
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

// A Kind is a way to tell states apart.
type Kind string

// The kinds of search. Hashed has short keys, Keyed has long ones, and those of FloatKeyed go to
// the built-in map.
const (
	Hashed     Kind = "hashed"
	Keyed      Kind = "keyed"
	FloatKeyed Kind = "floatkeyed"
	Dense      Kind = "dense"
	Ints       Kind = "ints"
)

// Kinds lists all kinds.
var Kinds = []Kind{Hashed, Keyed, FloatKeyed, Dense, Ints}

func (k Kind) hasPayload() bool { return k == Keyed || k == FloatKeyed || k == Dense }

// Search is the methods that the searches of both packages have.
type Search[S any, C cost.Number] interface {
	Start(...S)
	Find(context.Context, func(S) bool) (S, C, error)
	FindNext(context.Context, func(S) bool) (S, C, error)
	Settled() iter.Seq2[S, C]
	To(context.Context, S) (C, error)
	Run(context.Context) error
	All(context.Context) iter.Seq2[S, C]
	Err() error
	Dist(S) (C, bool)
	Path(S) []S
	Parent(S) (S, bool)
	Within(context.Context, C) iter.Seq2[S, C]
	SimplePaths(context.Context, func(S) bool) iter.Seq2[[]S, C]
}

// A Subject is a search under test, with access to what Search leaves out.
type Subject[S any, C cost.Number] struct {
	Search[S, C]
	HasWorkers bool
	MaxStates  *int
	Stats      func() (expanded int64, stored int)
	OnProgress func(func(expanded int64, stored int))
	Estimate   *func(S) C // nil in bfs
	AddStart   func(S, C) // nil in bfs

	IDAStar       func(context.Context, func(S) bool) ([]S, C, error) // nil in bfs
	AllShortest   func(context.Context, func(S) bool) (Paths[S, C], error)
	Bidirectional func(ctx context.Context, backward Search[S, C]) ([]S, C, error)
}

// Paths is the methods of the Paths of both packages.
type Paths[S any, C cost.Number] interface {
	Dist() C
	Count() (*big.Int, error)
	CountMod(int) (int, error)
	States() []S
	All() iter.Seq[[]S]
	Moves() iter.Seq2[S, S]
}

// A Spec describes a search on the nodes below Size.
type Spec[C cost.Number] struct {
	Kind Kind
	Size int
	Next func(State, func(State, C))

	// Fail, if not nil, makes the space a TryFunc. It is called after each call of
	// Next, for the error to return.
	Fail func(context.Context) error

	// OnKey, if not nil, is called with each call of the key or index function.
	OnKey func()
}

// TakingTurns returns the spec with callbacks that several goroutines may call at once.
// It must have an OnKey.
func (spec Spec[C]) TakingTurns() Spec[C] {
	var turn sync.Mutex
	safe := spec
	safe.OnKey = func() {
		turn.Lock()
		defer turn.Unlock()
		spec.OnKey()
	}
	safe.Next = func(s State, visit func(State, C)) {
		var visits []func() // made later, because visit may call OnKey
		turn.Lock()
		spec.Next(s, func(to State, c C) { visits = append(visits, func() { visit(to, c) }) })
		turn.Unlock()
		for _, visit := range visits {
			visit()
		}
	}
	return safe
}

// Node is the key of a state.
func (spec Spec[C]) Node(s State) int {
	if spec.OnKey != nil {
		spec.OnKey()
	}
	return s.Node()
}

// LongNode is Node in several words.
func (spec Spec[C]) LongNode(s State) [3]int32 { return [3]int32{1: int32(spec.Node(s))} }

// FloatNode is Node as a float.
func (spec Spec[C]) FloatNode(s State) float64 { return float64(spec.Node(s)) }

// A Maker makes a Subject. That of bfs ignores the costs.
type Maker[C cost.Number] func(Spec[C]) Subject[State, C]

// New makes a Subject whose space cannot fail.
func (m Maker[C]) New(kind Kind, size int, next func(State, func(State, C))) Subject[State, C] {
	return m(Spec[C]{Kind: kind, Size: size, Next: next})
}

// Shrink lowers the thresholds until the test ends, so that a graph of a few
// nodes needs several batches, and tables that grow in several steps.
func Shrink(t testing.TB) {
	Set(t, &store.MinSlots, 2)
	Set(t, &store.SmallSlots, 16)
	Set(t, &store.BatchFrom, 4)
	Set(t, &store.WideFrontier, 3)
	Set(t, &store.RefillStep, 2)
	Set(t, &run.Stride, 2)
	Set(t, &store.BatchSize, 3)
	Set(t, &run.ReportEvery, 3)
	Set(t, &paged.MaxFlat, 6)
}

// Set changes a variable until the test ends.
func Set[T any](t testing.TB, p *T, v T) {
	old := *p
	*p = v
	t.Cleanup(func() { *p = old })
}

// An Undo lets a test take back its calls of Set before it ends.
type Undo struct {
	testing.TB
	steps []func()
}

// Cleanup keeps a step for Now, and for the end of the test.
func (u *Undo) Cleanup(step func()) {
	if u.steps == nil {
		u.TB.Cleanup(u.Now)
	}
	u.steps = append(u.steps, step)
}

// Now takes the steps, last first.
func (u *Undo) Now() {
	for i := len(u.steps) - 1; i >= 0; i-- {
		u.steps[i]()
	}
	u.steps = nil
}

// Equal ends the test if got differs from want.
func Equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmp.Comparer(func(a, b error) bool { return a == b })); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

// Panics ends the test unless f panics with a message that contains want.
func Panics(t testing.TB, want string, f func()) {
	t.Helper()
	defer func() {
		t.Helper()
		if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
			t.Fatalf("panic %q, want one with %q", got, want)
		}
	}()
	f()
}

// Is returns a goal that is one node.
func Is(node int) func(State) bool { return func(s State) bool { return s.Node() == node } }
