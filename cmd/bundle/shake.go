package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A shaker finds the units that a program reaches.
//
// A method can be reached without being named, through an interface. So a
// method of a kept type is also kept if it may match one of an interface in kept
// code, or if the standard library could call it.
type shaker struct {
	*program
	wanted     map[string][]*types.Signature // by Id, the methods of kept interfaces
	rivals     map[types.Object]bool         // methods that may hide, or be hidden by, one of the same name
	named      map[types.Object]bool         // by kept code
	guards     []*guard                      // in kept code
	reflective bool                          // the program looks up methods at run time
}

func (p *program) shake() {
	isProgram := p.main.Name == "main" && is[*types.Func](p.main.types.Scope().Lookup("main"))
	if !isProgram && !p.leetcode {
		p.refuse(p.main.files[0].syntax.Package,
			"this is not a package main with a func main; for a judge that calls your function, use -leetcode")
	}
	s := &shaker{
		program: p,
		wanted:  map[string][]*types.Signature{},
		rivals:  map[types.Object]bool{},
		named:   map[types.Object]bool{},
	}
	p.standard = interfaceMethods(p.std)
	for _, u := range p.units {
		if s.isRoot(u) {
			s.keep(u)
		}
	}
	for changed := true; changed; {
		changed = false
		for _, u := range p.units {
			if !u.kept && s.calledIndirectly(u) {
				s.keep(u)
				changed = true
			}
		}
		for i := 0; i < len(s.guards); i++ {
			if g := s.guards[i]; !g.isLive && s.named[g.field] {
				s.revive(g)
				changed = true
			}
		}
	}
	for _, g := range s.guards {
		if !g.isLive {
			g.unit.file.remove(g.statement)
			g.unit.uses = slices.DeleteFunc(g.unit.uses, func(use use) bool { return g.holds(use.node) })
		}
	}
}

// revive keeps what a guard needs.
func (s *shaker) revive(g *guard) {
	g.isLive = true
	for _, use := range g.unit.uses {
		if g.holds(use.node) {
			s.named[use.object] = true
			s.keep(s.unitOf[use.object])
		}
	}
}

func (s *shaker) isRoot(u *unit) bool {
	if f := u.function(); u.pkg == s.main && f != nil && f.Recv == nil && f.Name.Name == "main" {
		return !s.leetcode // there the judge has its own
	}
	return u.isInit() || s.hasEffect(u) || s.leetcode && u.pkg == s.main
}

func (s *shaker) keep(root *unit) {
	for todo := []*unit{root}; len(todo) > 0; todo = todo[1:] {
		u := todo[0]
		if u == nil || u.kept {
			continue
		}
		u.kept = true
		guards := s.guardsOf(u)
		s.guards = append(s.guards, guards...)
		for _, use := range u.uses {
			if slices.ContainsFunc(guards, func(g *guard) bool { return g.holds(use.node) }) {
				continue
			}
			s.named[use.object] = true
			todo = append(todo, s.unitOf[use.object])
			s.reflective = s.reflective || findsMethods(use.object)
		}
		for _, obj := range u.defines {
			s.noteRivals(obj.Type())
		}
		inspect(u.node, func(n *ast.StructType) { s.noteRivals(s.info.TypeOf(n)) })
		inspect(u.node, func(n *ast.InterfaceType) {
			t := s.info.TypeOf(n).(*types.Interface)
			for i := range t.NumMethods() {
				m := t.Method(i)
				s.wanted[m.Id()] = append(s.wanted[m.Id()], m.Signature())
			}
		})
	}
}

// harmless are functions whose only effect is their result.
var harmless = []string{
	"errors.New", "hash/maphash.MakeSeed", "sync.OnceFunc", "sync.OnceValue", "sync.OnceValues",
	"make", "new", "len", "cap", "min", "max",
}

// hasEffect reports whether initialising a unit's variables might do more than
// give them values.
func (p *program) hasEffect(u *unit) (found bool) {
	if u.variable() == nil {
		return false
	}
	ast.Inspect(u.node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncLit:
			return false
		case *ast.UnaryExpr:
			found = found || n.Op == token.ARROW
		case *ast.CallExpr:
			isConversion := p.info.Types[n.Fun].IsType()
			isConstant := p.info.Types[n].Value != nil
			found = found || !isConversion && !isConstant && !slices.Contains(harmless, p.callee(n))
		}
		return true
	})
	return found
}

// callee returns the full name of the function or built-in that is called, or "".
func (p *program) callee(call *ast.CallExpr) string {
	switch obj := p.info.Uses[nameIn(ast.Unparen(call.Fun))].(type) {
	case *types.Builtin:
		return obj.Name()
	case *types.Func:
		return obj.FullName()
	}
	return ""
}

// nameIn returns the f of f, x.f, f[T] or x.f[T, U], or nil.
func nameIn(e ast.Expr) *ast.Ident {
	switch e := e.(type) {
	case *ast.Ident:
		return e
	case *ast.SelectorExpr:
		return e.Sel
	case *ast.IndexExpr:
		return nameIn(e.X)
	case *ast.IndexListExpr:
		return nameIn(e.X)
	}
	return nil
}
