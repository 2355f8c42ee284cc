package bfs

import "github.com/statespace/statespace/internal/run"

// ErrNoPath means that no goal can be reached.
var ErrNoPath = run.ErrNoPath

// ErrLimit means that the search stopped at a limit, such as
// [Search.MaxStates], before it had an answer.
var ErrLimit = run.ErrLimit
