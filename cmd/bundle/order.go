package main

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// Go initialises one package after another: its variables, then its init
// functions. Within one file, it takes variables in order of declaration as far
// as their dependencies allow, and runs all init functions afterwards. So the
// bundle lists packages in their order, and calls the init functions of each
// from a variable at its end.

// initCalls returns the declaration that runs a library's init functions, or "".
func (p *program) initCalls(pkg *pkg) string {
	var calls []string
	for _, u := range p.kept() {
		if u.pkg == pkg && u.isInit() {
			calls = append(calls, p.names.global[u.defines[0]]+"(); ")
		}
	}
	if calls == nil {
		return ""
	}
	return "var _ = func() bool { " + strings.Join(calls, "") + "return true }()\n"
}

// lateVariables returns the user's variables that must move below the
// libraries. None does, unless a library acts when it is initialised, or one of
// the user's initialisers uses a library. That one would have to wait for the
// library's variables, and those after it would overtake it.
func (p *program) lateVariables() (late []*unit) {
	isComputed := func(e ast.Expr) bool { return p.info.Types[e].Value == nil }
	matters := false
	for _, u := range p.kept() {
		if u.pkg != p.main {
			matters = matters || u.isInit() || p.hasEffect(u)
		} else if v := u.variable(); v != nil && slices.ContainsFunc(v.Values, isComputed) {
			late = append(late, u)
			matters = matters || p.reachesLibrary(u)
		}
	}
	if !matters {
		return nil
	}
	return late
}

// reachesLibrary reports whether a unit might use a library. A type of the user's
// counts if the unit has an effect, because methods can be called without being named.
func (p *program) reachesLibrary(root *unit) bool {
	seen := map[*unit]bool{nil: true}
	for todo := []*unit{root}; len(todo) > 0; todo = todo[1:] {
		u := todo[0]
		if seen[u] {
			continue
		}
		seen[u] = true
		isType := slices.ContainsFunc(u.defines, func(obj types.Object) bool { return is[*types.TypeName](obj) })
		if u.pkg != p.main || isType && p.hasEffect(root) {
			return true
		}
		for _, use := range u.uses {
			todo = append(todo, p.unitOf[use.object])
		}
	}
	return false
}
