package main

import (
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
			self, err := os.Executable()
			check(err)
			args := []string{self, "-run", w.name, "-side", s.name, "-data", *dataDir}
			if s.command != nil {
				args = s.command()
			}
			got := results[i].run(args, s.whole)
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

// build compiles a C++ file, a Go package or, for NAME.bundle, the bundle of an
// example. It does so once, and returns the program.
func build(source string) string {
	program := filepath.Join(scratch, filepath.Base(source)+".bin")
	if _, err := os.Stat(program); err != nil {
		cmd := exec.Command("go", "build", "-o", program, source)
		if filepath.Ext(source) == ".cpp" {
			cmd = exec.Command("g++", "-O2", "-w", "-o", program, source)
		}
		if name, ok := strings.CutSuffix(source, ".bundle"); ok {
			file := filepath.Join(scratch, name+".go")
			check(exec.Command(build(module+"/cmd/bundle"), "-o", file, module+"/examples/"+name).Run())
			cmd = exec.Command("go", "build", "-o", program, file)
		}
		cmd.Stderr = os.Stderr
		check(cmd.Run())
	}
	return program
}

// cpp is a side that cpp/peers.cpp implements.
func cpp(name string, args ...string) side {
	return side{name: name, command: func() []string { return append([]string{build("cpp/peers.cpp")}, args...) }}
}

// A table prints results as Markdown, and remembers the library's.
type table map[string]result

func newTable() table {
	fmt.Println("| Workload | Side | Time, ms | Time ÷ first side's | Peak, MB |")
	fmt.Println("|---|---|--:|--:|--:|")
	return table{}
}

func (t table) add(w workload, results []result) {
	t[w.name] = results[0]
	for i, r := range results {
		name, note, ratio := "", "", ""
		if i == 0 {
			name = w.name
		} else {
			var ratios []float64
			for round, s := range r.seconds {
				ratios = append(ratios, s/results[0].seconds[round])
			}
			ratio = fmt.Sprintf("%.2f", median(ratios))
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
