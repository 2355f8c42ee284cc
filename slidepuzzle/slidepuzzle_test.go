package slidepuzzle

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"
	"testing"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/internal/run"
	st "github.com/statespace/statespace/internal/searchtest"
)

var background = context.Background()

// bruteForce searches all positions of the blank and the piece. -1 is no way.
func bruteForce(b *Board, q Query) int {
	dist := map[Query]int{q: 0}
	for queue := []Query{q}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.Piece == at.Target {
			return dist[at]
		}
		for _, d := range []Cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			next := at
			next.Blank = Cell{at.Blank.Row + d.Row, at.Blank.Col + d.Col}
			if next.Blank == at.Piece {
				next.Piece = at.Blank
			}
			if _, seen := dist[next]; !seen && b.Movable(next.Blank) {
				dist[next] = dist[at] + 1
				queue = append(queue, next)
			}
		}
	}
	return -1
}

// replays reports whether moves are legal and end on the target.
func replays(b *Board, q Query, moves []Move) bool {
	for _, m := range moves {
		dr, dc := m.From.Row-q.Blank.Row, m.From.Col-q.Blank.Col
		applied, err := b.Apply(q, m)
		if m.From == q.Piece {
			q.Piece = q.Blank
		}
		q.Blank = m.From
		if dr*dr+dc*dc != 1 || !b.Movable(m.From) || err != nil || applied != q {
			return false
		}
	}
	return q.Piece == q.Target
}

// randomCase returns a board and valid queries. Half the boards are mazes, for
// their corridors.
func randomCase(r *rand.Rand, size int) (*Board, []Query) {
	n, m, fixed, maze := 1+r.IntN(size), 1+r.IntN(size), r.IntN(40), r.IntN(2) == 0
	b, _ := NewBoard(n, m, func(c Cell) bool {
		if maze && c.Row%2 == c.Col%2 {
			return c.Row%2 == 0
		}
		return r.IntN(100) >= fixed
	})
	cell := func() Cell { return Cell{r.IntN(n), r.IntN(m)} }
	var queries []Query
	for range 12 {
		if q := (Query{cell(), cell(), cell()}); b.Movable(q.Blank) && b.Movable(q.Piece) && q.Blank != q.Piece {
			queries = append(queries, q)
		}
	}
	return b, queries
}

func TestAgainstBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(150) {
		b, queries := randomCase(r, 9)
		s := NewSolver(b)
		for _, q := range queries {
			want, wantErr := bruteForce(b, q), error(nil)
			if want < 0 {
				want, wantErr = 0, ErrNoPath
			}
			dist, err := s.Dist(background, q)
			moves, solveErr := s.Solve(background, q)
			if dist != want || len(moves) != want || err != wantErr || solveErr != wantErr || err == nil && !replays(b, q, moves) {
				t.Fatalf("%+v: got %d, %v and %v, %v; want %d, %v on\n%v", q, dist, err, moves, solveErr, want, wantErr, b)
			}
		}
	}
}

func TestEstimateIsExactOnAnOpenBoard(t *testing.T) {
	b, _ := NewBoard(11, 11, func(Cell) bool { return true })
	for s := range sides {
		piece := Cell{5, 5}
		for i := range 9 * 9 {
			q := Query{piece.beside(s), piece, Cell{1 + i/9, 1 + i%9}}
			st.Equal(t, fmt.Sprint(q), openBoardMoves(piece, s, q.Target), bruteForce(b, q))
		}
	}
}

// fuse is a context that ends once enough queries have asked for its channel.
type fuse struct {
	context.Context
	cancel func()
	left   int
}

func (f *fuse) Done() <-chan struct{} {
	f.left--
	if f.left == 0 {
		f.cancel()
	}
	return f.Context.Done()
}

