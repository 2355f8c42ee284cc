package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// Private names are a fifth of a library's bytes, so when a bundle must be small
// they are shortened wherever no program can tell. The names of types and fields
// show when a value is printed; they are shortened only in this library, which
// prints none of them. A name stays exported or not, because encoders look at that.

const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// shortest returns the first name, by length, that is acceptable.
func shortest(ok func(string) bool) string {
	for i := 1; ; i++ {
		name := ""
		for n := i; n > 0; n = (n - 1) / len(letters) {
			name = string(letters[(n-1)%len(letters)]) + name
		}
		if !token.IsKeyword(name) && types.Universe.Lookup(name) == nil && ok(name) {
			return name
		}
	}
}

// isPrivate reports whether an object's name may be shortened.
func (p *program) isPrivate(obj types.Object) bool {
	if !p.shorten || obj.Pkg() == p.main.types {
		return false
	}
	ours := p.isOfLibrary(obj)
	if obj.Exported() {
		return ours && (!isMember(obj) || strings.Contains(obj.Pkg().Path(), "/internal/"))
	}
	return ours || !is[*types.TypeName](obj) && !(is[*types.Var](obj) && isMember(obj))
}

// shortGlobal takes a short name in the package scope. It has two letters, to
// leave single ones for locals.
func (n *names) shortGlobal(isExported bool) string {
	name := shortest(func(s string) bool {
		return len(s) > 1 && token.IsExported(s) == isExported && !n.seen[s] && !n.taken[s]
	})
	n.seen[name] = true
	n.taken[name] = true
	return name
}

// shortenMembers renames all members of one Id together, so the interfaces that
// a type satisfies stay the same. The commonest get the shortest names.
func (p *program) shortenMembers() {
	uses := map[string]int{}   // by Id
	fixed := map[string]bool{} // by Id
	inUse := map[string]bool{} // by name
	var members []types.Object
	spelt := "" // the types that rewritten loops will write out
	for _, u := range p.kept() {
		inspect(u.node, func(loop *ast.RangeStmt) { spelt += fmt.Sprint(p.yielded(loop)) })
		inspect(u.node, func(id *ast.Ident) {
			obj := origin(cmp.Or(p.info.Defs[id], p.info.Uses[id]))
			if obj == nil || !isMember(obj) {
				return
			}
			uses[obj.Id()]++
			if uses[obj.Id()] == 1 {
				members = append(members, obj)
			}
			inUse[obj.Name()] = true
			if p.omitted(u) || !p.inlined(obj.Pkg()) || !p.isPrivate(obj) || p.names.embedded[obj] != nil ||
				p.standard[obj.Id()] != nil || slices.Contains(unlisted, obj.Name()) {
				fixed[obj.Id()] = true
			}
		})
	}
	slices.SortStableFunc(members, func(a, b types.Object) int { return uses[b.Id()] - uses[a.Id()] })
	for _, m := range members {
		if fixed[m.Id()] || len(m.Name()) <= 2 || strings.Contains(spelt, m.Name()) {
			continue
		}
		name := shortest(func(s string) bool { return token.IsExported(s) == m.Exported() && !inUse[s] && !p.names.taken[s] })
		p.names.members[m.Id()] = name
		p.names.seen[name] = true
		inUse[name] = true
	}
}

// shortenLocals renames all locals of one name in a unit together, so what hides
// what stays the same.
func (p *program) shortenLocals(u *unit) {
	if !p.shorten || u.pkg == p.main {
		return
	}
	var locals []*ast.Ident
	inUse := map[string]bool{}
	inspect(u.node, func(id *ast.Ident) {
		obj, defines := p.info.Defs[id]
		if !defines || p.info.Uses[id] != nil {
			obj = p.info.Uses[id]
		}
		if obj != nil && isMember(obj) {
			return
		}
		inUse[id.Name] = true
		if u.locals[id.Name] && len(id.Name) > 1 && isLocalValue(obj) {
			locals = append(locals, id)
		}
	})
	short := map[string]string{}
	for _, id := range locals {
		if short[id.Name] == "" {
			name := shortest(func(s string) bool { return !inUse[s] && !p.names.taken[s] })
			short[id.Name] = name
			p.names.seen[name] = true
			inUse[name] = true
		}
		u.file.replace(id.Pos(), id.End(), short[id.Name])
	}
}

// isLocalValue reports whether an object is a variable, constant or label of a function.
func isLocalValue(obj types.Object) bool {
	switch obj.(type) {
	case nil: // the variable of a type switch
		return true
	case *types.TypeName, *types.PkgName, *types.Func:
		return false
	}
	return obj.Pkg() != nil && !isGlobal(obj)
}
