// Package terminal shows the progress of the example programs, on one line that is
// rewritten in place.
package terminal

import (
	"fmt"
	"io"
	"os"
)

const eraseRest = "\x1b[K"

// Status returns where to show progress: standard error if that is a terminal, and
// otherwise nowhere.
func Status() io.Writer {
	if info, err := os.Stderr.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		return os.Stderr
	}
	return io.Discard
}

// Show replaces the line.
func Show(status io.Writer, format string, args ...any) {
	fmt.Fprintf(status, format+eraseRest+"\r", args...)
}

// Clear erases the line, before other output.
func Clear(status io.Writer) { fmt.Fprint(status, eraseRest) }
