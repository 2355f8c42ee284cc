package main

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/build/constraint"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

// emit puts the bundle together, formats it and checks that it compiles.
func (p *program) emit() ([]byte, error) {
	var late, omitted, header, user, library strings.Builder
	for _, u := range p.kept() {
		if p.omitted(u) {
			omitted.WriteString(u.cut())
		}
	}
	for _, u := range p.lateVariables() {
		late.WriteString(u.cut())
	}
	for _, pkg := range p.pkgs {
		for _, f := range pkg.files {
			p.prune(f, pkg == p.main)
			above, below := f.aroundPackageClause()
			switch {
			case pkg != p.main:
				library.WriteString(below)
			case header.Len() == 0:
				header.WriteString(above)
				user.WriteString(below)
			default:
				user.WriteString("\n" + above + "\n" + below)
			}
		}
		if pkg != p.main {
			library.WriteString(p.initCalls(pkg))
		}
	}
	head := header.String() + packageClause + p.importBlock() + user.String() + "\n" + p.licences() + "\n"
	body := squeeze(library.String()+strings.Join(p.extra, "\n")) + "\n\n"
	var tail string
	if late.Len() > 0 {
		tail = "// These are initialised after the packages above.\n\n" + late.String()
	}
	whole := head + body + tail + omitted.String()
	if err := cmp.Or(p.refusal, p.verify(whole)); err != nil {
		return nil, err
	}
	if err := p.vetRelease(whole); err != nil {
		return nil, err
	}
	return p.format(head + body + tail)
}

const packageClause = "package main\n"

// format formats a bundle, and drops its package clause if the judge wants none.
func (p *program) format(text string) ([]byte, error) {
	out, err := format.Source([]byte(text))
	if err != nil {
		return nil, err
	}
	if p.leetcode {
		fset := token.NewFileSet()
		f, _ := parser.ParseFile(fset, "", out, parser.PackageClauseOnly)
		at := fset.Position(f.Package).Offset
		out = bytes.TrimLeft(slices.Delete(out, at, at+len(packageClause)), "\n")
	}
	return format.Source(out) // a second pass settles what the first has moved
}

// aroundPackageClause returns the edited text of a file, before and after that clause.
func (f *file) aroundPackageClause() (above, below string) {
	above = f.render(f.syntax.FileStart, f.syntax.Package)
	below = f.render(f.syntax.Name.End(), f.syntax.FileEnd)
	return strings.TrimPrefix(above, "\ufeff"), strings.TrimLeft(below, " \t;") + "\n"
}

// cut takes a unit out of its file, and returns it as a declaration.
func (u *unit) cut() string {
	from, to := u.file.extent(u.node)
	text := u.file.render(from, to)
	u.kept = false
	if u.node != u.decl {
		text = u.decl.(*ast.GenDecl).Tok.String() + " (\n" + text + "\n)"
	}
	return text + "\n\n"
}

// prune removes a file's imports, the declarations that are not kept, and the
// comments that do not belong in the bundle.
func (p *program) prune(f *file, user bool) {
	needed := map[ast.Decl]bool{}
	for _, u := range p.units {
		needed[u.decl] = needed[u.decl] || u.kept
		if u.file == f && !u.kept {
			f.remove(u.node)
		}
	}
	for _, decl := range f.syntax.Decls {
		if !needed[decl] {
			f.remove(decl)
		}
	}
	for _, group := range f.syntax.Comments {
		for _, c := range group.List {
			isConstraint := constraint.IsGoBuild(c.Text) || constraint.IsPlusBuild(c.Text)
			isWanted := user && !isConstraint || c.Text == "//go:noinline" // speed can depend on that directive
			if !isWanted || strings.HasPrefix(c.Text, "//go:") && !needed[f.declAfter(c)] {
				f.removeComment(c)
			}
		}
	}
}

// declAfter returns the declaration that holds or follows a comment, or nil. A directive belongs to
// that, even across blank lines, and the compiler refuses it anywhere else.
func (f *file) declAfter(c *ast.Comment) ast.Decl {
	for _, decl := range f.syntax.Decls {
		if decl.End() > c.Pos() {
			return decl
		}
	}
	return nil
}

func (p *program) importBlock() string {
	lines := map[string]string{} // by path
	for _, f := range p.files() {
		for _, spec := range f.syntax.Imports {
			path, _ := strconv.Unquote(spec.Path.Value)
			isBlank := spec.Name != nil && spec.Name.Name == "_"
			if (isBlank || registersItself(path)) && p.isWorthABlankImport(path) {
				lines[path] = "_ "
			}
		}
	}
	if _, ok := lines["time/tzdata"]; ok { // Go 1.22 cannot link that package without this one
		lines["time"] = "_ "
	}
	for pkg, name := range p.names.imports {
		lines[pkg.Path()] = ""
		if name != pkg.Name() {
			lines[pkg.Path()] = name + " "
		}
	}
	if len(lines) == 0 {
		return ""
	}
	block := "\nimport (\n"
	for path, name := range lines { // gofmt sorts them
		block += name + strconv.Quote(path) + "\n"
	}
	return block + ")\n"
}

// registersItself reports whether a standard package may have an effect even if nothing
// names it, as image formats and hashes do.
func registersItself(path string) bool {
	return strings.HasPrefix(path, "image/") || strings.HasPrefix(path, "crypto/")
}

// importForBundle imports a standard package. The bundle may import time although the program does
// not, and then names nothing in it.
func (p *program) importForBundle(path string) (*types.Package, error) {
	pkg, err := p.importer.Import(path)
	if err != nil && path == "time" {
		pkg, err = types.NewPackage(path, path), nil
		pkg.MarkComplete()
	}
	return pkg, err
}

// verify type-checks the bundle as the judge's Go would.
func (p *program) verify(text string) error {
	f, err := parser.ParseFile(p.fset, "bundle", text, parser.SkipObjectResolution)
	if err == nil {
		_, err = (&types.Config{Importer: importerFunc(p.importForBundle), GoVersion: p.release}).Check("main", p.fset, []*ast.File{f}, nil)
	}
	if e, ok := err.(types.Error); ok {
		// Blame the declaration whose first line is the nearest one above.
		lines := strings.Split(text, "\n")[:p.fset.PositionFor(e.Pos, false).Line]
		pos := p.main.files[0].syntax.Package
		nearest := -1
		for _, u := range p.kept() {
			first, _, _ := strings.Cut(u.file.render(u.node.Pos(), u.node.End()), "\n")
			if i := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, first) }); i > nearest {
				pos = u.node.Pos()
				nearest = i
			}
		}
		return fmt.Errorf("%v: this would not compile in a bundle for Go %s: %s", p.fset.Position(pos), p.release[2:], e.Msg)
	}
	return err
}
