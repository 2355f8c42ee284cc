// Package util has names that clash with everything.
package util

import (
	"fmt"
	"math/rand"
	str "strings"
)

const (
	Zero = iota
	One
	Two
)

const (
	Unreached = "unreached"
	Limit     = 7
)

// Banner is a library comment, and must go.
const Banner = `raw

	// not a comment`

var Count int

type Stack[T any] struct{ items []T }

func (s *Stack[T]) Push(v T)        { s.items = append(s.items, v) }
func (s *Stack[T]) Top() T          { return s.items[len(s.items)-1] }
func (s *Stack[T]) Unreached() bool { return true }

type Base struct{ size, hidden int }

func (b Base) Size() int    { return b.size + b.hidden }
func (b Base) kind() string { return "util" }

func NewBase() Base {
	return Base{size: 1, /* a
		comment */hidden: 2}
}

func IsKinded(v any) bool {
	_, ok := v.(interface{ kind() string })
	return ok
}

func main() string { return "util's main" }

func Describe(values ...any) string {
	Count++
	var parts []string
outer:
	for _, value := range values {
		switch value := value.(type) {
		case int:
			parts = append(parts, fmt.Sprint(min(value, Limit), rand.New(rand.NewSource(1)).Intn(1)))
		case string:
			parts = append(parts, value)
			break outer
		}
	}
	return str.Join(parts, main())
}
