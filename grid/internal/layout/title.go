package layout

import (
	"slices"
	"strings"
	"unicode"
)

// isTitle judges a first or last line by the other lines: by the runes that they use, and by their width.
func isTitle(r Row, others []Row) bool {
	separators, unused := only(r.Cells, func(c rune) bool { return c == ' ' || isMark(c) }), r.runesNotIn(others)
	hasOwnSeparator := separators != "" && !containsAny(others, separators)
	isForeign := 2*length(unused) > r.width() && (variety(unused) > 2 || r.spacesBefore() == 0 && (variety(unused) > 1 || strings.ContainsAny(unused, digits)))
	linesUp := slices.ContainsFunc(others, func(o Row) bool { return o.fullWidth() == r.fullWidth() || o.width() == r.width() })
	switch isSize := r.isNumbers() || strings.Trim(r.Cells, digits+" ") == "x"; {
	case r.isWords() && r.hasFields():
		drawn := slices.DeleteFunc(slices.Clone(others), func(o Row) bool { return o.hasFields() && o.isWords() }) // a title may have more lines
		return len(drawn) > 0 && (!containsAny(drawn, separators) || variety(r.runesNotIn(drawn)) > 2)
	case r.isWords() && strings.Contains(r.Cells, r.letters()): // one word, or a row of a map of letters
		sharesLetters := func(o Row) bool { return 2*length(o.letters()) > o.width() && strings.ContainsAny(o.Cells, r.Cells) }
		return !slices.ContainsFunc(others, func(o Row) bool { return linesUp && sharesLetters(o) || o.isWords() && !o.hasFields() })
	case linesUp: // as "5x3" or "// map" may by chance
		return isForeign && !r.hasLongRuns() && (isSize || separators != "") || isSize && hasOwnSeparator
	}
	return isForeign || r.isNumbers() || hasOwnSeparator && len(others) > 1 || every(others, Row.isNumbers)
}

// isWords is true of "Maze" and "Level 1.", but not of "S..AE", "TTTSWWW" or a line too long for a screen.
func (r Row) isWords() bool {
	text := only(r.Cells, func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) })
	return r.width() < 200 && 3*length(text) >= 2*(r.width()-strings.Count(r.Cells, " ")) && !r.hasLongRuns() && variety(r.letters()) > 2
}

func (r Row) hasLongRuns() bool { return 2*len(slices.Compact([]rune(r.Cells))) <= r.width() }
func (r Row) letters() string   { return only(r.Cells, unicode.IsLetter) }
func variety(text string) int   { return length(different(text)) }

func (r Row) runesNotIn(rows []Row) string {
	unused := only(different(r.Cells), func(c rune) bool { return c != ' ' && !containsAny(rows, string(c)) })
	return only(r.Cells, func(c rune) bool { return strings.ContainsRune(unused, c) })
}

func only(text string, keep func(rune) bool) string {
	return string(slices.DeleteFunc([]rune(text), func(c rune) bool { return !keep(c) }))
}

func different(text string) string {
	runes := []rune(text)
	slices.Sort(runes)
	return string(slices.Compact(runes))
}
