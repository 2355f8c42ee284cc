package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// A loop over an iterator function becomes a call, with its body as the callback:
//
//	for k, v := range seq {      exit := 0
//		if a { continue }        seq(func(k K, v V) bool {
//		if b { break }               if a { return true }
//		if c { return v }            if b { return false }
//	}                                if c { result = v; exit = 1; return false }
//	                                 return true
//	                             })
//	                             if exit == 1 { return result }
//
// A jump out of several such loops is passed on by each in turn.
type loop struct {
	stmt  *ast.RangeStmt
	label *ast.LabeledStmt // or nil
	exit  string           // the variable, once there is a jump
	jumps []string         // what to do after the call, for each value of exit
}

// A rewriter rewrites the loops of one function, but not of those inside it.
type rewriter struct {
	*program
	unit    *unit
	results *ast.FieldList
	body    *ast.BlockStmt
	saved   string     // the variables that carry results out of a loop, once there are any
	stack   []ast.Node // the nodes round the current one
	loops   []*loop    // those of them that are being rewritten
}

// A jump is a return, break, continue or goto.
type jump struct {
	text   string
	tok    token.Token
	target token.Pos // of the statement or label; the function's for a return
}

func (p *program) rewriteLoops() {
	for _, u := range p.kept() {
		inspect(u.node, func(n ast.Node) {
			r := &rewriter{program: p, unit: u}
			switch n := n.(type) {
			case *ast.FuncDecl:
				r.results = n.Type.Results
				r.body = n.Body
			case *ast.FuncLit:
				r.results = n.Type.Results
				r.body = n.Body
			}
			if r.body != nil {
				ast.Inspect(r.body, r.visit)
			}
		})
	}
}

func (r *rewriter) visit(n ast.Node) bool {
	if is[*ast.FuncLit](n) {
		return false
	}
	if n == nil {
		n = r.stack[len(r.stack)-1]
		r.stack = r.stack[:len(r.stack)-1]
		if last := len(r.loops) - 1; last >= 0 && r.loops[last].stmt == n {
			l := r.loops[last]
			r.loops = r.loops[:last]
			r.finish(l)
		}
		return true
	}
	if stmt, ok := n.(*ast.RangeStmt); ok && r.yielded(stmt) != nil {
		label, _ := r.stack[len(r.stack)-1].(*ast.LabeledStmt)
		r.loops = append(r.loops, &loop{stmt: stmt, label: label})
	} else if len(r.loops) > 0 {
		r.insideLoop(n)
	}
	r.stack = append(r.stack, n)
	return true
}

func (r *rewriter) insideLoop(n ast.Node) {
	f := r.unit.file
	switch n := n.(type) {
	case *ast.DeferStmt:
		r.refuse(n.Pos(), "defer in a loop over a function cannot be rewritten for %s", r.release)
	case *ast.CallExpr:
		if r.callee(n) == "recover" {
			r.refuse(n.Pos(), "recover in a loop over a function cannot be rewritten for %s", r.release)
		}
	case *ast.ReturnStmt:
		j := jump{text: "return", tok: token.RETURN, target: r.body.Pos()}
		if n.Results == nil {
			f.replace(n.Pos(), n.End(), r.translate(j, r.loops))
			return
		}
		j.text += " " + r.resultVariables()
		f.replace(n.Pos(), n.Pos()+token.Pos(len("return")), r.saved+" =")
		f.insert(n.End(), "\n"+r.translate(j, r.loops))
	case *ast.BranchStmt:
		if n.Tok != token.FALLTHROUGH {
			j := jump{text: f.render(n.Pos(), n.End()), tok: n.Tok, target: r.target(n)}
			f.replace(n.Pos(), n.End(), r.translate(j, r.loops))
		}
	}
}

// target returns the position of the label that a branch names, or else of the
// statement that it leaves.
func (r *rewriter) target(branch *ast.BranchStmt) token.Pos {
	if branch.Label != nil {
		return r.info.Uses[branch.Label].Pos()
	}
	for _, n := range slices.Backward(r.stack) {
		switch n.(type) {
		case *ast.ForStmt, *ast.RangeStmt:
			return n.Pos()
		case *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt:
			if branch.Tok == token.BREAK {
				return n.Pos()
			}
		}
	}
	panic("a branch that compiles has a target")
}

// translate returns the statements that make a jump from inside the given loops.
func (r *rewriter) translate(j jump, loops []*loop) string {
	if len(loops) == 0 {
		return j.text
	}
	l := loops[len(loops)-1]
	switch {
	case l.stmt.Body.Pos() < j.target && j.target < l.stmt.End():
		return j.text
	case j.tok != token.GOTO && (j.target == l.stmt.Pos() || l.label != nil && j.target == l.label.Pos()):
		return fmt.Sprint("return ", j.tok == token.CONTINUE)
	}
	if l.exit == "" {
		l.exit = r.names.fresh("exit")
	}
	after := r.translate(j, loops[:len(loops)-1])
	if !slices.Contains(l.jumps, after) {
		l.jumps = append(l.jumps, after)
	}
	return fmt.Sprintf("%s = %d\nreturn false", l.exit, slices.Index(l.jumps, after)+1)
}

