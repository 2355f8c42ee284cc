package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// licenceName matches names such as LICENSE, licence.md, LICENSE-MIT, LICENSE-2.0.txt,
// MIT-LICENSE and COPYING.LESSER, but not license.go.
var licenceName = regexp.MustCompile(`(?i)^(\w+[-_]|un)?(licen[cs]e|copying)([-_][\w-]+)?(\.\d+)*(\.(md|markdown|txt|rst|mit|bsd|apache2?|lesser|lib))?$`)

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
		found := licencesOf(u.pkg)
		if found == nil && !m.Main {
			fmt.Fprintf(p.warnings, "bundle: warning: found no licence file in the module %s\n", m.Path)
		}
		for _, text := range found {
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

// licencesOf returns the licences of a package's module. It finds the module from the
// package's own folder, because one in a vendor folder is listed without any.
func licencesOf(p *pkg) (texts []string) {
	dir := strings.TrimSuffix(p.Dir, filepath.FromSlash(strings.TrimPrefix(p.ImportPath, p.Module.Path)))
	files, _ := os.ReadDir(dir) // if that fails, the caller warns that there are none
	for _, file := range files {
		if !licenceName.MatchString(file.Name()) {
			continue
		}
		content, _ := os.ReadFile(filepath.Join(dir, file.Name()))
		if text := strings.TrimSpace(string(content)); text != "" && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts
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
