package main

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
)

// names says what everything is called once all packages share one scope.
// A name is kept where it can be, and the user's have first claim.
type names struct {
	global   map[types.Object]string
	imports  map[*types.Package]string
	members  map[string]string // by Id, the fields and methods that change
	embedded map[types.Object]types.Object
	taken    map[string]bool // in the bundle's package scope
	seen     map[string]bool // anywhere
}

// fresh returns a name like base that appears nowhere in the program.
func (n *names) fresh(base string) string {
	name := base
	for i := 2; n.seen[name] || n.taken[name]; i++ {
		name = fmt.Sprint(base, i)
	}
	n.seen[name] = true
	return name
}

// claim takes a name in the package scope, unless it is taken or a local
// declaration in one of the units would hide it. Then it takes a fresh one.
func (n *names) claim(name string, units []*unit) string {
	if n.taken[name] || slices.ContainsFunc(units, func(u *unit) bool { return u.locals[name] }) {
		name = n.fresh(name)
	}
	n.taken[name] = true
	return name
}

// judgeNames are declared by the code that LeetCode puts round a solution.
var judgeNames = []string{"ListNode", "TreeNode", "Node", "NestedInteger", "Serializer", "Deserializer"}

func (p *program) rename() {
	n := &names{
		global:   map[types.Object]string{},
		imports:  map[*types.Package]string{},
		members:  map[string]string{},
		embedded: map[types.Object]types.Object{},
		seen:     map[string]bool{},
		taken:    map[string]bool{"init": true, "bool": true, "true": true, "false": true}, // rewritten loops need these
	}
	p.names = n
	for _, u := range p.kept() {
		inspect(u.node, func(id *ast.Ident) {
			n.seen[id.Name] = true
			if p.info.Defs[id] != nil && p.info.Uses[id] != nil && isMember(p.info.Defs[id]) {
				n.embedded[p.info.Defs[id]] = p.info.Uses[id]
			}
		})
	}
	p.nameGlobals()
	p.shortenMembers()
	p.nameMembers()
	for _, u := range p.kept() {
		p.shortenLocals(u)
		for _, use := range u.uses {
			if use.node != nil && isGlobal(use.object) {
				u.file.replace(use.node.Pos(), use.node.End(), p.spell(use.object))
			}
		}
		inspect(u.node, func(id *ast.Ident) {
			if name := n.own(p.info.Defs[id], p.info.Uses[id]); name != "" && name != id.Name {
				u.file.replace(id.Pos(), id.End(), name)
			}
		})
	}
}

// own returns the new name of an identifier that defines something or uses a
// member, or "". An embedded field is named after its type.
func (n *names) own(defined, used types.Object) string {
	obj := defined
	if used != nil {
		obj = origin(used)
		if !isMember(obj) {
			return ""
		}
	}
	if t := n.embedded[obj]; t != nil {
		return n.global[t]
	}
	if obj != nil && isMember(obj) {
		return n.members[obj.Id()]
	}
	return n.global[obj]
}

// spell returns how the bundle refers to an object of a package's scope.
func (p *program) spell(obj types.Object) string {
	if name, ok := p.names.global[obj]; ok {
		return name
	}
	return p.names.imports[obj.Pkg()] + "." + obj.Name()
}

