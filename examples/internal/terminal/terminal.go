// Package terminal shows the progress of the example programs.
package terminal

import (
	"fmt"
	"io"
	"os"
)

// A Status is a line of progress that is rewritten in place. The zero value shows nothing.
type Status struct{ w io.Writer }

// Stderr returns a Status on standard error if that is a terminal, and otherwise
// the zero Status.
func Stderr() Status {
	if info, err := os.Stderr.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		return Status{os.Stderr}
	}
	return Status{}
}

// On returns a Status that writes to w.
func On(w io.Writer) Status { return Status{w} }

// Show replaces the line.
func (s Status) Show(format string, args ...any) {
	if s.w != nil {
		const eraseRest = "\x1b[K"
		fmt.Fprintf(s.w, format+eraseRest+"\r", args...)
	}
}

// Clear erases the line, before other output.
func (s Status) Clear() { s.Show("") }
