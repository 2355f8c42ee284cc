package main

import (
	"fmt"
	"strconv"
	"strings"
)

// A form says where a line of 17 numbers has the one that is not a tile.
type form int

const (
	unknownForm form = iota
	numberFirst
	lengthLast
)

// A parser reads the boards of one file.
type parser struct {
	form form // that of the last line of 17 numbers that could be read only one way
}

// parse reads 16 tiles, with perhaps a number before them and a length after them. It
// reports whether it had to guess which of those two a 17th number is.
func (p *parser) parse(line string) (tiles [16]int, guessed bool, err error) {
	fields := strings.Fields(line)
	switch len(fields) {
	case 16:
		tiles, err = parseTiles(fields)
		return tiles, false, err
	case 17:
		return p.parseSeventeen(fields)
	case 18:
		tiles, err = parseNumbered(fields[:17])
		if err == nil {
			err = checkLength(fields[17])
		}
		return tiles, false, err
	}
	return tiles, false, fmt.Errorf("found %d values, want 16 tiles, with perhaps a number before them and a length after", len(fields))
}

func (p *parser) parseSeventeen(fields []string) (tiles [16]int, guessed bool, err error) {
	numbered, numberedErr := parseNumbered(fields)
	measured, measuredErr := parseTiles(fields[:16])
	if measuredErr == nil {
		measuredErr = checkLength(fields[16])
	}
	switch {
	case numberedErr == nil && measuredErr != nil:
		p.form = numberFirst
	case numberedErr != nil && measuredErr == nil:
		p.form = lengthLast
	}
	if p.form == numberFirst {
		return numbered, false, numberedErr
	}
	return measured, p.form == unknownForm && measuredErr == nil, measuredErr
}

// parseNumbered reads a number such as "7", "7." or "7:", and then the tiles.
func parseNumbered(fields []string) ([16]int, error) {
	if _, err := strconv.Atoi(strings.TrimRight(fields[0], ".:)")); err != nil {
		return [16]int{}, fmt.Errorf("%.30q is not the number of a board", fields[0])
	}
	return parseTiles(fields[1:])
}

func checkLength(field string) error {
	if _, err := strconv.Atoi(field); err != nil {
		return fmt.Errorf("%.30q is not a length", field)
	}
	return nil
}

func parseTiles(fields []string) (tiles [16]int, err error) {
	var seen [16]bool
	for i, f := range fields {
		tile, err := strconv.Atoi(f)
		if err != nil || uint(tile) > 15 {
			return tiles, fmt.Errorf("%.30q is not a number from 0 to 15", f)
		}
		if seen[tile] {
			return tiles, fmt.Errorf("%d appears twice", tile)
		}
		seen[tile] = true
		tiles[i] = tile
	}
	return tiles, nil
}
