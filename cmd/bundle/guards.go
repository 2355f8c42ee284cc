package main

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
)

// A guard is an if statement of this library that many programs can do without. It is marked:
//
//	//bundle:optional
//	if s.Workers != 0 {
//		s.useWorkers()
//	}
//
// If nothing else in the program names the field, that is always zero. The statement is then left
// out, and with it all the code that only it reaches. The condition may also be x.f or x.f != nil.
type guard struct {
	statement *ast.IfStmt
	unit      *unit
	field     types.Object
	isLive    bool
}

const optionalMark = "//bundle:optional"

// guardsOf returns the guards in a unit that the program may be able to do without.
func (p *program) guardsOf(u *unit) (guards []*guard) {
	if !u.pkg.isLibrary {
		return nil
	}
	inspect(u.node, func(s *ast.IfStmt) {
		if !u.file.hasCommentAbove(s, optionalMark) {
			return
		}
		field := p.testedField(s.Cond)
		switch {
		case s.Init != nil || s.Else != nil || field == nil:
			p.refuse(s.Pos(), "this kind of statement cannot be marked %s", optionalMark)
		case !p.maySetByName():
			guards = append(guards, &guard{statement: s, unit: u, field: field})
		}
	})
	return guards
}

// testedField returns the field f if a condition is x.f, x.f != 0 or x.f != nil.
func (p *program) testedField(condition ast.Expr) types.Object {
	if e, ok := condition.(*ast.BinaryExpr); ok && e.Op == token.NEQ && isZeroOrNil(p.info.Types[e.Y]) {
		condition = e.X
	}
	if selector, ok := condition.(*ast.SelectorExpr); ok && isMember(p.info.Uses[selector.Sel]) {
		return origin(p.info.Uses[selector.Sel])
	}
	return nil
}

func isZeroOrNil(x types.TypeAndValue) bool {
	return x.IsNil() || x.Value != nil && x.Value.Kind() == constant.Int && constant.Sign(x.Value) == 0
}

// settersByName are packages that can set a field which the program never names.
var settersByName = []string{"reflect", "unsafe", "encoding/json", "encoding/json/v2", "encoding/xml", "encoding/gob"}

func (p *program) maySetByName() bool {
	isSetter := func(path string) bool { return slices.Contains(settersByName, path) }
	return slices.ContainsFunc(p.pkgs, func(q *pkg) bool { return !q.isLibrary && slices.ContainsFunc(q.Imports, isSetter) })
}

func (g *guard) holds(n ast.Expr) bool {
	return n != nil && g.statement.Pos() <= n.Pos() && n.End() <= g.statement.End()
}
