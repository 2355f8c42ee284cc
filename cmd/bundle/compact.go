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
	s, file := scan(text, 0)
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

// compact removes all the white space that the compiler does not need.
func compact(text string) string {
	s, _ := scan(text, scanner.ScanComments)
	var out strings.Builder
	previous, separator := "", ""
	for {
		_, tok, literal := s.Scan()
		if literal == "" {
			literal = tok.String()
		}
		switch {
		case tok == token.EOF:
			return out.String() + "\n"
		case tok == token.SEMICOLON && literal == "\n":
			separator = "\n"
			continue
		case tok == token.RBRACE && separator == "\n":
			separator = ""
		case separator == "" && wouldMerge(previous, literal):
			separator = " "
		}
		out.WriteString(separator + literal)
		previous, separator = literal, ""
		if tok == token.COMMENT {
			previous = ""
			out.WriteString("\n")
		}
	}
}

// wouldMerge reports whether two tokens would be read otherwise with no space between them.
func wouldMerge(a, b string) bool {
	s, file := scan(a+b, scanner.ScanComments)
	s.Scan()
	second, _, _ := s.Scan()
	return a != "" && (file.Offset(second) != len(a) || s.ErrorCount > 0)
}

func scan(text string, mode scanner.Mode) (*scanner.Scanner, *token.File) {
	s, file := new(scanner.Scanner), token.NewFileSet().AddFile("", -1, len(text))
	s.Init(file, []byte(text), nil, mode)
	return s, file
}
