// Bench runs the library beside the code that a user would otherwise pick, and
// prints a table of ratios. Run it from this folder:
//
//	go run . [-data DIR] [-reference DIR] [-run REGEXP] [-rounds N] [-against COMMIT]
//
// Each run of each side is a new process, so all start cold and have a peak
// memory of their own. It needs Linux and g++.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"runtime/pprof"
	"slices"
	"time"
)

var (
	dataDir   = flag.String("data", os.Getenv("STATESPACE_DATA"), "`folder` with rome99.gr, movingai, grids, terrain and noip2013")
	reference = flag.String("reference", "", "`folder` with the published colorsquares.cpp and slidepuzzle.cpp")
	pattern   = flag.String("run", "", "run only the workloads that match this `regexp`")
	rounds    = flag.Int("rounds", 5, "runs of each side")
	against   = flag.String("against", "", "compare the library with that of this `commit`, and not with other code")
	only      = flag.String("side", "", "run this side of the workload named by -run, once, in this process")
	profile   = flag.String("cpuprofile", "", "with -side, write a profile to this `file`")
)

// A workload is a problem and the ways to solve it. The library's comes first.
type workload struct {
	name  string
	needs []*string // flags without which it is skipped
	sides []side
	tenth string // the workload of the same shape with a tenth of the states
}

// A side is one way to solve a workload. It has one of prepare and command.
type side struct {
	name string

	// prepare makes the input, and returns the work to time. That returns a
	// function that sums up the result, after the clock has stopped.
	prepare func() job

	// command returns another program to run. If whole is set, the whole process
	// is timed and its output is the answer; otherwise it prints a report.
	command func(library) []string
	whole   bool

	library *library // nil for that of the working tree
}

type job func() func() answer

// solving returns a side whose answer takes no time to sum up.
func solving[In any](name string, input func() In, solve func(In) answer) side {
	return side{name: name, prepare: func() job {
		in := input()
		return func() func() answer {
			a := solve(in)
			return func() answer { return a }
		}
	}}
}

// An answer is what all sides of a workload must agree on.
type answer struct {
	states int64 // how many were reached
	sum    int64 // of their distances
	path   int64 // the cost of one path that was rebuilt
}

func workloads() []workload {
	return slices.Concat(
		everydayWorkloads(), gridWorkloads(), crowdWorkloads(), fieldWorkloads(), astarWorkloads(), bfsWorkloads(), dijkstraWorkloads(),
		graphWorkloads(), pruneWorkloads(), distsWorkloads(), shortWorkloads(),
		simpleWorkloads(), workersWorkloads(), dfsWorkloads(), bellmanFordWorkloads(), beamWorkloads(),
		programWorkloads(), idaWorkloads(), growthWorkloads(),
	)
}

// A report measures workloads, and prints the results as Markdown.
type report interface {
	add(workload)
	finish()
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	if *only != "" {
		runHere()
		return
	}
	match, err := regexp.Compile(*pattern)
	check(err)
	if *rounds < 1 {
		log.Fatal("-rounds must be at least 1")
	}
	scratch, err = os.MkdirTemp("", "statespace-bench")
	check(err)
	var out report
	if *against != "" {
		out = newComparison(*against)
	} else {
		out = newTable()
	}
	for _, w := range workloads() {
		switch {
		case !match.MatchString(w.name):
		case slices.ContainsFunc(w.needs, func(flag *string) bool { return *flag == "" }):
			log.Printf("skipping %s: it needs -data or -reference", w.name)
		default:
			out.add(w)
		}
	}
	out.finish()
	check(os.RemoveAll(scratch))
}

// runHere runs one side and prints its report: nanoseconds, then the answer.
func runHere() {
	for _, w := range workloads() {
		for _, s := range w.sides {
			if w.name != *pattern || s.name != *only || s.prepare == nil {
				continue
			}
			work := s.prepare()
			if *profile != "" {
				f, err := os.Create(*profile)
				check(err)
				check(pprof.StartCPUProfile(f))
			}
			begin := time.Now()
			sumUp := work()
			elapsed := time.Since(begin)
			pprof.StopCPUProfile()
			a := sumUp()
			fmt.Println(elapsed.Nanoseconds(), a.states, a.sum, a.path)
			return
		}
	}
	log.Fatalf("workload %q has no Go side %q", *pattern, *only)
}

func check(err error) {
	if err != nil {
		os.RemoveAll(scratch)
		log.Fatal(err)
	}
}

// random is SplitMix64, which the C++ peers use to make the same inputs.
type random uint64

func (r *random) below(n int) int {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return int((z ^ z>>31) % uint64(n))
}
