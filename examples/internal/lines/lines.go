// Package lines reads the input of the example programs.
package lines

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
)

// ErrLoneReturn is the cause of any error about a line with a carriage return inside it.
var ErrLoneReturn = errors.New("lines end with a carriage return alone; save the file with LF or CRLF")

// A Reader gives the lines of a text that are not blank, without the space round them
// or a byte-order mark.
type Reader struct {
	scanner *bufio.Scanner
	maxLine int
	number  int
	text    string
}

// NewReader returns a Reader that refuses a line of more than maxLine bytes.
func NewReader(r io.Reader, maxLine int) *Reader {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(nil, maxLine)
	return &Reader{scanner: scanner, maxLine: maxLine}
}

// Next moves to the next line, and returns false at the end or after an error.
func (r *Reader) Next() bool {
	r.text = ""
	for r.text == "" {
		r.number++
		if !r.scanner.Scan() {
			return false
		}
		r.text = strings.TrimSpace(strings.TrimPrefix(r.scanner.Text(), "\ufeff"))
	}
	return true
}

// Text returns the line.
func (r *Reader) Text() string { return r.text }

// Number returns the number of the line, from 1. At the end it is one past the last.
func (r *Reader) Number() int { return r.number }

// Err returns why Next returned false, or nil if the text has ended.
func (r *Reader) Err() error {
	if r.scanner.Err() == bufio.ErrTooLong {
		return fmt.Errorf("the line is longer than %d bytes", r.maxLine)
	}
	return r.scanner.Err()
}

// Blame adds the number of the line to an error about the text. If reading has
// failed, it reports that instead. It returns nil if all is well.
func (r *Reader) Blame(err error) error {
	if err != nil && strings.Contains(r.text, "\r") {
		err = ErrLoneReturn
	}
	if readErr := r.Err(); readErr != nil {
		err = readErr
	}
	if err == nil {
		return nil
	}
	return fmt.Errorf("line %d: %w", r.number, err)
}
