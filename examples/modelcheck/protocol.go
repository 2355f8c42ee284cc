package main

import "fmt"

// This is the two-phase commit of Lamport's TLA+ specification TwoPhase. Each
// participant prepares or aborts on its own. The manager commits once it has heard
// that all are prepared, or aborts at any time before, and the participants follow.

// A set has a bit for each participant.
type set uint16

type decision uint8

const (
	undecided decision = iota
	commit
	abort
)

// A state is that of the whole system. A participant that is in none of the first
// three sets is still working.
type state struct {
	prepared, committed, aborted set

	announced set // those that have sent "prepared"; a message stays for ever
	heard     set // those whose message the manager has received

	decision decision // the manager's, which it sends as it makes it
}

// A step names what happened. Participants count from 1.
type step struct {
	action      string
	participant int
}

func (s step) String() string {
	if s.participant == 0 {
		return s.action
	}
	return fmt.Sprintf(s.action, s.participant)
}

// The bugs that can be planted.
const (
	hastyCommit = "hasty-commit" // the manager does not wait for the last participant
	lostAbort   = "lost-abort"   // a prepared participant misses the order to abort
)

type protocol struct {
	participants int
	bug          string
}

func (p protocol) everyone() set { return 1<<p.participants - 1 }

// steps calls take for each step that can happen next and changes the state.
func (p protocol) steps(s state, take func(state, step)) {
	offer := func(action string, participant int, to state) {
		if to != s {
			take(to, step{action, participant})
		}
	}
	if s.decision == undecided {
		awaited := p.everyone()
		if p.bug == hastyCommit {
			awaited >>= 1
		}
		if s.heard&awaited == awaited {
			offer("the manager commits", 0, s.deciding(commit))
		}
		offer("the manager aborts", 0, s.deciding(abort))
	}
	for i := range p.participants {
		one := set(1) << i
		if isWorking := (s.prepared|s.committed|s.aborted)&one == 0; isWorking {
			offer("participant %d prepares", i+1, s.preparing(one))
			offer("participant %d chooses to abort", i+1, s.ending(one, abort))
		}
		switch {
		case s.decision == undecided:
			offer("the manager hears that participant %d is prepared", i+1, s.hearing(one))
		case s.decision == commit && s.aborted&one == 0:
			offer("participant %d is told to commit", i+1, s.ending(one, commit))
		case s.decision == abort && !(p.bug == lostAbort && s.prepared&one != 0):
			offer("participant %d is told to abort", i+1, s.ending(one, abort))
		}
	}
}

func (s state) deciding(d decision) state {
	s.decision = d
	return s
}

func (s state) preparing(one set) state {
	s.prepared |= one
	s.announced |= one
	return s
}

func (s state) hearing(one set) state {
	s.heard |= s.announced & one
	return s
}

func (s state) ending(one set, d decision) state {
	s.prepared &^= one
	if d == commit {
		s.committed |= one
	} else {
		s.aborted |= one
	}
	return s
}

// isConsistent is the invariant: no participant has committed while another has aborted.
func (s state) isConsistent() bool { return s.committed == 0 || s.aborted == 0 }

// isDeadlocked reports whether nothing can happen although some participant has
// not finished.
func (p protocol) isDeadlocked(s state) bool {
	if s.decision == undecided || s.committed|s.aborted == p.everyone() {
		return false // the manager can still abort, or all have finished
	}
	stuck := true
	p.steps(s, func(state, step) { stuck = false })
	return stuck
}
