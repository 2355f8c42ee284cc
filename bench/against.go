package main

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
)

// A comparison runs the first side of each workload on the working tree, and on the library of another commit.
// Both are built from today's workloads.
type comparison struct {
	earlier  library
	logSum   float64 // of the ratios
	measured int
}

func newComparison(commit string) *comparison {
	earlier := library{folder: filepath.Join(scratch, "earlier")}
	source, archive := filepath.Join(earlier.folder, "source"), filepath.Join(scratch, "earlier.tar")
	earlier.modFile = filepath.Join(earlier.folder, "go.mod")
	check(os.MkdirAll(source, 0o777))
	mustRun(exec.Command("git", "-C", "..", "archive", "-o", archive, commit))
	mustRun(exec.Command("tar", "-x", "-f", archive, "-C", source))
	mustRun(exec.Command("cp", "go.mod", "go.sum", earlier.folder))
	mustRun(exec.Command("go", "mod", "edit", "-replace", module+"="+source, earlier.modFile))
	fmt.Printf("| Workload | Time, ms | Speed ÷ that of %s | Peak, MB | Peak of %[1]s |\n", commit)
	fmt.Println("|---|--:|--:|--:|--:|")
	return &comparison{earlier: earlier}
}

func (c *comparison) add(w workload) {
	earlier := w.sides[0]
	earlier.library = &c.earlier
	w.sides = []side{w.sides[0], earlier}
	results := measure(w)
	ratio := results[1].timeOver(results[0])
	c.logSum += math.Log(ratio)
	c.measured++
	fmt.Printf("| %s | %.1f | %.2f | %.1f | %.1f |\n", w.name, median(results[0].seconds)*1e3, ratio, median(results[0].bytes)/1e6, median(results[1].bytes)/1e6)
}

func (c *comparison) finish() {
	fmt.Printf("| Geometric mean of %d | | %.2f | | |\n", c.measured, math.Exp(c.logSum/float64(c.measured)))
}
