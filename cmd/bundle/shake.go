package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// A shaker finds the units that a program reaches.
//
// A method can be reached without being named, through an interface. So a
// method of a kept type is also kept if an interface in kept code has one of
// that name, or if the standard library could call it.
type shaker struct {
	*program
	wanted     map[string]bool       // the Ids of the methods of kept interfaces
	embedding  map[types.Object]bool // kept types that embed others or are embedded
	named      map[types.Object]bool // by kept code
	guards     []*guard              // in kept code
	reflective bool                  // the program looks up methods at run time
}

// unlisted are methods that the standard library asks for through interfaces
// that it does not export.
var unlisted = []string{"Error", "Unwrap", "Is", "As", "Timeout", "Temporary", "IsBoolFlag", "IsZero", "AfterFunc"}

func (p *program) shake() {
	isProgram := p.main.Name == "main" && is[*types.Func](p.main.types.Scope().Lookup("main"))
	if !isProgram && !p.leetcode {
		p.refuse(p.main.files[0].syntax.Package,
			"this is not a package main with a func main; for a judge that calls your function, use -leetcode")
	}
	s := &shaker{
		program:   p,
		wanted:    map[string]bool{},
		embedding: map[types.Object]bool{},
		named:     map[types.Object]bool{},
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

// interfaceMethods returns, by Id, the signatures of the methods of the interfaces that
// public packages declare.
func interfaceMethods(pkgs []*types.Package) map[string][]*types.Signature {
	methods := map[string][]*types.Signature{}
	for _, pkg := range pkgs {
		if strings.Contains(pkg.Path(), "internal") {
			continue
		}
		for _, name := range pkg.Scope().Names() {
			if t, ok := pkg.Scope().Lookup(name).Type().Underlying().(*types.Interface); ok {
				for i := range t.NumMethods() {
					m := t.Method(i)
					methods[m.Id()] = append(methods[m.Id()], m.Signature())
				}
			}
		}
	}
	return methods
}

// revive keeps what a guard needs.
func (s *shaker) revive(g *guard) {
	g.isLive = true
	for _, use := range g.unit.uses {
		s.keep(s.unitOf[use.object])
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
		inspect(u.node, func(id *ast.Ident) {
			if field := s.info.Defs[id]; isMember(field) && s.info.Uses[id] != nil {
				for _, obj := range append(slices.Clip(u.defines), s.info.Uses[id]) {
					s.embedding[obj] = true
				}
			}
		})
		inspect(u.node, func(n *ast.InterfaceType) {
			t := s.info.TypeOf(n).(*types.Interface)
			for i := range t.NumMethods() {
				s.wanted[t.Method(i).Id()] = true
			}
		})
	}
}

func findsMethods(obj types.Object) bool {
	if obj.Pkg() == nil {
		return false
	}
	switch obj.Pkg().Path() {
	case "reflect":
		return strings.Contains(obj.Name(), "Method")
	case "text/template", "html/template", "net/rpc":
		return true
	}
	return false
}

func (s *shaker) calledIndirectly(u *unit) bool {
	f := u.function()
	if f == nil || f.Recv == nil {
		return false
	}
	method := s.info.Defs[f.Name].(*types.Func)
	signature := method.Signature()
	receiver := types.Unalias(signature.Recv().Type())
	if pointer, ok := receiver.(*types.Pointer); ok {
		receiver = types.Unalias(pointer.Elem())
	}
	owner := receiver.(*types.Named).Obj()
	if !s.unitOf[owner].kept {
		return false
	}
	if s.wanted[method.Id()] || s.reflective && method.Exported() || slices.Contains(unlisted, method.Name()) {
		return true
	}
	return slices.ContainsFunc(s.standard[method.Id()], func(want *types.Signature) bool {
		// With embedding, a method of another signature may be hiding the one wanted.
		return mayMatch(signature, want) || s.embedding[owner]
	})
}

// mayMatch reports whether a signature is the one wanted, or may be with some type arguments.
func mayMatch(signature, want *types.Signature) bool {
	isParameter := func(n *types.TypeName) bool { return is[*types.TypeParam](n.Type()) }
	if !slices.ContainsFunc(typeNames(signature), isParameter) {
		return types.Identical(signature, want)
	}
	return want.Params().Len() == signature.Params().Len() && want.Results().Len() == signature.Results().Len()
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
	id, _ := ast.Unparen(call.Fun).(*ast.Ident)
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		id = selector.Sel
	}
	switch obj := p.info.Uses[id].(type) {
	case *types.Builtin:
		return obj.Name()
	case *types.Func:
		return obj.FullName()
	}
	return ""
}
