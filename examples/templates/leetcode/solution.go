// Package leetcode is a contest template for a judge that calls your function.
// Bundle it with -leetcode.
package leetcode

import "github.com/statespace/statespace/bfs"

// openLock returns the fewest turns of single wheels that take a lock from 0000
// to target without ever showing a dead end, or -1.
func openLock(deadends []string, target string) int {
	type wheels [4]byte
	dead := map[wheels]bool{}
	for _, d := range deadends {
		dead[wheels([]byte(d))] = true
	}
	space := bfs.Func(func(w wheels, visit func(wheels)) {
		for i := 0; i < len(w) && !dead[w]; i++ {
			for _, turn := range [...]byte{1, 9} {
				to := w
				to[i] = '0' + (w[i]-'0'+turn)%10
				visit(to)
			}
		}
	})
	opens := func(w wheels) bool { return string(w[:]) == target && !dead[w] }
	path, _ := bfs.ShortestPath(space, wheels([]byte("0000")), opens)
	return len(path) - 1 // no path gives -1
}