func TestCancelledCallsLeaveNoWrongCosts(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	cancelled := 0
	for range st.Rounds(100) {
		b, queries := randomCase(r, 8)
		s := NewSolver(b)
		for _, q := range queries {
			ctx, cancel := context.WithCancel(background)
			dist, err := s.Dist(&fuse{ctx, cancel, 1 + r.IntN(20)}, q)
			cancel()
			if err == context.Canceled {
				cancelled++
				dist, err = s.Dist(background, q)
			}
			want := bruteForce(b, q)
			if dist != max(want, 0) || (err == ErrNoPath) != (want < 0) {
				t.Fatalf("%+v: got %d, %v, want %d on\n%v", q, dist, err, want, b)
			}
			ctx, cancel = context.WithCancel(background)
			moves, err := NewSolver(b).Solve(&fuse{ctx, cancel, 1 + r.IntN(20)}, q)
			cancel()
			if err != context.Canceled && want > 0 && (len(moves) != want || !replays(b, q, moves)) {
				t.Fatalf("%+v: got %v, %v, want %d moves on\n%v", q, moves, err, want, b)
			}
		}
	}
	if cancelled < st.Rounds(20) {
		t.Errorf("only %d calls were cancelled", cancelled)
	}
}

func TestTheEstimateSavesWork(t *testing.T) {
	const n = 30
	open, _ := NewBoard(n, n, func(Cell) bool { return true })
	s := NewSolver(open)
	_, err := s.Dist(background, Query{Cell{0, 0}, Cell{1, 1}, Cell{n - 2, n - 2}})
	if expanded := s.search.Stats().Expanded; err != nil || expanded > 4*n {
		t.Errorf("%d expansions across an open board, and error %v", expanded, err)
	}
}

func TestConcurrentCalls(t *testing.T) {
	b, _ := NewBoard(8, 8, func(c Cell) bool { return c != Cell{3, 3} })
	shared := NewSolver(b)
	var wg sync.WaitGroup
	for i, s := range []*Solver{shared, shared, shared, NewSolver(b)} {
		wg.Add(1)
		go func() {
			defer wg.Done()
			q := Query{Cell{7, 0}, Cell{0, i}, Cell{7, 7}}
			if dist, err := s.Dist(background, q); err != nil || dist != bruteForce(b, q) {
				t.Errorf("%+v: got %d, %v", q, dist, err)
			}
		}()
	}
	wg.Wait()
}

func TestOneSearchServesACorridor(t *testing.T) {
	const n = 300
	b, _ := NewBoard(n, n, func(c Cell) bool { return min(c.Row, c.Col) == 0 || max(c.Row, c.Col) == n-1 })
	s, searches := NewSolver(b), 0
	s.walker.search.Progress = func(bfs.Stats) { searches++ }
	st.Set(t, &run.ReportEvery, 2*n) // once for each search of the whole ring
	dist, err := s.Dist(background, Query{Cell{0, 1}, Cell{0, 0}, Cell{0, n - 1}})
	st.Equal(t, "Dist", []any{dist, err}, []any{1 + (n-2)*(4*n-5), nil})
	if searches < 1 || searches > 3 {
		t.Errorf("%d searches of the ring, want 1 to 3", searches)
	}
}

func TestPushTablesAgainstSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for range st.Rounds(200) {
		b, _ := randomCase(r, 16)
		s := NewSolver(b)
		for _, i := range r.Perm(s.walker.size()) {
			p := spot(i)
			st.Equal(t, "error", s.search.pushes.complete(background, p), nil)
			for from := range sides {
				for to := range sides {
					if from == to || !s.walker.exits[p].has(from) || !s.walker.exits[p].has(to) {
						continue
					}
					s.walker.start(s.walker.beside(p, from), p)
					moves, err := s.walker.search.To(background, s.walker.beside(p, to))
					if got := s.search.pushes.tables[p].cost(from, to); err == nil && got != moves+1 || err != nil && got != 0 {
						t.Fatalf("at %v from side %d to %d: %d, want %d and %v, on\n%v", s.walker.cell(p), from, to, got, moves+1, err, b)
					}
				}
			}
		}
	}
}

