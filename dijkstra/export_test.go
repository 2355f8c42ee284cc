package dijkstra

// What the tests need of the inside. They are all in package dijkstra_test, so that each
// kind of Search is compiled once.

var MinSweep = &minSweep

func SetStamp[S any, C Cost](s *Search[S, C], stamp int32) { s.tree.stamp = stamp }
