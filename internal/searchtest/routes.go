package searchtest

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
)

// Routes is like Model, for the calls that return whole paths. Its brute force
// lists every path that repeats no state, so its graphs are smaller.
func Routes[C cost.Number](t *testing.T, maker Maker[C], costs func(*rand.Rand) C, estimates bool) {
	eachModel(t, maker, 8, func(m *model[C]) {
		questions := []func(context.Context, []int) error{m.find, m.allShortest, m.simplePaths}
		if !estimates {
			questions = append(questions, m.bidirectional)
		}
		if m.search.IDAStar != nil {
			questions = append(questions, m.idaStar)
		}
		for range 4 {
			m.start(RandomGraph(m.Rand, 10, costs), costs, estimates)
			for range 6 {
				m.query(questions...)
			}
		}
	})
}

// SimpleRoutes is Routes for SimplePaths alone, on graphs with more paths.
func SimpleRoutes[C cost.Number](t *testing.T, maker Maker[C], costs func(*rand.Rand) C) {
	eachModel(t, maker, 3, func(m *model[C]) {
		g := RandomGraph(m.Rand, 7, costs)
		g.Edges = append(g.Edges, g.Reverse().Edges[:len(g.Edges)/2]...)
		m.start(g, costs, false)
		m.query(m.simplePaths)
	})
}

// Meetings tries Bidirectional on larger graphs, from trees that earlier queries
// have left in the middle of a level.
func Meetings[C cost.Number](t *testing.T, maker Maker[C], costs func(*rand.Rand) C) {
	eachModel(t, maker, 15, func(m *model[C]) {
		g := RandomGraph(m.Rand, modelSize, costs)
		g.Edges = append(g.Edges, g.Reverse().Edges...)
		for range 5 {
			m.start(g, costs, false)
			m.query(m.to, m.bidirectional)
			m.query(m.bidirectional)
		}
	})
}

// A route is a path, in print, and its cost.
type route[C cost.Number] struct {
	Path string
	Cost C
}

func sorted[C cost.Number](routes []route[C]) []string {
	lines := []string{}
	for _, r := range routes {
		lines = append(lines, fmt.Sprint(r))
	}
	slices.Sort(lines)
	return lines
}

// simple returns all paths to a goal that repeat no node and do not overflow.
func (m *model[C]) simple(goals []int, passGoals bool) (routes []route[C]) {
	next := m.graph.Next(m.kind)
	var extend func(path []State, total C)
	extend = func(path []State, total C) {
		last := path[len(path)-1]
		if slices.Contains(goals, last.Node()) {
			if routes = append(routes, route[C]{fmt.Sprint(path), total}); !passGoals {
				return
			}
		}
		next(last, func(to State, step C) {
			if sum, ok := add(total, step); ok && !slices.Contains(Nodes(path), to.Node()) {
				extend(append(path, to), sum)
			}
		})
	}
	for node, c := range m.starts {
		extend([]State{State(node)}, c)
	}
	return routes
}

func among(goals []int) func(State) bool {
	return func(s State) bool { return slices.Contains(goals, s.Node()) }
}

func (m *model[C]) allShortest(ctx context.Context, goals []int) error {
	paths, err := m.search.AllShortest(ctx, m.goal(goals))
	best, wantErr := m.nearest(goals)
	if cutShort(err) {
		return err
	}
	if m.equal("AllShortest", err, wantErr); err != nil {
		return err
	}
	var got []route[C]
	m.spare(func() {
		paths.All()(func(path []State) bool {
			got = append(got, route[C]{fmt.Sprint(path), paths.Dist()})
			return true
		})
	})
	want := slices.DeleteFunc(m.simple(goals, true), func(r route[C]) bool { return r.Cost != best })
	m.equal(fmt.Sprint("Paths.All to ", goals), sorted(got), sorted(want))

	var wantStates []int
	cycle := false
	for node := range m.graph.Size {
		d, reached := m.dist[node]
		onward, _ := m.graph.Dists(map[int]C{node: d})
		if !reached || !slices.ContainsFunc(goals, func(g int) bool { c, ok := onward[g]; return ok && c == best }) {
			continue
		}
		wantStates = append(wantStates, node)
		for _, e := range m.graph.Edges {
			c, ok := onward[e.From]
			cycle = cycle || ok && e.To == node && c == d && e.Cost == 0
		}
	}
	m.equal("Paths.States", slices.Sorted(slices.Values(Nodes(paths.States()))), wantStates)
	m.checkMoves(paths, wantStates)
	count, err := paths.Count()
	mod, modErr := paths.CountMod(3)
	if cycle {
		m.equal("Count with a cycle", []error{err, modErr}, []error{run.ErrZeroCycle, run.ErrZeroCycle})
	} else {
		m.equal("Count", fmt.Sprint(count, err, mod, modErr), fmt.Sprint(len(want), nil, len(want)%3, nil))
	}
	return nil
}

