// Modelcheck explores every state of the two-phase commit protocol, on all cores.
// It checks an invariant and looks for deadlocks. Run it with -h for the flags.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/examples/internal/terminal"
)

const usage = `usage: modelcheck [-n PARTICIPANTS] [-bug NAME]

Checks in every state of two-phase commit that no participant has committed while
another has aborted, and that the protocol is not stuck. If a check fails, it prints
the fewest steps that lead there, and exits with status 1.

`

// mostParticipants keeps the search within about 3 GB. Each one more takes six times that.
const mostParticipants = 10

var errFaulty = errors.New("the protocol is faulty")

func main() {
	var p protocol
	flag.IntVar(&p.participants, "n", 3, fmt.Sprint("the number of `participants`, from 1 to ", mostParticipants))
	flag.StringVar(&p.bug, "bug", "", "plant the bug with this `name`: "+hastyCommit+" or "+lostAbort)
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := validate(p); err != nil {
		fmt.Fprintln(os.Stderr, "modelcheck:", err)
		os.Exit(2)
	}
	if err := check(p, os.Stdout, terminal.Status()); err != nil {
		fmt.Fprintln(os.Stderr, "modelcheck:", err)
		os.Exit(1)
	}
}

func validate(p protocol) error {
	if p.participants < 1 || p.participants > mostParticipants {
		return fmt.Errorf("-n must be from 1 to %d, not %d", mostParticipants, p.participants)
	}
	if !slices.Contains([]string{"", hastyCommit, lostAbort}, p.bug) {
		return fmt.Errorf("-bug must be %s or %s, not %q", hastyCommit, lostAbort, p.bug)
	}
	return nil
}

func check(p protocol, out, status io.Writer) error {
	space := bfs.ActionFunc(p.steps)
	search := bfs.New(space)
	search.Workers = runtime.GOMAXPROCS(0)
	search.Progress = func(n bfs.Stats) { terminal.Show(status, "%d states found, %d explored", n.Stored, n.Expanded) }
	search.Start(state{})
	bad, _, err := search.Find(context.Background(), func(s state) bool { return !s.isConsistent() || p.isDeadlocked(s) })
	terminal.Clear(status)
	if errors.Is(err, bfs.ErrNoPath) {
		_, err = fmt.Fprintf(out, "%d states: the invariant holds, and there is no deadlock\n", search.Stats().Stored)
		return err
	}
	if err != nil {
		return err
	}

	fault := "deadlock: a participant has not finished, and nothing more can happen"
	if !bad.isConsistent() {
		fault = "the invariant is broken: one participant has committed, and another has aborted"
	}
	fmt.Fprintln(out, fault)
	for i, step := range space.Actions(search.Path(bad)) {
		fmt.Fprintf(out, "%d. %v\n", i+1, step)
	}
	return errFaulty
}
