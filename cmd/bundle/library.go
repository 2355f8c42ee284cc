package main

import (
	"go/types"
	"slices"
	"strings"
)

const project = "github.com/statespace/statespace/"

var publicPackages = []string{"beam", "bellmanford", "bfs", "colorsquares", "dfs", "dijkstra", "grid", "slidepuzzle"}

// markLibrary finds the packages of this library, in which the bundler may do what would show in
// other code. Their paths cannot tell them, because users also keep their own packages in a clone.
func (p *program) markLibrary() {
	isNeeded := map[string]bool{}
	for _, name := range publicPackages {
		isNeeded[project+name] = true
	}
	for _, q := range slices.Backward(p.pkgs) { // so each comes after all that import it
		q.isLibrary = q != p.main && isNeeded[q.ImportPath] && strings.HasPrefix(q.ImportPath, project)
		for _, path := range q.Imports {
			isNeeded[path] = isNeeded[path] || q.isLibrary
		}
	}
}

// isOfLibrary reports whether this library declares an object.
func (p *program) isOfLibrary(obj types.Object) bool {
	return slices.ContainsFunc(p.pkgs, func(q *pkg) bool { return q.isLibrary && q.types == obj.Pkg() })
}
