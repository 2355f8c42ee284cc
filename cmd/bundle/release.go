package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"regexp"
	"slices"
)

// releaseToCheck returns the judge's release, or the local one if that is older. What the older
// accepts, so does the judge. It is an error if the bundler is too old to read the local packages.
func releaseToCheck(judge, local, builtBy string) (string, error) {
	lang := func(v string) string { return version.Lang(regexp.MustCompile(`go1\.\d+`).FindString(v)) }
	local, builtBy = lang(local), lang(builtBy)
	switch {
	case version.Compare(builtBy, local) < 0:
		return "", fmt.Errorf("this bundler was built by %s, and cannot read the packages of %s; install it again", builtBy, local)
	case local != "" && version.Compare(local, judge) < 0:
		return local, nil
	}
	return judge, nil
}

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
	for _, u := range p.kept() {
		inspect(u.node, p.checkTypeSpec)
		p.checkInference(u)
		for _, use := range u.uses {
			if method, ok := use.object.(*types.Func); ok && use.node != nil {
				p.checkUnvetted(method, use.node.Pos(), "reflect."+method.Name())
			}
		}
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

// unvetted are the methods that Go 1.23 added to reflect.Type. Its own vet knows no methods of interfaces.
var unvetted = []string{"CanSeq", "CanSeq2", "OverflowComplex", "OverflowFloat", "OverflowInt", "OverflowUint"}

func (p *program) checkUnvetted(method *types.Func, pos token.Pos, what string) {
	if slices.Contains(unvetted, method.Name()) && method.FullName() == "(reflect.Type)."+method.Name() {
		p.refuseNewer(pos, what, "go1.23")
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
	if p.leadsTo(spec.TypeParams, p.info.Defs[spec.Name], map[*unit]bool{}) {
		p.refuseNewer(spec.Pos(), "a type whose constraints refer back to it", "go1.26")
	}
}

// checkInference refuses a generic function whose type arguments are inferred where only Go 1.27 does
// that, as in a composite literal. The type checker lets it through for every release.
func (p *program) checkInference(u *unit) {
	isFine := map[*ast.Ident]bool{}
	allow := func(values ...ast.Expr) {
		for _, e := range values {
			isFine[nameIn(e)] = true
		}
	}
	ast.Inspect(u.node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.AssignStmt:
			allow(n.Rhs...)
		case *ast.ValueSpec:
			allow(n.Values...)
		case *ast.ReturnStmt:
			allow(n.Results...)
		case *ast.CallExpr:
			if callee := p.info.Types[n.Fun]; !callee.IsType() && !callee.IsBuiltin() {
				allow(ast.Unparen(n.Fun))
				allow(n.Args...)
			}
		case *ast.IndexExpr:
			if p.info.Instances[nameIn(n)].TypeArgs.Len() == 1 {
				allow(n)
			}
		case *ast.IndexListExpr:
			if p.info.Instances[nameIn(n)].TypeArgs.Len() == len(n.Indices) {
				allow(n)
			}
		case *ast.Ident:
			if _, isGeneric := p.info.Instances[n]; isGeneric && is[*types.Func](p.info.Uses[n]) && !isFine[n] {
				p.refuseNewer(n.Pos(), "leaving out the type arguments of "+n.Name+" here", "go1.27")
			}
		}
		return true
	})
}

// leadsTo reports whether some syntax names a type, itself or through the declarations of others.
func (p *program) leadsTo(n ast.Node, target types.Object, seen map[*unit]bool) (found bool) {
	inspect(n, func(id *ast.Ident) {
		obj := p.info.Uses[id]
		found = found || obj == target
		if u := p.unitOf[obj]; u != nil && is[*types.TypeName](obj) && !seen[u] {
			seen[u] = true
			found = found || p.leadsTo(u.node, target, seen)
		}
	})
	return found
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
