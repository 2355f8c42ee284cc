package main

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// omitted reports whether the judge supplies a declaration itself.
func (p *program) omitted(u *unit) bool {
	isDirective := func(c *ast.Comment) bool { return strings.TrimSpace(c.Text) == "//bundle:omit" }
	for _, doc := range []*ast.CommentGroup{docOf(u.decl), docOf(u.node)} {
		if doc != nil && slices.ContainsFunc(doc.List, isDirective) {
			return true
		}
	}
	return false
}

// nameOmitted gives what the judge supplies the names that it has in the source. The
// units in respelt are those in which a local name could hide it.
//
// An alias that only gives such a type the same name in another package is dropped.
func (p *program) nameOmitted(respelt map[any][]*unit) {
	n := p.names
	for _, u := range p.kept() {
		if !p.omitted(u) || p.renamesOmitted(u) {
			continue
		}
		for _, obj := range u.defines {
			if isMember(obj) {
				continue
			}
			n.global[obj] = n.claim(obj.Name(), respelt[obj])
			if n.global[obj] != obj.Name() {
				p.refuse(obj.Pos(), "the judge supplies %s, but the program has something else of that name; rename that", obj.Name())
			}
		}
	}
	for _, u := range p.kept() {
		if p.renamesOmitted(u) {
			n.global[u.defines[0]] = u.defines[0].Name()
			u.kept = false
		}
	}
}

// renamesOmitted reports whether a unit is like "type TreeNode = helper.TreeNode", for
// a type that the judge supplies.
func (p *program) renamesOmitted(u *unit) bool {
	if len(u.defines) != 1 {
		return false
	}
	alias, ok := u.defines[0].(*types.TypeName)
	if !ok || !alias.IsAlias() {
		return false
	}
	named, ok := types.Unalias(alias.Type()).(*types.Named)
	return ok && named.Obj().Name() == alias.Name() && p.unitOf[named.Obj()] != nil && p.omitted(p.unitOf[named.Obj()])
}
