package main

import (
	"math"
	"path/filepath"
	"slices"

	"github.com/statespace/statespace/dijkstra"
)

// pruneWorkloads are searches that skip dominated states: by Prune, or by a record that Next keeps in an array.
func pruneWorkloads() []workload {
	rome := func() *graph { return readDIMACS(filepath.Join(*dataDir, "rome99.gr")) }
	fronts := func(queries func() []frontQuery) []side {
		return []side{solving("statespace", queries, allFronts(frontByPrune)), solving("record by hand", queries, allFronts(frontByHand))}
	}
	budgets := func(queries func() []budgetQuery) []side {
		return []side{solving("statespace", queries, eachQuery(budgetByPrune)), solving("record by hand", queries, eachQuery(budgetByHand))}
	}
	return []workload{
		{name: "prune/rome99-front", needs: []*string{dataDir}, sides: fronts(func() []frontQuery { return frontQueries(rome()) })},
		{name: "prune/rome99-front-search-alone", needs: []*string{dataDir}, sides: fronts(func() []frontQuery { return withEstimates(frontQueries(rome())) })},
		{name: "prune/rome99-ten-resources", needs: []*string{dataDir}, sides: budgets(func() []budgetQuery { return romeBudgets(rome(), 100) })},
		{name: "prune/ties-ten-resources", sides: budgets(func() []budgetQuery { return tiedBudgets(16, 20) })},
	}
}

// withOtherCosts returns the same roads, each at its cost plus or minus up to some percent, at random.
func (g *graph) withOtherCosts(r *random, percent int) *graph {
	other := &graph{first: g.first, arcs: slices.Clone(g.arcs)}
	for i, a := range g.arcs {
		other.arcs[i].cost = a.cost * int32(100-percent+r.below(2*percent+1)) / 100
	}
	return other
}

func (g *graph) reversed() *graph {
	into := make([][]arc, g.size())
	for from := range int32(g.size()) {
		g.Next(from, func(to int32, cost int64) { into[to] = append(into[to], arc{from, int32(cost)}) })
	}
	return newGraph(into)
}

// distsFrom returns the cost from a start to each node, or -1.
func (g *graph) distsFrom(start int32) []int32 {
	dists, err := dijkstra.Dists(func(v int, visit func(int, int32)) {
		for _, a := range g.arcs[g.first[v]:g.first[v+1]] {
			visit(int(a.to), a.cost)
		}
	}, g.size(), int(start))
	check(err)
	return dists
}

// A frontQuery asks for the Pareto front of length and toll between two nodes.
type frontQuery struct {
	lengths, tolls         *graph
	from, to               int32
	lengthsBack, tollsBack *graph
	lengthLeft, tollLeft   []int32 // nil until they are worked out
}

func frontQueries(g *graph) (queries []frontQuery) {
	r := random(1)
	tolls := g.withOtherCosts(&r, 90)
	q := frontQuery{lengths: g, tolls: tolls, lengthsBack: g.reversed(), tollsBack: tolls.reversed()}
	for range 500 {
		q.from, q.to = int32(r.below(g.size())), int32(r.below(g.size()))
		queries = append(queries, q)
	}
	return queries
}

func (q *frontQuery) workOutEstimates() {
	if q.lengthLeft == nil {
		q.lengthLeft, q.tollLeft = q.lengthsBack.distsFrom(q.to), q.tollsBack.distsFrom(q.to)
	}
}

func withEstimates(queries []frontQuery) []frontQuery {
	for i := range queries {
		queries[i].workOutEstimates()
	}
	return queries
}

type tolled struct{ node, toll int32 }

// A frontSearch is the query that is being answered, and the lowest toll of its front so far.
type frontSearch struct {
	frontQuery
	budget int32
	record []int32 // by node, the lowest toll expanded; only the side "record by hand" uses it
}

func frontByPrune(f *frontSearch) dijkstra.Space[tolled, int32] {
	roads := dijkstra.Func(func(s tolled, visit func(tolled, int32)) {
		if s.toll+f.tollLeft[s.node] >= f.budget {
			return
		}
		for i := f.lengths.first[s.node]; i < f.lengths.first[s.node+1]; i++ {
			a := f.lengths.arcs[i]
			if toll := s.toll + f.tolls.arcs[i].cost; toll+f.tollLeft[a.to] < f.budget {
				visit(tolled{a.to, toll}, a.cost)
			}
		}
	})
	return dijkstra.Prune(roads, func(s tolled) int32 { return s.node }, func(a, b tolled) bool { return a.toll <= b.toll })
}

// frontByHand is BOA*.
func frontByHand(f *frontSearch) dijkstra.Space[tolled, int32] {
	f.record = make([]int32, f.lengths.size())
	return dijkstra.Func(func(s tolled, visit func(tolled, int32)) {
		if s.toll >= f.record[s.node] || s.toll+f.tollLeft[s.node] >= f.budget {
			return
		}
		f.record[s.node] = s.toll
		for i := f.lengths.first[s.node]; i < f.lengths.first[s.node+1]; i++ {
			a := f.lengths.arcs[i]
			if toll := s.toll + f.tolls.arcs[i].cost; toll < f.record[a.to] && toll+f.tollLeft[a.to] < f.budget {
				visit(tolled{a.to, toll}, a.cost)
			}
		}
	})
}

