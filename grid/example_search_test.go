package grid_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"log"
	"time"

	"github.com/statespace/statespace/grid"
)

// The nearest of several goals. A chest is a wall, so the unit stops beside it.
func ExampleSearch() {
	costs := map[rune]int{'.': 1, '#': grid.Wall, '$': grid.Wall}
	var chests []image.Point
	m, err := grid.Parse(`
		$#.....$
		.#.####.
		........`, grid.Four, func(p image.Point, r rune) int {
		if r == '$' {
			chests = append(chests, p)
		}
		return costs[r]
	})
	if err != nil {
		log.Fatal(err)
	}
	s := grid.NewSearch(m)
	s.Beside = true
	s.Start(image.Pt(2, 0), chests...)
	fmt.Println(s.Path(context.Background()))
	// Output: [(2,0) (3,0) (4,0) (5,0) (6,0)] 4 <nil>
}

// Another unit stands in the way. The map itself does not change.
func ExampleSearch_penalty() {
	m, err := grid.New(5, 2, grid.King, func(image.Point) int { return 1 })
	if err != nil {
		log.Fatal(err)
	}
	isOccupied := map[image.Point]bool{{2, 0}: true}
	s := grid.NewSearch(m)
	s.Penalty = func(p image.Point) int {
		if isOccupied[p] {
			return grid.Wall
		}
		return 0
	}
	s.Start(image.Pt(1, 0), image.Pt(3, 0))
	fmt.Println(s.Path(context.Background()))
	// Output: [(1,0) (2,1) (3,0)] 2 <nil>
}

// A unit has 4 points to spend in this turn, and goes as near to the goal as they allow.
func ExampleSearch_range() {
	costs := map[rune]int{'.': 1, '~': 2}
	m, err := grid.Parse("..~.....", grid.Four, func(_ image.Point, r rune) int { return costs[r] })
	if err != nil {
		log.Fatal(err)
	}
	s := grid.NewSearch(m)
	s.MaxCost = 4
	s.OrClosest = true
	s.Start(image.Pt(0, 0), image.Pt(7, 0))
	fmt.Println(s.Path(context.Background()))
	// Output: [(0,0) (1,0) (2,0) (3,0)] 4 <nil>
}

// A long search gets a millisecond in each frame, and resumes in the next.
func ExampleSearch_Path() {
	m, err := grid.New(300, 300, grid.Four, func(p image.Point) int { return 1 + (p.X+p.Y)%2 })
	if err != nil {
		log.Fatal(err)
	}
	s := grid.NewSearch(m)
	s.Start(image.Pt(0, 0), image.Pt(299, 299))
	for {
		frame, cancel := context.WithTimeout(context.Background(), time.Millisecond)
		path, cost, err := s.Path(frame)
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) {
			fmt.Println(len(path), cost, err)
			break
		}
		// Draw the frame here.
	}
	// Output: 599 897 <nil>
}

// Straight picks, of the cheapest paths, the one that looks most like a line.
func ExampleSearch_straight() {
	m, err := grid.New(9, 3, grid.Eight, func(image.Point) int { return 1 })
	if err != nil {
		log.Fatal(err)
	}
	s := grid.NewSearch(m)
	s.Straight = true
	s.Start(image.Pt(0, 0), image.Pt(8, 2))
	path, _, err := s.Path(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Draw(path))
	// Output:
	// S*.......
	// ..****...
	// ......**E
}

// The waypoints keep clear of a cell that the Penalty keeps out. The Map's own Smooth would cross it.
func ExampleSearch_Smooth() {
	m, err := grid.New(5, 2, grid.Eight, func(image.Point) int { return 1 })
	if err != nil {
		log.Fatal(err)
	}
	s := grid.NewSearch(m)
	s.Penalty = func(p image.Point) int {
		if p == image.Pt(2, 0) {
			return grid.Wall
		}
		return 0
	}
	s.Start(image.Pt(0, 0), image.Pt(4, 0))
	path, _, err := s.Path(context.Background())
	fmt.Println(s.Smooth(path), m.Smooth(path), err)
	// Output: [(0,0) (2,1) (4,0)] [(0,0) (4,0)] <nil>
}
