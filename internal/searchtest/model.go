package searchtest

import (
	"context"
	"fmt"
	"iter"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
)

const modelSize = 24

// Model drives every kind of search through random sequences of starts,
// queries, limits, cancellations and failures on random graphs, and checks each
// answer against brute force. If estimates is set, the searches are A*.
func Model[C cost.Number](t *testing.T, maker Maker[C], costs func(*rand.Rand) C, estimates bool) {
	eachModel(t, maker, 4, func(m *model[C]) {
		m.holdsPromise = !m.search.HasWorkers
		for range 4 {
			m.start(RandomGraph(m.Rand, modelSize, costs), costs, estimates)
			for range 8 {
				m.query(m.find, m.findNext, m.to, m.run, m.all, m.within)
				m.lookUp()
			}
		}
	})
}

func eachModel[C cost.Number](t *testing.T, maker Maker[C], seeds uint64, test func(*model[C])) {
	seeds = Rounds(seeds)
	for k, kind := range Kinds {
		for _, shrunk := range []bool{false, true} {
			t.Run(fmt.Sprintf("%s/shrunk=%t", kind, shrunk), func(t *testing.T) {
				if shrunk {
					Shrink(t)
				}
				for seed := range seeds {
					m := &model[C]{T: t, Rand: rand.New(rand.NewPCG(seed, uint64(k))), maker: maker, kind: kind}
					m.canFail = seed%3 == 0
					m.search = m.newSubject(m.next)
					test(m)
				}
			})
		}
	}
}

type model[C cost.Number] struct {
	*testing.T
	*rand.Rand
	maker  Maker[C]
	kind   Kind
	search Subject[State, C]

	graph     Graph[C]
	starts    map[int]C
	costliest C // of the starts
	dist      map[int]C
	dry       error             // what running out of states returns
	goals     []int             // with an estimate, the nodes that it is for
	exact     bool              // the estimate, if any, is consistent
	plain     Subject[State, C] // a search with the same starts, run in one go
	expanded  map[int]int
	ownTable  bool // the last question did not keep its states in the tree of search

	holdsPromise bool // Next checks the promise about its calls, if the estimate is consistent
	tested       int  // how many states Find and FindNext have got through

	saboteur
}

func (m *model[C]) next(s State, visit func(State, C)) {
	m.expanded[s.Node()]++
	if m.holdsPromise && m.exact {
		m.checkPromise(s)
	}
	if m.enterNext() {
		m.graph.Next(m.kind)(s, visit)
	}
}

// checkPromise checks that Next is called for the states in the order in which they are
// settled, and that Dist and Parent are final by then.
func (m *model[C]) checkPromise(s State) {
	m.equal("the turn of a call of Next", s.Node(), nodesOf(m.plain.Settled())[len(m.expanded)-1])
	dist, isSettled := m.search.Dist(s)
	parent, _ := m.search.Parent(s)
	wantParent, _ := m.plain.Parent(s)
	m.equal("inside Next", []any{dist, isSettled, parent.Node()}, []any{m.dist[s.Node()], true, wantParent.Node()})
}

// newSubject returns a search whose callbacks the saboteur can interrupt.
func (m *model[C]) newSubject(next func(State, func(State, C))) Subject[State, C] {
	spec := Spec[C]{Kind: m.kind, Size: modelSize, Next: next, OnKey: m.tick}
	if m.canFail {
		spec.Fail = m.failNow
	}
	s := m.maker(spec)
	s.OnProgress(func(int64, int) { m.tick() })
	return s
}

// goal returns a goal that the saboteur can interrupt.
func (m *model[C]) goal(goals []int) func(State) bool {
	return func(s State) bool {
		m.tick()
		return slices.Contains(goals, s.Node())
	}
}

func (m *model[C]) someNodes(most int) (nodes []int) {
	for range m.IntN(most + 1) {
		nodes = append(nodes, m.IntN(m.graph.Size))
	}
	return nodes
}

func (m *model[C]) start(g Graph[C], costs func(*rand.Rand) C, estimates bool) {
	m.graph = g
	m.starts = map[int]C{}
	m.expanded = map[int]int{}
	m.goals = nil
	m.exact = true
	m.costliest = 0
	m.tested = 0
	m.failures = 0
	m.plain = m.maker.New(Dense, g.Size, g.Next(Dense))
	if estimates {
		m.goals = append(m.someNodes(1), m.IntN(g.Size))
		m.exact = m.IntN(3) == 0
		estimate := RandomEstimate(m.Rand, g, m.goals, m.exact)
		*m.plain.Estimate = estimate
		*m.search.Estimate = func(s State) C {
			m.tick()
			return estimate(s)
		}
	}
	var starts []State
	for _, node := range m.someNodes(3) {
		starts, m.starts[node] = append(starts, State(node)), 0
	}
	m.search.Start(starts...)
	m.plain.Start(starts...)
	for _, node := range m.someNodes(2) {
		if c := costs(m.Rand); m.search.AddStart != nil {
			m.search.AddStart(State(node), c)
			m.plain.AddStart(State(node), c)
			if !cost.IsInf(c) {
				m.costliest = max(m.costliest, c)
			}
			if old, known := m.starts[node]; !cost.IsInf(c) && (!known || c < old) {
				m.starts[node] = c
			}
		}
	}
	var overflow bool
	m.dist, overflow = g.Dists(m.starts)
	if m.dry = run.ErrNoPath; overflow {
		m.dry = run.ErrOverflow
	}
	m.equal("Run in one go", m.plain.Run(context.Background()), m.complete())
}

