// Package shapes has methods that are reached only through interfaces.
package shapes

import "fmt"

type Box[T any] struct{ Value T }

func (b Box[T]) String() string               { return fmt.Sprint("box ", b.Value) }
func (b Box[T]) MarshalText() ([]byte, error) { return []byte("text"), nil }
func (b Box[T]) Area() int                    { return 6 }
func (b Box[T]) Unreached()                   {}

type Wrapped struct{ Cause error }

func (w Wrapped) Error() string { return "wrapped" }
func (w Wrapped) Unwrap() error { return w.Cause }

type Descending []int

func (d *Descending) Len() int           { return len(*d) }
func (d *Descending) Less(i, j int) bool { return (*d)[i] > (*d)[j] }
func (d *Descending) Swap(i, j int)      { (*d)[i], (*d)[j] = (*d)[j], (*d)[i] }

type Line struct{}

func (Line) Next(n int, visit func(int)) { visit(n + 1) }
