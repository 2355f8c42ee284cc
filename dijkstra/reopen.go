package dijkstra

import "github.com/statespace/statespace/internal/paged"

// A way is the last move of a path, and the cost of that path.
type way[C Cost] struct {
	cost, weight C
	parent       int32
}

type savedWay[S any, C Cost] struct {
	way[C]
	firstOf int32 // the id of its state, if that id stands for this way when it is a parent
	state   S     // the value that the move gave
}

// A history keeps paths as they were made. With an inconsistent estimate, A* can find a cheaper way to a
// settled state, and reopens it. Its descendants keep the way by which they were reached, until cheaper ones
// are relaxed to them as usual. So every path can be walked, even if the new way brings another value.
//
// Ways have numbers. An id is the present way of its state, and -i is the saved way at position i. The
// children from a state's first expansion have its id as their parent. So that way is saved when the state is
// first reopened, and the id then stands for it. Each later way is saved when it is expanded.
type history[S any, C Cost] struct {
	tree     *tree[S, C]
	frontier *frontier[S, C]

	ways    paged.List[savedWay[S, C]] // from position 1
	first   []int32                    // by id, the position of its first way, unless the way there says otherwise
	free    []int32                    // positions whose ways lie on no path
	isLive  []bool                     // the memory of sweep
	sweepAt int                        // a length of ways
}

// reopen is told of a cheaper way to a settled state, before that is linked. It returns false if the way
// must be ignored.
func (s *Search[S, C]) reopen(id int32) bool {
	//bundle:optional
	if s.mayReopen {
		if s.tree.history == nil {
			s.tree.history = &history[S, C]{tree: &s.tree, frontier: &s.frontier}
			s.tree.history.reset()
		}
		s.tree.history.saveFirst(id)
		return true
	}
	s.hasIgnoredWay = true
	return false
}

func (h *history[S, C]) reset() {
	h.ways.Reset()
	h.free = h.free[:0]
	h.sweepAt = 0
}

// resolve returns the number of the way that a parent stands for.
func (h *history[S, C]) resolve(parent int32) int32 {
	if parent > 0 && int(parent) < len(h.first) {
		if i := h.first[parent]; i < h.ways.Len() && h.ways.At(i).firstOf == parent {
			return -i
		}
	}
	return parent
}

// way returns the way with a number. Its parent is resolved.
func (h *history[S, C]) way(number int32) (w way[C]) {
	if number < 0 {
		w = h.ways.At(-number).way
	} else {
		w = h.tree.presentWay(number)
	}
	w.parent = h.resolve(w.parent)
	return w
}

func (h *history[S, C]) saveFirst(id int32) {
	if hasChildren := h.tree.status(h.tree.label(id)) == settled; !hasChildren || h.resolve(id) != id {
		return
	}
	if int(id) >= len(h.first) {
		h.first = append(h.first, make([]int32, int(id)+1-len(h.first))...)
	}
	h.first[id] = h.save(id)
	h.ways.At(h.first[id]).firstOf = id
}

// parentFor returns the parent for the children of a state that is about to be expanded.
func (h *history[S, C]) parentFor(id int32) int32 {
	if h.resolve(id) == id {
		return id
	}
	if len(h.free) == 0 && int(h.ways.Len()) > h.sweepAt+h.tree.index.Len()+h.frontier.queue.Len() {
		h.sweep()
	}
	return -h.save(id)
}

// save saves the present way of a state, and returns its position.
func (h *history[S, C]) save(id int32) int32 {
	position := h.ways.Len()
	if last := len(h.free) - 1; last >= 0 {
		position, h.free = h.free[last], h.free[:last]
	}
	h.ways.Set(position, savedWay[S, C]{way: h.tree.presentWay(id), state: h.tree.state(id)})
	return position
}

// sweep frees the ways that lie on no path, so that memory does not follow the expansions.
func (h *history[S, C]) sweep() {
	h.isLive = append(h.isLive[:0], make([]bool, h.ways.Len())...)
	markPath := func(id int32) {
		for n := h.way(id).parent; n < 0 && !h.isLive[-n]; n = h.way(n).parent {
			h.isLive[-n] = true
		}
	}
	h.tree.eachSettled(markPath)
	h.frontier.queue.Each(markPath)
	for position := int32(1); position < h.ways.Len(); position++ {
		if !h.isLive[position] {
			*h.ways.At(position) = savedWay[S, C]{}
			h.free = append(h.free, position)
		}
	}
	h.sweepAt = 2 * (len(h.isLive) - len(h.free))
}