// RandomEstimate returns an estimate that never exceeds the cost to the goals.
func RandomEstimate[C cost.Number](r *rand.Rand, g Graph[C], goals []int, consistent bool) func(State) C {
	ends := map[int]C{}
	for _, node := range goals {
		ends[node] = 0
	}
	left, _ := g.Reverse().Dists(ends)
	var ceiling C
	for _, c := range left {
		ceiling = max(ceiling, c)
	}
	guess := make([]C, g.Size)
	for node := range guess {
		c, reaches := left[node]
		if !reaches {
			c = ceiling
		}
		if guess[node] = c; !consistent && r.IntN(2) == 0 {
			guess[node] = c / C(2+r.IntN(100))
		}
	}
	return func(s State) C { return guess[s.Node()] }
}

func (m *model[C]) complete() error {
	if m.dry == run.ErrNoPath {
		return nil
	}
	return m.dry
}

func (m *model[C]) equal(what string, got, want any) {
	if !reflect.DeepEqual(got, want) { // far quicker than cmp, which then explains
		m.Helper()
		Equal(m.T, fmt.Sprintf("%s, on %v from %v", what, m.graph, m.starts), got, want)
	}
}

// query asks one random question, and asks again for as long as it is cut short.
func (m *model[C]) query(questions ...func(context.Context, []int) error) {
	goals := m.goals
	if goals == nil || m.exact && m.IntN(2) == 0 {
		goals = append(m.someNodes(2), m.IntN(m.graph.Size))
		if m.goals != nil {
			goals = goals[:1]
		}
	}
	ask := questions[m.IntN(len(questions))]
	for attempts := 1 + m.IntN(4); attempts > 0; attempts-- {
		limit := max(m.IntN(2*m.graph.Size)-m.graph.Size/2, 0)
		*m.search.MaxStates = limit
		_, before := m.search.Stats()
		m.ownTable = false
		err := m.sabotage(m.T, m.randomPlan(m.Rand), func(ctx context.Context) error { return ask(ctx, goals) })
		_, stored := m.search.Stats()
		_, most := m.plain.Stats()
		if limit > 0 && stored > max(limit, before) {
			m.Fatalf("stored %d states with MaxStates %d", stored, limit)
		}
		if m.ownTable {
			stored, most = limit, m.graph.Size
		}
		if err == run.ErrLimit && (limit == 0 || stored < limit || stored >= most) {
			m.Fatalf("%v without cause: MaxStates %d, stored %d of %d", err, limit, stored, most)
		}
		if !cutShort(err) {
			return
		}
	}
}

func (m *model[C]) nearest(goals []int) (best C, err error) {
	err = m.dry
	for _, node := range goals {
		if d, ok := m.dist[node]; ok && (err != nil || d < best) {
			best, err = d, nil
		}
	}
	return best, err
}

func (m *model[C]) find(ctx context.Context, goals []int) error {
	goal := among(goals)
	tested := 0
	end, d, err := m.search.Find(ctx, func(s State) bool {
		tested++
		m.tested = tested
		return m.goal(goals)(s)
	})
	if !cutShort(err) {
		want, wantErr := m.nearest(goals)
		wantEnd, _, _ := m.plain.Find(context.Background(), goal)
		m.equal(fmt.Sprint("Find ", goals), []any{end.Node(), d, err}, []any{wantEnd.Node(), want, wantErr})
		m.equal("Find gave a goal with a path", goal(end) && m.search.Path(end) != nil, err == nil)
	}
	return err
}

// findNext checks that each state comes to the goal once, in the order of All.
func (m *model[C]) findNext(ctx context.Context, goals []int) error {
	order := nodesOf(m.plain.Settled())
	end, d, err := m.search.FindNext(ctx, func(s State) bool {
		m.equal("the state that FindNext tests", s.Node(), order[m.tested])
		m.tested++
		return m.goal(goals)(s)
	})
	if err == nil {
		now, _ := m.search.Dist(end)
		m.equal("FindNext", []any{end.Node(), among(goals)(end), d}, []any{order[m.tested-1], true, now})
	} else if !cutShort(err) {
		m.equal("FindNext at the end", []any{err, m.tested}, []any{m.dry, len(order)})
	}
	return err
}

func nodesOf[C any](seq iter.Seq2[State, C]) []int {
	nodes := []int{}
	for s := range seq {
		nodes = append(nodes, s.Node())
	}
	return nodes
}

