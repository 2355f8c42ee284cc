// Package first acts when it is initialised.
package first

import "fmt"

var Table []int

var (
	late  = Say("first: late", early)
	early = Say("first: early", 1)
)

func Say(what string, n int) int {
	fmt.Println(what, n, Table)
	return n + 1
}

func init() { Table = append(Table, Say("first: init", 0)) }
func init() { Table = append(Table, 2) }
