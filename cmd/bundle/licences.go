package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

var licenceNames = []string{"LICENSE", "LICENSE.txt", "LICENSE.md", "LICENCE", "COPYING"}

// licences returns comments with the licence of each module that has library code in
// the bundle. A text that several modules share is given once.
func (p *program) licences() string {
	var texts []string
	modules := map[string][]string{} // by text
	seen := map[string]bool{}
	for _, u := range p.kept() {
		m := u.pkg.Module
		if u.pkg == p.main || m == nil || seen[m.Path] {
			continue
		}
		seen[m.Path] = true
		if text := licenceOf(u.pkg); text != "" {
			if modules[text] == nil {
				texts = append(texts, text)
			}
			modules[text] = append(modules[text], m.Path)
		}
	}
	var comments strings.Builder
	for _, text := range texts {
		owners := strings.Join(modules[text], " and ")
		comments.WriteString("// This file includes code from " + owners + ", under this licence:\n//\n")
		for _, line := range strings.Split(text, "\n") {
			// The bar keeps a line from being read as a directive, such as +build.
			comments.WriteString(strings.TrimSpace("// | "+printable(line)) + "\n")
		}
		comments.WriteString("\n")
	}
	return comments.String()
}

// licenceOf returns the licence of a package's module, or "". It finds the module from
// the package's own folder, because one in a vendor folder is listed without any.
func licenceOf(p *pkg) string {
	dir := strings.TrimSuffix(p.Dir, filepath.FromSlash(strings.TrimPrefix(p.ImportPath, p.Module.Path)))
	for _, name := range licenceNames {
		if text, err := os.ReadFile(filepath.Join(dir, name)); err == nil {
			return strings.TrimSpace(string(text))
		}
	}
	return ""
}

// printable replaces whatever a comment cannot hold with spaces.
func printable(line string) string {
	return strings.Map(func(r rune) rune {
		if strconv.IsPrint(r) {
			return r
		}
		return ' '
	}, line)
}