// checkMoves checks Paths.Moves, given the nodes that lie on the paths.
func (m *model[C]) checkMoves(paths Paths[State, C], nodes []int) {
	var got, want []string
	var tight Graph[C]
	for _, from := range nodes {
		m.graph.Next(m.kind)(State(from), func(to State, step C) {
			if total, ok := add(m.dist[from], step); ok && total == m.dist[to.Node()] && slices.Contains(nodes, to.Node()) {
				want = append(want, fmt.Sprint(from, to))
				tight.Edges = append(tight.Edges, Edge[C]{From: from, To: to.Node()})
			}
		})
	}
	left := map[int]bool{}
	for from, to := range paths.Moves() {
		got = append(got, fmt.Sprint(from.Node(), to))
		left[from.Node()] = true
		onward, _ := tight.Dists(map[int]C{to.Node(): 0})
		_, closesCycle := onward[from.Node()]
		m.equal("a move comes after those into its state", !left[to.Node()] || closesCycle, true)
	}
	m.equal("Paths.Moves", slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
}

// mayOverflow reports whether all costs together do not fit.
func (m *model[C]) mayOverflow() bool {
	total := m.costliest
	for _, e := range m.graph.Edges {
		if sum, ok := add(total, e.Cost); ok {
			total = sum
		} else if !math.IsInf(float64(e.Cost), 1) {
			return true
		}
	}
	_, ok := add(total, total) // with an estimate, or a second start
	return !ok
}

func (m *model[C]) simplePaths(ctx context.Context, goals []int) error {
	m.ownTable = true
	var got []route[C]
	m.search.SimplePaths(ctx, m.goal(goals))(func(path []State, c C) bool {
		got = append(got, route[C]{fmt.Sprint(path), c})
		return true
	})
	err, want := m.search.Err(), m.simple(goals, false)
	slices.SortFunc(want, func(a, b route[C]) int { return int(math.Copysign(1, float64(a.Cost)-float64(b.Cost))) })
	for i, r := range got {
		m.equal(fmt.Sprint("place of ", r, " in ", want), i < len(want) && isSameButForRounding(r.Cost, want[i].Cost) && slices.Contains(want, r), true)
	}
	if !cutShort(err) {
		m.equal(fmt.Sprint("SimplePaths to ", goals), sorted(got), sorted(want))
		m.equal(fmt.Sprint("Err of SimplePaths to ", goals), err, m.simplePathsError(goals, len(want)))
	}
	return err
}

// isSameButForRounding is for the totals of a few small costs.
func isSameButForRounding[C cost.Number](a, b C) bool {
	return a == b || cost.IsFloat[C]() && math.Abs(float64(a-b)) < 1e-14*float64(a)
}

// simplePathsError returns ErrOverflow if overflow has hidden a path, or a state that might
// lead to one. So many paths fit.
func (m *model[C]) simplePathsError(goals []int, fitting int) error {
	isOutOfGoal := func(e Edge[C]) bool { return slices.Contains(goals, e.From) }
	searched := Graph[C]{m.graph.Size, slices.DeleteFunc(slices.Clone(m.graph.Edges), isOutOfGoal)}
	_, hidesState := searched.Dists(m.starts)
	costless := model[C]{kind: m.kind, graph: m.graph.free(), starts: m.starts}
	if hidesState || len(costless.simple(goals, false)) > fitting {
		return run.ErrOverflow
	}
	return nil
}

// checkPath checks the answer of a search that may not know which states are
// lost to overflow. The ends cost what they are mapped to.
func (m *model[C]) checkPath(what string, path []State, total C, err error, ends map[int]C) {
	var want C
	found, exists := false, false
	reachable, _ := m.graph.free().Dists(m.starts)
	for node, extra := range ends {
		d, reached := m.dist[node]
		if sum, ok := add(d, extra); reached && ok && (!found || sum < want) {
			want, found = sum, true
		}
		_, reached = reachable[node]
		exists = exists || reached
	}
	what = fmt.Sprint(what, " to ", ends, " gave ", path, total, err)
	if !found {
		m.equal(what, path == nil && (err == run.ErrNoPath && !exists || err == run.ErrOverflow && m.mayOverflow()), true)
		return
	}
	m.equal(what, err, nil)
	sum, legal := m.graph.PathCost(m.kind, m.starts, path)
	extra, isEnd := ends[path[len(path)-1].Node()]
	distinct := slices.Compact(slices.Sorted(slices.Values(Nodes(path))))
	m.equal(what, []any{total, sum + extra, legal, isEnd, len(distinct)}, []any{want, want, true, true, len(path)})
}

// free returns g with all its moves at no cost.
func (g Graph[C]) free() (free Graph[C]) {
	for _, e := range g.Edges {
		if !math.IsInf(float64(e.Cost), 1) {
			free.Edges = append(free.Edges, Edge[C]{From: e.From, To: e.To})
		}
	}
	return free
}

func (m *model[C]) idaStar(ctx context.Context, goals []int) error {
	m.ownTable = true
	if m.goals != nil { // it has no use for an estimate of other goals
		goals = m.goals
	}
	path, total, err := m.search.IDAStar(ctx, m.goal(goals))
	if ends := map[int]C{}; !cutShort(err) {
		for _, node := range goals {
			ends[node] = 0
		}
		m.checkPath("IDAStar", path, total, err, ends)
	}
	return err
}

func (m *model[C]) bidirectional(ctx context.Context, goals []int) error {
	m.ownTable = true
	backward := m.newSubject(m.reverseNext)
	*backward.MaxStates = *m.search.MaxStates
	var starts []State
	ends := map[int]C{}
	for _, node := range goals {
		starts, ends[node] = append(starts, State(node)), 0
	}
	backward.Start(starts...)
	if node := m.IntN(m.graph.Size); backward.AddStart != nil && !slices.Contains(goals, node) {
		ends[node] = C(m.IntN(3))
		backward.AddStart(State(node), ends[node])
	}
	if m.IntN(3) == 0 { // it has done some work before
		if _, err := backward.To(ctx, State(m.IntN(m.graph.Size))); err != run.ErrLimit && cutShort(err) {
			return err
		}
	}
	path, total, err := m.search.Bidirectional(ctx, backward.Search)
	if !cutShort(err) {
		m.checkPath("Bidirectional", path, total, err, ends)
	}
	return err
}

func (m *model[C]) reverseNext(s State, visit func(State, C)) {
	if m.enterNext() {
		m.graph.Reverse().Next(m.kind)(s, visit)
	}
}
