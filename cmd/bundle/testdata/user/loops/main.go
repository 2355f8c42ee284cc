// Loops ranges over functions in every way.
package main

import (
	"fmt"
	"iter"
	"time"
)

// count says when it is stopped, so that the order of events shows.
func count(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range n {
			if !yield(i) {
				fmt.Print("stop", n, " ")
				return
			}
		}
	}
}

func thrice(yield func() bool) { _ = yield() && yield() && yield() }

func jumps() {
outer:
	for a := range count(5) {
	plain:
		for b := 0; b < 3; b++ {
			for c := range count(4) {
				switch {
				case c == 0:
					continue
				case c == 1:
					break
				case a == 0:
					continue outer
				case a == 1:
					continue plain
				case a == 2:
					break plain
				case a == 3 && b == 0:
					goto next
				default:
					break outer
				}
				fmt.Print(a, b, c, ", ")
				if b == 1 {
					break
				}
			}
			fmt.Print("after ")
		next:
		}
	}
	tries := 0
again:
	for i := range count(3) {
		if tries++; tries == 2 {
			goto again
		} else if i == 1 {
			goto end
		}
		fmt.Print("try ")
	end:
	}
	select {
	default:
		for range thrice {
			break
		}
		fmt.Println("still in the select")
	}
}

func pair() (int, error) { return 7, nil }

func results(n int) (int, error) {
	for i := range count(3) {
		for j := range count(4) {
			if i+j == n {
				return pair()
			}
		}
	}
	return -1, nil
}

func named() (total int, _ string) {
	defer func() { total++ }()
	for i := range count(9) {
		if total := i * 2; total > 4 {
			return total, "hidden"
		}
	}
	return
}

func bare() (total int) {
	for i := range count(9) {
		if total += i; i == 3 {
			return
		}
	}
	return -1
}

func first[T any, Seq ~func(func(T) bool)](seq Seq) *T {
	for v := range seq {
		return &v
	}
	return nil
}

type cell struct{ x, y int }

func main() {
	jumps()
	fmt.Println(results(4))
	fmt.Println(named())
	fmt.Println(bare(), *first(count(2)))

	var last [2]int
	var later []func() int
	seq := count(3)
	pointer := &seq
	for last[1] = range *pointer {
	}
	for i := range seq {
		i := i * 2
		later = append(later, func() int {
			for j := range count(5) {
				if j == i {
					return j
				}
			}
			return -1
		})
	}
	fmt.Println(last, later[0](), later[2]())

	type local struct{ d time.Duration }
	for l, m := range func(yield func(local, map[string][]time.Month) bool) { yield(local{1}, nil) } {
		fmt.Println(l, m)
	}

	cell := cell{1, 2}               // hides the type that the loop below needs
	for s, d := range repeat(cell) { // a comment
		if fmt.Println(s, d); d == 2 {
			return
		}
	}
}

func repeat[T any](value T) iter.Seq2[T, int] {
	return func(yield func(T, int) bool) {
		for n := 0; yield(value, n); n++ {
		}
	}
}
