package main

import (
	"context"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/statespace/statespace/bfs"
	st "github.com/statespace/statespace/internal/searchtest"
)

func output(input string) string {
	var out strings.Builder
	if err := run(strings.NewReader(input), &out, io.Discard); err != nil {
		fmt.Fprint(&out, err)
	}
	return out.String()
}

// slides reports whether steps of one piece lead from one layout to another.
func slides(from, to layout, name byte, seen map[layout]bool) bool {
	seen[from] = true
	for _, d := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
		next, ok := layout([]byte(strings.ReplaceAll(string(from[:]), string(name), "."))), true
		for cell, c := range from {
			if row, col := cell/4+d[0], cell%4+d[1]; c == name && ok {
				if ok = uint(row) < 5 && uint(col) < 4 && next[row*4+col] == '.'; ok {
					next[row*4+col] = name
				}
			}
		}
		if ok && !seen[next] && (next == to || slides(next, to, name, seen)) {
			return true
		}
	}
	return false
}

func TestClassic(t *testing.T) {
	parts := strings.Split(output(classic), "\n\n")
	st.Equal(t, "first line, and drawings", []any{parts[0], len(parts) - 1}, []any{"81 moves", 82})
	last, _ := read(strings.NewReader(classic))
	search := bfs.NewKeyed(newRules(), layout.shapes)
	search.Start(last)
	for _, part := range parts[2:] {
		_, drawing, _ := strings.Cut(part, "\n")
		l, err := read(strings.NewReader(drawing))
		legal := false
		for _, name := range []byte("ABHIJKOPQR") {
			legal = legal || slides(last, l, name, map[layout]bool{})
		}
		st.Equal(t, part, []any{legal, err}, []any{true, nil})
		last = l
	}
	st.Equal(t, "the exit", string(last[13:15])+string(last[17:19]), "AAAA")
	err := search.Run(context.Background())
	st.Equal(t, "layouts", []any{search.Stats().Stored, err}, []any{25955, nil})
}

var cases = map[string]string{
	"\ufeff....\r\n\r\n. . . .\n....\n.AA.\n.AA.": "0 moves\n\nmove 0\n....\n....\n....\n.AA.\n.AA.\n",

	"AA..\nAA..\nBBBB\n....\n....": "no solution\n",
	"AA..\nAA..":                   "line 3: the layout ends after 2 of its 5 rows",
	"AA.\n":                        `line 1: found "AA.", want 4 letters, digits or dots`,
	"A#..\n":                       `line 1: found "A#..", want 4 letters, digits or dots`,
	classic + "....":               "line 6: the layout goes on after its 5 rows",
	"AA..\nAA.B\nB...\n....\n....": "line 2: piece B is in separate parts; give each a name of its own",
	"AA..\nA...\n....\n....\n....": "lines 1 to 5: the layout has no 2x2 piece",
}

func TestInput(t *testing.T) {
	for input, want := range cases {
		st.Equal(t, input, output(input), want)
	}
}

func FuzzRead(f *testing.F) {
	for input := range cases {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		if l, err := read(strings.NewReader(input)); err == nil {
			newRules().Next(l, func(next layout) {
				st.Equal(t, "empty cells", strings.Count(string(next[:]), "."), strings.Count(string(l[:]), "."))
			})
		}
	})
}
