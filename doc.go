// Package statespace explains a family of searches for graphs that are too big
// or too awkward to build. You describe a state and its moves, and the search finds
// shortest paths. This package holds only documentation.
//
// The two main searches are [github.com/statespace/statespace/bfs] and
// [github.com/statespace/statespace/dijkstra]. They share most methods, so learning one
// teaches the other. For the other packages, and to pick a function, see docs/choosing.md
// in this module.
//
// # Spaces
//
// A state is a Go value that holds all that matters for the moves ahead. Besides a
// position, that may be the keys in hand, the direction faced, or the time of day.
// A space is a method or function, called Next, that calls visit for each move from
// a state:
//
//	space := bfs.Func(func(n int, visit func(int)) {
//		visit(n + 1)
//		visit(n * 2)
//	})
//
// To expand a state is to call Next for it. The space may be endless, and Next may range over a map. A search
// may expand a few more states than it needs. Searches on several goroutines may share a space if its Next allows that.
//
// There are four ways to make a space from a function:
//
//	Func        for most problems
//	ActionFunc  if you want the names of the moves on a path
//	TryFunc     if listing the moves can fail, as it can with a database
//	FuncAt      if the moves depend on the cost so far, as with a timetable
//
// # Telling states apart
//
// The constructor of a search says when two states are the same:
//
//	New       when they are ==
//	NewKeyed  when a function gives them keys that are ==
//	NewDense  when a function gives them the same index, from 0 to size-1
//	NewInts   when they are the same integer, from 0 to size-1
//
// NewDense and NewInts use an array instead of a hash table, which is faster.
//
// Equality is exactly Go's. So two pointers to equal values are two states, and a
// state that holds a NaN is a mistake.
//
// Use a key when the state holds a slice, or when states are alike by symmetry. A
// key also lets a state carry a payload: a field that the key leaves out. That is how to name
// the moves where ActionFunc cannot: with slices, with TryFunc or FuncAt, or to tell parallel moves
// apart in AllShortest and SimplePaths. A search keeps the values that it is given, so clone a
// slice before you change it or append to it.
//
// # The tree
//
// A Search in package bfs or dijkstra is a tree of shortest paths that grows on demand:
//
//	search := bfs.New(space)
//	search.Start(1)                  // begin the tree
//	dist, err := search.To(ctx, 100) // grow it until 100 is settled
//	path := search.Path(100)         // read it
//
// A state is settled once its shortest path is known. The methods that take a
// context are queries. Most of them grow the tree as far as they need to, and the next
// query uses that work; SimplePaths and IDAStar search apart from the tree. Dist, Path,
// Parent and Settled never search: they only look up what is settled.
//
// Start forgets the tree but keeps its memory, so one Search can serve many problems
// with few allocations or none.
//
// When several paths tie, the choice among them depends only on the order of the
// starts and of the calls of visit. It is the same in every run, for every
// constructor, and for any number of Workers.
//
// # Pruning in Next
//
// The queries To, Run, Find, FindNext, All and Within call Next once for each state that they
// expand, in the order in which the states are settled. So do ShortestPath and AStar. That
// holds however often a query is cut short; only a TryFunc that has failed is called again.
// The search must have one worker. If it has an Estimate, that must be consistent and have exact
// sums, or else NoReopen must be set. The comment on that field in package dijkstra explains these terms.
//
// Under those conditions, Next may count its calls, and call Dist and Parent. To skip the states that are
// dominated, as in a search with a budget or for a Pareto front, use dijkstra.Prune. If Next keeps its
// own list of the best states, A* can return a costlier path, and Start does not clear that list.
//
// AllShortest, SimplePaths, IDAStar, Bidirectional, Census and package beam make no such
// promise, and need the same moves each time. Where two moves differ only in their payload,
// SimplePaths also needs them in the same order.
//
// # Errors
//
// ErrNoPath always means that there is no path. A query that is cut short returns
// another error, which says why:
//
//   - ErrLimit, if the search has stored MaxStates states.
//   - The cause of its context, if that has ended.
//   - The error of a TryFunc, wrapped in one that names the state.
//
// ErrNoPath and ErrLimit are always about the search that returns them. That matters
// when searches share a context, as in an errgroup. If the ErrNoPath of one search
// becomes the cause of that context, the others return context.Canceled.
//
// # Resuming
//
// After a query has been cut short, raise MaxStates or use a live context, and ask
// again. How much work is repeated depends on the query:
//
//	To, Run, FindNext,     These resume where they stopped. However often they
//	Bidirectional,         are cut short, the total work is about that of one call.
//	grid's Search.Path
//	and Field.Run
//
//	Find, All, Within,     These keep their work too, so no call of Next is lost.
//	AllShortest            But they test or yield the states again from the starts.
//
//	SimplePaths, IDAStar,  These keep nothing, and begin again.
//	Census, grid's
//	Map.Path, and packages
//	dfs, bellmanford, beam
//
// So to spread a search over the frames of a game, use a query of the first kind,
// with a deadline or a slightly higher MaxStates in each frame. Use FindNext there
// in the place of Find, which may spend every frame on states that it has tested
// before. The frame budget example of package dijkstra shows such a loop.
//
// A search stops soon after its deadline, even where it has the only thread, as in WebAssembly.
//
// # Panics
//
// A mistake in the calling program panics, with a message that names it. Do not use a search before Start,
// inside its own callback or loop, or through a copy. An index must be in range, and a state must be equal to itself.
// After a panic, in the search or in a callback, Start makes the search usable again.
package statespace
