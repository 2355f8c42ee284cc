// Package statespace explains a family of searches for graphs that are too big
// or too awkward to build. You describe a state and its moves; the search finds
// shortest paths. This package holds only documentation.
//
// # Which package
//
//   - [github.com/statespace/statespace/bfs]: every move costs 1.
//   - [github.com/statespace/statespace/dijkstra]: moves have costs, or you
//     can estimate the distance left (A*, IDA*).
//
// Their searches have the same methods, so learning one teaches the other.
//
// # Spaces
//
// A state is any Go value that holds all that matters for the moves ahead: not
// only a position, but the keys in hand, the direction faced, the time modulo a
// period. A space is a method or function that calls visit for each move:
//
//	space := bfs.Func(func(n int, visit func(int)) {
//		visit(n + 1)
//		visit(n * 2)
//	})
//
// It must make finitely many calls, the same ones each time. A search may call
// it a little ahead of need, so it should have no side effects. The space itself
// may be endless. Searches on several goroutines may share a space.
//
// # Telling states apart
//
// The constructor says when two states are the same:
//
//	New       when they are ==
//	NewKeyed  when a function gives them keys that are ==
//	NewDense  when a function gives them the same small index
//
// Equality is exactly Go's, so two pointers to equal values are two states, and
// a state that holds a NaN is a mistake. Use a key when the state holds a slice,
// when states are alike by symmetry, or to carry a payload that is no part of
// the state's identity, such as the name of the move that led to it. The payload
// reads back along the path. A search keeps the values that it is given: clone
// a slice before you change it or append to it.
//
// # The tree
//
// A Search is a tree of shortest paths that grows on demand:
//
//	search := bfs.New(space)
//	search.Start(1)                  // plant it
//	dist, err := search.To(ctx, 100) // grow it until 100 is settled
//	path := search.Path(100)         // read it
//
// A state is settled once its shortest path is known. Find, To, Run, All and
// AllShortest are queries: they grow the tree as far as they need to, and keep
// the work for the next. Dist and Path only look up what is settled. Start
// forgets the tree and keeps the memory, so one Search can serve many problems
// without allocating.
//
// Among paths that tie, the choice depends only on the order of the starts and
// of the calls of visit. It is the same in every run and for every constructor.
//
// # Errors
//
// ErrNoPath always means that there is no path. A search that gave up says so:
// ErrLimit if it reached MaxStates, or the cause of its context. Ask again with
// a higher limit or a live context and it goes on where it stopped.
//
// So a search can be spread over the frames of a game, with a deadline or a
// little more MaxStates in each. The frame budget example of package dijkstra
// does that, and walks to the closest state when the goal cannot be reached.
//
// Mistakes in the calling program panic, with a message that names them: a
// search used before Start or from inside its own callback or loop, an index out
// of range, a state that is not equal to itself. After a panic, in the search or
// in a callback, Start makes the search usable again.
package statespace
