package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// vetInterfaces refuses a bundle in which a value has a method of an interface only on a newer Go
// than the judge's. The bundle need not name that method, so vetRelease cannot see it.
func (p *program) vetInterfaces() {
	var imports, probes string
	uses := map[string]token.Pos{} // by package and method
	for method, pos := range p.standardMethodsBehindInterfaces() {
		owner := receiverOf(method)
		p.checkUnvetted(method, pos, describeMethod(owner.Pkg().Name(), method.Name()))
		imports += fmt.Sprintf("import p%d %q\n", len(probes), owner.Pkg().Path())
		receiver := fmt.Sprintf("p%d.%s", len(probes), owner.Name())
		if !types.IsInterface(owner.Type()) {
			receiver = "*" + receiver
		}
		probes += fmt.Sprintf("var _ = (%s).%s\n", receiver, method.Name())
		uses[owner.Pkg().Name()+"."+method.Name()] = pos
	}
	if probes == "" {
		return
	}
	found, err := p.novelties("package main\n" + imports + probes)
	p.refusal = cmp.Or(p.refusal, err)
	for _, n := range found {
		p.refuseNewer(uses[n.pkg+"."+n.name], describeMethod(n.pkg, n.name), n.release)
	}
}

func describeMethod(pkg, name string) string {
	return "the method " + name + " from package " + pkg + ", which an interface asks for,"
}

// standardMethodsBehindInterfaces returns the methods of standard types by which some type of the
// user's code satisfies one of its interfaces, and where that type is.
func (p *program) standardMethodsBehindInterfaces() map[*types.Func]token.Pos {
	named, interfaces := map[*types.Named]token.Pos{}, map[*types.Interface]bool{}
	for _, u := range p.kept() {
		if u.pkg.isLibrary {
			continue
		}
		inspect(u.node, func(e ast.Expr) {
			eachPart(p.info.TypeOf(e), func(t types.Type) {
				if i, ok := t.Underlying().(*types.Interface); ok {
					interfaces[i] = true
				}
				if n, ok := t.(*types.Named); ok && named[n] == token.NoPos {
					named[n] = e.Pos()
				}
			})
		})
	}
	methods := map[*types.Func]token.Pos{}
	for t, pos := range named {
		for i := range interfaces {
			for _, m := range p.methodsFor(t, i) {
				if owner := receiverOf(m); owner != nil && owner.Exported() && !p.inlined(owner.Pkg()) && !strings.Contains(owner.Pkg().Path(), "internal") {
					methods[m] = pos
				}
			}
		}
	}
	return methods
}

// eachPart calls f for a type, what it points to, and the parameters of a function.
func eachPart(t types.Type, f func(types.Type)) {
	switch t := types.Unalias(t).(type) {
	case nil:
	case *types.Pointer:
		eachPart(t.Elem(), f)
	case *types.Signature:
		for i := range t.Params().Len() {
			eachPart(t.Params().At(i).Type(), f)
		}
	default:
		f(t)
	}
}

// methodsFor returns the methods of a type that have the names of those of an interface, if it has all.
// It leaves out those that the interface gets from the standard library, which grow with it.
func (p *program) methodsFor(t types.Type, i *types.Interface) (methods []*types.Func) {
	for k := range i.NumMethods() {
		obj, _, _ := types.LookupFieldOrMethod(t, true, i.Method(k).Pkg(), i.Method(k).Name())
		m, ok := obj.(*types.Func)
		if !ok || !mayMatch(i.Method(k).Signature(), m.Signature()) {
			return nil
		}
		if p.inlined(i.Method(k).Pkg()) {
			methods = append(methods, m)
		}
	}
	return methods
}

// receiverOf returns the type that declares an exported method, or nil if that is generic or has no name.
func receiverOf(method *types.Func) (owner *types.TypeName) {
	eachPart(method.Signature().Recv().Type(), func(t types.Type) {
		if n, ok := t.(*types.Named); ok && method.Exported() && n.TypeParams() == nil {
			owner = n.Obj()
		}
	})
	return owner
}
