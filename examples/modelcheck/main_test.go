package main

import (
	"fmt"
	"io"
	"strings"
	"testing"

	st "github.com/statespace/statespace/internal/searchtest"
)

func output(p protocol) string {
	var out strings.Builder
	if err := check(p, &out, io.Discard); err != nil {
		fmt.Fprint(&out, err)
	}
	return out.String()
}

// While the manager is undecided, each participant is working, prepared but
// unheard, heard, or aborted. After an abort it may also have followed that from
// either prepared state, and after a commit it is prepared or committed.
func TestCorrectProtocol(t *testing.T) {
	undecided, aborted, committed := 1, 1, 1
	for n := 1; n <= 6; n++ {
		undecided *= 4
		aborted *= 6
		committed *= 2
		want := fmt.Sprintf("%d states: the invariant holds, and there is no deadlock\n", undecided+aborted+committed)
		st.Equal(t, "output", output(protocol{participants: n}), want)
	}
	st.Equal(t, "the published count", strings.Fields(output(protocol{participants: 3}))[0], "288")
}

func TestPlantedBugs(t *testing.T) {
	st.Equal(t, hastyCommit, output(protocol{2, hastyCommit}), `the invariant is broken: one participant has committed, and another has aborted
1. participant 1 prepares
2. the manager hears that participant 1 is prepared
3. the manager commits
4. participant 1 is told to commit
5. participant 2 chooses to abort
the protocol is faulty`)
	st.Equal(t, lostAbort, output(protocol{2, lostAbort}), `deadlock: a participant has not finished, and nothing more can happen
1. the manager aborts
2. participant 1 prepares
3. participant 2 prepares
the protocol is faulty`)
}

func TestBadFlags(t *testing.T) {
	st.Equal(t, "-n", fmt.Sprint(validate(protocol{participants: 11})), "-n must be from 1 to 10, not 11")
	st.Equal(t, "-bug", fmt.Sprint(validate(protocol{3, "x"})), `-bug must be hasty-commit or lost-abort, not "x"`)
}
