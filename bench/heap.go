package main

// A typedHeap is the binary heap that a Go programmer writes when container/heap
// is too slow: its types are concrete, and it makes no indirect calls.
type typedHeap []heapEntry

type heapEntry struct {
	key  int64
	node int32
}

func (h *typedHeap) push(e heapEntry) {
	entries := append(*h, e)
	i := len(entries) - 1
	for i > 0 && e.key < entries[(i-1)/2].key {
		entries[i] = entries[(i-1)/2]
		i = (i - 1) / 2
	}
	entries[i] = e
	*h = entries
}

func (h *typedHeap) pop() heapEntry {
	entries := *h
	n := len(entries) - 1
	top, last := entries[0], entries[n]
	i := 0
	for child := 1; child < n; child = 2*i + 1 {
		if child+1 < n && entries[child+1].key < entries[child].key {
			child++
		}
		if last.key <= entries[child].key {
			break
		}
		entries[i] = entries[child]
		i = child
	}
	entries[i] = last
	*h = entries[:n]
	return top
}
