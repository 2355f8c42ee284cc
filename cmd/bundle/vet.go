package main

import (
	"cmp"
	"fmt"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Only go vet knows which release added each part of the standard library.

// vetFinding matches, for example, "slices.Repeat requires go1.23 or later". A method is "sync.Clear"
// up to Go 1.26, and "sync.(*Map).Clear" since.
var vetFinding = regexp.MustCompile(`: (\w+)\.(?:\S+\.)?(\w+) requires (go[\d.]+) or later`)

// A novelty is something in the standard library that the judge's Go lacks.
type novelty struct{ pkg, name, release string }

// novelties returns those that a program names.
func (p *program) novelties(text string) (found []novelty, err error) {
	dir, err := os.MkdirTemp("", "bundle")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	text = strings.ReplaceAll(text, "DO NOT EDIT", "DO_NOT_EDIT") // vet skips a file that says so
	err = cmp.Or(
		os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module bundle\n\ngo "+p.release[2:]+"\n"), 0o666),
		os.WriteFile(filepath.Join(dir, "main.go"), []byte(text), 0o666))
	if err != nil {
		return nil, err
	}
	vet := exec.Command(filepath.Join(p.goroot, "bin", "go"), "vet", "-stdversion", ".")
	vet.Dir = dir
	vet.Env = append(os.Environ(), "GOTOOLCHAIN=local", "GOWORK=off", "GOFLAGS=-mod=mod", "GO111MODULE=on")
	out, err := vet.CombinedOutput()
	for _, match := range vetFinding.FindAllStringSubmatch(string(out), -1) {
		found = append(found, novelty{match[1], match[2], match[3]})
	}
	if err != nil && found == nil {
		return nil, fmt.Errorf("cannot tell whether %s has all that the program uses: go vet: %v\n%s", p.release, err, out)
	}
	return found, nil
}

// vetRelease refuses a bundle that names a novelty, at its first use in the source.
func (p *program) vetRelease(text string) error {
	found, err := p.novelties(text)
	if found == nil {
		return err
	}
	n := found[0]
	for _, u := range p.kept() {
		for _, use := range u.uses {
			if obj := use.object; use.node != nil && obj.Name() == n.name && obj.Pkg() != nil && obj.Pkg().Name() == n.pkg {
				p.refuseNewer(use.node.Pos(), n.pkg+"."+n.name, n.release)
			}
		}
	}
	p.refuseNewer(p.main.files[0].syntax.Package, n.pkg+"."+n.name, n.release)
	return p.refusal
}

// isWorthABlankImport reports whether a path is that of a standard package which the
// judge's Go has, and which is more than types and generic functions.
func (p *program) isWorthABlankImport(path string) bool {
	i := slices.IndexFunc(p.std, func(pkg *types.Package) bool { return pkg.Path() == path })
	if i < 0 {
		return false
	}
	scope := p.std[i].Scope()
	probe := fmt.Sprintf("package main\nimport p %q\n", path)
	functions := 0
	for _, name := range scope.Names() {
		if f, ok := scope.Lookup(name).(*types.Func); ok && f.Exported() && f.Signature().TypeParams() == nil {
			probe += "var _ = p." + name + "\n"
			functions++
		}
	}
	if functions == 0 {
		return !slices.ContainsFunc(scope.Names(), token.IsExported) // as time/tzdata has no names
	}
	missing, err := p.novelties(probe)
	p.refusal = cmp.Or(p.refusal, err)
	return len(missing) < functions
}
