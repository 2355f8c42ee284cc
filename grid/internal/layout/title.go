package layout

import (
	"slices"
	"strings"
	"unicode"
)

// isTitle reports whether a row reads as words or numbers, where the others do not.
func isTitle(r Row, others []Row) bool {
	switch {
	case r.isPhrase():
		return slices.ContainsFunc(others, func(other Row) bool { return !other.isPhrase() || !other.hasJoinedCells() })
	case strings.Trim(r.Cells, digits) == "":
		return !containsAny(others, digits) && differs(append([]Row{r}, others...), Row.width) == 1
	}
	return r.isWord() && len(others) > 0 && !slices.ContainsFunc(others, Row.isWord)
}

const digits = "0123456789"

// isPhrase is true of "Level 1." and "2 6", but not of "S  E" or "XXX XXX".
func (r Row) isPhrase() bool {
	isWordOrNumber := func(field string) bool { return strings.ContainsAny(field, digits) || len(differentLetters(field)) > 1 }
	fields := strings.Fields(r.Cells)
	return r.isMostlyText() && len(fields) > 1 && slices.ContainsFunc(fields, isWordOrNumber)
}

// isWord is true of "Maze", but not of "Swww".
func (r Row) isWord() bool { return r.isMostlyText() && len(differentLetters(r.Cells)) > 2 }

func (r Row) isMostlyText() bool {
	isSymbol := func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }
	return 2*len(slices.DeleteFunc([]rune(r.Cells), isSymbol)) > r.width()-strings.Count(r.Cells, " ")
}

func differentLetters(text string) []rune {
	letters := slices.DeleteFunc([]rune(text), func(c rune) bool { return !unicode.IsLetter(c) })
	slices.Sort(letters)
	return slices.Compact(letters)
}
