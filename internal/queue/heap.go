// Package queue provides priority queues on unsigned keys, least key first.
package queue

// A Heap is a 4-ary heap of values of any type. The zero value is empty.
type Heap[T any] struct{ items []item[T] }

type item[T any] struct {
	key   uint64
	value T
}

// Len returns the number of values.
func (h *Heap[T]) Len() int { return len(h.items) }

// Min returns the least key. The heap must not be empty.
func (h *Heap[T]) Min() uint64 { return h.items[0].key }

// Reset empties the heap and keeps its memory.
func (h *Heap[T]) Reset() { h.items = h.items[:0] }

// Each calls f for every entry.
func (h *Heap[T]) Each(f func(key uint64, value T)) {
	for _, it := range h.items {
		f(it.key, it.value)
	}
}

// Push adds a value, ahead of its ancestors with the same key, in O(log n).
func (h *Heap[T]) Push(key uint64, value T) {
	i := len(h.items)
	h.items = append(h.items, item[T]{})
	for ; i > 0 && key <= h.items[(i-1)/4].key; i = (i - 1) / 4 {
		h.items[i] = h.items[(i-1)/4]
	}
	h.items[i] = item[T]{key, value}
}

// Pop removes and returns a value with the least key, in O(log n).
func (h *Heap[T]) Pop() T {
	items, n := h.items, len(h.items)-1
	top, last := items[0].value, items[n]
	i := 0
	for first := 1; first < n; first = 4*i + 1 {
		least := first
		for c := first + 1; c < min(first+4, n); c++ {
			if items[c].key < items[least].key {
				least = c
			}
		}
		if items[least].key >= last.key {
			break
		}
		items[i] = items[least]
		i = least
	}
	items[i] = last
	h.items = items[:n]
	return top
}
