package main

import (
	"bytes"
	"cmp"
	"os"
	"path"
	"slices"
	"strings"
)

// initOrder sorts packages as the linker does: again and again, the first by name
// whose imports are all done. A package with nothing to initialise, not even in its
// imports, does not wait for its turn. Any in an import cycle come last.
func initOrder(listed map[string]*pkg) (order []*pkg) {
	var todo []*pkg
	turn := map[*pkg]string{}
	for _, pkg := range listed {
		todo = append(todo, pkg)
		turn[pkg] = initTask(pkg)
	}
	slices.SortFunc(todo, func(a, b *pkg) int {
		return cmp.Or(cmp.Compare(turn[a], turn[b]), cmp.Compare(a.ImportPath, b.ImportPath))
	})
	done := map[*pkg]bool{nil: true}
	for len(todo) > 0 {
		i := slices.IndexFunc(todo, func(p *pkg) bool {
			return !slices.ContainsFunc(p.Imports, func(path string) bool { return !done[listed[path]] })
		})
		if i < 0 {
			i = max(0, slices.IndexFunc(todo, func(p *pkg) bool { return p.Error != nil }))
		}
		order = append(order, todo[i])
		done[todo[i]] = true
		todo = slices.Delete(todo, i, i+1)
	}
	return order
}

// initTask returns the name under which the linker knows the initialisation of a
// package, or "" if the compiler found none to do. Only the compiled code can tell.
func initTask(p *pkg) string {
	const suffix = "..inittask"
	if compiled, err := os.ReadFile(p.Export); err == nil && !bytes.Contains(compiled, []byte(suffix)) || p.Export == "" {
		return ""
	}
	dir, last := path.Split(p.ImportPath)
	return dir + strings.ReplaceAll(last, ".", "%2e") + suffix
}

// importChain returns a shortest chain of imports from the user's package to another.
func importChain(listed map[string]*pkg, to *pkg) string {
	var queue [][]string
	for path, pkg := range listed {
		if !pkg.DepOnly {
			queue = append(queue, []string{path})
		}
	}
	seen := map[string]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		chain := queue[0]
		last := listed[chain[len(chain)-1]]
		if last == to {
			return strings.Join(chain, " imports ")
		}
		for _, path := range last.Imports {
			if !seen[path] && listed[path] != nil {
				seen[path] = true
				queue = append(queue, append(slices.Clip(chain), path))
			}
		}
	}
	return to.ImportPath
}
