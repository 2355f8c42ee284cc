package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
)

// vetFinding matches, for example, "slices.Repeat requires go1.23 or later".
var vetFinding = regexp.MustCompile(`(\w+)\.(\w+) requires go([\d.]+) or later`)

// vetRelease refuses a bundle that uses a newer standard library than the judge's. It
// is for a Go without the lists that newerAPI reads, such as one that the go command
// has downloaded. Its vet knows the same facts, but is slower to ask.
func (p *program) vetRelease(text string) error {
	dir, err := os.MkdirTemp("", "bundle")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	err = cmp.Or(
		os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module bundle\n\ngo "+p.release[2:]+"\n"), 0o666),
		os.WriteFile(filepath.Join(dir, "main.go"), []byte(text), 0o666))
	if err != nil {
		return err
	}
	vet := exec.Command(filepath.Join(p.goroot, "bin", "go"), "vet", "-stdversion", ".")
	vet.Dir = dir
	vet.Env = append(os.Environ(), "GOTOOLCHAIN=local", "GOWORK=off", "GOFLAGS=-mod=mod", "GO111MODULE=on")
	out, err := vet.CombinedOutput()
	if finding := vetFinding.FindStringSubmatch(string(out)); finding != nil {
		p.refuseByName(finding[1], finding[2], "go"+finding[3])
		return p.refusal
	}
	if err != nil {
		return fmt.Errorf("cannot tell whether %s has all that the program uses: go vet: %v\n%s", p.release, err, out)
	}
	return nil
}

// refuseByName refuses the first use of something in the standard library.
func (p *program) refuseByName(pkgName, name, release string) {
	pos := p.main.files[0].syntax.Package
	for _, u := range p.kept() {
		for _, use := range u.uses {
			if obj := use.object; use.node != nil && obj.Name() == name && obj.Pkg() != nil && obj.Pkg().Name() == pkgName {
				p.refuseNewer(use.node.Pos(), pkgName+"."+name, release)
			}
		}
	}
	p.refuseNewer(pos, pkgName+"."+name, release)
}
