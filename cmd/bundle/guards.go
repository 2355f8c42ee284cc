package main

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// A guard is a statement of this project that acts only if an option is set:
//
//	if s.Workers != 0 {
//		s.useWorkers()
//	}
//
// If nothing else in the program names the field, it is always zero. The statement
// is then left out, and with it all the code that only it reaches.
type guard struct {
	statement *ast.IfStmt
	unit      *unit
	field     types.Object
	isLive    bool
}

// settersByName are packages that can set a field which the program never names.
var settersByName = []string{"reflect", "unsafe", "encoding/json", "encoding/xml", "encoding/gob"}

// guardsOf returns the guards in a unit.
func (p *program) guardsOf(u *unit) (guards []*guard) {
	if !p.isOurLibrary(u.pkg) || p.maySetByName() {
		return nil
	}
	inspect(u.node, func(block *ast.BlockStmt) {
		for _, statement := range block.List {
			if field := p.guardedField(statement); field != nil {
				guards = append(guards, &guard{statement: statement.(*ast.IfStmt), unit: u, field: field})
			}
		}
	})
	return guards
}

func (p *program) isOurLibrary(q *pkg) bool {
	return q != p.main && strings.HasPrefix(q.ImportPath, project)
}

func (p *program) maySetByName() bool {
	isSetter := func(path string) bool { return slices.Contains(settersByName, path) }
	return slices.ContainsFunc(p.pkgs, func(q *pkg) bool {
		return !p.isOurLibrary(q) && slices.ContainsFunc(q.Imports, isSetter)
	})
}

// guardedField returns the field f if a statement is "if x.f != 0 { x.method() }", or the same
// with nil or a plain x.f, and f is an option: an exported field of a type that users can name.
func (p *program) guardedField(statement ast.Stmt) types.Object {
	s, ok := statement.(*ast.IfStmt)
	if !ok || s.Init != nil || s.Else != nil || len(s.Body.List) != 1 || !is[*ast.ExprStmt](s.Body.List[0]) {
		return nil
	}
	tested := s.Cond
	if condition, ok := tested.(*ast.BinaryExpr); ok && condition.Op == token.NEQ && isZeroOrNil(p.info.Types[condition.Y]) {
		tested = condition.X
	}
	selector, ok := tested.(*ast.SelectorExpr)
	if !ok {
		return nil
	}
	field := origin(p.info.Uses[selector.Sel])
	if !isMember(field) || !field.Exported() || strings.Contains(field.Pkg().Path(), "/internal/") {
		return nil
	}
	return field
}

func isZeroOrNil(x types.TypeAndValue) bool {
	return x.IsNil() || x.Value != nil && x.Value.Kind() == constant.Int && constant.Sign(x.Value) == 0
}

func (g *guard) holds(n ast.Expr) bool {
	return n != nil && g.statement.Pos() <= n.Pos() && n.End() <= g.statement.End()
}
