package main

import (
	"bufio"
	"os"
	"strings"
	"testing"
)

func FuzzReader(f *testing.F) {
	f.Add("\ufeff3 5\r\n\r\nS.#.T\t7\n")
	stderr := os.Stderr
	exit = func(status int) { panic(status) }
	f.Fuzz(func(t *testing.T, input string) {
		in, line, words = bufio.NewScanner(strings.NewReader(input)), 0, nil
		in.Buffer(nil, len(input)+2)
		for n, text := range strings.Split(input, "\n") {
			for _, want := range strings.Fields(strings.TrimPrefix(text, "\ufeff")) {
				if got := word(); got != want || line != n+1 {
					t.Fatalf("%q on line %d, want %q on line %d", got, line, want, n+1)
				}
			}
		}
		defer func() {
			if os.Stderr = stderr; recover() != 1 {
				t.Error("reading past the end did not exit with status 1")
			}
		}()
		os.Stderr = nil
		number(0, 9)
	})
}
