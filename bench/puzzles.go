package main

import (
	"image"
	"math"
)

// These are the puzzles of the everyday workloads. Each has about the given number of states, and has its
// moves written out twice, so that neither search pays for the other.

var fourWays = [4]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// A board is a square of cells in a frame of walls, with walls on a fifth of it but none near two corners.
type board struct {
	side  int   // without the frame
	costs []int // 0 for a wall
}

func newBoard(openCells int) board {
	b, r := board{side: int(math.Round(math.Sqrt(1.2 * float64(openCells))))}, random(1)
	b.costs = make([]int, (b.side+2)*(b.side+2))
	for i := range b.side * b.side {
		x, y := i%b.side, i/b.side
		fromCorner := min(x+y, b.left(x, y))
		if isWall := r.below(5) == 0 && fromCorner >= min(b.side/2, 12); !isWall {
			b.costs[b.index(x, y)] = smallCost(&r)
		}
	}
	return b
}

func (b *board) index(x, y int) int { return (y+1)*(b.side+2) + x + 1 }
func (b *board) cost(x, y int) int  { return b.costs[b.index(x, y)] }
func (b *board) left(x, y int) int  { return 2*(b.side-1) - x - y }

func maze(states int) puzzle[image.Point] {
	b := newBoard(states)
	return puzzle[image.Point]{
		goal:     image.Pt(b.side-1, b.side-1),
		estimate: func(p image.Point) int { return b.left(p.X, p.Y) },
		unit: func(p image.Point, visit func(image.Point)) {
			for _, d := range &fourWays {
				if to := p.Add(d); b.cost(to.X, to.Y) != 0 {
					visit(to)
				}
			}
		},
		weighted: func(p image.Point, visit func(image.Point, int)) {
			for _, d := range &fourWays {
				if to := p.Add(d); b.cost(to.X, to.Y) != 0 {
					visit(to, b.cost(to.X, to.Y))
				}
			}
		},
	}
}

func numberedMaze(states int) puzzle[int] {
	b := newBoard(states)
	width := b.side + 2
	steps := [4]int{1, width, -1, -width}
	return puzzle[int]{
		start:    b.index(0, 0),
		goal:     b.index(b.side-1, b.side-1),
		estimate: func(cell int) int { return b.left(cell%width-1, cell/width-1) },
		unit: func(cell int, visit func(int)) {
			for _, step := range &steps {
				if b.costs[cell+step] != 0 {
					visit(cell + step)
				}
			}
		},
		weighted: func(cell int, visit func(int, int)) {
			for _, step := range &steps {
				if cost := b.costs[cell+step]; cost != 0 {
					visit(cell+step, cost)
				}
			}
		},
	}
}

// A driver goes ahead, or turns on the spot.
type driver struct{ x, y, dx, dy int }

func drive(states int) puzzle[driver] {
	b := newBoard(states / 4)
	return puzzle[driver]{
		start:    driver{dx: 1},
		goal:     driver{b.side - 1, b.side - 1, -1, 0},
		estimate: func(d driver) int { return b.left(d.x, d.y) },
		unit: func(d driver, visit func(driver)) {
			if b.cost(d.x+d.dx, d.y+d.dy) != 0 {
				visit(driver{d.x + d.dx, d.y + d.dy, d.dx, d.dy})
			}
			visit(driver{d.x, d.y, d.dy, -d.dx})
			visit(driver{d.x, d.y, -d.dy, d.dx})
		},
		weighted: func(d driver, visit func(driver, int)) {
			if cost := b.cost(d.x+d.dx, d.y+d.dy); cost != 0 {
				visit(driver{d.x + d.dx, d.y + d.dy, d.dx, d.dy}, cost)
			}
			visit(driver{d.x, d.y, d.dy, -d.dx}, 3)
			visit(driver{d.x, d.y, -d.dy, d.dx}, 3)
		},
	}
}

// A hero faces the way of the last move, and picks up a key on any cell that costs 9.
type hero struct {
	x, y   int
	facing byte
	hasKey bool
}

