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

var cases = map[string]string{
	"1 1 1 1 3\n1 2 4 8 21\n1 1 1 100 500\n7 20 53 94 395\n1 1 1 1 0\n0\n": "Case 1: 3\nCase 2: 7\nCase 3: Impossible\nCase 4: 11\nCase 5: 0\n",

	"":                            "",
	"0\n1 1 1 1 3":                "",
	"0 5 0 0 5":                   "Case 1: 2\n",
	"\ufeff\r\n1\t1 1 1 3 \r\n\n": "Case 1: 3\n",
	"1 1 1 1 3\n\n1 2 4":          "Case 1: 3\n" + `line 3: found 3 values, want the 5 of "b r g y w"`,
	"1 1 1 1 3.5":                 `line 1: "3.5" is not a whole number`,
	"1 1 1 1 -3":                  "line 1: a number is negative",
}

func TestInput(t *testing.T) {
	for input, want := range cases {
		st.Equal(t, input, output(input, false), want)
	}
}

func TestShow(t *testing.T) {
	st.Equal(t, "drawing", output("1 5 5 5 6", true),
		"Case 1: 2\nstep 1: blue at row 1, column 1\nB..\n...\n...\n\nstep 2: red at row 1, column 2\nBR.\n...\n...\n\n")
}

func FuzzInput(f *testing.F) {
	for input := range cases {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		st.Equal(t, "with CRLF", output(strings.ReplaceAll(input, "\n", "\r\n"), true), output(input, true))
	})
}
