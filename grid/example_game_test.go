package grid_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"log"
	"time"

	"github.com/statespace/statespace/grid"
)

// A turn in a tactics game. The archer may pass its ally but not stop there, and may not pass the
// enemy. It looks for the cheapest cell from which it can shoot.
func ExampleSearch_tactics() {
	costs := map[rune]int{'.': 1, 'A': 1, 'a': 1, 'e': 1, '#': grid.Wall}
	at := map[rune]image.Point{}
	m, err := grid.Parse(`
		A#####
		.a...e`, grid.Four, func(p image.Point, r rune) int {
		at[r] = p
		return costs[r]
	})
	if err != nil {
		log.Fatal(err)
	}
	ctx, archer, target := context.Background(), at['A'], at['e']
	isAlly, isEnemy := map[image.Point]bool{at['a']: true}, map[image.Point]bool{target: true}

	const points, bowRange = 4, 4
	enemiesBlock := func(p image.Point) int {
		if isEnemy[p] {
			return grid.Wall
		}
		return 0
	}

	reach := grid.NewField(m)
	reach.MaxCost, reach.Penalty = points, enemiesBlock
	reach.From(archer)
	if err := reach.Run(ctx); err != nil {
		log.Fatal(err)
	}
	for p := range reach.Cells() {
		if !isAlly[p] {
			fmt.Println("can move to", p)
		}
	}

	s := grid.NewSearch(m)
	s.MaxCost, s.Penalty = points, enemiesBlock
	s.CanEnd = func(p image.Point) bool {
		d := target.Sub(p)
		return !isAlly[p] && d.X*d.X+d.Y*d.Y <= bowRange*bowRange && m.Sees(p, target)
	}
	s.Start(archer)
	fmt.Println(s.Path(ctx))
	// Output:
	// can move to (0,0)
	// can move to (0,1)
	// can move to (2,1)
	// can move to (3,1)
	// [(0,0) (0,1) (1,1) (2,1)] 3 <nil>
}

// wouldBlock reports whether a tower would leave no way from the gate to any side of the castle.
func wouldBlock(ctx context.Context, m *grid.Map, tower, gate image.Point, castle []image.Point) (bool, error) {
	if tower == gate {
		return true, nil
	}
	if ground := m.Cost(tower); ground != grid.Wall { // a point off the map is a wall too
		m.Set(tower, grid.Wall)
		defer m.Set(tower, ground)
	}
	s := grid.NewSearch(m)
	s.Beside = true
	s.Start(gate, castle...)
	_, _, err := s.Path(ctx)
	if errors.Is(err, grid.ErrNoPath) {
		return true, nil
	}
	return false, err
}

// A tower defence lets the player build only where the creeps still have a way.
func ExampleMap_Set_tower() {
	costs := map[rune]int{'.': 1, '#': grid.Wall}
	m, err := grid.Parse(`
		..#..#
		.....#`, grid.EightNoSqueezing, func(_ image.Point, r rune) int { return costs[r] })
	if err != nil {
		log.Fatal(err)
	}
	gate, castle := image.Pt(0, 0), []image.Point{{5, 0}, {5, 1}}
	for _, tower := range []image.Point{{1, 0}, {1, 1}} {
		fmt.Println(wouldBlock(context.Background(), m, tower, gate, castle))
	}
	// Output:
	// false <nil>
	// true <nil>
}

// A defence builds one tower at a time. The creeps follow field, while spare is filled for the new map.
type defence struct {
	m            *grid.Map
	castle       []image.Point
	field, spare *grid.Field

	isBuilding bool
	tower      image.Point
	ground     int // the cost of its cell before
}

// build begins a tower. Call it only while no other is being built.
func (d *defence) build(tower image.Point) {
	if !tower.In(d.m.Bounds()) {
		return
	}
	d.isBuilding, d.tower, d.ground = true, tower, d.m.Cost(tower)
	d.m.Set(tower, grid.Wall)
	d.spare.Toward(d.castle...)
}

