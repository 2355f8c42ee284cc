package main

import (
	"bufio"
	"os"
	"strings"
	"testing"

	st "github.com/statespace/statespace/internal/searchtest"
)

// Each template carries its own copy of the reader, so that it is one file.
func TestReadersAreTheSame(t *testing.T) {
	reader := func(template string) string {
		text := st.Read(t, "../"+template+"/main.go")
		return text[strings.LastIndex(text, "var ("):]
	}
	st.Equal(t, "edges", reader("edges"), reader("grid"))
	st.Equal(t, "keys", reader("keys"), reader("grid"))
}

func FuzzReader(f *testing.F) {
	f.Add("\ufeff3 5\r\n\r\nS.#.T\t7\n")
	st.Set(f, &exit, func(int) { panic("exit") })
	f.Fuzz(func(t *testing.T, input string) {
		st.Set(t, &os.Stderr, nil)
		in, line, words = bufio.NewScanner(strings.NewReader(input)), 0, nil
		in.Buffer(nil, len(input)+2)
		for n, text := range strings.Split(input, "\n") {
			for _, want := range strings.Fields(strings.TrimPrefix(text, "\ufeff")) {
				if got := word(); got != want || line != n+1 {
					t.Fatalf("%q on line %d, want %q on line %d", got, line, want, n+1)
				}
			}
		}
		st.Panics(t, "exit", func() { number(0, 9) })
	})
}
