package grid

import (
	"fmt"
	"image"
	"strings"
	"testing"

	st "github.com/statespace/statespace/internal/searchtest"
)

func usualCost(_ image.Point, r rune) int {
	switch r {
	case '#':
		return Wall
	case '~':
		return 1000
	}
	return 1
}

func parse(t testing.TB, text string, moves Moves) *Map {
	m, err := Parse(text, moves, usualCost)
	st.Equal(t, "Parse", err, nil)
	return m
}

// cellsOf returns the runes that Parse takes for cells, with / between rows, or else the error.
func cellsOf(text string) string {
	var cells strings.Builder
	_, err := Parse(text, Four, func(p image.Point, r rune) int {
		if p.X == 0 && p.Y > 0 {
			cells.WriteByte('/')
		}
		cells.WriteRune(r)
		return 1
	})
	if err != nil {
		return err.Error()
	}
	return cells.String()
}

func TestLayoutIsNeverACell(t *testing.T) {
	for _, rows := range [][]string{{"S..", "##.", "E.."}, {"é.#"}, {"S", "E"}, {"12", "34"}, {"SE..", "TTTT", "...."}} {
		for _, separator := range []string{"", " ", ",", ";", "\t", ", ", " ; "} {
			for _, frame := range [][3]string{{"", "", ""}, {"\t\t", "", "\t"}, {"  ", "", "  "}, {"", "  ", " "}, {"\t ", "\t\r", "\r\n\r\n"}} {
				text := "\ufeff\n"
				for _, row := range rows {
					text += frame[0] + strings.Join(strings.Split(row, ""), separator) + frame[1] + "\n"
				}
				text += frame[2]
				st.Equal(t, fmt.Sprintf("%q", text), cellsOf(text), strings.Join(rows, "/"))
			}
		}
	}
}

func TestTextsThatReadAsTheyLook(t *testing.T) {
	for text, want := range map[string]string{
		"S.\n\t##\n\tE.":                 "S./##/E.",
		"S. \n##\nE.   ":                 "S./##/E.",
		"S,.,\n#,#,":                     "S./##",
		"..,.\n.,,.":                     "..,./.,,.",
		"  ###\n###.#\n#@ $ #\n####\n  ": "  ### /###.# /#@ $ #/####  ",
		"\t  ###\n\t###.#\n\t#####":      "  ###/###.#/#####",
		"####  \n# @####   \n#####":      "####   /# @####/#####  ",
		" ## \n#  # \n#  \n":             " ## /#  #/#   ",
		"S #\n  #\n# E":                  "S #/  #/# E",
		"S. \n###":                       "S. /###",
		"S#E\n   \n###":                  "S#E/   /###",
		" xx\nx..x":                      " xx /x..x",
		"XXX XXX\nX   X X\nXXXXX X":      "XXX XXX/X   X X/XXXXX X",
		"Swww\n.##.\n...E":               "Swww/.##./...E",
		"ab\n#a b#\n#####":               "ab   /#a b#/#####",
		"0 1\n1 0":                       "01/10",
		"S,.\n#,#":                       "S./##",
		"\u2b1c\ufe0f\u2b1b\ufe0f\n\u2b1b\u2b1c\ufe0e":                "\u2b1c\u2b1b/\u2b1b\u2b1c",
		"type octile\r\nheight 2\r\nwidth 3\r\nmap\r\nT.T\r\n@..\r\n": "T.T/@..",
		"Sabq\naaaa\nacEz":                             "Sabq/aaaa/acEz",
		"AAAA\nAAAA\nABCD":                             "AAAA/AAAA/ABCD",
		"UA..E\n.~...":                                 "UA..E/.~...",
		"....\nUA.E":                                   "..../UA.E",
		"ABC..\n.....":                                 "ABC../.....",
		"ab cd\nef gh":                                 "ab cd/ef gh",
		"S  E\n####":                                   "S  E/####",
		"####\n#S E#\n    ":                            "#### /#S E#",
		"1111 111\n1      1\n11111111":                 "1111 111/1      1/11111111",
		"WWW WWWDW\nW       W\nWWWWWWWWW":              "WWW WWWDW/W       W/WWWWWWWWW",
		"XXXS XXX\nX      X\nXXXXXEXX":                 "XXXS XXX/X      X/XXXXXEXX",
		"TTTTSWWW\n..#.....":                           "TTTTSWWW/..#.....",
		"S  1\n ## \n2  E":                             "S  1/ ## /2  E",
		"#######\n#,\".\",#\n#######":                  "#######/#,\".\",#/#######",
		"000x0\n01110":                                 "000x0/01110",
		"wxyz\naaab\nmnoz":                             "wxyz/aaab/mnoz",
		"type octile\nwidth 3\nheight 1\nmap\nT.@":     "T.@",
		"  1\n 234\n56789\n ABC\n  D":                  "  1  / 234 /56789/ ABC /  D  ",
		"  P   $$$\n####  ####\n##########":            "  P   $$$ /####  ####/##########",
		"TTT MMM\n.......\n.S...E.":                    "TTT MMM/......./.S...E.",
		"+-----+\n|S    |\n|\n|____E|":                 "+-----+/|S    |/|      /|____E|",
		"type octile\nheight\t1\nwidth  3\nmap\nT . @": "T.@",
		"999\n...":                                     "999/...",
	} {
		st.Equal(t, fmt.Sprintf("%q", text), cellsOf(text), want)
	}
}

func TestTextsThatAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "the text has no cells",
		"\ufeff\r\n \t\n":                  "the text has no cells",
		"\n..\n...":                        "line 3 has 3 cells, but line 2 has 2",
		"..\r..\r":                         "line 1 holds a carriage return",
		".\x00.\x00\n\x00":                 "line 1 holds a NUL byte",
		"..\n\n..":                         "line 2 is blank",
		". .\n\n. .":                       "line 2 is blank",
		"10,2\n3,11":                       "line 1 has a number of several digits, but a cell is a single rune; use New",
		"1 2\n3 -1":                        "line 2 has a number of several digits",
		"S . .\n# #\nE . .":                "line 2 is not laid out in the same columns as line 1",
		"#,,#\nS,.,E":                      "line 2 is not laid out",
		"S  E\n#  #":                       "line 1 has several separators in a row",
		"\"S\",\".\"":                      "line 1 has a spreadsheet's quotes",
		"sep=,\n1,#,3":                     "line 1 has a spreadsheet's quotes or sep=",
		"S.\t.\n##\t#":                     "line 1 has a tab between some cells",
		"S.\n  ##\n  E.":                   "line 2 is not indented like line 1",
		"\t#####\n    #@ g#\n\t#####":      "line 2 is not indented like line 1",
		"  ####\n  #  ##\n  ####":          "line 1 and all others begin with a space",
		"#### \n#  # \n#### ":              "line 1 and all others end with a space",
		"Level 2\nS..#\n#..E":              "line 1 looks like a title",
		"My map\nof 0 and 1\n0,1,0\n1,1,0": "line 1 looks like a title",
		"#, ., #\n#, .., #":                "line 2 does not have a separator between all its cells",
		"0,1E+00\n0,0":                     "line 1 has a number of several digits",
		"S E\n# #":                         "line 1 has a space in its middle",
		"my maze\nS . . .\n# # . E":        "line 1 looks like a title",
		"Level 1\n1 2\n3 4":                "line 1 looks like a title",
		"; 12\n####\n#@ ##\n####":          "line 1 looks like a title",
		"####\n#@ ##\n####\nby me":         "line 4 looks like a title",
		"3 2\nS .\n# #\nE .":               "line 1 has a space in its middle",
		"type octile\nheight 2\nwidth 3\nmap\n...":     "line 2 does not say height 1",
		"Maze\nXXXXX\nX  X":                            "line 1 looks like a title",
		"10 4\n0000\n0100\n0000\n":                     "line 1 looks like a title",
		"2 6\n..##..\n......\n":                        "line 1 looks like a title",
		"Level 1.\n########\n#@ $ . #":                 "line 1 looks like a title",
		"Level 1\nby me\nXXXXXXX\nX     X":             "line 1 looks like a title",
		"Maze\n....\n.##.":                             "line 1 looks like a title",
		"5\n####\n#@ ##\n####":                         "line 1 looks like a title",
		"height 1\nwidth 8\nmap\n..TT..TT":             "line 1 looks like a title",
		"#,\".\",#\n#,\".\",#":                         "line 1 has a spreadsheet's quotes",
		"#,.,#\n#,\".\",#":                             "line 2 has a spreadsheet's quotes",
		"1,2,,\n1,1,,\n":                               "line 1 has several separators in a row",
		"####\n#S E#\n     ":                           "line 3 is all spaces and as wide as the map",
		"    \nS# E\n####\n    \n":                     "line 1 is all spaces",
		"      \n ####\n##@ .#\n######\n":              "line 1 is all spaces",
		"#####\n#S#E#\n     ":                          "line 3 is all spaces",
		"S # E\n  #  \n     \n":                        "line 3 is all spaces",
		"     \n  #  \nS # E\n":                        "line 1 is all spaces",
		"\n\tS # E\n\t  #    \n\t     \n\t":            "line 4 is all spaces",
		"type octile\nheight 1\nwidth 4\nmap\n...":     "line 3 does not say height 1 or width 3",
		"type octile\nwidth 1\nheight 3\nmap\n...":     "line 2 does not say height 1 or width 3",
		"Map 10\n0110\n0000":                           "line 1 looks like a title",
		"; 1\n0110\n0000":                              "line 1 looks like a title",
		"5x3\n###\n#S#":                                "line 1 looks like a title",
		"Level 1\nAuthor: Dave Lee\n####\n#@ ##\n####": "line 1 looks like a title",
		"4\n131 673\n201 96":                           "line 1 looks like a title or a size",
		"12\n1 1 0 2\n0 1 0 1":                         "line 1 looks like a title or a size",
		"Stage\n#####\n#S.E#\n#####":                   "line 1 looks like a title",
		"ABCDE\n.....\n.S.E.":                          "line 1 looks like a title",
		"Level 1\nSabq\nabcr\nby me":                   "line 1 looks like a title",
		"[\"#\",\".\",\"#\"]\n[\"S\",\".\",\"E\"]":     "line 1 has a spreadsheet's quotes",
		"\"S\",\"10\"\n\"\",\"E\"":                     "line 1 has a spreadsheet's quotes",
		"type octile\nwidth 1\nwidth 1\nmap\n.":        "line 2 does not say height 1 or width 1",
		"type octile\nheight 2\nwidth 3\nmap\n..\n...": "line 6 has 3 cells, but line 5 has 2",
		"4 2\n1111\n1111":                              "line 1 looks like a title or a size",
		"5\nS....\n....E":                              "line 1 looks like a title or a size",
	} {
		got, isEncoding := cellsOf(text), strings.Contains(want, "holds a")
		if !strings.HasPrefix(got, "grid: "+want) || !isEncoding && !strings.Contains(got, "use FromRows") {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestTitlesAreRefusedAtEitherEnd(t *testing.T) {
	for _, level := range []string{"#####\n#S E#\n#####", "  ###\n###.#\n#@ $ #\n######", "######\n#@ $.#\n######", "0110\n0000", "Sabqponm\nabcryxxl\naccszExk"} {
		for _, title := range []string{"5,3", "5x3", "20,10", "12 7", "; 1", "// map", "关卡", "Maze", "Level 10"} {
			if title == "Maze" && level[0] == 'S' { // one word is a short row of letters
				continue
			}
			for line, text := range map[int]string{1: title + "\n" + level, strings.Count(level, "\n") + 2: level + "\n" + title} {
				if got, want := cellsOf(text), fmt.Sprintf("grid: line %d looks like a title", line); !strings.HasPrefix(got, want) {
					t.Errorf("%q: got %q, want %q", text, got, want)
				}
			}
		}
	}
}

func TestParseReadsMovingAIFiles(t *testing.T) {
	for _, file := range st.Data(t, "*/*.map") {
		var width, height int
		text := st.Read(t, file)
		_, err := fmt.Sscanf(text, "type octile\nheight %d\nwidth %d", &height, &width)
		st.Equal(t, file, []any{parse(t, text, Eight).Bounds().Max, err}, []any{image.Pt(width, height), nil})
	}
}

func TestCostsInParse(t *testing.T) {
	costs := map[rune]int{'.': 1, 'é': 1, '#': Wall, '=': Free, '!': 65536}
	read := func(text string) (*Map, error) {
		return Parse(text, Four, func(_ image.Point, r rune) int { return costs[r] })
	}
	for text, want := range map[string]string{
		"..,.\n.,.,":         "line 1 has ',' in column 3, whose cost is 0",
		"S..E":               "line 1 has 'S' in column 1, whose cost is 0",
		"\n\t. . .\n\té T .": "line 3 has 'T' in column 4, whose cost is 0",
		"###\n##\n ###":      "line 1 has ' ' in column 4, whose cost is 0",
		"..\n.!":             "line 2 has '!' in column 2, whose cost is 65536",
	} {
		m, err := read(text)
		st.Equal(t, text, fmt.Sprint(m, err), "<nil> grid: "+want+"; want Wall, Free or 1 to 65535")
	}
	m, err := read("=0#\n...")
	st.Equal(t, "free cells", []any{err, m.Cost(image.Pt(0, 0)), m.Cost(image.Pt(1, 0))}, []any{nil, 0, 0})
	st.Equal(t, "Draw", m.Draw([]image.Point{{0, 0}, {0, 1}, {9, 9}, {1, 1}}), "S.#\n*E.")
}

func TestFromRowsTakesEveryRune(t *testing.T) {
	rows, cells := []string{" a, b\t", "", "Maze é"}, ""
	m, err := FromRows(rows, Four, func(_ image.Point, r rune) int {
		cells += string(r)
		return 1
	})
	st.Equal(t, "cells", []any{cells, m.Bounds().Max, err}, []any{" a, b\t      Maze é", image.Pt(6, 3), nil})
	_, err = FromRows([]string{"..", ".\r"}, Four, func(_ image.Point, r rune) int { return map[rune]int{'.': 1}[r] })
	st.Equal(t, "a line end", fmt.Sprint(err), `grid: line 2 has '\r' in column 2, whose cost is 0; want Wall, Free or 1 to 65535`)
	for _, rows := range [][]string{nil, {""}} {
		_, err = FromRows(rows, Four, nil)
		st.Equal(t, "no cells", fmt.Sprint(err), fmt.Sprint("grid: a map must have 1 to 67108864 cells, not 0×", len(rows)))
	}
}

func FuzzParse(f *testing.F) {
	f.Add("\ufeff.#\r\n..\r\n")
	f.Add("é\xff\n\r\r\n")
	f.Add("\t# ,\n\t  #")
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := Parse(text, Eight, usualCost); err == nil {
			st.Equal(t, "round trip", parse(t, m.Draw(nil), Eight).Draw(nil), m.Draw(nil))
			st.Equal(t, "walls", strings.Count(m.Draw(nil), "#"), strings.Count(text, "#"))
		}
	})
}
