package main

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// A file is source text and the edits to make to it. Editing text, and not the
// syntax tree, leaves the user's comments exactly where they were.
type file struct {
	syntax *ast.File
	token  *token.File
	text   string
	edits  []edit
}

type edit struct {
	from, to token.Pos
	text     string
}

// compareEdits orders edits by where they begin. At one place, insertions come first,
// and then the widest edit.
func compareEdits(a, b edit) int {
	return cmp.Or(
		cmp.Compare(a.from, b.from),
		cmp.Compare(min(a.to-a.from, 1), min(b.to-b.from, 1)),
		cmp.Compare(b.to, a.to),
	)
}

func (f *file) replace(from, to token.Pos, text string) {
	f.edits = append(f.edits, edit{from, to, text})
}

func (f *file) insert(at token.Pos, text string) { f.replace(at, at, text) }

// render returns the edited text of a range. An edit that lies inside a wider
// one has no effect, and insertions at one place keep their order.
func (f *file) render(from, to token.Pos) string {
	slices.SortStableFunc(f.edits, compareEdits)
	var out strings.Builder
	for _, e := range f.edits {
		if from <= e.from && e.to <= to {
			out.WriteString(f.source(from, e.from))
			out.WriteString(e.text)
			from = e.to
		}
	}
	return out.String() + f.source(from, to)
}

func (f *file) source(from, to token.Pos) string {
	return f.text[f.token.Offset(from):f.token.Offset(to)]
}

// extent returns the range of a declaration or spec, with its doc comment, any
// semicolon after it, and any comment on its last line.
func (f *file) extent(n ast.Node) (from, to token.Pos) {
	from, to = n.Pos(), n.End()
	if doc := docOf(n); doc != nil {
		from = doc.Pos()
	}
	rest := f.text[f.token.Offset(to):]
	tail := strings.TrimLeft(rest, " \t;")
	if strings.HasPrefix(tail, "//") {
		tail = tail[strings.IndexByte(tail+"\n", '\n'):]
	}
	return from, to + token.Pos(len(rest)-len(tail))
}

func docOf(n ast.Node) *ast.CommentGroup {
	switch n := n.(type) {
	case *ast.FuncDecl:
		return n.Doc
	case *ast.GenDecl:
		return n.Doc
	case *ast.TypeSpec:
		return n.Doc
	case *ast.ValueSpec:
		return n.Doc
	}
	return nil
}

// hasCommentAbove reports whether the line above a node is a given comment.
func (f *file) hasCommentAbove(n ast.Node, comment string) bool {
	return strings.HasSuffix(strings.TrimSpace(f.source(f.syntax.FileStart, n.Pos())), comment)
}

func (f *file) remove(n ast.Node) {
	from, to := f.extent(n)
	f.replace(from, to, "")
}

// removeComment replaces a comment with the white space that it stands for. It finds
// the end in the source, because the parser drops carriage returns from c.Text.
func (f *file) removeComment(c *ast.Comment) {
	rest := f.source(c.Pos(), f.syntax.FileEnd)
	if strings.HasPrefix(rest, "//") {
		line, _, _ := strings.Cut(rest, "\n")
		f.replace(c.Pos(), c.Pos()+token.Pos(len(line)), "")
		return
	}
	inside, _, _ := strings.Cut(rest[len("/*"):], "*/")
	gap := " "
	if strings.Contains(inside, "\n") {
		gap = "\n"
	}
	f.replace(c.Pos(), c.Pos()+token.Pos(len(inside)+len("/**/")), gap)
}
