package store

// BatchSize is the most moves that are looked up together. Tests lower it.
var BatchSize = 256

// A Backlog is a queue of moves that have yet to be looked up. A move waits
// here either to join a batch, or because its state would pass the limit. Each
// has a state S and a value M that says how the move got there.
type Backlog[S, M any] struct {
	to    []S
	via   []M
	taken int // how many of them Take has returned
	dirty int // how much of to has been in use since Reset
	ids   []int32
}

// An Adder is the part of a Store that a Backlog needs.
type Adder[S any] interface {
	AddAll(batch []S, ids []int32, limit int32) (n int, full bool)
}

// Len returns the number of moves that wait.
func (b *Backlog[S, M]) Len() int { return len(b.to) - b.taken }

// Push adds a move.
func (b *Backlog[S, M]) Push(to S, via M) {
	b.to = append(b.to, to)
	b.via = append(b.via, via)
}

// Take adds the states of the first few moves to x, and returns those moves and
// the ids of their states. The slices are good until the next Push. There may be
// no moves, if x had other work to do or if it is full.
func (b *Backlog[S, M]) Take(x Adder[S], limit int32) (to []S, via []M, ids []int32, full bool) {
	to, via = b.to[b.taken:], b.via[b.taken:]
	ids = resize(&b.ids, min(len(to), BatchSize))
	n, full := x.AddAll(to[:len(ids)], ids, limit)
	b.taken += n
	if b.Len() == 0 {
		b.rewind()
	}
	return to[:n], via[:n], ids[:n], full && n == 0
}

func (b *Backlog[S, M]) rewind() {
	b.dirty = max(b.dirty, len(b.to))
	b.to = b.to[:0]
	b.via = b.via[:0]
	b.taken = 0
}

// Reset lets go of all moves, and keeps the memory.
func (b *Backlog[S, M]) Reset() {
	b.rewind()
	clear(b.to[:b.dirty])
	b.dirty = 0
}
