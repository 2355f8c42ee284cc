package main

import (
	"context"
	"fmt"
	"image"
	"image/gif"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/statespace/statespace/grid"
	st "github.com/statespace/statespace/internal/searchtest"
)

func TestUnitsKeepToTheRulesUntilOneTeamWins(t *testing.T) {
	m, doors, _ := load("")
	b, err := newBattle(m)
	st.Equal(t, "newBattle", []any{err, b.survivors()}, []any{nil, [2]int{25, 25}})
	late, cancel := context.WithDeadline(context.Background(), time.Now())
	defer cancel()
	for n := range 1000 {
		if n%7 == 0 && b.occupant[doors[0]] == nil {
			b.set(doors[0], []int{road, grid.Wall}[n%2])
		}
		b.plan([]context.Context{late, context.Background()}[n%2])
		before := map[*unit]image.Point{}
		for _, u := range b.units {
			before[u] = u.at
		}
		b.act()
		for _, u := range b.units {
			if step := u.at.Sub(before[u]); b.occupant[u.at] != u || m.Cost(u.at) == grid.Wall || !step.In(image.Rect(-1, -1, 2, 2)) {
				t.Fatalf("frame %d: a unit went from %v to %v", n, before[u], u.at)
			}
		}
	}
	st.Equal(t, "the losers", min(b.survivors()[0], b.survivors()[1]), 0)
}

func TestAnimation(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.gif")
	st.Equal(t, "run", run("", file, 3, time.Second, io.Discard), nil)
	animation, err := gif.DecodeAll(strings.NewReader(st.Read(t, file)))
	st.Equal(t, "pictures", []any{err, len(animation.Image)}, []any{nil, 3})
}

func TestMapFiles(t *testing.T) {
	for rows, want := range map[string]string{
		strings.Repeat("..SW@.....\n", 10): "<nil>",
		strings.Repeat("TTTT..TTTT\n", 10): "too few open cells for the units",
		"..x":                              "line 4: found the cell 'x', want one of .GSW@OT",
	} {
		file := filepath.Join(t.TempDir(), "a.map")
		st.Equal(t, "write", os.WriteFile(file, []byte("height 10\nwidth 10\nmap\n"+rows), 0o666), nil)
		if got := fmt.Sprint(run(file, "", 5, time.Second, io.Discard)); !strings.HasSuffix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
