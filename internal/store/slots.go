package store

// Thresholds, which tests lower so that tiny inputs take every path.
var (
	MinSlots   = 512     // the size of an empty table; a power of two
	SmallSlots = 1 << 17 // a table of up to this size is taken to fit in the cache
	RefillStep = 1 << 14 // the most keys that one call of AddAll moves to a grown table
)

// slots is the part of a Table that knows only hashes and ids.
//
// A slot is one uint32, and 0 is empty. With 2^b slots, the low b bits of a
// key's hash pick the slot where probing starts, and the rest are its tag. The
// slot holds the tag above the id, which fits in b bits.
type slots struct {
	words     []uint32
	mask      uint32 // len(words) - 1
	untouched int    // how many of the last words the system has not yet had to provide
}

// room returns the most keys that the slots may hold. While they fit in the cache, it pays to have fewer collisions.
func (s *slots) room() int {
	if len(s.words) <= SmallSlots {
		return len(s.words) / 4
	}
	return len(s.words) / 2
}

func (s *slots) grownSize() int {
	if len(s.words) < SmallSlots {
		return 4 * len(s.words)
	}
	return 2 * len(s.words)
}

// shrunkSize returns a size that takes no longer to clear than so many keys took to add.
func (s *slots) shrunkSize(keys int) int {
	size := max(len(s.words), MinSlots)
	for size > MinSlots && size/32 > keys {
		size /= 2
	}
	return size
}

// empty makes so many empty slots.
func (s *slots) empty(size int) {
	if size > cap(s.words) {
		s.words = make([]uint32, size)
		s.untouched = max(size-SmallSlots, 0)
	} else {
		s.untouched = 0
		s.words = s.words[:size]
		clear(s.words)
	}
	s.mask = uint32(size - 1)
}

// touchPages has the system provide a few of the untouched words.
func (s *slots) touchPages() {
	n := min(s.untouched, 8*RefillStep)
	clear(s.words[len(s.words)-s.untouched:][:n])
	s.untouched -= n
}

// touch brings the first slot of each hash into the cache.
func (s *slots) touch(hashes []uint32) (sum uint32) {
	words, mask := s.words, s.mask
	for _, hash := range hashes {
		sum += words[hash&mask]
	}
	return sum
}

// enter gives slots to keys that have none, and whose ids count from id.
func (s *slots) enter(hashes []uint32, id int32) {
	words, mask := s.words, s.mask
	for _, hash := range hashes {
		slot := hash & mask
		for words[slot] != 0 {
			slot = (slot + 1) & mask
		}
		words[slot] = hash&^mask | uint32(id)
		id++
	}
}
