package bellmanford_test

import (
	"context"
	"fmt"
	"math"

	"github.com/statespace/statespace/bellmanford"
	"github.com/statespace/statespace/dijkstra"
)

// The best score through rooms whose tunnels give gains and losses. A gain is a
// negative cost. The loop between D and E gains without end, but does not lead to C.
func Example() {
	type tunnel struct {
		to   string
		gain int
	}
	tunnels := map[string][]tunnel{
		"A": {{"B", 3}, {"C", 4}, {"D", -2}},
		"B": {{"C", 2}, {"A", -5}},
		"D": {{"E", 1}},
		"E": {{"D", 1}},
	}
	space := dijkstra.Func(func(room string, visit func(string, int)) {
		for _, t := range tunnels[room] {
			visit(t.to, -t.gain)
		}
	})
	tree, err := bellmanford.Run(context.Background(), space, "A")
	if err != nil {
		fmt.Println(err)
		return
	}
	cost, err := tree.To("C")
	fmt.Println(-cost, tree.Path("C"), err)
	_, err = tree.To("E")
	fmt.Println(err)
	// Output:
	// 5 [A B C] <nil>
	// statespace: a negative cycle makes the cost unbounded
}

// exchangeCost turns a rate into a cost. Rates multiply, so their logarithms add. The fee keeps
// a round trip from making money by rounding alone. It must be more than the relative error of a
// rate, which is up to 1e-7 if the rate has ever been a float32.
func exchangeCost(rate float64) float64 {
	const fee = 1e-6
	return fee - math.Log(rate)
}

// Currency arbitrage. A round trip that makes money is a negative cycle.
func ExampleTree_Cycle() {
	currencies := []string{"USD", "EUR", "JPY"}
	rates := map[[2]string]float64{
		{"USD", "EUR"}: 0.90, {"EUR", "USD"}: 1.10,
		{"EUR", "JPY"}: 170, {"JPY", "EUR"}: 0.0058,
		{"JPY", "USD"}: 0.0066, {"USD", "JPY"}: 150,
	}
	space := dijkstra.Func(func(from string, visit func(string, float64)) {
		for _, to := range currencies {
			if rate, ok := rates[[2]string{from, to}]; ok {
				visit(to, exchangeCost(rate))
			}
		}
	})
	tree, err := bellmanford.Run(context.Background(), space, "USD")
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(tree.Cycle())
	// Output: [USD EUR JPY USD]
}

// Times that meet constraints of the form x - y <= gap. Each is a move
// from y to x that costs gap, and every variable is a start. The least costs
// are a solution. If there is none, a negative cycle shows the contradiction.
func Example_differenceConstraints() {
	constraints := []struct {
		x, y string
		gap  int
	}{
		{"mix", "bake", -10}, // mix at least 10 minutes before baking
		{"bake", "ice", -45},
		{"ice", "mix", 60}, // ice at most 60 minutes after mixing
	}
	space := dijkstra.Func(func(from string, visit func(string, int)) {
		for _, c := range constraints {
			if c.y == from {
				visit(c.x, c.gap)
			}
		}
	})
	tree, err := bellmanford.Run(context.Background(), space, "mix", "bake", "ice")
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println("contradiction:", tree.Cycle())
	for step, minute := range tree.All() {
		fmt.Println(step, minute)
	}
	// Output:
	// contradiction: []
	// mix -55
	// bake -45
	// ice 0
}

func ExampleTree_All() {
	space := dijkstra.Func(func(n int, visit func(int, int)) {
		if n < 3 {
			visit(n+1, n-2)
		}
	})
	tree, err := bellmanford.Run(context.Background(), space, 0)
	if err != nil {
		fmt.Println(err)
		return
	}
	for n, cost := range tree.All() {
		fmt.Println(n, cost)
	}
	// Output:
	// 0 0
	// 1 -2
	// 2 -3
	// 3 -3
}
