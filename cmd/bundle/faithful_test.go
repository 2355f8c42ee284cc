package main

import (
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	st "github.com/statespace/statespace/internal/searchtest"
)

// module writes the files of a module called m, and returns its folder.
func module(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	write(t, dir, map[string]string{"go.mod": goMod})
	write(t, dir, files)
	return dir
}

// messages bundles a program, and returns the status and what goes to standard error.
func messages(args ...string) (int, string) {
	var out, errs strings.Builder
	status := run(args, &out, &errs)
	return status, errs.String()
}

func TestSameOutput(t *testing.T) {
	needGo(t)
	says := func(name, imports string) string {
		return "package p\n" + imports + "\nfunc init() { println(`" + name + "`) }"
	}
	type files = map[string]string
	for _, c := range []struct {
		name    string
		isQuick bool // it runs without STATESPACE_LONG
		files   files
	}{
		{"a variable that uses a library keeps its turn", false, files{
			"main.go": "package main\nimport \"m/h\"\nvar n int\nvar a = []any{n, h.Err}\nvar b = next()\n" +
				"func next() int { n++; return n }\nfunc main() { println(a[0].(int), b) }",
			"h/h.go": "package h\nimport \"errors\"\nvar Err = errors.New(`e`)",
		}},
		{"packages come in the linker's order", false, files{
			"main.go":  "package main\nimport (_ \"m/a\"; _ \"m/b\"; _ \"m/b-c\"; _ \"m/b.c\"; _ \"m/c\"; _ \"m/d\"; _ \"m/e\")\nfunc main() {}",
			"a/p.go":   says("a", `import _ "m/z"`),
			"b/p.go":   says("b", ""),
			"b-c/p.go": says("b-c", ""),
			"b.c/p.go": says("b.c", ""),
			"c/p.go":   says("c", `import _ "os"`),
			"d/p.go":   says("d", `import _ "unicode/utf8"`),
			"e/p.go":   says("e", ""),
			"z/p.go":   "package p\nvar Static = 5",
		}},
		{"a method that is never called still hides another", true, files{
			"main.go": "package main\ntype deep struct{}\nfunc (deep) M() {}\ntype mid struct{ deep }\ntype top struct{}\nfunc (top) M(int) {}\n" +
				"func main() { _, ok := any(struct{ mid; top }{}).(interface{ M() }); println(ok) }",
		}},
		{"jumps out of loops over functions", true, files{
			"main.go": "package main\nfunc count(yield func(int) bool) { for n := 0; n < 9 && yield(n); n++ {} }\n" +
				"func f() int { outer: for a := range count { for b := range count {\n" +
				"switch { case b == 1: continue; case a == 1: continue outer; case a == 3: return 7 }\n" +
				"if b == 3 { break }; println(a, b) } }; return 0 }\nfunc main() { println(f()) }",
		}},
		{"loops in methods with blank type parameters", false, files{
			"main.go": "package main\nimport \"m/h\"\ntype T[X any] []X\nconst T1 = 10\n" +
				"func (t T[X]) All(yield func(X) bool) { for _, x := range t { yield(x) } }\n" +
				"func (t T[_]) Len() (n int) { for range t.All { n += T1 }; return }\n" +
				"func main() { println(T[int]{4, 5}.Len(), new(h.Pair[int, bool]).Len()) }",
			"h/h.go": "package h\ntype Pair[X, Y any] struct{ x X; y Y }\n" +
				"func (p *Pair[X, Y]) All(yield func(X, Y) bool) { yield(p.x, p.y) }\n" +
				"func (p *Pair[_, _]) Len() (n int) { for x, y := range p.All { p.x, p.y = x, y; n++ }; return }",
		}},
		{"directives stay with their functions", false, files{
			"main.go": "package main\nimport \"m/h\"\n//go:nosplit\n\nfunc unused() {}\nvar n = h.F()\nfunc main() { println(n) }",
			"h/h.go":  "package h\nvar v = 1;\n//go:noinline\nfunc F() int { return v + w }\n//go:noinline\n\nfunc unused() {}\nvar w = 2",
		}},
		{"a standard interface with only its old methods", false, files{
			"main.go": "package main\nimport \"reflect\"\ntype T interface{ reflect.Type }\n" +
				"func main() { var t T = reflect.TypeOf(0); var n interface{ Name() string } = t; println(n.Name()) }",
		}},
		{"inference that Go 1.22 does", false, files{
			"main.go": "package main\nfunc id[T any](v T) T { return v }\nfunc to[A, B int | int8](a A) B { return B(a) }\n" +
				"func get() func(int) int { return id }\nfunc use(f func(int) int8) int8 { return f(1) }\n" +
				"func main() { var f func(int) int = id; f = id; s := []func(int) int{id[int], to[int, int], f, get()}; println(s[1](2), use(to), use(to[int]), id(3)) }",
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			if !c.isQuick {
				st.Long(t)
			}
			dir := module(t, c.files)
			want := output(build(t, dir), dir, "")
			flags := []string{"-short"}
			if st.IsLong() {
				flags = append(flags, "-readable")
			}
			for _, flag := range flags {
				st.Equal(t, flag, output(judge(t, bundled(t, flag, dir), "1.22"), dir, ""), want)
			}
		})
	}
}

