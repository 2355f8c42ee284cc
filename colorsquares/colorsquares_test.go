package colorsquares

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/statespace/statespace/bfs"
	st "github.com/statespace/statespace/internal/searchtest"
)

// A grid is the brute force's board: no packing, no symmetry, no library.
type grid [3][3]uint8

func (g grid) allows(r, c int, color uint8) bool {
	var near [5]bool
	for _, n := range [][2]int{{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}} {
		if min(n[0], n[1]) >= 0 && max(n[0], n[1]) < 3 {
			near[g[n[0]][n[1]]] = true
		}
	}
	return (color < 2 || near[1]) && (color < 3 || near[2]) && (color < 4 || near[3])
}

func (g grid) counts() (n [5]int) {
	for i := range 9 {
		n[g[i/3][i%3]]++
	}
	return n
}

var bruteForce = sync.OnceValues(func() (map[grid]int, map[[5]int]int) {
	dist, fewest := map[grid]int{{}: 0}, map[[5]int]int{}
	for queue := []grid{{}}; len(queue) > 0; queue = queue[1:] {
		g := queue[0]
		if _, ok := fewest[g.counts()]; !ok {
			fewest[g.counts()] = dist[g]
		}
		for move := range 36 {
			r, c, color := move/12, move/4%3, uint8(1+move%4)
			next := g
			if next[r][c] = color; g.allows(r, c, color) && next != (grid{}) && dist[next] == 0 {
				dist[next] = dist[g] + 1
				queue = append(queue, next)
			}
		}
	}
	return dist, fewest
})

func reaches(q Query, counts [5]int) bool {
	total := new(big.Int)
	for c, score := range []int{0, q.Blue, q.Red, q.Green, q.Yellow} {
		total.Add(total, new(big.Int).Mul(big.NewInt(int64(score)), big.NewInt(int64(counts[c]))))
	}
	return total.Cmp(big.NewInt(int64(q.Target))) >= 0
}

func TestConcurrentFirstUse(t *testing.T) {
	st.Set(t, &records, sync.OnceValue(listRecords))
	var wg sync.WaitGroup
	var got [4]int
	for i, q := range []Query{{1, 1, 1, 1, 3}, {1, 2, 4, 8, 21}, {7, 20, 53, 94, 395}, {1, 1, 1, 1, 0}} {
		wg.Add(1)
		go func() {
			defer wg.Done()
			got[i], _ = Dist(q)
		}()
	}
	wg.Wait()
	st.Equal(t, "steps", got, [4]int{3, 7, 11, 0})
}

func TestAgainstBruteForce(t *testing.T) {
	_, fewest := bruteForce()
	r := rand.New(rand.NewPCG(1, 2))
	for i := range st.Rounds(200) {
		most := []int{3, 100, math.MaxInt / 6, math.MaxInt}[i%4]
		q := Query{r.IntN(most), r.IntN(most), r.IntN(most), r.IntN(most), r.IntN(min(most, math.MaxInt/9) * 9)}
		want, wantErr := 0, ErrNoPath
		for counts, d := range fewest {
			if (wantErr != nil || d < want) && reaches(q, counts) {
				want, wantErr = d, nil
			}
		}
		dist, err := Dist(q)
		moves, solveErr := Solve(q)
		st.Equal(t, fmt.Sprint(q), []any{dist, err, len(moves), solveErr}, []any{want, wantErr, want, wantErr})
		var g grid
		for _, m := range moves {
			if !g.allows(m.Cell.Row, m.Cell.Col, uint8(m.Color)) {
				t.Fatalf("%v: illegal move %v in %v", q, m, moves)
			}
			g[m.Cell.Row][m.Cell.Col] = uint8(m.Color)
		}
		if err == nil && !reaches(q, g.counts()) {
			t.Fatalf("%v: %v falls short", q, moves)
		}
	}
	if _, err := Dist(Query{1, -1, 1, 1, 3}); err == nil || errors.Is(err, ErrNoPath) {
		t.Errorf("a negative score gave %v", err)
	}
}

