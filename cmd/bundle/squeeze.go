package main

import (
	"go/scanner"
	"go/token"
	"regexp"
	"strings"
)

var blankLines = regexp.MustCompile(`\n\s*\n`)

// squeeze removes the blank lines between tokens.
func squeeze(text string) string {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(text))
	s.Init(file, []byte(text), nil, 0)
	var out strings.Builder
	for done := 0; ; {
		pos, tok, literal := s.Scan()
		if at := file.Offset(pos); tok == token.EOF || tok == token.STRING && literal[0] == '`' {
			out.WriteString(blankLines.ReplaceAllString(text[done:at], "\n"))
			if tok == token.EOF {
				return out.String()
			}
			done = at + strings.IndexByte(text[at+1:], '`') + 2
			out.WriteString(text[at:done])
		}
	}
}