// inClone copies the library to a new folder, adds some files, and returns the folder.
func inClone(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for _, name := range []string{"internal", "bfs", "grid"} {
		st.Equal(t, "copy", os.CopyFS(filepath.Join(dir, name), os.DirFS("../../"+name)), nil)
	}
	write(t, dir, map[string]string{"go.mod": st.Read(t, "../../go.mod"), "go.sum": st.Read(t, "../../go.sum")})
	write(t, dir, files)
	return dir
}

func TestAHelperInACloneIsTheUsers(t *testing.T) {
	needGo(t)
	dir := filepath.Join(inClone(t, map[string]string{
		"solution/main.go": "package main\nimport \"" + project + "internal/mine\"\ntype Point int\nfunc main() { mine.Print(mine.Printer{true}, Point(1)) }",
		"internal/mine/mine.go": "package mine\nimport \"fmt\"\ntype Printer struct{ Newline bool }\ntype Point int\ntype Place struct{ Point }\n" +
			"func Print(p Printer, v any) {\n//bundle:optional\nif p.Newline { fmt.Println() }\nfmt.Printf(`%+v`, struct{ hidden, Shown any }{v, Place{}.Point}) }",
	}), "solution")
	st.Equal(t, "output", output(judge(t, bundled(t, "-short", dir), "1.22"), dir, ""), "\n{hidden:1 Shown:0}<nil>")
	_, message := messages(dir)
	st.Equal(t, message, strings.Contains(message, "the embedded field Point becomes Point2"), true)
}

func TestPrivateNamesStayPrivate(t *testing.T) {
	st.Long(t)
	needGo(t)
	dir := filepath.Join(inClone(t, map[string]string{"solution/main.go": `package main
import ("encoding/json"; "image"; "` + project + `grid")
func main() {
	m, _ := grid.New(2, 2, grid.Four, func(image.Point) int { return 1 })
	text, err := json.Marshal(m)
	println(string(text), err == nil)
}`}), "solution")
	st.Equal(t, "output", output(judge(t, bundled(t, "-short", dir), "1.22"), dir, ""), "{} true\n<nil>")
}

func TestWhatGo127Adds(t *testing.T) {
	needGo(t)
	if version.Compare(runtime.Version(), "go1.27") < 0 {
		t.Skip("it needs Go 1.27")
	}
	const head = "package main\ntype F func(int)\ntype heap struct{ less F }\ntype outer struct{ heap }\nfunc less[T any](T) {}\n"
	for source, want := range map[string]string{
		"func main() { _ = heap{less: less} }":                    "main.go:6:30: leaving out the type arguments of less here needs Go 1.27",
		"func main() { _ = []F{less} }":                           "main.go:6:23: leaving out",
		"func main() { make(chan F, 1) <- less }":                 "main.go:6:34: leaving out",
		"func main() { _ = F(less) }":                             "main.go:6:21: leaving out",
		"func main() { _ = outer{less: nil} }":                    "requires go1.27",
		"func (heap) M[T any](T) {}\nfunc main() { heap{}.M(1) }": "requires go1.27",
	} {
		dir := module(t, map[string]string{"go.mod": "module m\ngo 1.27\n", "main.go": head + source})
		status, message := messages(dir)
		st.Equal(t, message, []any{status, strings.Contains(message, want)}, []any{1, true})
		status, message = messages("-go", "1.27", dir)
		st.Equal(t, "for Go 1.27", []any{status, message}, []any{0, ""})
	}
}

