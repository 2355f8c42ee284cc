//go:build !never

// Names clash and hide one another.
package main

import (
	f "fmt"
	. "sort"

	"github.com/statespace/statespace/bfs"

	. "example.com/user/lib/other/util"
	u "example.com/user/lib/util"
)

// Stack clashes with the generic type that it embeds. This comment stays.
type Stack struct {
	u.Stack[string]
	*bfs.Queue[int]
}

type inner struct{ size int }
type middle struct{ inner }

// both has the user's size two levels down, and the library's one level down.
type both struct {
	middle
	u.Base
}

type mine struct{}

func (mine) kind() string { return "mine" }

// min hides a built-in that the libraries need.
func min(a, b int) int { return a*10 + b }

var strings, rand = "strings", "rand"

func unreached() { f.Println(u.Unreached) } // and this comment goes with it

func main() {
	s := Stack{Stack: u.Stack[string]{}, Queue: new(bfs.Queue[int])}
	push, top := s.Stack.Push, (*u.Stack[string]).Top // a trailing comment stays
	push("pushed")
	s.Queue.Push(4)
	f.Println(top(&s.Stack), s.Len(), min(1, 2), strings, rand)

	Limit, Count, sort, fmt := 1, 2, []int{2, 1}, 3
	Ints(sort)
	f.Println(Limit, u.Limit, Count, sort, fmt, u.Two, u.Banner)
	f.Println(u.Describe(9, "x", 1), Describe(5), Dotted(), u.Count)

	b := both{middle{inner{40}}, u.NewBase()}
	f.Println(b.size, b.Size(), u.IsKinded(mine{}), u.IsKinded(b), mine{}.kind())
	f.Printf("%+v\n", NewPair())
}
