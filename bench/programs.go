package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
)

const module = "github.com/statespace/statespace"

func programWorkloads() []workload {
	list := []workload{
		contest("colorsquares", "1000-cases", colorCases),
		contest("slidepuzzle", "open", slideInput(30, 500, 0)),
		contest("slidepuzzle", "15%-fixed", slideInput(30, 500, 15)),
	}
	for _, name := range []string{"puzzle15", "puzzle19"} {
		w := contest("slidepuzzle", name, func(w io.Writer) {
			text, err := os.ReadFile(filepath.Join(*dataDir, "noip2013", name+".in"))
			check(err)
			w.Write(text)
		})
		w.needs = append(w.needs, dataDir)
		list = append(list, w)
	}
	// These boards are too large for the published program. Each has ten times the
	// cells of the one before.
	tenth := ""
	for _, n := range []int{100, 316, 1000} {
		w := contest("slidepuzzle", fmt.Sprintf("%dx%d", n, n), slideInput(n, 20, 30))
		list = append(list, workload{name: w.name, sides: w.sides[:1], tenth: tenth})
		tenth = w.name
	}
	return append(list, workload{name: "census/pocketcube", sides: []side{pocketCube("statespace", 2), pocketCube("statespace, one core", 1)}})
}

func pocketCube(name string, cores int) side {
	return side{name: name, whole: true, command: func(l library) []string {
		return []string{"env", fmt.Sprint("GOMAXPROCS=", cores), l.build(module + "/examples/pocketcube")}
	}}
}

// contest times a whole program beside the published one.
func contest(program, name string, input func(io.Writer)) workload {
	run := func(label, source string) side {
		return side{name: label, whole: true, command: func(l library) []string {
			f, err := os.Create(filepath.Join(scratch, "input"))
			check(err)
			w := bufio.NewWriter(f)
			input(w)
			check(w.Flush())
			check(f.Close())
			return []string{l.build(source), "<" + f.Name()}
		}}
	}
	return workload{name: program + "/" + name, needs: []*string{reference}, sides: []side{
		run("statespace", module+"/examples/"+program),
		run("published C++", filepath.Join(*reference, program+".cpp")),
		run("statespace, bundled", program+".bundle"),
	}}
}

func colorCases(w io.Writer) {
	r := random(1)
	for range 1000 {
		s := []int{1 + r.below(100), 1 + r.below(100), 1 + r.below(100), 1 + r.below(100)}
		slices.Sort(s)
		fmt.Fprintln(w, s[0], s[1], s[2], s[3], r.below(1001))
	}
	fmt.Fprintln(w, 0)
}

func slideInput(n, queries, percentFixed int) func(io.Writer) {
	return func(w io.Writer) {
		r := random(1)
		var cells []int32
		fmt.Fprintln(w, n, n, queries)
		for i := range n * n {
			digit := "0"
			if r.below(100) >= percentFixed {
				digit, cells = "1", append(cells, int32(i))
			}
			io.WriteString(w, digit+" \n"[(i%n+1)/n:][:1])
		}
		for k := 0; k < queries; {
			e, s, t := int(cells[r.below(len(cells))]), int(cells[r.below(len(cells))]), int(cells[r.below(len(cells))])
			if e != s {
				fmt.Fprintln(w, e/n+1, e%n+1, s/n+1, s%n+1, t/n+1, t%n+1)
				k++
			}
		}
	}
}
