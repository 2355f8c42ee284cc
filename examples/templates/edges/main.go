// Edges is a contest template: Dijkstra's algorithm on an edge list.
//
// Input: "n m", then m two-way edges "from to cost" between the nodes 1 to n.
// Output: the cost of a cheapest path from 1 to n and then its nodes, or -1.
package main

import (
	"bufio"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"

	"github.com/statespace/statespace/dijkstra"
)

type edge struct{ to, cost int }

func main() {
	defer out.Flush()
	n, m := number(1, 10_000_000), number(0, math.MaxInt)
	edges := make([][]edge, n+1)
	for range m {
		from, to, cost := number(1, n), number(1, n), number(0, math.MaxInt)
		edges[from] = append(edges[from], edge{to, cost})
		edges[to] = append(edges[to], edge{from, cost}) // delete for one-way edges
	}

	next := func(node int, visit func(int, int64)) {
		for _, e := range edges[node] {
			visit(e.to, int64(e.cost))
		}
	}
	tree, err := dijkstra.NewTree(next, n+1, 1)
	require(err == nil, fmt.Sprint(err))
	fmt.Fprintln(out, tree.Dists[n])
	if path := tree.Path(n); path != nil {
		fmt.Fprintln(out, strings.Trim(fmt.Sprint(path), "[]"))
	}
}

var (
	in    = bufio.NewScanner(os.Stdin)
	out   = bufio.NewWriter(os.Stdout)
	line  int
	words []string
	exit  = os.Exit
)

func init() { in.Buffer(nil, 1<<26) }

func word() (w string) {
	for len(words) == 0 {
		line++
		require(in.Scan(), "the input ends early, or has a line over 64 MB")
		words = strings.Fields(strings.TrimPrefix(in.Text(), "\ufeff"))
	}
	w, words = words[0], words[1:]
	return w
}

func number(least, most int) int {
	n, err := strconv.Atoi(word())
	if err != nil || n < least || n > most {
		require(false, fmt.Sprint("want a number from ", least, " to ", most))
	}
	return n
}

func require(ok bool, cause string) {
	if !ok {
		out.Flush()
		fmt.Fprintf(os.Stderr, "line %d: %s\n", line, cause)
		exit(1)
	}
}
