package layout

import (
	"slices"
	"strings"
	"unicode"
)

// isTitle judges a first or last line by the map. A title is made of runes that the map does not use, and does
// not line up with it. The map is the other lines, without those that are words, for a title may have several.
func isTitle(r Row, others []Row) bool {
	separators := only(r.Cells, func(c rune) bool { return c == ' ' || isMark(c) })
	linesUp := func(rows []Row) bool { return min(differs(rows, Row.width), differs(rows, Row.fullWidth)) < 0 }
	if separators == "" && linesUp(append([]Row{r}, others...)) { // as "Maze" or "5x3" may by chance
		isWordOrSize := r.isWords() || strings.Trim(r.Cells, digits) == "x"
		return isWordOrSize && len(others) > 0 && !containsAny(others, r.Cells) && !slices.ContainsFunc(others, Row.isWords)
	}
	rows := slices.DeleteFunc(slices.Clone(others), Row.isWords)
	unused := only(different(r.Cells), func(c rune) bool { return c != ' ' && !containsAny(rows, string(c)) })
	isMostlyUnused := 2*length(only(r.Cells, func(c rune) bool { return strings.ContainsRune(unused, c) })) > r.width()
	isForeign := isMostlyUnused && (length(unused) > 1 || strings.ContainsAny(unused, digits)) || r.isWords() && length(unused) > 2
	hasOwnSeparator := separators != "" && !containsAny(rows, separators)
	return len(rows) > 0 && (isForeign || hasOwnSeparator && (r.isNumbers() || len(rows) > 1 && !linesUp(append(rows, r))))
}

// isWords is true of "Maze" and "Level 1.", but not of "S..AE" or "TTTSWWW".
func (r Row) isWords() bool {
	text := only(r.Cells, func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) })
	letters := different(only(text, unicode.IsLetter))
	isTripled := func(c rune) bool { return strings.Contains(r.Cells, string([]rune{c, c, c})) }
	return 3*length(text) >= 2*(r.width()-strings.Count(r.Cells, " ")) && length(letters) > 2 && !strings.ContainsFunc(letters, isTripled)
}

func only(text string, keep func(rune) bool) string {
	return string(slices.DeleteFunc([]rune(text), func(c rune) bool { return !keep(c) }))
}

func different(text string) string {
	runes := []rune(text)
	slices.Sort(runes)
	return string(slices.Compact(runes))
}
