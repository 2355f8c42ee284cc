package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"
)

// scratch is the folder for programs and inputs.
var scratch string

// A result is the measurements of one side, one for each round.
type result struct{ seconds, bytes []float64 }

// measure runs the sides in turn, round after round, so that a slow spell of
// the machine falls on all alike, and checks that they agree.
func measure(w workload) []result {
	results := make([]result, len(w.sides))
	var first string
	for round := range *rounds {
		for i, s := range w.sides {
			got := results[i].run(s.arguments(w), s.whole)
			if round == 0 && i == 0 {
				first = got
			}
			if got != first {
				check(fmt.Errorf("%s: %s answers %.200q, but %s %.200q", w.name, s.name, got, w.sides[0].name, first))
			}
		}
	}
	return results
}

// arguments returns the command that runs a side once.
func (s side) arguments(w workload) []string {
	lib := *cmp.Or(s.library, &library{folder: scratch, modFile: "go.mod"})
	if s.command != nil {
		return s.command(lib)
	}
	return []string{lib.build(module + "/bench"), "-run", w.name, "-side", s.name, "-data", *dataDir}
}

// timeOver returns the median of the ratios between the times of two sides in one round.
func (r result) timeOver(other result) float64 {
	var ratios []float64
	for round, s := range r.seconds {
		ratios = append(ratios, s/other.seconds[round])
	}
	return median(ratios)
}

// run runs a command and returns its answer. A last argument such as "<file" is
// its standard input.
func (r *result) run(args []string, whole bool) string {
	cmd := exec.Command(args[0], args[1:]...)
	if name, ok := strings.CutPrefix(args[len(args)-1], "<"); ok {
		f, err := os.Open(name)
		check(err)
		defer f.Close()
		cmd.Args, cmd.Stdin = args[:len(args)-1], f
	}
	// A child's peak starts from that of this process, so bring that down.
	debug.FreeOSMemory()
	check(os.WriteFile("/proc/self/clear_refs", []byte("5"), 0))
	cmd.Stderr = os.Stderr
	begin := time.Now()
	out, err := cmd.Output()
	elapsed := time.Since(begin)
	check(err)
	text := string(out)
	if !whole {
		_, err = fmt.Sscan(text, &elapsed)
		check(err)
		_, text, _ = strings.Cut(text, " ")
	}
	r.seconds = append(r.seconds, elapsed.Seconds())
	r.bytes = append(r.bytes, float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)*1024)
	return text
}

// A library is one version of statespace.
type library struct {
	folder  string // for the programs that are built on it
	modFile string // which says where it is
}

// build compiles a C++ file, a Go package or, for NAME.bundle, the bundle of an
// example. It does so once, and returns the program.
func (l library) build(source string) string {
	program := filepath.Join(l.folder, filepath.Base(source)+".bin")
	if _, err := os.Stat(program); err == nil {
		return program
	}
	cmd := exec.Command("go", "build", "-modfile", l.modFile, "-o", program, source)
	if filepath.Ext(source) == ".cpp" {
		cmd = exec.Command("g++", "-O2", "-w", "-o", program, source)
	}
	if name, ok := strings.CutSuffix(source, ".bundle"); ok {
		file := filepath.Join(l.folder, name+".go")
		check(exec.Command(l.build(module+"/cmd/bundle"), "-o", file, module+"/examples/"+name).Run())
		cmd = exec.Command("go", "build", "-o", program, file)
	}
	mustRun(cmd)
	return program
}

func mustRun(cmd *exec.Cmd) {
	cmd.Stderr = os.Stderr
	check(cmd.Run())
}

// cpp is a side that cpp/peers.cpp implements.
func cpp(name string, args ...string) side {
	return side{name: name, command: func(l library) []string { return append([]string{l.build("cpp/peers.cpp")}, args...) }}
}

// A table compares the sides of each workload, and remembers the results of the library.
type table map[string]result

func newTable() table {
	fmt.Println("| Workload | Side | Time, ms | Time ÷ first side's | Peak, MB |")
	fmt.Println("|---|---|--:|--:|--:|")
	return table{}
}

func (t table) finish() {}

func (t table) add(w workload) {
	results := measure(w)
	t[w.name] = results[0]
	for i, r := range results {
		name, note, ratio := "", "", ""
		if i == 0 {
			name = w.name
		} else {
			ratio = fmt.Sprintf("%.2f", r.timeOver(results[0]))
		}
		if small, ok := t[w.tenth]; ok {
			note = fmt.Sprintf(" (time ×%.1f, memory ×%.1f)", median(r.seconds)/median(small.seconds), median(r.bytes)/median(small.bytes))
		}
		fmt.Printf("| %s | %s%s | %.1f | %s | %.1f |\n", name, w.sides[i].name, note, median(r.seconds)*1e3, ratio, median(r.bytes)/1e6)
	}
}

func median(xs []float64) float64 {
	xs = slices.Sorted(slices.Values(xs))
	return (xs[(len(xs)-1)/2] + xs[len(xs)/2]) / 2
}
