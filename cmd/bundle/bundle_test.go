package main

import (
	"cmp"
	"fmt"
	"go/format"
	"go/scanner"
	"go/token"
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

func needGo(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the compiler")
	}
	t.Parallel()
}

func bundled(t *testing.T, args ...string) string {
	t.Helper()
	var out, errs strings.Builder
	if run(args, &out, &errs) != 0 {
		t.Fatal(errs.String())
	}
	return out.String()
}

func write(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		name = filepath.Join(dir, name)
		st.Equal(t, "write", cmp.Or(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o666)), nil)
	}
}

func mustRun(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, out)
	}
	return string(out)
}

// build compiles a package, and returns the program.
func build(t *testing.T, dir string) string {
	program := filepath.Join(t.TempDir(), "imported.exe")
	mustRun(t, exec.Command("go", "build", "-C", dir, "-o", program))
	return program
}

// judge compiles a bundle, which must be formatted.
func judge(t *testing.T, text, release string) string {
	t.Helper()
	formatted, err := format.Source([]byte(text))
	st.Equal(t, "gofmt", []any{string(formatted), err}, []any{text, nil})
	return compile(t, text, release)
}

// compile compiles a bundle outside any module. It uses the go command that
// STATESPACE_JUDGE_GO names, or else holds the usual one to the language of 1.22.
func compile(t *testing.T, text, release string) string {
	t.Helper()
	dir, command := t.TempDir(), "go"
	write(t, dir, map[string]string{"main.go": text})
	if release == "1.22" {
		command = cmp.Or(os.Getenv("STATESPACE_JUDGE_GO"), command)
	}
	cmd := exec.Command(command, "build", "-gcflags=-lang=go"+release, "-o", "bundled.exe", "main.go")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GO111MODULE=off", "GOROOT=")
	if command != "go" {
		cmd.Env = append(cmd.Env, "CGO_ENABLED=0", "GOTOOLCHAIN=local")
	}
	mustRun(t, cmd)
	return filepath.Join(dir, "bundled.exe")
}

// output returns what a program prints, and how it exits.
func output(program, dir, input string, args ...string) string {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stdin = dir, strings.NewReader(input)
	out, err := cmd.CombinedOutput()
	return fmt.Sprint(string(out), err)
}

