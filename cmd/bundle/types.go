package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"strings"
)

// yielded returns the types of the values that a loop gets from an iterator
// function, if the loop has to be rewritten: a slice that is not nil, even if empty.
func (p *program) yielded(loop *ast.RangeStmt) []types.Type {
	seq := signatureOf(p.info.TypeOf(loop.X))
	if seq == nil || p.hasIterators() {
		return nil
	}
	return tupleTypes(signatureOf(seq.Params().At(0).Type()).Params())
}

// signatureOf returns the function type that underlies t or all of its type set, or nil.
func signatureOf(t types.Type) *types.Signature {
	switch t := t.Underlying().(type) {
	case *types.Signature:
		return t
	case *types.Union:
		return signatureOf(t.Term(0).Type())
	case *types.Interface:
		for i := range t.NumEmbeddeds() {
			if s := signatureOf(t.EmbeddedType(i)); s != nil {
				return s
			}
		}
	}
	return nil
}

func tupleTypes(tuple *types.Tuple) []types.Type {
	list := []types.Type{}
	for i := range tuple.Len() {
		list = append(list, tuple.At(i).Type())
	}
	return list
}

// typeNames returns the names that it takes to write a type down.
func typeNames(t types.Type) (names []*types.TypeName) {
	var parts []types.Type
	switch t := t.(type) {
	case *types.Basic:
		if t.Kind() == types.UnsafePointer {
			return []*types.TypeName{types.Unsafe.Scope().Lookup("Pointer").(*types.TypeName)}
		}
		if name, ok := types.Universe.Lookup(t.Name()).(*types.TypeName); ok {
			names = append(names, name)
		}
	case interface{ Obj() *types.TypeName }:
		names = append(names, t.Obj())
		if generic, ok := t.(interface{ TypeArgs() *types.TypeList }); ok {
			for i := range generic.TypeArgs().Len() {
				parts = append(parts, generic.TypeArgs().At(i))
			}
		}
	case *types.Map:
		parts = []types.Type{t.Key(), t.Elem()}
	case interface{ Elem() types.Type }:
		parts = []types.Type{t.Elem()}
	case *types.Signature:
		parts = append(tupleTypes(t.Params()), tupleTypes(t.Results())...)
	case *types.Struct:
		for i := range t.NumFields() {
			parts = append(parts, t.Field(i).Type())
		}
	case *types.Interface:
		for i := range t.NumExplicitMethods() {
			parts = append(parts, t.ExplicitMethod(i).Type())
		}
		for i := range t.NumEmbeddeds() {
			parts = append(parts, t.EmbeddedType(i))
		}
	}
	for _, part := range parts {
		names = append(names, typeNames(part)...)
	}
	return names
}

// qualified matches a name after the mark that spellType puts for its package.
var qualified = regexp.MustCompile(`\x00([^\x00]*)\x00\.([\pL\pN_]+)`)

// spellType returns how to write a type at a place in a unit.
func (p *program) spellType(t types.Type, u *unit, pos token.Pos) string {
	names := typeNames(t)
	spellings := map[*types.TypeName]string{}
	for _, name := range names {
		_, visible := u.pkg.types.Scope().Innermost(pos).LookupParent(name.Name(), pos)
		switch global := isGlobal(name); {
		case global && !p.inlined(name.Pkg()) && !name.Exported(), !global && visible != name:
			p.refuse(pos, "this loop cannot be rewritten for %s, because the type %s cannot be named here", p.release, name.Name())
		case !global:
			spellings[name] = name.Name()
		case visible != nil && !isGlobal(visible) && p.spell(name) == name.Name(): // a local hides it
			spellings[name] = p.names.fresh(name.Name())
			p.extra = append(p.extra, fmt.Sprintf("type %s = %s", spellings[name], name.Name()))
			if named, ok := name.Type().(*types.Named); ok && named.TypeParams().Len() > 0 {
				p.refuse(visible.Pos(), "%s hides a generic type that a loop below needs on %s; rename it", name.Name(), p.release)
			}
		default:
			spellings[name] = p.spell(name)
		}
	}
	text := types.TypeString(t, func(pkg *types.Package) string { return "\x00" + pkg.Path() + "\x00" })
	return qualified.ReplaceAllStringFunc(text, func(match string) string {
		m := qualified.FindStringSubmatch(match)
		path, name := m[1], m[2]
		for _, n := range names {
			if n.Pkg() != nil && n.Pkg().Path() == path && n.Name() == name {
				return spellings[n]
			}
		}
		return name // an unexported member of a type literal
	})
}

// nameBlankTypeParameters gives a name to each _ in a receiver such as T[_], in the
// methods that have a range loop, because a rewritten loop may have to spell that
// type. It comes before type checking, so that the checker learns the new names.
func (f *file) nameBlankTypeParameters() {
	number := 0
	unusedName := func() string {
		for {
			number++
			name := fmt.Sprint("T", number)
			if !strings.Contains(f.text, name) {
				return name
			}
		}
	}
	inspect(f.syntax, func(method *ast.FuncDecl) {
		hasLoop := false
		inspect(method, func(*ast.RangeStmt) { hasLoop = true })
		if !hasLoop || method.Recv == nil || len(method.Recv.List) == 0 {
			return
		}
		inspect(method.Recv.List[0].Type, func(id *ast.Ident) {
			if id.Name == "_" {
				name := unusedName()
				f.replace(id.Pos(), id.End(), name)
				id.Name = name
			}
		})
	})
}
