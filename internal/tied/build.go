package tied

// A Builder makes a Graph from the states of a search that might be on a shortest
// path, and their tight moves: those that are a shortest way to the state that they
// reach. It knows states by the ids that the search gave them.
type Builder[S any] struct {
	candidates []candidate[S]
	arcs       []arc[S] // their ends are ids
	maxID      int32
}

type candidate[S any] struct {
	id       int32
	goal     bool
	firstArc int
	state    S
}

// NewBuilder returns a Builder whose current state is the root. Its moves are
// those that lead to the starts.
func NewBuilder[S any]() *Builder[S] { return &Builder[S]{candidates: make([]candidate[S], 1)} }

// AddState makes a state the current one. States must come nearest first.
func (b *Builder[S]) AddState(id int32, state S) {
	b.candidates = append(b.candidates, candidate[S]{id: id, firstArc: len(b.arcs), state: state})
	b.maxID = max(b.maxID, id)
}

// DropState takes back the current state and its moves.
func (b *Builder[S]) DropState() {
	last := len(b.candidates) - 1
	b.arcs = b.arcs[:b.candidates[last].firstArc]
	b.candidates = b.candidates[:last]
}

// Len returns the number of states, not counting the root.
func (b *Builder[S]) Len() int { return len(b.candidates) - 1 }

// MarkGoals asks of each state whether it is a goal, and forgets any earlier answer.
func (b *Builder[S]) MarkGoals(isGoal func(id int32) bool) {
	for i := 1; i < len(b.candidates); i++ {
		b.candidates[i].goal = isGoal(b.candidates[i].id)
	}
}

// AddMove adds a tight move from the current state.
func (b *Builder[S]) AddMove(to int32, state S) {
	b.arcs = append(b.arcs, arc[S]{to, state})
	b.maxID = max(b.maxID, to)
}

func (b *Builder[S]) arcsOf(i int) []arc[S] {
	if i+1 == len(b.candidates) {
		return b.arcs[b.candidates[i].firstArc:]
	}
	return b.arcs[b.candidates[i].firstArc:b.candidates[i+1].firstArc]
}

// OtherMoves is the message for a search whose tight moves no longer lead to its goal.
const OtherMoves = "statespace: Next gave other moves when it was called again"

// Graph returns the graph of the states that lead to a goal, or nil if no start does.
func (b *Builder[S]) Graph() *Graph[S] {
	isUseful := b.leadToGoal()
	if !isUseful[0] {
		return nil
	}
	g := new(Graph[S])
	nodeOf := make([]int32, len(isUseful))
	for _, c := range b.candidates {
		if isUseful[c.id] {
			nodeOf[c.id] = int32(len(g.nodes))
			g.nodes = append(g.nodes, node[S]{state: c.state, goal: c.goal})
		}
	}
	usefulArcs := 0
	for _, a := range b.arcs {
		if isUseful[a.to] {
			usefulArcs++
		}
	}
	arcs := make([]arc[S], 0, usefulArcs)
	for i, c := range b.candidates {
		if !isUseful[c.id] {
			continue
		}
		first := len(arcs)
		for _, a := range b.arcsOf(i) {
			if isUseful[a.to] {
				arcs = append(arcs, arc[S]{nodeOf[a.to], a.state})
			}
		}
		g.nodes[nodeOf[c.id]].arcs = arcs[first:]
	}
	return g
}

// leadToGoal returns, by id, whether the arcs lead from a state to a goal.
func (b *Builder[S]) leadToGoal() []bool {
	// The arcs into each state form a list, whose positions count from 1.
	type entry struct {
		from int32
		next int
	}
	into := make([]int, b.maxID+1)
	entries := make([]entry, 1, len(b.arcs)+1)
	leads := make([]bool, b.maxID+1)
	var found []int32
	for i, c := range b.candidates {
		for _, a := range b.arcsOf(i) {
			entries = append(entries, entry{c.id, into[a.to]})
			into[a.to] = len(entries) - 1
		}
		if c.goal {
			leads[c.id] = true
			found = append(found, c.id)
		}
	}
	for i := 0; i < len(found); i++ {
		for e := into[found[i]]; e != 0; e = entries[e].next {
			if from := entries[e].from; !leads[from] {
				leads[from] = true
				found = append(found, from)
			}
		}
	}
	return leads
}