func TestOmitInAHelper(t *testing.T) {
	st.Long(t)
	needGo(t)
	const helper = "package h\n//bundle:omit\ntype TreeNode struct{ Left *TreeNode }\nfunc Depth(n *TreeNode) int { if n == nil { return 0 }; return 1 + Depth(n.Left) }"
	const driver = "\ntype TreeNode struct{ Left *TreeNode }\n\nfunc main() { println(solve(&TreeNode{new(TreeNode)})) }\n"
	for _, solution := range []string{
		"func solve(n *h.TreeNode) int { return h.Depth(n) }",
		"type TreeNode = h.TreeNode\nfunc solve(n *TreeNode) int { return h.Depth(n) }",
	} {
		dir := module(t, map[string]string{"a.go": "package a\nimport \"m/h\"\n" + solution, "h/h.go": helper})
		text := "package main\n\n" + bundled(t, "-leetcode", "-short", dir) + driver
		st.Equal(t, solution, output(judge(t, text, "1.22"), dir, ""), "2\n<nil>")
	}
}

func TestLicencesOfVendoredModules(t *testing.T) {
	st.Long(t)
	needGo(t)
	library, err := filepath.Abs("../..")
	st.Equal(t, "path", err, nil)
	dir := module(t, map[string]string{
		"go.mod":  strings.Replace(st.Read(t, "testdata/user/go.mod"), "../../../..", `"`+filepath.ToSlash(library)+`"`, 1),
		"go.sum":  st.Read(t, "../../go.sum"),
		"main.go": st.Read(t, "../../examples/templates/edges/main.go"),
		"LICENSE": "The user's own",
	})
	mustRun(t, exec.Command("go", "-C", dir, "mod", "vendor"))
	text := bundled(t, dir)
	var counts []int
	for _, phrase := range []string{"The user's own", "Permission is hereby granted", "Redistribution and use in source", "from golang.org/x/exp,"} {
		counts = append(counts, strings.Count(text, phrase))
	}
	st.Equal(t, "phrases", counts, []int{0, 1, 1, 1})
}

func TestBlankImports(t *testing.T) {
	st.Long(t)
	needGo(t)
	dir := module(t, map[string]string{"main.go": `package main
import ("crypto"; _ "crypto/sha1"; _ "iter"; _ "time/tzdata"; _ "unique")
func main() { println(crypto.SHA1.Available()) }`})
	text := bundled(t, dir)
	st.Equal(t, "imports", regexp.MustCompile(`_ ".*"`).FindAllString(text, -1), []string{`_ "crypto/sha1"`, `_ "time"`, `_ "time/tzdata"`})
	st.Equal(t, "output", output(judge(t, text, "1.22"), dir, ""), "true\n<nil>")
	dir = module(t, map[string]string{"main.go": "package main\nimport _ \"time/tzdata\"\nfunc main() {}"})
	st.Equal(t, "where nothing imports time", output(judge(t, bundled(t, dir), "1.22"), dir, ""), "<nil>")
	if version.Compare(runtime.Version(), "go1.24") >= 0 {
		dir = module(t, map[string]string{"main.go": "package main\nimport _ \"crypto/sha3\"\nfunc main() {}"})
		st.Equal(t, "a newer package", strings.Contains(bundled(t, dir), "sha3"), false)
	}
}