func TestRulesAgainstBruteForce(t *testing.T) {
	want, _ := bruteForce()
	s := bfs.New(Rules{})
	s.Start(0)
	classes, least, boards := map[Board]bool{}, newSymmetries().least, 0
	for b, d := range s.All(context.Background()) {
		var g grid
		for i := range 9 {
			g[i/3][i%3] = uint8(b.At(Cell{i / 3, i % 3}))
		}
		if wantD, ok := want[g]; !ok || d != wantD {
			t.Fatalf("%d moves, want %d (%t) to\n%v", d, wantD, ok, b)
		}
		if boards++; boards%50 == 0 {
			parsed, err := Parse(b.String())
			st.Equal(t, "Parse", []any{parsed, err}, []any{b, nil})
			for move := range 36 {
				m := Move{Cell{move / 12, move / 4 % 3}, Color(1 + move%4)}
				if next, err := b.Apply(m); (err == nil) != g.allows(m.Cell.Row, m.Cell.Col, uint8(m.Color)) || err == nil && next.At(m.Cell) != m.Color {
					t.Fatalf("Apply(%v) = %v on\n%v", m, err, b)
				}
			}
		}
		classes[least(b)] = true
	}
	st.Equal(t, "boards, and boards up to symmetry", []int{boards, len(classes)}, []int{len(want), 28184})
}

func TestHugeScores(t *testing.T) {
	for _, q := range []Query{
		{Blue: math.MaxInt / 2, Target: math.MaxInt - 1},
		{Blue: math.MaxInt/2 + 2, Target: math.MaxInt},
	} {
		st.Equal(t, fmt.Sprint(q), fmt.Sprint(Dist(q)), "2 <nil>")
	}
}

func TestNamesAndEdges(t *testing.T) {
	st.Equal(t, "names", fmt.Sprint(Yellow, Yellow+1), "yellow Color(5)")
	full := Board(1<<27 - 1)
	for _, off := range []Cell{{0, 3}, {1, -1}, {3, 0}, {-1, 4}} {
		st.Equal(t, fmt.Sprint(off), full.At(off), Empty)
	}
}

func TestBadMoves(t *testing.T) {
	for m, want := range map[Move]string{
		{Cell{3, 0}, Blue}:  "colorsquares: cell {3 0} is off the board",
		{Cell{0, -1}, Blue}: "colorsquares: cell {0 -1} is off the board",
		{Cell{}, Empty}:     "colorsquares: cannot paint a cell empty",
		{Cell{}, 9}:         "colorsquares: cannot paint a cell Color(9)",
		{Cell{}, Red}:       "colorsquares: cell {0 0} lacks the neighbours that red needs",
	} {
		_, err := Board(0).Apply(m)
		st.Equal(t, "error", fmt.Sprint(err), want)
	}
}

func TestParse(t *testing.T) {
	b, err := Parse("\ufeff\r\nB . .\r\n\t...\r\n\r\n..Y\r\n")
	st.Equal(t, "encoding", []any{b, err}, []any{Board(1<<26 | 1<<18 | 3<<16), nil})
	for text, want := range map[string]string{
		"":               "colorsquares: no rows",
		"...\n...":       "colorsquares: found 2 rows, want 3",
		"...\n\n..\n...": "colorsquares: line 3: found 2 cells in the row, want 3",
		"...\n.x.\n...":  `colorsquares: line 2: found ".x.", want cells that are each one of ".BRGY"`,
	} {
		_, err := Parse(text)
		st.Equal(t, "error", fmt.Sprint(err), want)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("BRG\nY..\n...\n")
	f.Add("\ufeffB R G\r\n\n. . .\n...")
	f.Fuzz(func(t *testing.T, text string) {
		if b, err := Parse(text); err == nil {
			again, err := Parse(b.String())
			st.Equal(t, "round trip", []any{again, err}, []any{b, nil})
		}
	})
}
