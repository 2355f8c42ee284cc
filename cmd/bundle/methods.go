package main

import (
	"go/types"
	"slices"
	"strings"
)

// unlisted are methods that the standard library asks for through interfaces
// that it does not export.
var unlisted = []string{"Error", "Unwrap", "Is", "As", "Timeout", "Temporary", "IsBoolFlag", "IsZero", "AfterFunc"}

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

// noteRivals notes the methods that share a name, among those of a type and of all the
// types that it embeds.
func (s *shaker) noteRivals(t types.Type) {
	first := map[string]*types.Func{}
	eachMethod(t, map[*types.Named]bool{}, func(m *types.Func) {
		if other := first[m.Id()]; other != nil {
			s.rivals[m.Origin()] = true
			s.rivals[other.Origin()] = true
		} else {
			first[m.Id()] = m
		}
	})
}

// eachMethod calls f for the methods of a type and of all that it embeds, hidden or not.
func eachMethod(t types.Type, seen map[*types.Named]bool, f func(*types.Func)) {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if named, ok := types.Unalias(t).(*types.Named); ok {
		if seen[named.Origin()] {
			return
		}
		seen[named.Origin()] = true
		for i := range named.NumMethods() {
			f(named.Method(i))
		}
	}
	switch t := t.Underlying().(type) {
	case *types.Interface:
		for i := range t.NumMethods() {
			f(t.Method(i))
		}
	case *types.Struct:
		for i := range t.NumFields() {
			if t.Field(i).Embedded() {
				eachMethod(t.Field(i).Type(), seen, f)
			}
		}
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
	if s.reflective && method.Exported() || slices.Contains(unlisted, method.Name()) {
		return true
	}
	wanted, standard := s.wanted[method.Id()], s.standard[method.Id()]
	if s.rivals[method] { // to drop it could uncover the method that is wanted
		return len(wanted)+len(standard) > 0
	}
	return slices.ContainsFunc(wanted, func(want *types.Signature) bool { return haveOneShape(signature, want) }) ||
		slices.ContainsFunc(standard, func(want *types.Signature) bool { return mayMatch(signature, want) })
}

// mayMatch reports whether a signature is the one wanted, or may be with some type arguments.
func mayMatch(signature, want *types.Signature) bool {
	isParameter := func(n *types.TypeName) bool { return is[*types.TypeParam](n.Type()) }
	if !slices.ContainsFunc(typeNames(signature), isParameter) {
		return types.Identical(signature, want)
	}
	return haveOneShape(signature, want)
}

func haveOneShape(a, b *types.Signature) bool {
	return a.Params().Len() == b.Params().Len() && a.Results().Len() == b.Results().Len()
}
