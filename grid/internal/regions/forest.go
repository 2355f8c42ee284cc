package regions

// A forest is a union-find structure of floods, which are known by their numbers. Each tree is
// a zone, and its root is a flood that has filled a whole region, or else the number 0.
//
// A flood is live until a wall changes. The parent of a live flood is the flood that it has been
// joined to, if there is one, and otherwise its zone.
type forest struct {
	floods    []flood
	firstLive int32
	flooded   int // the cells that the live floods have left behind

	// The queues of the floods are linked lists, so that two can be joined in O(1) time.
	links    []link // the one at 0 is not used
	freeLink int32
}

type flood struct {
	parent     int32 // a root is its own parent
	rank       int32
	head, tail int32 // of the queue of its cells whose neighbours it has not taken; head is 0 if that is empty
}

type link struct{ cell, next int32 }

const noFlood = 0

func (f *forest) reset() {
	f.floods = append(f.floods[:0], flood{})
	f.endFloods()
}

func (f *forest) endFloods() {
	f.firstLive = int32(len(f.floods))
	f.links = append(f.links[:0], link{})
	f.freeLink = 0
	f.flooded = 0
}

// begin returns a new flood in a zone.
func (f *forest) begin(zone int32) int32 {
	f.floods = append(f.floods, flood{parent: zone})
	return int32(len(f.floods) - 1)
}

func (f *forest) zoneOf(n int32) int32 {
	for f.floods[n].parent != n {
		n = f.floods[n].parent
	}
	return n
}

// floodOf returns the live flood that a flood has become, or noFlood.
func (f *forest) floodOf(n int32) int32 {
	if n < f.firstLive {
		return noFlood
	}
	for f.floods[n].parent != n && f.floods[n].parent >= f.firstLive {
		n = f.floods[n].parent
	}
	return n
}

func (f *forest) makeZone(n int32) { f.floods[n].parent = n }

// isWhole reports whether a live flood can spread no farther.
func (f *forest) isWhole(n int32) bool { return n != noFlood && f.floods[n].head == 0 }

// join makes one of two live floods, and returns it.
func (f *forest) join(a, b int32) int32 {
	parent, child := f.unite(a, b)
	if queue := f.floods[child]; child != parent && queue.head != 0 {
		f.extend(parent, queue.head, queue.tail)
	}
	return parent
}

// unite makes one flood the parent of another, if they differ. Going by their ranks keeps the trees shallow.
func (f *forest) unite(a, b int32) (parent, child int32) {
	if f.floods[a].rank < f.floods[b].rank {
		a, b = b, a
	}
	if a != b {
		f.floods[b].parent = a
		f.floods[a].rank = max(f.floods[a].rank, f.floods[b].rank+1)
	}
	return a, b
}

// extend adds a list of links to the queue of a flood.
func (f *forest) extend(n, head, tail int32) {
	queue := &f.floods[n]
	if queue.head == 0 {
		queue.head = head
	} else {
		f.links[queue.tail].next = head
	}
	queue.tail = tail
}

func (f *forest) pushBack(n, cell int32) {
	l := f.newLink(cell, 0)
	f.extend(n, l, l)
}

func (f *forest) pushFront(n, cell int32) {
	queue := &f.floods[n]
	isEmpty := queue.head == 0
	queue.head = f.newLink(cell, queue.head)
	if isEmpty {
		queue.tail = queue.head
	}
}

func (f *forest) newLink(cell, next int32) int32 {
	if f.freeLink == 0 {
		f.freeLink = int32(len(f.links))
		f.links = append(f.links, link{})
	}
	l := f.freeLink
	f.freeLink = f.links[l].next
	f.links[l] = link{cell, next}
	return l
}

func (f *forest) pop(n int32) (cell int32) {
	l := f.floods[n].head
	f.floods[n].head = f.links[l].next
	f.links[l].next = f.freeLink
	f.freeLink = l
	return f.links[l].cell
}