func TestPrograms(t *testing.T) {
	needGo(t)
	const examples, user = "../../examples/", "testdata/user/"
	for _, c := range []struct {
		dir, args, input string
		want             string // the output, if no other test checks it
		most             int    // bytes
		has, lacks       []string
		isQuick          bool // it runs without STATESPACE_LONG
	}{
		{dir: examples + "colorsquares", args: "-show sample.txt", most: 64_000},
		{dir: examples + "slidepuzzle", args: "-show sample.txt", most: 64_000, has: []string{"// | Copyright (c) 2026 The statespace authors"}},
		{dir: examples + "gridmap", args: "sample.map sample.scen"},
		{dir: examples + "klotski"},
		{dir: examples + "pocketcube"},
		{dir: examples + "modelcheck", args: "-n 6"},
		{dir: user + "searches"},
		{dir: user + "options"},
		{dir: user + "jumps", most: usualLimit},
		{dir: user + "flood", most: usualLimit},
		{dir: examples + "fifteen", input: "0 2 1 3 4 5 6 7 8 9 10 11 12 13 14 15\n"},
		{dir: examples + "templates/grid", input: "3 5\r\nS.#.T\r\n..#..\r\n.....\r\n", want: "8\n", most: 6000},
		{dir: examples + "templates/zeroone", input: "3 5\nS#.#T\n.#.##\n.#...\n", want: "2\n", most: 15_000},
		{dir: examples + "templates/edges", input: "\ufeff4 4\n1 2 2\n\n2 4 9\n3 2 4\n3\t4 1", want: "7\n1 2 3 4\n", most: 16_000, has: []string{"//go:noinline\nfunc"}, isQuick: true},
		{dir: examples + "templates/slide", input: "2 3 1\n1 1 0\n1 1 1\n1 1 1 2 2 1\n", want: "4\n", most: luoguLimit},
		{dir: examples + "templates/keys", input: "1 7\nb.A.@.a\n", want: "8\n"},
		{dir: user + "names", has: []string{"// Names clash", "This comment stays", "a trailing comment stays", "type Stack struct", "f.Println"},
			lacks: []string{"nreached", "goes with it", "library comment", "go:build"}},
		{dir: user + "loops", has: []string{"// a comment"}, lacks: []string{`"iter"`}},
		{dir: user + "order", has: []string{"// independent needs"}},
		{dir: user + "hidden"},
		{dir: user + "methods", lacks: []string{"Unreached", "AllShortest", "math/big"}},
	} {
		t.Run(filepath.Base(c.dir), func(t *testing.T) {
			if !c.isQuick {
				st.Long(t)
			}
			t.Parallel()
			text := bundled(t, c.dir)
			if c.most != 0 && len(text) > c.most {
				t.Errorf("%d bytes, want at most %d", len(text), c.most)
			}
			for _, s := range c.has {
				st.Equal(t, "has "+s, strings.Contains(text, s), true)
			}
			for _, s := range c.lacks {
				st.Equal(t, "has "+s, strings.Contains(text, s), false)
			}
			program, args, input := build(t, c.dir), strings.Fields(c.args), c.input
			if filepath.Base(c.dir) == "fifteen" {
				input += "4 1 2 3 5 6 10 7 8 9 0 11 12 13 14 15\n"
			}
			want, submission := output(program, c.dir, input, args...), judge(t, text, "1.22")
			st.Equal(t, "output", output(submission, c.dir, input, args...), want)
			if !strings.HasSuffix(want, c.want+"<nil>") || c.want != "" && want != c.want+"<nil>" {
				t.Errorf("the program printed %q, want %q", want, c.want)
			}
			if c.want != "" {
				st.Equal(t, "bad input", output(submission, c.dir, "\n0 0"), output(program, c.dir, "\n0 0"))
				st.Equal(t, "bad input", strings.HasPrefix(output(program, c.dir, "\n0 0"), "line 2: want a number from 1 to"), true)
			}
			smallest := compile(t, bundled(t, "-limit", "1", c.dir), "1.22")
			st.Equal(t, "output at its smallest", output(smallest, c.dir, input, args...), want)
		})
	}
}

// Each name is that of a function which belongs to one feature. The program "options" of TestPrograms uses them all.
func TestUnusedFeaturesAreLeftOut(t *testing.T) {
	needGo(t)
	for _, c := range []struct {
		dir     string
		isQuick bool // it runs without STATESPACE_LONG
		names   []string
	}{
		{"../../examples/templates/slide", true, []string{"saveFirst", "PopByRank", "Actions", "ActionFunc", "bindTo", "bindUnit", "useWorkers", "AllShortest"}},
		{"testdata/user/jumps", true, []string{"beginFirstRound", "learn", "useClosest", "useStraight", "addCellsBeside", "aimAtAny", "placeLandmarks", "halfWeight", "stepOut", "smooth"}},
		{"testdata/user/searches", false, []string{"NewAliases", "aliasStepper"}},
	} {
		t.Run(filepath.Base(c.dir), func(t *testing.T) {
			if !c.isQuick {
				st.Long(t)
			}
			p, err := load(c.dir, options{release: "go1.22"})
			st.Equal(t, "load", err, nil)
			p.split()
			p.shake()
			isKept := map[string]bool{}
			for _, u := range p.units {
				if f := u.function(); f != nil {
					isKept[f.Name.Name] = isKept[f.Name.Name] || u.kept
				}
			}
			for _, name := range c.names {
				kept, exists := isKept[name]
				st.Equal(t, name+" exists, and is kept", []bool{exists, kept}, []bool{true, false})
			}
		})
	}
}

func TestGridsFitLuoguWhenAsked(t *testing.T) {
	st.Long(t)
	needGo(t)
	for _, program := range []string{"flood", "jumps"} {
		if text := bundled(t, "-limit", "50000", "testdata/user/"+program); len(text) > luoguLimit {
			t.Errorf("%s: %d bytes, want at most %d", program, len(text), luoguLimit)
		}
	}
}

