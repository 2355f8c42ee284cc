package main

import (
	"context"
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"

	"github.com/statespace/statespace/dijkstra"
)

// Inks are positions in the palette.
const (
	inkWall = iota
	inkFree
	inkExplored
	inkPath
	inkStart
	inkGoal
	inkSwamp
	inkExploredSwamp
	inkWater
	inkExploredWater
)

var palette = color.Palette{
	inkWall:     color.RGBA{0x37, 0x41, 0x51, 0xff},
	inkFree:     color.White,
	inkExplored: color.RGBA{0xb5, 0xd8, 0xf7, 0xff},
	inkPath:     color.RGBA{0xe8, 0x59, 0x0c, 0xff},
	inkStart:    color.RGBA{0x16, 0xa3, 0x4a, 0xff},
	inkGoal:     color.RGBA{0x93, 0x33, 0xea, 0xff},

	inkSwamp:         color.RGBA{0xd9, 0xd2, 0x9b, 0xff},
	inkExploredSwamp: color.RGBA{0x9c, 0xb5, 0x93, 0xff},
	inkWater:         color.RGBA{0x3b, 0x82, 0xd6, 0xff},
	inkExploredWater: color.RGBA{0x1d, 0x4e, 0x9e, 0xff},
}

var (
	plainInks    = [...]uint8{blocked: inkWall, ground: inkFree, swamp: inkSwamp, water: inkWater}
	exploredInks = [...]uint8{ground: inkExplored, swamp: inkExploredSwamp, water: inkExploredWater}
)

func writePicture(file string, r explorer, sc scenario) error {
	path, err := r.route(context.Background(), sc)
	if err != nil && !errors.Is(err, dijkstra.ErrNoPath) {
		return err
	}
	g := r.world
	scale := max(1, 1024/max(g.width, g.height))
	picture := image.NewPaletted(image.Rect(0, 0, g.width*scale, g.height*scale), palette)
	// paint fills a cell, with a margin where that would be under so many pixels.
	paint := func(p image.Point, ink uint8, least int) {
		box := image.Rectangle{p.Mul(scale), p.Add(image.Pt(1, 1)).Mul(scale)}.Inset(min(0, (scale-least)/2))
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				picture.SetColorIndex(x, y, ink)
			}
		}
	}
	for i, t := range g.cells {
		p := image.Pt(i%g.width, i/g.width)
		if _, explored := r.search.Dist(p); explored {
			paint(p, exploredInks[t], 1)
		} else {
			paint(p, plainInks[t], 1)
		}
	}
	for _, p := range path {
		paint(p, inkPath, 4)
	}
	paint(sc.start, inkStart, 16)
	paint(sc.goal, inkGoal, 16)

	f, err := os.Create(file)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(f, picture), f.Close())
}
