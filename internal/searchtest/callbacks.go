package searchtest

import "context"

// A tally counts the callbacks of one query, and cancels it in one of them.
type tally struct {
	cancelAt    int // counting from 1
	cancel      func()
	all, ofNext int
}

func (t *tally) count() {
	t.all++
	if t.all == t.cancelAt {
		t.cancel()
	}
}

// lattice is a square of side×side nodes, with moves both ways between neighbours.
func (t *tally) lattice(side int) func(State, func(State, int)) {
	return func(s State, visit func(State, int)) {
		t.ofNext++
		t.count()
		row, col := s.Node()/side, s.Node()%side
		for _, to := range [][2]int{{row + 1, col}, {row, col + 1}, {row - 1, col}, {row, col - 1}} {
			if min(to[0], to[1]) >= 0 && max(to[0], to[1]) < side {
				visit(State(to[0]*side+to[1]), 1)
			}
		}
	}
}

// callbacks cancels each query in each of its callbacks. No other callback may follow,
// and Stats must count every call of Next.
func (f fixture) callbacks() {
	const side, end = 3, 5
	var t tally
	goal := func(s State) bool {
		t.count()
		return s.Node() == end
	}
	forward := f.maker.New(f.kind, side*side, t.lattice(side))
	backward := f.maker.New(f.kind, side*side, t.lattice(side))
	queries := map[string]func(context.Context){
		"Find":          func(ctx context.Context) { forward.Find(ctx, goal) },
		"AllShortest":   func(ctx context.Context) { forward.AllShortest(ctx, goal) },
		"Bidirectional": func(ctx context.Context) { forward.Bidirectional(ctx, backward.Search) },
		"SimplePaths": func(ctx context.Context) {
			forward.SimplePaths(ctx, goal)(func([]State, int) bool {
				t.count()
				return true
			})
		},
	}
	for name, query := range queries {
		for cancelAt, wasCancelled := 1, true; wasCancelled; cancelAt++ {
			ctx, cancel := context.WithCancel(background)
			t = tally{cancelAt: cancelAt, cancel: cancel}
			forward.Start(0)
			backward.Start(State(end))
			query(ctx)
			wasCancelled = ctx.Err() != nil
			cancel()
			ahead, _ := forward.Stats()
			behind, _ := backward.Stats()
			Equal(f, name+": expansions", ahead+behind, int64(t.ofNext))
			if t.all > cancelAt {
				f.Fatalf("%s made %d callbacks, though number %d cancelled it", name, t.all, cancelAt)
			}
		}
	}
}

// otherMeetings cuts Bidirectional short, and then asks it something else.
func (f fixture) otherMeetings() {
	const side = 4
	var t tally
	newSearch := func() Subject[State, int] { return f.maker.New(f.kind, side*side, t.lattice(side)) }
	a, b, c := newSearch(), newSearch(), newSearch()
	ends := func(forward, backward Subject[State, int]) []any {
		path, dist, err := forward.Bidirectional(background, backward.Search)
		return []any{path[0].Node(), path[len(path)-1].Node(), dist, err}
	}
	for cancelAt := 1; cancelAt < 20; cancelAt++ {
		cutShort := func() {
			ctx, cancel := context.WithCancel(background)
			defer cancel()
			t = tally{cancelAt: cancelAt, cancel: cancel}
			a.Start(0)
			b.Start(15)
			c.Start(3)
			a.Bidirectional(ctx, b.Search)
		}
		cutShort()
		Equal(f, "the other way round", ends(b, a), []any{15, 0, 6, nil})
		cutShort()
		Equal(f, "another partner", ends(a, c), []any{0, 3, 3, nil})
		cutShort()
		a.Start(1)
		b.Start(13)
		Equal(f, "both restarted", ends(a, b), []any{1, 13, 3, nil})
		path, _, _ := a.Bidirectional(background, b.Search)
		clear(path)
		Equal(f, "after the caller has changed a path", ends(a, b), []any{1, 13, 3, nil})
	}
	Panics(f, "two searches", func() { a.Bidirectional(background, a.Search) })
}

// fickle has Next forget its moves before the last pass of AllShortest.
func (f fixture) fickle() {
	asked := map[int]bool{}
	s := f.maker.New(f.kind, 2, func(s State, visit func(State, int)) {
		if !asked[s.Node()] {
			visit(State(1), 1)
		}
		asked[s.Node()] = true
	})
	s.Start(0)
	Panics(f, "Next gave other moves", func() { s.AllShortest(background, Is(1)) })
}

// place checks that a query which tests no state leaves FindNext where it was.
func (f fixture) place() {
	s := f.chain(9)
	s.Find(background, Is(3))
	ended, cancel := context.WithCancel(background)
	cancel()
	s.Find(ended, Is(0))
	next, _, _ := s.FindNext(background, func(State) bool { return true })
	Equal(f, "FindNext", next.Node(), 4)
}
