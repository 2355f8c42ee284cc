package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// hasIterators reports whether the judge's Go can range over a function.
func (p *program) hasIterators() bool { return version.Compare(p.release, "go1.23") >= 0 }

// replacement returns the declaration that stands in for a type of package iter
// on a Go without it, less its name; or "" for any other object.
func (p *program) replacement(obj types.Object) string {
	if p.hasIterators() || obj.Pkg() == nil || obj.Pkg().Path() != "iter" {
		return ""
	}
	switch obj.Name() {
	case "Seq":
		return "[V any] func(yield func(V) bool)"
	case "Seq2":
		return "[K, V any] func(yield func(K, V) bool)"
	}
	return ""
}

// checkRelease refuses kept code that would not mean the same on the judge's Go.
func (p *program) checkRelease() {
	p.newer = p.newerAPI()
	for _, u := range p.kept() {
		for _, use := range u.uses {
			if release := p.newer[use.object]; release != "" && use.node != nil && p.replacement(use.object) == "" {
				p.refuseNewer(use.node.Pos(), use.object.Pkg().Name()+"."+use.object.Name(), release)
			}
		}
		inspect(u.node, p.checkTypeSpec)
		written := u.file.syntax.GoVersion // from a build constraint
		if written == "" && u.pkg.Module != nil {
			written = "go" + cmp.Or(u.pkg.Module.GoVersion, "1.16")
		}
		if written != "" && version.Compare(written, "go1.22") < 0 {
			p.checkSharedLoopVariables(u)
		}
	}
}

// refuseNewer refuses something that came with a release, if the judge's Go is older.
func (p *program) refuseNewer(pos token.Pos, what, release string) {
	if version.Compare(p.release, release) < 0 {
		p.refuse(pos, "%s needs Go %s; do without it, or if the judge has that, use -go %[2]s", what, release[2:])
	}
}

// checkTypeSpec refuses the newer kinds of declaration that the type checker lets
// through for every release.
func (p *program) checkTypeSpec(spec *ast.TypeSpec) {
	if spec.TypeParams == nil {
		return
	}
	if spec.Assign.IsValid() {
		p.refuseNewer(spec.Pos(), "a generic alias", "go1.24")
	}
	inspect(spec.TypeParams, func(id *ast.Ident) {
		if p.info.Uses[id] == p.info.Defs[spec.Name] {
			p.refuseNewer(id.Pos(), "a type that names itself in its constraints", "go1.26")
		}
	})
}

// apiLine matches a line of Go's lists, which names a method, a member of a type, or
// something in the scope of a package.
var apiLine = regexp.MustCompile(`^pkg ([^ ,]+), (?:` +
	`method \(\*?(\w+)[^)]*\) (\w+)|` +
	`type (\w+)(?:\[.*\])? (?:struct|interface), (\w+)|` +
	`\w+ (\w+))`)

// apiFolder is where Go keeps the lists of its releases. Tests change it.
var apiFolder = "api"

// newerAPI returns the objects of the standard library that the judge's Go
// lacks, with the release of each, from the lists that come with Go. It returns nil
// if there are no lists.
func (p *program) newerAPI() map[types.Object]string {
	lists, _ := filepath.Glob(filepath.Join(p.goroot, apiFolder, "go1*.txt"))
	if lists == nil {
		return nil
	}
	scopes := map[string]*types.Scope{}
	for _, pkg := range p.std {
		scopes[pkg.Path()] = pkg.Scope()
	}
	first := map[types.Object]string{}
	for _, list := range lists {
		release := strings.TrimSuffix(filepath.Base(list), ".txt")
		text, err := os.ReadFile(list)
		if err != nil {
			p.refusal = err
		}
		for _, line := range strings.Split(string(text), "\n") {
			path, _, _ := strings.Cut(strings.TrimPrefix(line, "pkg "), ",")
			if scopes[path] == nil || strings.Contains(line, "//deprecated") {
				continue
			}
			obj := lookUp(scopes[path], apiLine.FindStringSubmatch(line))
			if obj != nil && (first[obj] == "" || version.Compare(release, first[obj]) < 0) {
				first[obj] = release
			}
		}
	}
	for obj, release := range first {
		if version.Compare(release, p.release) <= 0 {
			delete(first, obj)
		}
	}
	return first
}

