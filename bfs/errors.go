package bfs

import "github.com/statespace/statespace/internal/tree"

// ErrNoPath means that no goal can be reached.
var ErrNoPath = tree.ErrNoPath

// ErrLimit means that the search stopped at a limit, such as
// [Search.MaxStates], before it had an answer.
var ErrLimit = tree.ErrLimit