func TestNewerDeclarations(t *testing.T) {
	st.Long(t)
	needGo(t)
	for _, c := range []struct{ source, older, needs string }{
		{"type A[T any] = []T\nfunc main() { _ = A[int]{} }", "1.23", "1.24"},
		{"type A[T A[T]] interface{ M(T) }\nfunc f[T A[T]]() {}\ntype B int\nfunc (B) M(B) {}\nfunc main() { f[B]() }", "1.25", "1.26"},
	} {
		if version.Compare(runtime.Version(), "go"+c.needs) < 0 {
			continue
		}
		dir := module(t, map[string]string{"go.mod": "module m\ngo " + c.needs, "main.go": "package main\n" + c.source})
		status, message := messages("-go", c.older, dir)
		st.Equal(t, message, []any{status, strings.Contains(message, "needs Go "+c.needs)}, []any{1, true})
		status, message = messages("-go", c.needs, dir)
		st.Equal(t, "for Go "+c.needs, []any{status, message}, []any{0, ""})
	}
}

func TestNamesAreShortenedOnlyToFit(t *testing.T) {
	st.Long(t)
	needGo(t)
	helper := func(uses int) string {
		return "package h\nfunc F() (aVeryLongNameIndeed int) {\n" + strings.Repeat("aVeryLongNameIndeed++\n", uses) + "return }"
	}
	for _, c := range []struct {
		uses      int
		flag      string
		keepsName bool
		says      string
	}{
		{1, "", true, ""},
		{1, "-short", false, ""},
		{2400, "", true, "Luogu"},
		{2400, "-limit=50000", false, "shortening"},
		{2400, "-limit=60000", true, ""},
		{2400, "-limit=1000", false, "shortening limit"},
		{3000, "", false, "shortening"},
		{3000, "-readable", true, "limit Luogu"},
	} {
		dir := module(t, map[string]string{"main.go": "package main\nimport \"m/h\"\nfunc main() { h.F() }", "h/h.go": helper(c.uses)})
		var out, errs strings.Builder
		status := run(append(strings.Fields(c.flag), dir), &out, &errs)
		says := regexp.MustCompile(`shortening|the limit|Luogu`).FindAllString(errs.String(), -1)
		got := []any{status, strings.Contains(out.String(), "aVeryLongName"), strings.ReplaceAll(strings.Join(says, " "), "the ", "")}
		st.Equal(t, fmt.Sprint(c), got, []any{0, c.keepsName, c.says})
	}
}

func TestLicenceNames(t *testing.T) {
	for _, name := range strings.Fields("LICENSE license LICENCE.md LICENSE-MIT License.TXT LICENSE.MIT LICENSE-APACHE-2.0.txt MIT-LICENSE UNLICENSE COPYING copying.lesser") {
		st.Equal(t, name, licenceName.MatchString(name), true)
	}
	for _, name := range strings.Fields("license.go license_test.go check-license.sh licensed README") {
		st.Equal(t, name, licenceName.MatchString(name), false)
	}
}

func TestEveryLicenceIsKeptOrMissed(t *testing.T) {
	needGo(t)
	dir := module(t, map[string]string{
		"go.mod":   goMod + "require (\nx.example/two v0.0.0\nx.example/none v0.0.0\n)\nreplace x.example/two => ./two\nreplace x.example/none => ./none\n",
		"main.go":  "package main\nimport (\"m/own\"; \"x.example/two\"; \"x.example/none\")\nfunc main() { own.F(); two.F(); none.F() }",
		"own/f.go": "package own\nfunc F() {}",

		"two/go.mod":      "module x.example/two",
		"two/f.go":        "package two\nfunc F() {}",
		"two/LICENSE-MIT": "The first terms",
		"two/licence.md":  "The second terms",
		"none/go.mod":     "module x.example/none",
		"none/license.go": "package none\nfunc F() {}",
	})
	var out, errs strings.Builder
	status := run([]string{dir}, &out, &errs)
	st.Equal(t, "bundle", []any{status, strings.Count(out.String(), " terms"), errs.String()},
		[]any{0, 2, "bundle: warning: found no licence file in the module x.example/none\n"})
}
