package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/statespace/statespace/examples/internal/judge"
	st "github.com/statespace/statespace/internal/searchtest"
)

// output returns what the program prints, followed by its error.
func output(input string, show bool) string {
	var out strings.Builder
	if err := judge.Run(run, strings.NewReader(input), &out, show); err != nil {
		fmt.Fprint(&out, err)
	}
	return out.String()
}

func TestJudgeFiles(t *testing.T) {
	for _, file := range st.Data(t, "noip2013/*.in") {
		st.Equal(t, file, output(st.Read(t, file), false), st.Read(t, strings.TrimSuffix(file, ".in")+".ans"))
	}
}

const board = "2 3 2\n1 1 0\n1 1 1\n"

var cases = map[string]string{
	board + "1 1 1 2 2 1\n1 1 1 2 1 3\n":             "4\n-1\n",
	"\ufeff2\t3 1\r\n\r\n110\r\n111 \r\n1 1 2 2 2 2": "0\n",

	"":                                      `line 1: the input ends (EOF), want "n m q"`,
	"2 3 2\n1 1 0\n":                        "line 3: the input ends (EOF), want a row of the board",
	"2 3 2\n1 1\n":                          "line 2: found 2 cells in the row, want 3",
	"9999999 9999999 1\n":                   "line 1: a board must have 1 to 4194304 cells, not 9999999×9999999",
	"1 99999999999999999999 1":              "line 1: the number 99999999999999999999 is out of range",
	"1 1 -1":                                "line 1: the number of queries is negative",
	board + "1 1 1 2 2 1\n":                 "4\n" + `line 5: query 2: the input ends (EOF), want "ex ey sx sy tx ty"`,
	board + "1 1 1 2 2 1\n1 1 x":            "4\n" + `line 5: query 2: "x" is not a whole number`,
	board + "1 1 1 2 2\n":                   `line 4: query 1: found 5 values, want the 6 of "ex ey sx sy tx ty"`,
	board + "1 3 1 2 2 1\n":                 "line 4: query 1: the blank is on a fixed cell",
	board + "1 1 1 2 0 1\n":                 "line 4: query 1: the target is off the board",
	board + "1 1 1 2 1 1\n1 1 1 2 1 1\n1 1": "1\n1\nline 6: the input goes on after its 2 queries",
}

func TestInput(t *testing.T) {
	for input, want := range cases {
		st.Equal(t, input, output(input, false), want)
	}
	st.Equal(t, "a long line", output(strings.Repeat("1", 17<<20), false), "line 1: the line is longer than 16777216 bytes")
}

func TestShow(t *testing.T) {
	st.Equal(t, "drawing", output("1 4 1\n0111\n1 2 1 4 1 3", true), "2\nmove 0\n#_TP\n\nmove 1\n#o_P\n\nmove 2\n#oP_\n\n")
}

func FuzzInput(f *testing.F) {
	for input := range cases {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		st.Equal(t, "with CRLF", output(strings.ReplaceAll(input, "\n", "\r\n"), true), output(input, true))
	})
}
