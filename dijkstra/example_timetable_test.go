package dijkstra_test

import (
	"context"
	"fmt"

	"github.com/statespace/statespace/dijkstra"
)

// A train is its stops, in order.
type train []stop

type stop struct{ station, time int }

type arrival struct{ time, changes int }

// arrivals returns the best trade-offs of the time of arrival and the number of changes, earliest first.
// The two stations must differ.
func arrivals(trains []train, from, to, now int) (front []arrival, err error) {
	boardings := map[int][]train{} // by station, the rest of each train that stops there
	for _, t := range trains {
		for i, s := range t {
			boardings[s.station] = append(boardings[s.station], t[i:])
		}
	}
	type trip struct{ place, amount int } // a station, and the number of rides so far
	rides := dijkstra.FuncAt(func(t trip, now int, visit func(trip, int)) {
		for _, stops := range boardings[t.place] {
			for _, s := range stops[1:] {
				if stops[0].time >= now {
					visit(trip{s.station, t.amount + 1}, s.time)
				}
			}
		}
	})
	search := dijkstra.New(dijkstra.Prune(rides,
		func(t trip) int { return t.place },
		func(a, b trip) bool { return a.amount <= b.amount }))
	search.Start()
	search.AddStart(trip{place: from}, now)
	for t, time := range search.All(context.Background()) {
		found, last := arrival{time, t.amount - 1}, len(front)-1
		switch {
		case t.place != to || last >= 0 && front[last].changes <= found.changes:
		case last >= 0 && front[last].time == time:
			front[last] = found
		default:
			front = append(front, found)
		}
	}
	return front, search.Err()
}

// A timetable: arrive sooner, or change less often. One move is a whole ride.
func ExamplePrune_timetable() {
	trains := []train{
		{{0, 800}, {1, 830}, {2, 940}, {3, 1100}},
		{{1, 835}, {2, 900}},
		{{2, 905}, {3, 930}},
		{{2, 950}, {3, 1015}},
	}
	fmt.Println(arrivals(trains, 0, 3, 745))
	// Output: [{930 2} {1015 1} {1100 0}] <nil>
}
