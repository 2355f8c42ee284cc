// Hidden depends on things that it never names.
package main

import (
	"fmt"

	"example.com/user/lib/quiet"
)

type number int

func (n number) String() string { return quiet.Names[int(n)] }

var text = fmt.Sprint(number(1))

type record struct {
	quiet.Base
	id int
}

type inner struct{}
type outer struct{ inner }

func (inner) String() string    { return "inner" }
func (outer) String(int) string { return "hides the other" }

func panicky(yield func(int) bool) {
	yield(5)
	panic("after the return")
}

func recovered() (n int) {
	defer func() { recover() }()
	for v := range panicky {
		return v
	}
	return 0
}

func main() { fmt.Println(text, quiet.ID(record{}), quiet.Total(), outer{}, recovered()) }