func (p *program) nameGlobals() {
	n := p.names
	// Locals can hide a name only where the source spelt it differently.
	respelt := map[any][]*unit{} // by object or by package
	var imports []*types.Package
	var replaced []types.Object
	named := map[types.Object]bool{} // by the user's code
	for _, u := range p.kept() {
		for _, use := range u.uses {
			obj := use.object
			named[obj] = named[obj] || u.pkg == p.main
			switch {
			case obj.Parent() == types.Universe:
				n.taken[obj.Name()] = true // nothing else can stand for a built-in
			case !isGlobal(obj):
			case p.inlined(obj.Pkg()) || p.replacement(obj) != "":
				if p.replacement(obj) != "" && !slices.Contains(replaced, obj) {
					replaced = append(replaced, obj)
				}
				if is[*ast.SelectorExpr](use.node) || use.node == nil && obj.Pkg() != u.pkg.types {
					respelt[obj] = append(respelt[obj], u)
				}
			default:
				if !slices.Contains(imports, obj.Pkg()) {
					imports = append(imports, obj.Pkg())
				}
				if s, ok := use.node.(*ast.SelectorExpr); !ok || s.X.(*ast.Ident).Name != p.importName(obj.Pkg()) {
					respelt[obj.Pkg()] = append(respelt[obj.Pkg()], u)
				}
			}
		}
	}
	claimAll := func(user bool) {
		for _, u := range p.kept() {
			for _, obj := range u.defines {
				switch {
				case n.global[obj] != "": // the judge supplies it
				case (u.pkg == p.main) != user || isMember(obj) || obj.Name() == "_" || user && u.isInit():
				case p.isPrivate(obj) && !named[obj]:
					n.global[obj] = n.shortGlobal(obj.Exported())
				default:
					n.global[obj] = n.claim(obj.Name(), respelt[obj])
				}
			}
		}
	}
	p.nameOmitted(respelt)
	claimAll(true)
	n.taken["main"] = true
	for _, name := range judgeNames {
		n.taken[name] = n.taken[name] || p.leetcode
	}
	for _, pkg := range imports {
		n.imports[pkg] = n.claim(p.importName(pkg), respelt[pkg])
	}
	claimAll(false)
	for _, obj := range replaced {
		n.global[obj] = n.claim(obj.Name(), respelt[obj])
		p.extra = append(p.extra, "type "+n.global[obj]+p.replacement(obj))
	}
}

// importName returns the name that the user gave a standard package, or its own.
func (p *program) importName(pkg *types.Package) string {
	for _, f := range p.main.files {
		for _, spec := range f.syntax.Imports {
			name, ok := p.info.Defs[spec.Name].(*types.PkgName)
			if ok && name.Imported() == pkg && name.Name() != "." && name.Name() != "_" {
				return name.Name()
			}
		}
	}
	return pkg.Name()
}

// nameMembers separates unexported members that share a name but not a package,
// where it matters: in an interface, or in one struct by way of embedding.
func (p *program) nameMembers() {
	separate := func(obj types.Object) {
		if obj.Pkg() != p.main.types && p.names.members[obj.Id()] == "" {
			p.names.members[obj.Id()] = p.names.fresh(obj.Name())
		}
	}
	var members []types.Object
	for _, u := range p.kept() {
		inspect(u.node, func(id *ast.Ident) {
			if m := p.info.Defs[id]; isMember(m) && !m.Exported() {
				members = append(members, m)
			}
		})
		inspect(u.node, func(e *ast.SelectorExpr) {
			s := p.info.Selections[e]
			if s == nil || s.Obj().Exported() {
				return
			}
			for _, pkg := range p.pkgs {
				rival, path, _ := types.LookupFieldOrMethod(s.Recv(), true, pkg.types, e.Sel.Name)
				if rival != nil && rival.Pkg() != s.Obj().Pkg() && len(path) <= len(s.Index()) {
					separate(rival)
					separate(s.Obj())
				}
			}
		})
	}
	for _, abstract := range members {
		if f, ok := abstract.(*types.Func); !ok || !types.IsInterface(f.Signature().Recv().Type()) {
			continue
		}
		for _, m := range members {
			if m.Name() == abstract.Name() && m.Pkg() != abstract.Pkg() {
				separate(abstract)
				if abstract.Pkg() == p.main.types {
					separate(m)
				}
			}
		}
	}
}

// warnOfRenames tells of the new names that could show outside the program.
func (p *program) warnOfRenames() {
	for _, u := range p.kept() {
		inspect(u.node, func(id *ast.Ident) {
			obj := p.info.Defs[id]
			name := p.names.own(obj, nil)
			if name == "" || name == id.Name {
				return
			}
			if p.names.embedded[obj] != nil && !u.pkg.isLibrary {
				p.warn(id.Pos(), "the embedded field %s becomes %s, also in JSON and when printed with %%+v", id.Name, name)
			} else if p.leetcode && u.pkg == p.main && isGlobal(obj) {
				p.warn(id.Pos(), "%s hides a built-in and becomes %s, so the judge cannot call it", id.Name, name)
			}
		})
	}
}