func dungeon(states int) puzzle[hero] {
	b := newBoard(states / 5)
	b.costs[b.index(1, 1)] = 9
	return puzzle[hero]{
		goal:     hero{b.side - 1, b.side - 1, 0, true},
		estimate: func(h hero) int { return b.left(h.x, h.y) },
		unit: func(h hero, visit func(hero)) {
			for i, d := range &fourWays {
				if cost := b.cost(h.x+d.X, h.y+d.Y); cost != 0 {
					visit(hero{h.x + d.X, h.y + d.Y, byte(i), h.hasKey || cost == 9})
				}
			}
		},
		weighted: func(h hero, visit func(hero, int)) {
			for i, d := range &fourWays {
				if cost := b.cost(h.x+d.X, h.y+d.Y); cost != 0 {
					visit(hero{h.x + d.X, h.y + d.Y, byte(i), h.hasKey || cost == 9}, cost)
				}
			}
		},
	}
}

// A lock has three wheels that turn, among others that do not. A move turns one of them by a digit.
type lock struct {
	wheels [3]int // their places
	last   byte   // the highest digit
}

func newLock(states, length int) lock {
	return lock{[3]int{0, length / 2, length - 1}, byte(math.Round(math.Cbrt(float64(states)))) - 1}
}

func (l *lock) solve(digits []byte) {
	for _, i := range l.wheels {
		digits[i] = l.last
	}
}

func (l *lock) left(a, b, c byte) int { return 3*int(l.last) - int(a) - int(b) - int(c) }

func turnCost(a, b, c byte) int { return 1 + int(a*b+b*c*5+c*a*3+a)%9 }

func smallLock(states int) puzzle[[9]byte] {
	l := newLock(states, 9)
	var goal [9]byte
	l.solve(goal[:])
	return puzzle[[9]byte]{
		goal:     goal,
		estimate: func(s [9]byte) int { return l.left(s[0], s[4], s[8]) },
		unit: func(s [9]byte, visit func([9]byte)) {
			for _, i := range &l.wheels {
				for _, digit := range [2]byte{min(s[i]+1, l.last), max(s[i], 1) - 1} {
					to := s
					to[i] = digit
					visit(to)
				}
			}
		},
		weighted: func(s [9]byte, visit func([9]byte, int)) {
			for _, i := range &l.wheels {
				for _, digit := range [2]byte{min(s[i]+1, l.last), max(s[i], 1) - 1} {
					to := s
					to[i] = digit
					visit(to, turnCost(to[0], to[4], to[8]))
				}
			}
		},
	}
}

func largeLock(states int) puzzle[[25]byte] {
	l := newLock(states, 25)
	var goal [25]byte
	l.solve(goal[:])
	return puzzle[[25]byte]{
		goal:     goal,
		estimate: func(s [25]byte) int { return l.left(s[0], s[12], s[24]) },
		unit: func(s [25]byte, visit func([25]byte)) {
			for _, i := range &l.wheels {
				for _, digit := range [2]byte{min(s[i]+1, l.last), max(s[i], 1) - 1} {
					to := s
					to[i] = digit
					visit(to)
				}
			}
		},
		weighted: func(s [25]byte, visit func([25]byte, int)) {
			for _, i := range &l.wheels {
				for _, digit := range [2]byte{min(s[i]+1, l.last), max(s[i], 1) - 1} {
					to := s
					to[i] = digit
					visit(to, turnCost(to[0], to[12], to[24]))
				}
			}
		},
	}
}

func letterLock(states int) puzzle[string] {
	l := newLock(states, 9)
	goal := make([]byte, 9)
	start := string(goal)
	l.solve(goal)
	return puzzle[string]{
		start:    start,
		goal:     string(goal),
		estimate: func(s string) int { return l.left(s[0], s[4], s[8]) },
		unit: func(s string, visit func(string)) {
			for _, i := range &l.wheels {
				for _, digit := range [2]byte{min(s[i]+1, l.last), max(s[i], 1) - 1} {
					to := []byte(s)
					to[i] = digit
					visit(string(to))
				}
			}
		},
		weighted: func(s string, visit func(string, int)) {
			for _, i := range &l.wheels {
				for _, digit := range [2]byte{min(s[i]+1, l.last), max(s[i], 1) - 1} {
					to := []byte(s)
					to[i] = digit
					visit(string(to), turnCost(to[0], to[4], to[8]))
				}
			}
		},
	}
}