func (m *model[C]) to(ctx context.Context, goals []int) error {
	d, err := m.search.To(ctx, State(goals[0]))
	if !cutShort(err) {
		want, wantErr := m.nearest(goals[:1])
		m.equal(fmt.Sprint("To ", goals[0]), []any{d, err}, []any{want, wantErr})
	}
	return err
}

func (m *model[C]) run(ctx context.Context, _ []int) error {
	err := m.search.Run(ctx)
	if !cutShort(err) {
		m.equal("Run", err, m.complete())
		got := map[int]C{}
		for node := range m.graph.Size {
			if d, ok := m.search.Dist(State(node)); ok {
				got[node] = d
			}
		}
		m.equal("Dist after Run", got, m.dist)
	}
	return err
}

func (m *model[C]) all(ctx context.Context, _ []int) error {
	var got, want []int
	var dists []C
	most := 1 + m.IntN(2*m.graph.Size)
	m.search.All(ctx)(func(s State, d C) bool {
		now, _ := m.search.Dist(s)
		m.equal("All and Dist", d, now)
		got, dists = append(got, s.Node()), append(dists, d)
		return len(got) < most
	})
	m.plain.All(context.Background())(func(s State, _ C) bool {
		want = append(want, s.Node())
		return true
	})
	err := m.search.Err()
	m.equal("order of All", fmt.Sprint(got), fmt.Sprint(want[:len(got)]))
	m.equal("All is nearest first", m.goals != nil || slices.IsSorted(dists), true)
	if len(got) == most {
		m.equal("Err after break", err, nil)
	} else if !cutShort(err) {
		m.equal("Err", err, m.complete())
		m.equal("states of All", slices.Sorted(slices.Values(got)), slices.Sorted(maps.Keys(m.dist)))
	}
	return err
}

// within checks the states that Within lists, and those that it expands.
func (m *model[C]) within(ctx context.Context, goals []int) error {
	if m.goals != nil {
		Panics(m.T, "without an Estimate", func() { nodesOf(m.search.Within(ctx, 0)) })
		return nil
	}
	limit := m.dist[goals[0]] + C(m.IntN(2))
	if len(goals) == 3 {
		limit -= 2
	}
	for _, dist := range slices.Sorted(maps.Values(m.dist)) { // a state that is barely over the limit has tests of its own
		if dist > limit && dist <= cost.Ceiling(limit, len(m.dist)) {
			limit = dist
		}
	}
	before := maps.Clone(m.expanded)
	got, err := nodesOf(m.search.Within(ctx, limit)), m.search.Err()
	want := slices.DeleteFunc(nodesOf(m.plain.Settled()), func(node int) bool { return m.dist[node] > limit })
	if !cutShort(err) {
		m.equal(fmt.Sprint("Within ", limit), []any{got, err}, []any{want, nil})
	}
	for node, calls := range m.expanded {
		mayCostNothing := m.search.AddStart != nil
		isNeeded := m.dist[node] < limit || m.dist[node] == limit && mayCostNothing
		m.equal(fmt.Sprint("Within ", limit, " expands ", node), calls == before[node] || isNeeded, true)
	}
	return err
}

// lookUp checks all that the search claims to know, and the work that it did.
func (m *model[C]) lookUp() {
	calls, repeats := 0, 0
	listed := nodesOf(m.search.Settled())
	m.equal("Settled", listed, nodesOf(m.plain.Settled())[:len(listed)])
	for node := range m.graph.Size {
		d, settled := m.search.Dist(State(node))
		path := m.search.Path(State(node))
		m.equal("Settled and Dist", slices.Contains(listed, node), settled)
		var wantParent State
		if len(path) > 1 {
			wantParent = path[len(path)-2]
		}
		parent, hasParent := m.search.Parent(State(node))
		m.equal("Parent", []any{parent, hasParent}, []any{wantParent, len(path) > 1})
		total, legal := m.graph.PathCost(m.kind, m.starts, path)
		if legal != settled || total != d || settled != (path != nil) || settled && path[len(path)-1].Node() != node {
			m.Fatalf("node %d: Dist %v, %v but Path %v, on %v from %v", node, d, settled, path, m.graph, m.starts)
		}
		if settled && m.exact && (d != m.dist[node] || !slices.Equal(Nodes(path), Nodes(m.plain.Path(State(node))))) {
			m.Fatalf("node %d: path %v of cost %v, want %v of cost %v", node, path, d, m.plain.Path(State(node)), m.dist[node])
		}
		calls += m.expanded[node]
		repeats += max(m.expanded[node]-1, 0)
	}
	if m.exact && repeats > m.failures {
		m.Fatalf("expansions %v with %d failures, on %v from %v", m.expanded, m.failures, m.graph, m.starts)
	}
	if expanded, _ := m.search.Stats(); expanded != int64(calls) {
		m.Fatalf("Stats says %d expanded, want %d", expanded, calls)
	}
}