// resultVariables returns variables of the function's result types that nothing
// can hide. They are the results themselves, which it names or else points to.
func (r *rewriter) resultVariables() string {
	if r.saved != "" {
		return r.saved
	}
	f := r.unit.file
	var all []string
	for _, field := range r.results.List {
		for i := range max(len(field.Names), 1) {
			name := r.names.fresh("result")
			all = append(all, name)
			switch {
			case field.Names == nil && !r.results.Opening.IsValid():
				f.insert(field.Pos(), "("+name+" ")
				f.insert(field.End(), ")")
			case field.Names == nil:
				f.insert(field.Pos(), name+" ")
			case field.Names[i].Name == "_":
				f.replace(field.Names[i].Pos(), field.Names[i].End(), name)
			default:
				f.insert(r.body.Lbrace+1, name+" := &"+f.render(field.Names[i].Pos(), field.Names[i].End())+";")
				all[len(all)-1] = "*" + name
			}
		}
	}
	r.saved = strings.Join(all, ", ")
	return r.saved
}

// finish rewrites the two ends of a loop, once its jumps are known.
func (r *rewriter) finish(l *loop) {
	f, stmt := r.unit.file, l.stmt
	for _, name := range []string{"bool", "true", "false"} {
		if r.unit.locals[name] {
			r.refuse(stmt.Pos(), "this loop cannot be rewritten for %s, because its function redeclares %s", r.release, name)
		}
	}
	params, first := r.parameters(stmt)
	before := ""
	call := "(func(" + params + ") bool {" + first
	last := "return true\n})"
	if r.redeclaresVariable(stmt) {
		call += "{"
		last = "}\n" + last
	}
	switch stmt.X.(type) {
	case *ast.Ident, *ast.SelectorExpr, *ast.CallExpr, *ast.IndexExpr, *ast.ParenExpr:
	default:
		before = "("
		call = ")" + call
	}
	if l.exit != "" {
		before = "{\n" + l.exit + " := 0\n" + before
		for i, after := range l.jumps {
			last += fmt.Sprintf("\nif %s == %d {\n%s\n}", l.exit, i+1, after)
		}
		last += "\n}"
	}
	if f.token.Line(stmt.Body.Rbrace) == f.token.Line(lastEnd(stmt.Body)) {
		last = "\n" + last
	}
	if l.label != nil && !r.isGotoTarget(l.label) {
		f.replace(l.label.Pos(), l.label.Colon+1, "")
	}
	f.replace(stmt.Pos(), stmt.X.Pos(), before)
	f.replace(stmt.X.End(), stmt.Body.Lbrace+1, call)
	f.replace(stmt.Body.Rbrace, stmt.Body.Rbrace+1, last)
}

// redeclaresVariable reports whether the body of a loop declares one of its variables again.
func (r *rewriter) redeclaresVariable(stmt *ast.RangeStmt) bool {
	body := r.info.Scopes[stmt.Body]
	return slices.ContainsFunc(r.info.Scopes[stmt].Names(), func(name string) bool { return body.Lookup(name) != nil })
}

func lastEnd(block *ast.BlockStmt) token.Pos {
	if n := len(block.List); n > 0 {
		return block.List[n-1].End()
	}
	return block.Lbrace
}

// parameters returns those of the callback, and the assignment that begins its
// body if the loop does not declare its variables.
func (r *rewriter) parameters(stmt *ast.RangeStmt) (params, assignment string) {
	var list, left, right []string
	for i, t := range r.yielded(stmt) {
		name := "_"
		if e := []ast.Expr{stmt.Key, stmt.Value}[i]; e != nil {
			name = r.unit.file.render(e.Pos(), e.End())
		}
		if stmt.Tok == token.ASSIGN && name != "_" {
			left = append(left, name)
			name = r.names.fresh("item")
			right = append(right, name)
		}
		list = append(list, name+" "+r.spellType(t, r.unit, stmt.Pos()))
	}
	if left != nil {
		assignment = strings.Join(left, ", ") + " = " + strings.Join(right, ", ") + ";"
	}
	return strings.Join(list, ", "), assignment
}

func (r *rewriter) isGotoTarget(label *ast.LabeledStmt) (found bool) {
	inspect(r.body, func(b *ast.BranchStmt) {
		found = found || b.Tok == token.GOTO && r.info.Uses[b.Label] == types.Object(r.info.Defs[label.Label])
	})
	return found
}