// A bundle is type-checked before it is written, which shows a clash without the compiler.
func TestShortNamesDoNotClash(t *testing.T) {
	needGo(t)
	st.Equal(t, "a library's local", strings.Contains(bundled(t, "-short", "testdata/user/names"), "var parts []string"), false)
}

func TestReadable(t *testing.T) {
	needGo(t)
	const dir = "testdata/user/names"
	text := bundled(t, dir+"/main.go", "-readable")
	st.Equal(t, "a library's local", strings.Contains(text, "var parts []string"), true)
	st.Equal(t, "the user's code is first", strings.Index(text, "func main()") < strings.Index(text, "func Describe"), true)
	st.Equal(t, "output", output(judge(t, text, "1.22"), dir, ""), output(build(t, dir), dir, ""))
}

func TestNewerGo(t *testing.T) {
	st.Long(t)
	needGo(t)
	st.Equal(t, "output", output(judge(t, bundled(t, "-go", "1.23", "testdata/user/newer"), "1.23"), ".", ""), "2\n1\n<nil>")
}

func TestLeetCode(t *testing.T) {
	needGo(t)
	for file, driver := range map[string]string{
		"../../examples/templates/leetcode/solution.go": `func main() { println(openLock(nil, "0002")) }`,
		"testdata/user/judge/solution.go":               "type TreeNode struct{ Left, Right *TreeNode }\n\nfunc main() { println(minDepth(&TreeNode{Left: new(TreeNode)})) }",
	} {
		text := "package main\n\n" + bundled(t, "-leetcode", file) + "\n" + driver + "\n"
		st.Equal(t, file, output(judge(t, text, "1.22"), ".", ""), "2\n<nil>")
	}
}

const goMod = "module m\n\ngo 1.23\n"

func TestOddFiles(t *testing.T) {
	st.Long(t)
	needGo(t)
	dir := t.TempDir()
	write(t, dir, map[string]string{
		"go.mod":   goMod,
		"LICENSE":  "Odd\rfunc init() { panic(1) } \ufeff\x00\xff\r\n",
		"a.go":     "\ufeff// Saved on Windows.\r\npackage main; import \"m/lib\"; import \"text/template\"; import \"os\"\r\nfunc unused() {}; func main() { for v := range lib.One { println(v, b) }; template.Must(template.New(\"\").Parse(\"{{.Found}}\")).Execute(os.Stdout, lib.T{}) }\r\n",
		"b.go":     "\ufeffpackage main\r\n\r\nvar (a, b = 1, `x\r\ny`; c = 2) // the end",
		"lib/l.go": "\ufeff/* two\r\nlines */ package lib // here\r\n\r\ntype T struct{}\r\nfunc (T) Found() int { return 5 }\r\nfunc One(yield func(int) bool) { _ = 0 /* \r\n */ yield(1) } // last",
	})
	st.Equal(t, "output", output(judge(t, bundled(t, dir), "1.22"), dir, ""), "1 x\ny\n5<nil>")
}