// update is called in each frame, with the cells of the gates and the creeps. It reports whether a tower has been finished.
func (d *defence) update(frame context.Context, walkers []image.Point) bool {
	if !d.isBuilding || d.spare.Run(frame) != nil {
		return false
	}
	d.isBuilding = false
	for _, p := range walkers {
		if _, hasWay := d.spare.Cost(p); !hasWay {
			d.m.Set(d.tower, d.ground)
			return false
		}
	}
	d.field, d.spare = d.spare, d.field
	return true
}

// A flow field is rebuilt over several frames. The second tower would shut in a creep.
func ExampleField_Run() {
	costs := map[rune]int{'.': 1, '#': grid.Wall}
	m, err := grid.Parse(`
		....#
		...##`, grid.Four, func(_ image.Point, r rune) int { return costs[r] })
	if err != nil {
		log.Fatal(err)
	}
	d := &defence{m: m, castle: []image.Point{{4, 0}}, field: grid.NewField(m), spare: grid.NewField(m)}
	d.field.Toward(d.castle...)
	if err := d.field.Run(context.Background()); err != nil {
		log.Fatal(err)
	}
	creeps := []image.Point{{0, 0}}
	for _, tower := range []image.Point{{1, 0}, {1, 1}} {
		for d.build(tower); d.isBuilding; {
			frame, cancel := context.WithTimeout(context.Background(), 2*time.Millisecond)
			if d.update(frame, creeps) {
				fmt.Println("a tower stands at", tower)
			}
			cancel()
		}
	}
	fmt.Println(m.Draw(d.field.Path(creeps[0])))
	// Output:
	// a tower stands at (1,0)
	// S#*E#
	// ***##
}

// Each unit is a wall in the map itself. Such a search keeps its jumps, which a Penalty loses when
// the path meets it.
func ExampleMap_Set_units() {
	ground, err := grid.New(4, 2, grid.Four, func(p image.Point) int { return 1 + p.Y })
	if err != nil {
		log.Fatal(err)
	}
	m, err := grid.New(4, 2, grid.Four, ground.Cost)
	if err != nil {
		log.Fatal(err)
	}
	ctx, unit, enemy := context.Background(), image.Pt(0, 0), image.Pt(3, 0)
	for _, p := range []image.Point{unit, enemy, {1, 0}} {
		m.Set(p, grid.Wall)
	}

	s := grid.NewSearch(m)
	s.Beside = true
	for {
		s.Start(unit, enemy)
		path, _, err := s.Path(ctx)
		if err != nil || len(path) == 1 {
			break
		}
		m.Set(unit, ground.Cost(unit))
		unit = path[1]
		m.Set(unit, grid.Wall)
	}
	fmt.Println(unit)
	fmt.Println(m.Draw(nil))
	// Output:
	// (2,0)
	// .###
	// ....
}

// costmap turns a picture into a prepared map. Black is a wall, a darker pixel costs more, and a transparent one is white.
func costmap(ctx context.Context, picture image.Image) (*grid.Map, error) {
	bounds := picture.Bounds()
	paper := image.NewGray(bounds)
	draw.Draw(paper, bounds, image.White, image.Point{}, draw.Src)
	draw.Draw(paper, bounds, picture, bounds.Min, draw.Over)
	m, err := grid.New(bounds.Dx(), bounds.Dy(), grid.Eight, func(p image.Point) int {
		gray := paper.GrayAt(bounds.Min.X+p.X, bounds.Min.Y+p.Y)
		if gray.Y == 0 {
			return grid.Wall
		}
		return 256 - int(gray.Y)
	})
	if err != nil {
		return nil, err
	}
	return m, m.Prepare(ctx)
}

// A robot asks one costmap for many routes, so it prepares the map first.
func ExampleMap_Prepare() {
	picture := &image.Gray{Rect: image.Rect(10, 10, 14, 13), Stride: 4, Pix: []uint8{
		255, 100, 100, 255,
		255, 0, 250, 255,
		255, 255, 255, 255,
	}}
	ctx := context.Background()
	m, err := costmap(ctx, picture)
	if err != nil {
		log.Fatal(err)
	}
	path, cost, err := m.Path(ctx, image.Pt(0, 0), image.Pt(3, 0))
	fmt.Printf("%.2f %v\n%s\n", cost, err, m.Draw(path))
	// Output:
	// 6.41 <nil>
	// S..E
	// *#.*
	// ***.
}
