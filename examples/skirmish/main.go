// Skirmish is a small game on package grid. Fifty units chase their nearest enemy, go round each
// other, and share a budget of time in each frame. Run it with -h for the options.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io"
	"os"
	"slices"
	"time"

	"github.com/statespace/statespace/examples/internal/lines"
	"github.com/statespace/statespace/examples/internal/movingai"
	"github.com/statespace/statespace/grid"
)

const field = `
	................~~~~~~.......#........~~~~..................
	...............~~~~~~~~......#.......~~~~~~.......##........
	....##..........~~~~~~~......#.......~~~~~~.......##........
	....##...........~~~~................~~~~~..................
	.......=======...............#.........~~.....=======.......
	.......=.....=...............#................=.....=.......
	.......=.....=......###......#......###.......=.....=.......
	.......=.....=......###......#......###.......=.....=.......
	=============================+==============================
	.......=.....................#......................=.......
	.......=.........~~~.........#..........~~~.........=.......
	..###..=........~~~~~~.......#........~~~~~~........=..###..
	..###..=.......~~~~~~~~......#.......~~~~~~~~.......=..###..
	.......=........~~~~~~~~.....#......~~~~~~~~........=.......
	.......=..........~~~~~~~~~~~~~~~~~~~~~~~~..........=.......
	.......=..............~~~~~~~~~~~~~~~~..............=.......
	.......=.....................#......................=.......
	.......==============================================.......
	.............................#..............................
	.............................#..............................`

const road, grass, swamp, water = 1, 2, 5, 8

var costs = map[rune]int{
	'=': road, '+': road, '.': grass, '~': swamp, '#': grid.Wall, // the + is a door
	'G': grass, 'S': swamp, 'W': water, '@': grid.Wall, 'O': grid.Wall, 'T': grid.Wall,
}

func main() {
	mapFile := flag.String("map", "", "play on this Moving AI `FILE`, not on the built-in map")
	gifFile := flag.String("gif", "", "write an animation to `FILE`")
	frames := flag.Int("frames", 1000, "the most frames to play")
	budget := flag.Duration("budget", 2*time.Millisecond, "the time for searches in each frame")
	flag.Parse()
	if flag.NArg() > 0 || *frames < 1 || *budget <= 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*mapFile, *gifFile, *frames, *budget, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "skirmish:", err)
		os.Exit(1)
	}
}

func run(mapFile, gifFile string, frames int, budget time.Duration, out io.Writer) error {
	m, doors, err := load(mapFile)
	if err != nil {
		return err
	}
	b, err := newBattle(m)
	if err != nil {
		return err
	}
	const doorFrames, mostPictures = 30, 300
	var times []time.Duration
	var animation gif.GIF
	for n := 0; n < frames && min(b.survivors()[0], b.survivors()[1]) > 0; n++ {
		begin := time.Now()
		for _, door := range doors {
			if n%doorFrames == 0 && b.occupant[door] == nil {
				b.set(door, []int{road, grid.Wall}[n/doorFrames%2])
			}
		}
		frame, cancel := context.WithTimeout(context.Background(), budget)
		b.plan(frame)
		cancel()
		b.act()
		times = append(times, time.Since(begin))
		if gifFile != "" && n%(1+frames/mostPictures) == 0 {
			animation.Image = append(animation.Image, draw(b))
			animation.Delay = append(animation.Delay, 10)
		}
	}
	slices.Sort(times)
	fmt.Fprintf(out, "%d frames, %d paths, survivors %v\n", len(times), b.paths, b.survivors())
	fmt.Fprintf(out, "frame times: median %v, 99th percentile %v, longest %v\n", times[len(times)/2], times[len(times)*99/100], slices.Max(times))
	if gifFile == "" {
		return nil
	}
	f, err := os.Create(gifFile)
	if err != nil {
		return err
	}
	return errors.Join(gif.EncodeAll(f, &animation), f.Close())
}

func load(file string) (m *grid.Map, doors []image.Point, err error) {
	if file == "" {
		m, err = grid.Parse(field, grid.Eight, func(p image.Point, r rune) int {
			if r == '+' {
				doors = append(doors, p)
			}
			return costs[r]
		})
		return m, doors, err
	}
	err = movingai.ReadFile(file, func(in *lines.Reader) error {
		text, err := movingai.Read(in)
		if err == nil {
			m, err = grid.New(text.Width, text.Height, grid.Eight, func(p image.Point) int { return costs[rune(text.Cells[p.Y*text.Width+p.X])] })
		}
		return err
	})
	return m, nil, err
}

var (
	teamColors   = [2]color.RGBA{{0xe8, 0x59, 0x0c, 0xff}, {0x93, 0x33, 0xea, 0xff}}
	groundColors = map[int]color.RGBA{
		grid.Wall: {0x37, 0x41, 0x51, 0xff}, road: {0xe7, 0xd7, 0xb0, 0xff}, grass: {0xe6, 0xf4, 0xdd, 0xff},
		swamp: {0x9c, 0xb5, 0x93, 0xff}, water: {0x3b, 0x82, 0xd6, 0xff},
	}
)

// draw returns a picture whose longer side has 600 pixels.
func draw(b *battle) *image.Paletted {
	const side = 600
	palette := color.Palette{teamColors[0], teamColors[1]}
	inks := map[int]uint8{} // by cost
	for _, cost := range []int{grid.Wall, road, grass, swamp, water} {
		inks[cost] = uint8(len(palette))
		palette = append(palette, groundColors[cost])
	}
	size := b.m.Bounds().Size()
	scale := float64(side) / float64(max(size.X, size.Y))
	pixel := func(p image.Point) image.Point { return image.Pt(int(float64(p.X)*scale), int(float64(p.Y)*scale)) }
	picture := image.NewPaletted(image.Rect(0, 0, max(pixel(size).X, 1), max(pixel(size).Y, 1)), palette)
	for i := range picture.Pix {
		x, y := float64(i%picture.Stride), float64(i/picture.Stride)
		picture.Pix[i] = inks[b.m.Cost(image.Pt(int(x/scale), int(y/scale)))]
	}
	width := max(int(scale)-2, 4)
	for _, u := range b.units {
		for i := range width * width {
			picture.SetColorIndex(pixel(u.at).X+1+i%width, pixel(u.at).Y+1+i/width, uint8(u.team))
		}
	}
	return picture
}
