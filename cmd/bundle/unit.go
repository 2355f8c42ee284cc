package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A unit is the smallest piece of a package that can be kept or dropped: a
// function, a method, one spec of a group, or a whole group of constants that
// depend on their order.
type unit struct {
	pkg  *pkg
	file *file
	decl ast.Decl
	node ast.Node // decl, or a spec in it

	defines []types.Object
	uses    []use
	locals  map[string]bool // the names that it declares inside
	kept    bool
}

// A use is a reference to an object. The node is an identifier, a qualified
// identifier, or nil for a type that a rewritten loop will have to spell.
type use struct {
	object types.Object
	node   ast.Expr
}

// split divides the packages into units.
func (p *program) split() {
	p.unitOf = map[types.Object]*unit{}
	for _, pkg := range p.pkgs {
		for _, f := range pkg.files {
			for _, decl := range f.syntax.Decls {
				for _, node := range p.pieces(decl) {
					u := &unit{pkg: pkg, file: f, decl: decl, node: node, locals: map[string]bool{}}
					p.survey(u)
					p.units = append(p.units, u)
				}
			}
		}
	}
}

func (p *program) pieces(decl ast.Decl) (nodes []ast.Node) {
	group, ok := decl.(*ast.GenDecl)
	if ok && group.Tok == token.IMPORT {
		return nil
	}
	if !ok || len(group.Specs) == 1 || group.Tok == token.CONST && slices.ContainsFunc(group.Specs, p.dependsOnPlace) {
		return []ast.Node{decl}
	}
	for _, spec := range group.Specs {
		nodes = append(nodes, spec)
	}
	return nodes
}

func (p *program) dependsOnPlace(spec ast.Spec) bool {
	found := spec.(*ast.ValueSpec).Values == nil
	inspect(spec, func(id *ast.Ident) { found = found || p.info.Uses[id] == types.Universe.Lookup("iota") })
	return found
}

// survey records what a unit defines and uses.
func (p *program) survey(u *unit) {
	ast.Inspect(u.node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			if x, ok := n.X.(*ast.Ident); ok && is[*types.PkgName](p.info.Uses[x]) {
				u.uses = append(u.uses, use{p.info.Uses[n.Sel], n})
				return false
			}
		case *ast.RangeStmt:
			for _, t := range p.yielded(n) {
				for _, name := range typeNames(t) {
					u.uses = append(u.uses, use{name, nil})
				}
			}
		case *ast.Ident:
			if obj := p.info.Uses[n]; obj != nil {
				u.uses = append(u.uses, use{origin(obj), n})
			}
			switch obj, defined := p.info.Defs[n]; {
			case !defined:
			case obj != nil && (isGlobal(obj) || u.function() != nil && u.function().Name == n):
				u.defines = append(u.defines, obj)
				p.unitOf[obj] = u
			case obj == nil || !isMember(obj):
				u.locals[n.Name] = true
			}
		}
		return true
	})
}

func (u *unit) function() *ast.FuncDecl {
	f, _ := u.node.(*ast.FuncDecl)
	return f
}

func (u *unit) isInit() bool {
	f := u.function()
	return f != nil && f.Recv == nil && f.Name.Name == "init"
}

// variable returns the spec of a unit that declares variables, or nil.
func (u *unit) variable() *ast.ValueSpec {
	if group, ok := u.decl.(*ast.GenDecl); !ok || group.Tok != token.VAR {
		return nil
	} else if u.node == u.decl {
		return group.Specs[0].(*ast.ValueSpec)
	}
	return u.node.(*ast.ValueSpec)
}

func (p *program) kept() []*unit {
	return slices.DeleteFunc(slices.Clone(p.units), func(u *unit) bool { return !u.kept })
}

func isGlobal(obj types.Object) bool { return obj.Pkg() != nil && obj.Parent() == obj.Pkg().Scope() }

// isMember reports whether an object is a field or a method.
func isMember(obj types.Object) bool {
	switch obj := obj.(type) {
	case *types.Var:
		return obj.IsField()
	case *types.Func:
		return obj.Signature().Recv() != nil
	}
	return false
}

// origin returns the declared object for a member of an instance of a generic type.
func origin(obj types.Object) types.Object {
	switch obj := obj.(type) {
	case *types.Var:
		return obj.Origin()
	case *types.Func:
		return obj.Origin()
	}
	return obj
}

func is[T any](v any) bool {
	_, ok := v.(T)
	return ok
}

// inspect calls f for each node of type T under root.
func inspect[T ast.Node](root ast.Node, f func(T)) {
	ast.Inspect(root, func(n ast.Node) bool {
		if n, ok := n.(T); ok {
			f(n)
		}
		return true
	})
}
