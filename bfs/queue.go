package bfs

// A Queue is a first-in, first-out queue in a circular array, for loops that
// you write yourself. The zero value is an empty queue. Its memory is
// proportional to the greatest length that it has had.
type Queue[T any] struct {
	ring []T // its length is zero or a power of two
	head int
	len  int
}

// Push adds v at the back, in amortized O(1) time.
func (q *Queue[T]) Push(v T) {
	if q.len == len(q.ring) {
		q.grow()
	}
	q.ring[(q.head+q.len)&(len(q.ring)-1)] = v
	q.len++
}

func (q *Queue[T]) grow() {
	ring := make([]T, max(2*q.len, 8))
	n := copy(ring, q.ring[q.head:])
	copy(ring[n:], q.ring[:q.head])
	q.ring = ring
	q.head = 0
}

// Pop removes and returns the value at the front, in O(1) time.
// It returns false if the queue is empty.
func (q *Queue[T]) Pop() (T, bool) {
	var zero T
	if q.len == 0 {
		return zero, false
	}
	v := q.ring[q.head]
	q.ring[q.head] = zero
	q.head = (q.head + 1) & (len(q.ring) - 1)
	q.len--
	return v, true
}

// Len returns the number of values in the queue, in O(1) time.
func (q *Queue[T]) Len() int { return q.len }

// Reset empties the queue and keeps its memory, in O(Len) time.
func (q *Queue[T]) Reset() {
	for q.len > 0 {
		q.Pop()
	}
}
