package store

// Thresholds, which tests lower so that tiny inputs take every path.
var (
	BatchFrom    int32 = 1 << 18 // the number of states at which a table has outgrown the cache
	WideFrontier       = 1 << 12 // see BatchesPay
	BatchSize          = 256     // the most moves that are looked up together
)

// BatchesPay reports whether lookups miss the cache. They do so sooner where many states wait in the frontier.
func BatchesPay[N int | int32](states int32, waiting N) bool {
	return states >= BatchFrom/8 && (states >= BatchFrom || int(waiting) >= WideFrontier)
}

// A Backlog is a queue of moves that have yet to be looked up. Each has a state S
// and a value M that says how the move got there.
//
// A move waits here for one of two reasons. Either its state would pass the limit, or
// the store has outgrown the cache and the move is to be looked up in a batch. Moves
// leave in the order in which they came.
type Backlog[S, M any] struct {
	Waiting int // the number of moves; others may only read it

	to    []S
	via   []M
	dirty int // how much of to has been in use since Reset
	ids   []int32
}

// Push adds a move.
func (b *Backlog[S, M]) Push(to S, via M) {
	b.to = append(b.to, to)
	b.via = append(b.via, via)
	b.Waiting++
}

// Take adds the states of the first few moves to x, and returns those moves and
// the ids of their states. The slices are good until the next Push. There may be
// no moves, if x had other work to do or if it is full.
func (b *Backlog[S, M]) Take(x Index[S], limit int32) (to []S, via []M, ids []int32, full bool) {
	taken := len(b.to) - b.Waiting
	to, via = b.to[taken:], b.via[taken:]
	ids = resize(&b.ids, min(len(to), BatchSize))
	n, full := x.AddAll(to[:len(ids)], ids, limit)
	b.Waiting -= n
	if b.Waiting == 0 {
		b.rewind()
	}
	return to[:n], via[:n], ids[:n], full && n == 0
}

func (b *Backlog[S, M]) rewind() {
	b.dirty = max(b.dirty, len(b.to))
	b.to = b.to[:0]
	b.via = b.via[:0]
	b.Waiting = 0
}

// Reset lets go of all moves, and keeps the memory.
func (b *Backlog[S, M]) Reset() {
	b.rewind()
	clear(b.to[:b.dirty])
	b.dirty = 0
}
