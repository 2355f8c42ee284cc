// Package judge is the command line and the input reader of the two contest programs.
package judge

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/statespace/statespace/examples/internal/lines"
)

const maxLine = 16 << 20

// A Program answers the queries in its input.
type Program func(in *Input, out io.Writer, show bool) error

// Main runs p on the file named on the command line, or on standard input.
func Main(name, usage string, p Program) {
	show := flag.Bool("show", false, "draw each solution, board by board")
	flag.Usage = func() {
		fmt.Fprintf(os.Stderr, "usage: %s [-show] [FILE]\n\n%s\n", name, usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	file := os.Stdin
	var err error
	if flag.NArg() > 1 {
		flag.Usage()
		os.Exit(2)
	}
	if flag.NArg() == 1 && flag.Arg(0) != "-" {
		file, err = os.Open(flag.Arg(0))
	}
	if err == nil {
		err = Run(p, file, os.Stdout, *show)
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", name, err)
		os.Exit(1)
	}
}

// Run runs p. Whatever it has answered is written before it waits for input
// and before it fails, and its error gains the number of the last line read.
func Run(p Program, r io.Reader, w io.Writer, show bool) error {
	out := bufio.NewWriter(w)
	in := &Input{lines.NewReader(flushingReader{r, out}, maxLine)}
	err := in.reader.Blame(p(in, out, show))
	return errors.Join(err, out.Flush())
}

type flushingReader struct {
	r   io.Reader
	out *bufio.Writer
}

func (f flushingReader) Read(p []byte) (int, error) {
	f.out.Flush() // an error stays in out, for Run
	return f.r.Read(p)
}

// An Input is the lines of a program's input.
type Input struct{ reader *lines.Reader }

// Line returns the next line that is not blank. At the end of the input the
// error wraps io.EOF and says what was wanted.
func (in *Input) Line(want string) (string, error) {
	if in.reader.Next() {
		return in.reader.Text(), nil
	}
	if err := in.reader.Err(); err != nil {
		return "", err
	}
	return "", fmt.Errorf("the input ends (%w), want %s", io.EOF, want)
}

// Numbers reads line into dst. The names say what the numbers are.
func Numbers(line, names string, dst ...*int) error {
	fields := strings.Fields(line)
	for i, f := range fields[:min(len(fields), len(dst))] {
		n, err := strconv.Atoi(f)
		if errors.Is(err, strconv.ErrRange) {
			return fmt.Errorf("the number %.30s is out of range", f)
		}
		if err != nil {
			return fmt.Errorf("%.30q is not a whole number", f)
		}
		*dst[i] = n
	}
	if len(fields) != len(dst) {
		return fmt.Errorf("found %d values, want the %d of %q", len(fields), len(dst), names)
	}
	return nil
}
