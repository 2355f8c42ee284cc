package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/statespace/statespace/dijkstra"
)

// graphWorkloads are Dijkstra's algorithm on numbered nodes.
func graphWorkloads() []workload {
	rome := filepath.Join(*dataDir, "rome99.gr")
	return []workload{
		{name: "dijkstra/rome99", needs: []*string{dataDir}, sides: []side{
			solving("statespace", func() *graph { return readDIMACS(rome) }, roadQueries),
			cpp("C++ priority_queue", "roads", rome),
		}},
	}
}

// A graph is an adjacency array: the arcs of node v are arcs[first[v]:first[v+1]].
type graph struct {
	first []int32
	arcs  []arc
}

type arc struct{ to, cost int32 }

func (g *graph) size() int { return len(g.first) - 1 }

func (g *graph) Next(v int32, visit func(int32, int64)) {
	for _, a := range g.arcs[g.first[v]:g.first[v+1]] {
		visit(a.to, int64(a.cost))
	}
}

// roadQueries finds the paths between 2000 pairs of nodes.
func roadQueries(g *graph) (a answer) {
	s, r := dijkstra.NewInts(g, g.size()), random(1)
	for range 2000 {
		from, to := int32(r.below(g.size())), int32(r.below(g.size()))
		s.Start(from)
		cost, err := s.To(background, to)
		check(err)
		a.sum += cost
		a.path += int64(s.Path(to)[0])
	}
	return a
}

func readDIMACS(file string) *graph {
	text, err := os.ReadFile(file)
	check(err)
	var lists [][]arc
	for line := range strings.Lines(string(text)) {
		var from, to, cost int32
		if n, _ := fmt.Sscanf(line, "p sp %d", &from); n == 1 {
			lists = make([][]arc, from)
		} else if n, _ := fmt.Sscanf(line, "a %d %d %d", &from, &to, &cost); n == 3 {
			lists[from-1] = append(lists[from-1], arc{to - 1, cost})
		}
	}
	return newGraph(lists)
}

func newGraph(lists [][]arc) *graph {
	g := &graph{first: []int32{0}}
	for _, list := range lists {
		g.arcs = append(g.arcs, list...)
		g.first = append(g.first, int32(len(g.arcs)))
	}
	return g
}