func TestRefusals(t *testing.T) {
	needGo(t)
	const head = "package main\nfunc one(yield func(int) bool) { yield(1) }\n"
	for want, files := range map[string]map[string]string{
		"main.go:3:15: undefined: x":         {"main.go": head + "func main() { x() }"},
		"main.go:3:14: expected":             {"main.go": head + "func main() {"},
		"main.go:2:8: ":                      {"main.go": "package main\nimport \"m/missing\"\nfunc main() { missing.F() }"},
		"main.go:1:1: this is not a package": {"main.go": head},
		"main.go:2:8: cgo cannot":            {"main.go": "package main\nimport \"C\"\nfunc main() {}"},
		"f.s:1: assembly and object files cannot be bundled (m imports m/a imports m/b)": {
			"main.go": "package main\nimport _ \"m/a\"\nfunc main() {}",
			"a/a.go":  "package a\nimport _ \"m/b\"",
			"b/b.go":  "package b",
			"b/f.s":   "",
		},
		"h.go:3:6: the judge supplies T, but": {
			"main.go": "package main\nimport \"m/h\"\nfunc main() { T := 1; _, _ = T, h.T(1) }",
			"h/h.go":  "package h\n//bundle:omit\ntype T int",
		},
		"main.go:1:1: //go:debug cannot": {"main.go": "//go:debug panicnil=1\npackage main\nfunc main() {}"},
		"the method Clear from package sync, which an interface asks for, needs Go 1.23": {
			"main.go": "package main\nimport \"sync\"\ntype T struct{ sync.Map }\nfunc main() { _, ok := any(new(T)).(interface{ Clear() }); println(ok) }",
		},
		"the method OverflowInt from package reflect, which an interface asks for, needs Go 1.23": {
			"main.go": "package main\nimport \"reflect\"\nfunc main() { var _ interface{ OverflowInt(int64) bool } = reflect.TypeOf(0) }",
		},
		"main.go:3:33: reflect.CanSeq needs": {"main.go": "package main\nimport \"reflect\"\nfunc main() { reflect.TypeOf(0).CanSeq() }"},
		"main.go:4:19: slices.Repeat needs":  {"main.go": "// Code generated by a tool. DO NOT EDIT.\npackage main\nimport \"slices\"\nfunc main() { _ = slices.Repeat([]int{}, 1) }"},
		"f.s:1: assembly":                    {"main.go": head + "func main() {}", "f.s": ""},
		"main.go:3:1: //go:embed cannot":     {"main.go": "package main\nimport _ \"embed\"\n//go:embed go.mod\nvar s string\nfunc main() {}"},
		"main.go:3:31: defer in a loop":      {"main.go": head + "func main() { for range one { defer println() } }"},
		"main.go:3:31: recover in a loop":    {"main.go": head + "func main() { for range one { recover() } }"},
		"main.go:3:25: this loop cannot":     {"main.go": head + "func main() { int := 1; for range one { _ = int } }"},
		"main.go:3:19: slices.Repeat needs":  {"main.go": "package main\nimport \"slices\"\nfunc main() { _ = slices.Repeat([]int{}, 1) }"},
		"main.go:3:15: iter.Pull needs":      {"main.go": "package main\nimport \"iter\"\nfunc main() { iter.Pull[int](nil) }"},
		"main.go:3:29: sync.Clear needs":     {"main.go": "package main\nimport \"sync\"\nfunc main() { new(sync.Map).Clear() }"},
		"main.go:3:55: the loop variable p":  {"main.go": "//go:build go1.21\npackage main\nfunc main() { for _, p := range [][1]int{} { println(&p[0]) } }"},
		"main.go:4:1: this would not compile": {
			"main.go": "package main\nimport \"m/h\"\ntype P = h.P\nfunc main() { var _ struct{ P } = h.V }",
			"h/h.go":  "package h\ntype P int\nvar V struct{ P }",
		},
		"main.go:2:49: the loop variable i": {"main.go": "package main\nfunc main() { for i := 0; i < 1; i++ { println(&i) } }", "go.mod": "module m\ngo 1.21\n"},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			if regexp.MustCompile("cgo|embed|sync|reflect").MatchString(want) {
				st.Long(t) // they compile or vet more of the standard library
			}
			dir := t.TempDir()
			write(t, dir, map[string]string{"go.mod": goMod, "kept.txt": "before"})
			write(t, dir, files)
			if strings.Contains(want, "cgo") && mustRun(t, exec.Command("go", "env", "CGO_ENABLED")) != "1\n" {
				t.Skip("cgo is off")
			}
			var out, errs strings.Builder
			kept := filepath.Join(dir, "kept.txt")
			if status := run([]string{"-o", kept, dir}, &out, &errs); status != 1 || !strings.Contains(errs.String(), want) {
				t.Errorf("status %d and message %q, want %q", status, errs.String(), want)
			}
			st.Equal(t, "outputs", out.String()+st.Read(t, kept), "before")
		})
	}
}

func TestConstraintsThatReferToEachOther(t *testing.T) {
	st.Long(t)
	needGo(t)
	if version.Compare(runtime.Version(), "go1.26") < 0 {
		t.Skip("they need Go 1.26")
	}
	dir := t.TempDir()
	write(t, dir, map[string]string{
		"go.mod":  "module m\ngo 1.26\n",
		"main.go": "package main\ntype A[P B[P]] interface{ a() }\ntype B[Q A[Q]] interface{ a() }\ntype T int\nfunc (T) a() {}\nfunc main() { var x A[T] = T(1); x.a() }",
	})
	var out, errs strings.Builder
	status := run([]string{dir}, &out, &errs)
	st.Equal(t, errs.String(), []any{status, strings.Contains(errs.String(), "main.go:2:6: a type whose constraints refer back to it needs Go 1.26")}, []any{1, true})
	st.Equal(t, "for a newer Go than this", strings.Contains(bundled(t, "-go", "1.99", dir), "type B[Q A[Q]]"), true)
}

