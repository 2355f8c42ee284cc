package layout

import (
	"slices"
	"strings"
	"unicode"
)

// isTitle reports whether a row reads as words or numbers, where the others do not.
func isTitle(r Row, others []Row) bool {
	if r.isPhrase() {
		return slices.ContainsFunc(others, func(other Row) bool { return !other.isPhrase() || !other.hasJoinedCells() })
	}
	if len(others) > 0 && r.width() != others[0].width() {
		isLoneNumber := strings.Trim(r.Cells, digits) == "" && !containsAny(others, digits)
		return isLoneNumber || r.hasWords() && !slices.ContainsFunc(others, Row.hasWords)
	}
	isOneWord := r.hasWords() && len(strings.FieldsFunc(r.Cells, isNoLetter)) == 1
	return isOneWord && len(others) > 0 && !slices.ContainsFunc(others, Row.isMostlyText)
}

// isPhrase is true of "Level 1." and "2 6", but not of "S  E" or "XXX XXX".
func (r Row) isPhrase() bool {
	isWordOrNumber := func(field string) bool { return strings.ContainsAny(field, digits) || len(differentLetters(field)) > 1 }
	fields := strings.Fields(r.Cells)
	return r.isMostlyText() && len(fields) > 1 && slices.ContainsFunc(fields, isWordOrNumber)
}

// hasWords is true of "Maze", but not of "Swww".
func (r Row) hasWords() bool { return r.isMostlyText() && len(differentLetters(r.Cells)) > 2 }

func (r Row) isMostlyText() bool {
	signs := slices.DeleteFunc([]rune(r.Cells), func(c rune) bool { return isNoLetter(c) && !unicode.IsDigit(c) })
	return 3*len(signs) >= 2*(r.width()-strings.Count(r.Cells, " "))
}

func isNoLetter(c rune) bool { return !unicode.IsLetter(c) }

func differentLetters(text string) []rune {
	letters := slices.DeleteFunc([]rune(text), isNoLetter)
	slices.Sort(letters)
	return slices.Compact(letters)
}
