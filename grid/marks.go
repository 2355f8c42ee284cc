package grid

import "math"

// A mark is what a walker knows of a cell. Only jumps use the total and the entry.
type mark struct {
	total uint64 // of the cheapest way so far
	index int32
	tag   uint32 // the stamp of the search plus the entry
}

// An entry is the direction of the move into a state, or else passed.
const (
	passed  = directions // a fan went through the cell and on, so it need not be expanded
	entries = 16         // more than any entry
)

func (k *mark) entry() direction { return direction(k.tag % entries) }

// marks is a hash table of the cells that a search has reached, so that its memory follows the
// search and not the map. Once it is as large as the map, each cell has the slot of its index.
type marks struct {
	slots   []mark
	isDense bool
	stamp   uint32 // the tags of earlier searches are below it
	room    int    // for so many more marks, before the table is crowded
}

// minSlots is the size of a new table. Its spare half must hold the marks of one expansion.
// Tests lower it.
var minSlots = 1024

// reset empties the table, for a map of so many cells.
func (t *marks) reset(cells int) {
	if t.stamp > math.MaxUint32-2*entries { // once in 2^28 searches
		clear(t.slots)
		t.stamp = 0
	}
	t.stamp += entries
	t.isDense = len(t.slots) >= cells
	t.room = len(t.slots) / 2
	if t.isDense {
		t.room = cells
	}
}

// grow replaces the table with a larger one, which must be reset.
func (t *marks) grow(cells int) {
	size := max(4*len(t.slots), minSlots)
	if size > cells/2 {
		size = cells
	}
	t.slots = make([]mark, size)
}

func (t *marks) isCrowded() bool { return t.room < 0 }

// find returns the slot that has the mark of a cell, or else the free one that would get it.
func (t *marks) find(index int32) (slot int32, isMarked bool) {
	if t.isDense {
		return index, t.slots[index].tag >= t.stamp
	}
	const goldenRatio = 0x9e3779b1
	size := int32(len(t.slots))
	slot = int32(uint64(uint32(index)*goldenRatio) * uint64(size) >> 32)
	for ; ; slot++ {
		if slot == size {
			slot = 0
		}
		if k := &t.slots[slot]; k.tag < t.stamp || k.index == index {
			return slot, k.tag >= t.stamp
		}
	}
}

// slotOf returns the slot of a cell, which it gets if it has none.
func (t *marks) slotOf(index int32) int32 {
	if t.isDense {
		return index
	}
	return t.claim(index)
}

func (t *marks) claim(index int32) int32 {
	slot, _ := t.improve(index, passed, math.MaxUint64)
	return slot
}

func (t *marks) indexOf(slot int32) int32 {
	if t.isDense {
		return slot
	}
	return t.slots[slot].index
}

// improve records a way to a cell, unless it has been reached as cheaply.
func (t *marks) improve(index int32, entry direction, total uint64) (slot int32, isCheaper bool) {
	slot, isMarked := t.find(index)
	if !isMarked {
		t.room--
	} else if t.slots[slot].total <= total {
		return slot, false
	}
	t.slots[slot] = mark{total, index, t.stamp + uint32(entry)}
	return slot, true
}