func TestAnOldBundlerSaysSo(t *testing.T) {
	_, err := releaseToCheck("go1.22", "go1.26.1 X:nodwarf5", "go1.23.4")
	st.Equal(t, "error", fmt.Sprint(err), "this bundler was built by go1.23, and cannot read the packages of go1.26; install it again")
	st.Equal(t, "a newer one", fmt.Sprint(releaseToCheck("go1.25", "go1.24rc1", "devel go1.27-abc")), "go1.24<nil>")
}

func TestOutputFile(t *testing.T) {
	needGo(t)
	dir := t.TempDir()
	const source = "package main\n\nfunc main() {}\n"
	write(t, dir, map[string]string{"go.mod": goMod, "main.go": source + "\nfunc unused() {}\n"})
	main, out := filepath.Join(dir, "main.go"), filepath.Join(dir, "out.txt")
	st.Equal(t, "written", bundled(t, "-o", out, main)+st.Read(t, out), source)
	var errs strings.Builder
	st.Equal(t, "over the source", []any{run([]string{"-o", main, main}, &errs, &errs), strings.Contains(errs.String(), "would overwrite")}, []any{1, true})
	for args, want := range map[string]string{"-go 1.21": "1.21 is too old", "-go new": "is not a version", "-short -readable": "contradict", "-limit 0": "is not a size"} {
		errs.Reset()
		status := run(append(strings.Fields(args), main), &errs, &errs)
		st.Equal(t, errs.String(), []any{status, strings.Contains(errs.String(), want)}, []any{2, true})
	}
}

func TestWarnings(t *testing.T) {
	needGo(t)
	dir := t.TempDir()
	write(t, dir, map[string]string{
		"go.mod": goMod,
		"a.go":   "package a\nimport \"m/h\"\ntype P struct{ h.P }\nfunc min() int { return h.F(1) }",
		"h/h.go": "package h\ntype P int\nfunc F(n int) int { return min(n, 2) }",
	})
	var out, errs strings.Builder
	st.Equal(t, "status", run([]string{"-leetcode", dir}, &out, &errs), 0)
	for _, want := range []string{"a.go:3:18: warning: the embedded field P becomes P2", "a.go:4:6: warning: min hides a built-in"} {
		st.Equal(t, errs.String(), strings.Contains(errs.String(), want), true)
	}
}

// squeeze must change nothing but the space between tokens.
func FuzzSqueeze(f *testing.F) {
	f.Add("var a = `x\n\ny`\n\n\nvar b = '`'\r\n\r\nvar c = \"`\"")
	tokens := func(text string) (list []string) {
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile("", -1, len(text)), []byte(text), nil, scanner.ScanComments)
		for _, tok, literal := s.Scan(); tok != token.EOF; _, tok, literal = s.Scan() {
			if list = append(list, tok.String()+literal); tok == token.COMMENT || s.ErrorCount > 0 {
				return nil // it is given valid code, without comments
			}
		}
		return list
	}
	f.Fuzz(func(t *testing.T, text string) {
		if want := tokens(text); want != nil {
			st.Equal(t, "tokens", tokens(squeeze(text)), want)
		}
	})
}

// Each template carries its own copy of the reader, so that it is one file. The
// copy in grid is the one that is fuzzed.
func TestTemplatesHaveOneReader(t *testing.T) {
	reader := func(template string) string {
		text := st.Read(t, "../../examples/templates/"+template+"/main.go")
		return text[strings.LastIndex(text, "var ("):]
	}
	st.Equal(t, "edges", reader("edges"), reader("grid"))
	st.Equal(t, "zeroone", reader("zeroone"), reader("grid"))
	st.Equal(t, "keys", reader("keys"), reader("grid"))
	st.Equal(t, "slide", reader("slide"), reader("grid"))
}