// allFronts sums up the size, the lengths and the tolls of each front.
func allFronts(newSpace func(*frontSearch) dijkstra.Space[tolled, int32]) func([]frontQuery) answer {
	return func(queries []frontQuery) (a answer) {
		f := &frontSearch{frontQuery: queries[0]}
		search := dijkstra.New(newSpace(f))
		search.Estimate = func(s tolled) int32 { return f.lengthLeft[s.node] }
		for _, f.frontQuery = range queries {
			f.workOutEstimates()
			f.budget = math.MaxInt32
			for node := range f.record {
				f.record[node] = math.MaxInt32
			}
			tollAt := map[int32]int32{} // by length
			search.Start(tolled{node: f.from})
			for s, length := range search.All(background) {
				if s.node == f.to && s.toll < f.budget {
					tollAt[length], f.budget = s.toll, s.toll
				}
			}
			check(search.Err())
			for length, toll := range tollAt {
				a = answer{a.states + 1, a.sum + int64(length), a.path + int64(toll)}
			}
		}
		return a
	}
}

type amounts [10]int32

func (a *amounts) areWithin(b *amounts) bool {
	for i := range a {
		if a[i] > b[i] {
			return false
		}
	}
	return true
}

type supplied struct {
	node int32
	used amounts
}

// A budgetQuery asks for the shortest route that keeps ten resources within their budgets.
type budgetQuery struct {
	*graph
	uses       []amounts // by arc
	from, to   int32
	lengthLeft []int32
	allowed    []amounts // by node, the budget less the least that the rest of a route uses
}

// newBudgetQuery allows each resource some percent more than the least that any route uses of it.
func newBudgetQuery(g *graph, resources []*graph, from, to, percent int32) budgetQuery {
	q := budgetQuery{g, make([]amounts, len(g.arcs)), from, to, g.reversed().distsFrom(to), make([]amounts, g.size())}
	for k, resource := range resources {
		for i, a := range resource.arcs {
			q.uses[i][k] = a.cost
		}
		left := resource.reversed().distsFrom(to)
		for node := range left {
			q.allowed[node][k] = left[from] + left[from]*percent/100 - left[node]
		}
	}
	return q
}

func (g *graph) tenResources(r *random) (resources []*graph) {
	for range len(amounts{}) {
		resources = append(resources, g.withOtherCosts(r, 50))
	}
	return resources
}

func romeBudgets(g *graph, count int) (queries []budgetQuery) {
	r := random(1)
	resources := g.tenResources(&r)
	for range count {
		queries = append(queries, newBudgetQuery(g, resources, int32(r.below(g.size())), int32(r.below(g.size())), 9))
	}
	return queries
}

// tiedBudgets crosses open squares on which every move costs 1, and uses 50 to 150 of each resource.
func tiedBudgets(side int32, count int) (queries []budgetQuery) {
	square := func(cost int32) *graph {
		lists := make([][]arc, side*side)
		for v := range side * side {
			for _, d := range compass {
				if x, y := v%side+d.x, v/side+d.y; min(x, y) >= 0 && max(x, y) < side {
					lists[v] = append(lists[v], arc{y*side + x, cost})
				}
			}
		}
		return newGraph(lists)
	}
	r := random(1)
	for range count {
		queries = append(queries, newBudgetQuery(square(1), square(100).tenResources(&r), 0, side*side-1, 18))
	}
	return queries
}

func (q budgetQuery) Next(s supplied, visit func(supplied, int32)) {
	for i := q.first[s.node]; i < q.first[s.node+1]; i++ {
		to := supplied{q.arcs[i].to, s.used}
		for k, use := range &q.uses[i] {
			to.used[k] += use
		}
		if to.used.areWithin(&q.allowed[to.node]) {
			visit(to, q.arcs[i].cost)
		}
	}
}

func budgetByPrune(q budgetQuery) dijkstra.Space[supplied, int32] {
	return dijkstra.Prune(q, func(s supplied) int32 { return s.node }, func(a, b supplied) bool { return a.used.areWithin(&b.used) })
}

func budgetByHand(q budgetQuery) dijkstra.Space[supplied, int32] {
	record := make([][]amounts, q.size())
	return dijkstra.Func(func(s supplied, visit func(supplied, int32)) {
		for i := range record[s.node] {
			if record[s.node][i].areWithin(&s.used) {
				return
			}
		}
		record[s.node] = append(record[s.node], s.used)
		q.Next(s, visit)
	})
}

// eachQuery counts the queries that have a route, and sums up their lengths.
func eachQuery(newSpace func(budgetQuery) dijkstra.Space[supplied, int32]) func([]budgetQuery) answer {
	return func(queries []budgetQuery) (a answer) {
		for _, q := range queries {
			isGoal := func(s supplied) bool { return s.node == q.to }
			estimate := func(s supplied) int32 { return q.lengthLeft[s.node] }
			_, length, err := dijkstra.AStar(newSpace(q), supplied{node: q.from}, isGoal, estimate)
			if err != dijkstra.ErrNoPath {
				check(err)
				a.states++
				a.sum += int64(length)
			}
		}
		return a
	}
}