// lookUp returns the object that a match of apiLine names, or nil.
func lookUp(scope *types.Scope, match []string) types.Object {
	if match == nil {
		return nil
	}
	obj := scope.Lookup(match[2] + match[4] + match[6])
	if member := match[3] + match[5]; obj != nil && member != "" {
		obj, _, _ = types.LookupFieldOrMethod(obj.Type(), true, nil, member)
	}
	return origin(obj)
}

// checkSharedLoopVariables is for code from before Go 1.22, in which all turns
// of a loop share its variables. That shows only if one is captured.
func (p *program) checkSharedLoopVariables(u *unit) {
	inspect(u.node, func(loop ast.Stmt) {
		if !is[*ast.ForStmt](loop) && !is[*ast.RangeStmt](loop) {
			return
		}
		inspect(loop, func(e ast.Expr) {
			if captured := p.captured(e); captured != nil {
				inspect(captured, func(id *ast.Ident) {
					if obj := p.info.Uses[id]; obj != nil && obj.Parent() == p.info.Scopes[loop] {
						p.refuse(id.Pos(), "the loop variable %s is captured, which means something else in this file's Go than since 1.22", id.Name)
					}
				})
			}
		})
	})
}

// captured returns the part of e whose variables e can keep a hold on, or nil.
func (p *program) captured(e ast.Expr) ast.Expr {
	var addressed ast.Expr
	switch e := e.(type) {
	case *ast.FuncLit:
		return e
	case *ast.UnaryExpr:
		if e.Op == token.AND {
			addressed = e.X
		}
	case *ast.SliceExpr:
		if is[*types.Array](p.info.TypeOf(e.X).Underlying()) {
			addressed = e.X
		}
	case *ast.SelectorExpr:
		if takesAddress(p.info.Selections[e]) {
			addressed = e.X
		}
	}
	for { // down to the variable that it is a part of
		switch part := ast.Unparen(addressed).(type) {
		case *ast.Ident:
			return part
		case *ast.SelectorExpr:
			addressed = part.X
		case *ast.IndexExpr:
			addressed = part.X
		default:
			return nil
		}
	}
}

// takesAddress reports whether a selection is that of a pointer method from a value.
func takesAddress(s *types.Selection) bool {
	if s == nil || s.Kind() != types.MethodVal {
		return false
	}
	receiver := s.Obj().(*types.Func).Signature().Recv()
	return is[*types.Pointer](receiver.Type()) && !is[*types.Pointer](s.Recv().Underlying())
}

// judgeHasPackage reports whether a path is that of a standard package in the judge's Go.
func (p *program) judgeHasPackage(path string) bool {
	i := slices.IndexFunc(p.std, func(pkg *types.Package) bool { return pkg.Path() == path })
	if i < 0 {
		return false
	}
	scope := p.std[i].Scope()
	exported := slices.DeleteFunc(scope.Names(), func(name string) bool { return !token.IsExported(name) })
	judgeHas := func(name string) bool { return p.newer[scope.Lookup(name)] == "" }
	return len(exported) == 0 || slices.ContainsFunc(exported, judgeHas)
}

// newerLanguage returns an error for kept code that needs a newer language than
// the judge's, or nil.
func (p *program) newerLanguage() (found error) {
	for _, pkg := range p.pkgs {
		p.check(pkg, types.Config{GoVersion: p.release, Error: func(err error) {
			e := err.(types.Error)
			isTooNew := strings.Contains(e.Msg, "requires go") && !strings.Contains(e.Msg, "range over")
			holdsError := func(u *unit) bool { return u.node.Pos() <= e.Pos && e.Pos < u.node.End() }
			if found == nil && isTooNew && slices.ContainsFunc(p.kept(), holdsError) {
				found = fmt.Errorf("%w; if the judge has that, use -go", err)
			}
		}}, nil)
	}
	return found
}
