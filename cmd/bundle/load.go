package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// A program is the user's package and all that it imports.
type program struct {
	options
	fset     *token.FileSet
	info     *types.Info // of all the packages in pkgs
	pkgs     []*pkg      // those to inline, in order of initialisation; main is last
	main     *pkg
	std      []*types.Package
	importer types.Importer // of the standard library
	goroot   string
	refusal  error

	units    []*unit
	unitOf   map[types.Object]*unit
	standard map[string][]*types.Signature // by Id, the methods of the standard library's interfaces
	names    *names
	extra    []string // declarations that the bundler adds
}

// A moduleInfo is what go list says of a module.
type moduleInfo struct {
	Path, GoVersion string
	Main            bool // it is the user's own
}

// A pkg is a package, as "go list" describes it and once it is checked.
type pkg struct {
	ImportPath, Name, Dir, Export        string
	Standard, DepOnly                    bool
	GoFiles, CgoFiles, SFiles, SysoFiles []string
	Imports                              []string
	ImportMap                            map[string]string
	Module                               *moduleInfo
	Error                                *struct{ Pos, Err string }

	isLibrary bool // it is one of this library's own
	types     *types.Package
	files     []*file
}

func (p *program) files() (all []*file) {
	for _, pkg := range p.pkgs {
		all = append(all, pkg.files...)
	}
	return all
}

// refuse records the first thing that cannot be bundled.
func (p *program) refuse(pos token.Pos, format string, args ...any) {
	if p.refusal == nil {
		p.refusal = fmt.Errorf("%v: %s", p.fset.Position(pos), fmt.Sprintf(format, args...))
	}
}

func (p *program) warn(pos token.Pos, format string, args ...any) {
	fmt.Fprintf(p.warnings, "bundle: %v: warning: %s\n", p.fset.Position(pos), fmt.Sprintf(format, args...))
}

func load(target string, opts options) (*program, error) {
	dir := ""
	if info, err := os.Stat(target); err == nil && info.IsDir() {
		dir, target = target, "." // it may be in another module
	} else if err == nil {
		dir, target = filepath.Split(target)
	}
	env, err := goCommand(dir, "env", "GOROOT", "GOVERSION")
	if err != nil {
		return nil, err
	}
	goroot, local, _ := strings.Cut(strings.TrimSpace(string(env)), "\n")
	if opts.release, err = releaseToCheck(opts.release, local, runtime.Version()); err != nil {
		return nil, err
	}
	listed, err := list(dir, target)
	if err != nil {
		return nil, err
	}
	p := &program{options: opts, fset: token.NewFileSet(), goroot: goroot, info: &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		Selections: map[*ast.SelectorExpr]*types.Selection{}, Scopes: map[ast.Node]*types.Scope{},
		Instances: map[*ast.Ident]types.Instance{},
	}}
	p.importer = importer.ForCompiler(p.fset, "gc", func(path string) (io.ReadCloser, error) {
		if listed[path] == nil {
			return nil, errors.New("the program does not import it")
		}
		return os.Open(listed[path].Export)
	})
	for _, pkg := range initOrder(listed) {
		if !pkg.DepOnly {
			if p.main != nil || pkg.Standard {
				return nil, fmt.Errorf("%s is not one package of your own", target)
			}
			p.main = pkg
		}
		if err := p.add(pkg, listed); err != nil {
			return nil, err
		}
	}
	if p.main == nil {
		return nil, fmt.Errorf("%s matches no package", target)
	}
	p.markLibrary()
	return p, nil
}

func goCommand(dir string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		err = errors.New(cmp.Or(strings.TrimSpace(stderr.String()), err.Error()))
	}
	return out, err
}

// list finds and compiles the target and its imports, and returns them by path.
func list(dir, target string) (map[string]*pkg, error) {
	out, err := goCommand(dir, "list", "-e", "-deps", "-export", "-json", "--", target)
	listed := map[string]*pkg{}
	for decoder := json.NewDecoder(bytes.NewReader(out)); err == nil && decoder.More(); {
		pkg := new(pkg)
		err = decoder.Decode(pkg)
		listed[pkg.ImportPath] = pkg
	}
	return listed, err
}

// add reads and checks a package whose imports have been added.
func (p *program) add(pkg *pkg, listed map[string]*pkg) error {
	if !pkg.Standard {
		for _, name := range slices.Concat(pkg.GoFiles, pkg.CgoFiles) {
			if err := p.parse(pkg, filepath.Join(pkg.Dir, name)); err != nil {
				return err
			}
		}
		for _, name := range slices.Concat(pkg.SFiles, pkg.SysoFiles) {
			return fmt.Errorf("%s:1: assembly and object files cannot be bundled (%s)", filepath.Join(pkg.Dir, name), importChain(listed, pkg))
		}
	}
	if e := pkg.Error; e != nil {
		return errors.New(strings.TrimPrefix(e.Pos+": "+strings.TrimSpace(e.Err), ": "))
	}
	var err error
	if pkg.Standard {
		if pkg.types, err = p.importer.Import(pkg.ImportPath); err != nil {
			return err
		}
		p.std = append(p.std, pkg.types)
		return nil
	}
	pkg.types, err = p.check(pkg, types.Config{}, p.info)
	p.pkgs = append(p.pkgs, pkg)
	return err
}

// The settings for //go:debug differ between releases, and a judge may put its own code first.
var refusedDirectives = []string{"//go:embed", "//go:linkname", "//go:debug"}

func (p *program) parse(pkg *pkg, name string) error {
	text, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	syntax, err := parser.ParseFile(p.fset, name, text, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	f := &file{syntax: syntax, token: p.fset.File(syntax.Pos()), text: string(text)}
	if !p.hasIterators() {
		f.nameBlankTypeParameters()
	}
	pkg.files = append(pkg.files, f)
	for _, spec := range syntax.Imports {
		if spec.Path.Value == `"C"` {
			p.refuse(spec.Pos(), "cgo cannot be bundled")
		}
	}
	for _, group := range syntax.Comments {
		for _, c := range group.List {
			if directive := strings.Fields(c.Text)[0]; slices.Contains(refusedDirectives, directive) {
				p.refuse(c.Pos(), "%s cannot be bundled", directive)
			}
		}
	}
	return p.refusal
}

type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }

func (p *program) check(from *pkg, config types.Config, info *types.Info) (*types.Package, error) {
	config.Importer = importerFunc(func(path string) (*types.Package, error) {
		path = cmp.Or(from.ImportMap[path], path)
		if i := slices.IndexFunc(p.pkgs, func(q *pkg) bool { return q.ImportPath == path }); i >= 0 {
			return p.pkgs[i].types, nil
		}
		return p.importer.Import(path)
	})
	var syntax []*ast.File
	for _, f := range from.files {
		syntax = append(syntax, f.syntax)
	}
	return config.Check(from.ImportPath, p.fset, syntax, info)
}

// inlined reports whether a package is one of those being bundled.
func (p *program) inlined(t *types.Package) bool {
	return slices.ContainsFunc(p.pkgs, func(q *pkg) bool { return q.types == t })
}