func TestNoSolutionCostsNoSearch(t *testing.T) {
	b, _ := Parse("1110111\n1111111\n1110100\n0000011")
	s := NewSolver(b)
	s.walker.search.Start()
	for _, q := range []Query{
		{Cell{0, 0}, Cell{1, 1}, Cell{0, 6}}, // beyond the bridge
		{Cell{3, 6}, Cell{1, 1}, Cell{0, 0}}, // the blank is shut in
		{Cell{0, 6}, Cell{1, 2}, Cell{0, 0}}, // the blank is on the wrong side
		{Cell{0, 0}, Cell{1, 1}, Cell{0, 3}}, // a fixed cell
	} {
		_, err := s.Dist(background, q)
		work := s.search.Stats().Expanded + s.search.approach.search.Stats().Expanded + s.walker.search.Stats().Expanded
		st.Equal(t, fmt.Sprint(q), []any{err, work}, []any{ErrNoPath, int64(0)})
	}
}

func TestMemoryForEachCell(t *testing.T) {
	const cells = 90_000
	for _, rows := range []int{1, 2, 300, cells} {
		b, _ := NewBoard(rows, cells/rows, func(Cell) bool { return true })
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		NewSolver(b)
		runtime.ReadMemStats(&after)
		if perCell := (after.TotalAlloc - before.TotalAlloc) / cells; perCell > 250 {
			t.Errorf("%d bytes for each cell of a board of %d rows", perCell, rows)
		}
	}
}

func TestBadQueries(t *testing.T) {
	b, _ := Parse("110\n111")
	s := NewSolver(b)
	free, other, fixed, off := Cell{0, 0}, Cell{0, 1}, Cell{0, 2}, Cell{2, 0}
	for q, fault := range map[Query]string{
		{off, free, free}:          "the blank is off the board",
		{free, Cell{0, -1}, free}:  "the piece is off the board",
		{free, other, Cell{0, 3}}:  "the target is off the board",
		{fixed, free, free}:        "the blank is on a fixed cell",
		{free, fixed, fixed}:       "the piece is on a fixed cell",
		{free, free, free}:         "the blank is on the piece",
		{other, other, Cell{1, 1}}: "the blank is on the piece",
	} {
		_, err := s.Dist(background, q)
		_, solveErr := s.Solve(background, q)
		want := fmt.Sprintf("slidepuzzle: query %+v: %s", q, fault)
		st.Equal(t, "errors", []string{fmt.Sprint(err), fmt.Sprint(solveErr)}, []string{want, want})
	}
	for _, m := range []Move{{fixed, other}, {Cell{1, 0}, other}, {Cell{1, 0}, free}, {other, other}} {
		if _, err := b.Apply(Query{other, free, free}, m); err == nil {
			t.Errorf("Apply took %v", m)
		}
	}
	if _, err := b.Apply(Query{other, other, free}, Move{free, other}); err == nil {
		t.Error("Apply took a query with the blank on the piece")
	}
	st.Equal(t, "a cell that would wrap into the next row", b.Movable(Cell{0, 5}), false)
	st.Set(t, &maxMoves, 2)
	if _, err := s.Solve(background, Query{free, other, Cell{1, 0}}); !errors.Is(err, dijkstra.ErrLimit) {
		t.Errorf("a long solution gave %v", err)
	}
}

func TestBoards(t *testing.T) {
	b, err := Parse("\ufeff0 1\t1\r\n\r\n110\r\n")
	st.Equal(t, "Parse", fmt.Sprint(b, err), "011\n110 <nil>")
	for text, want := range map[string]string{
		" \n":     "slidepuzzle: no rows",
		"11\n\n1": "slidepuzzle: line 3: found 1 cells in the row, want 2",
		"1 2":     `slidepuzzle: line 1: found "2", want cells that are each one of "01"`,
		"10 1":    `slidepuzzle: line 1: found "10", want cells that are each one of "01"`,
	} {
		_, err := Parse(text)
		st.Equal(t, "error", fmt.Sprint(err), want)
	}
	for _, size := range [][2]int{{0, 1}, {1, 0}, {1, -1}, {2049, 2048}, {1 << 30, 1 << 30}} {
		if _, err := NewBoard(size[0], size[1], nil); err == nil {
			t.Errorf("NewBoard took the size %v", size)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("011\n110\n")
	f.Add("\ufeff0 1\r\n\n1\t1")
	f.Fuzz(func(t *testing.T, text string) {
		if b, err := Parse(text); err == nil {
			again, err := Parse(b.String())
			st.Equal(t, "round trip", fmt.Sprint(again, err), b.String()+" <nil>")
		}
	})
}
