package dijkstra_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

// features are the options of a search. Each is drawn apart from the others, so that any of them meet.
type features struct {
	Kind     st.Kind
	Payload  string // what a state carries besides its node
	Mirrors  bool   // a state also has a sign, which some moves turn
	Prunes   int    // how often the space is wrapped in Prune
	Space    string
	Estimate string
	NoReopen bool
	Limits   bool // MaxStates rises one state at a time
	Batches  bool
}

func oneOf[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func drawFeatures(r *rand.Rand) features {
	f := features{
		Kind:     oneOf(r, st.Kinds...),
		Payload:  oneOf(r, "none", "last move", "history", "remainder"),
		Mirrors:  oneOf(r, false, true),
		Prunes:   oneOf(r, 0, 0, 1, 1, 2),
		Space:    oneOf(r, "Func", "ActionFunc", "FuncAt", "TryFunc"),
		Estimate: oneOf(r, "none", "consistent", "admissible", "admissible", "weighted", "wild"),
		NoReopen: oneOf(r, false, false, true),
		Limits:   oneOf(r, false, true),
		Batches:  oneOf(r, false, true),
	}
	if f.Kind == st.Ints { // such a state has room for nothing but its node
		f.Payload, f.Mirrors = "none", false
	}
	return f
}

// A world is a graph with resources, searched with some features.
type world[C dijkstra.Cost] struct {
	features
	*budget[C]
	calls int64 // of the user's function
}

// moves gives the totals after the moves from a state. The lowest bit of a payload is the sign. A remainder
// is what a key has rounded away, so it decides which moves there are.
func (w *world[C]) moves(from st.State, at C, visit func(to st.State, step, total C)) {
	for i, e := range w.Edges {
		if e.From != from.Node() || w.Payload == "remainder" && (from.Move()/2+i)%4 == 0 {
			continue
		}
		history := (3*(from.Move()/2) + i) % 5
		payload := 2 * map[string]int{"last move": 1 + i%100, "history": history, "remainder": history}[w.Payload]
		if w.Mirrors {
			payload += (from.Move() + i/2) % 2
		}
		visit(st.WithMove(e.To, payload), e.Cost, w.after(at, e))
	}
}

// after returns the total after an edge. On a FuncAt, one must first wait for its train.
func (w *world[C]) after(at C, e st.Edge[C]) C {
	if period := float64(1 + (e.From%w.places+e.To%w.places)%4); w.Space == "FuncAt" {
		at = C(math.Ceil(float64(at)/period) * period)
	}
	return at + e.Cost
}

func (w *world[C]) space(r *rand.Rand) (space dijkstra.Space[st.State, C]) {
	next := func(from st.State, visit func(st.State, C)) {
		w.calls++
		w.moves(from, 0, func(to st.State, step, _ C) { visit(to, step) })
	}
	switch w.Space {
	case "Func":
		space = dijkstra.Func(next)
	case "ActionFunc":
		space = dijkstra.ActionFunc(func(from st.State, visit func(st.State, C, int)) {
			next(from, func(to st.State, step C) { visit(to, step, 0) })
		})
	case "TryFunc":
		space = spaceOf(next, func(context.Context) error { return oneOf(r, nil, nil, errOffline) })
	case "FuncAt":
		space = dijkstra.FuncAt(func(from st.State, at C, visit func(st.State, C)) {
			w.calls++
			w.moves(from, at, func(to st.State, _, total C) { visit(to, total) })
		})
	}
	for range w.Prunes {
		space = w.prune(space)
	}
	return space
}

func (w *world[C]) drawEstimate(r *rand.Rand) func(st.State) C {
	guess := st.RandomEstimate(r, w.Graph, w.goals, w.Estimate != "admissible")
	wild := r.Perm(w.Size)
	return map[string]func(st.State) C{
		"consistent": guess,
		"admissible": guess,
		"weighted":   func(s st.State) C { return 2 * guess(s) },
		"wild":       func(s st.State) C { return C(wild[s.Node()] % 40) },
	}[w.Estimate]
}

// least is the brute force. It is +Inf if there is no path.
func (w *world[C]) least(start int) float64 {
	best := map[int]C{start: 0}
	for changed := true; changed; {
		changed = false
		for _, e := range w.Edges {
			at, isReached := best[e.From]
			if old, isKnown := best[e.To]; isReached && (!isKnown || w.after(at, e) < old) {
				best[e.To], changed = w.after(at, e), true
			}
		}
	}
	least := math.Inf(1)
	for _, node := range w.goals {
		if total, ok := best[node]; ok {
			least = min(least, float64(total))
		}
	}
	return least
}

// promised returns the most that the path to the goal may cost, as a multiple of the least.
func (w *world[C]) promised() float64 {
	switch {
	case w.Estimate == "none" || w.Estimate == "consistent" || w.Estimate == "admissible" && !w.NoReopen:
		return 1
	case w.Estimate == "weighted" && (!w.NoReopen || w.Space != "FuncAt"):
		return 2
	}
	return math.MaxFloat64
}

// checkPaths checks that each path can be walked, and costs what Dist says by some choice among parallel moves.
func checkPaths[C dijkstra.Cost](t *testing.T, what any, s *dijkstra.Search[st.State, C], start st.State, moves func(st.State, C, func(to st.State, step, total C))) {
	for state, dist := range s.Settled() {
		path, totals := s.Path(state), []C{0}
		for i := 1; i < len(path); i++ {
			before := totals
			totals = nil
			for _, at := range before {
				moves(path[i-1], at, func(to st.State, _, total C) {
					if to == path[i] && !slices.Contains(totals, total) {
						totals = append(totals, total)
					}
				})
			}
		}
		parent, hasParent := s.Parent(state)
		if path[0] != start || path[len(path)-1] != state || !slices.Contains(totals, dist) || hasParent != (len(path) > 1) || hasParent && parent != path[len(path)-2] {
			t.Fatalf("%+v: the path %v can cost %v, but Dist is %v and Parent %v", what, path, totals, dist, parent)
		}
	}
}

// complete repeats a query until it is not cut short.
func complete[C dijkstra.Cost](s *dijkstra.Search[st.State, C], check func(), query func() error) error {
	for tries := 0; ; tries++ {
		err := query()
		if err == dijkstra.ErrLimit {
			s.MaxStates++
		} else if !errors.Is(err, errOffline) {
			check()
			return err
		}
		if tries%8 == 3 {
			check()
		}
	}
}

func (w *world[C]) ask(t *testing.T, r *rand.Rand, s *dijkstra.Search[st.State, C], what string) {
	start := r.IntN(w.places)
	s.Estimate, s.NoReopen, s.MaxStates = w.drawEstimate(r), w.NoReopen, map[bool]int{true: 1}[w.Limits]
	s.Start(st.State(start))
	w.calls = 0
	check := func() {
		checkPaths(t, what, s, st.State(start), w.moves)
		if expanded := s.Stats().Expanded; expanded != w.calls {
			t.Fatalf("%s: Stats counts %d of %d calls", what, expanded, w.calls)
		}
	}
	got := math.Inf(1)
	err := complete(s, check, func() error {
		end, dist, err := s.FindNext(background, w.isGoal)
		if err == nil && w.isGoal(end) {
			got = float64(dist)
		}
		return err
	})
	const rounding = 1e-9
	least := w.least(start)
	keepsPromise := got == least || got <= w.promised()*(least+rounding) && err == nil || w.Payload == "remainder"
	if got < least || !keepsPromise || err != nil && err != dijkstra.ErrNoPath {
		t.Fatalf("%s: got %v and %v, but the least is %v", what, got, err, least)
	}
	st.Equal(t, "Run", complete(s, check, func() error { return s.Run(background) }), nil)
}

func featuresMeet[C dijkstra.Cost](t *testing.T, costs ...func(*rand.Rand) C) {
	for seed := range st.Rounds[uint64](1500) {
		r := rand.New(rand.NewPCG(seed, 44))
		w := &world[C]{features: drawFeatures(r), budget: randomBudget(r, oneOf(r, costs...))}
		undo := &st.Undo{TB: t}
		if w.Batches {
			st.Shrink(undo)
			st.Set(undo, dijkstra.MinSweep, 1)
		}
		s := searchOfKind(w.Kind, w.space(r), w.Size)
		for range 2 {
			w.ask(t, r, s, fmt.Sprintf("seed %d, %+v", seed, w.features))
		}
		undo.Now()
	}
}

func TestModelWhereFeaturesMeet(t *testing.T) {
	t.Run("integers", func(t *testing.T) { featuresMeet(t, free, small, func(r *rand.Rand) int { return r.IntN(30) }) })
	t.Run("floats", func(t *testing.T) {
		featuresMeet(t, quarters, func(r *rand.Rand) float64 { return float64(r.IntN(200)) / 10 })
	})
}
