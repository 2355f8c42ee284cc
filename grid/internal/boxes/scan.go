package boxes

import "image"

// An Area is a box of cells, with the least distances from it.
type Area struct {
	Box
	ToGoals Distance
	toStart Distance
}

// IsBefore orders areas by their distance from the goals, then from the start, and then in
// reading order. No part of an area comes before the whole.
func (a *Area) IsBefore(b *Area) bool {
	switch {
	case a.ToGoals != b.ToGoals:
		return a.ToGoals.IsLess(b.ToGoals)
	case a.toStart != b.toStart:
		return a.toStart.IsLess(b.toStart)
	}
	return a.Min.Y < b.Min.Y || a.Min.Y == b.Min.Y && a.Min.X < b.Min.X
}

// A Scan lists the cells of a box in the order of IsBefore, by best-first search. Its user pops
// an area, and splits it unless it is a cell or of no interest.
type Scan struct {
	Goals Tree
	Start image.Point
	heap  []Area
}

// Measure returns the area for a box. The limit is as for [Tree.Nearest].
//
// A scan is for goals that cannot be reached, so the distance counts as at least 1. Otherwise
// every area that holds a goal would be split before the first cell of any use was listed.
func (s *Scan) Measure(b Box, limit Distance) Area {
	toGoals := s.Goals.Nearest(b, limit)
	if one := (Distance{low: 1}); toGoals.IsLess(one) {
		toGoals = one
	}
	return Area{b, toGoals, distanceBetween(b, At(s.Start))}
}

// Begin starts a scan of a box.
func (s *Scan) Begin(b Box) {
	s.heap = s.heap[:0]
	s.push(b)
}

// Split puts back the two halves of an area that is not a point.
func (s *Scan) Split(a Area) {
	first, second := a.halves()
	s.push(first)
	s.push(second)
}

func (s *Scan) push(b Box) {
	s.heap = append(s.heap, s.Measure(b, Farthest()))
	for i := len(s.heap) - 1; i > 0 && s.heap[i].IsBefore(&s.heap[(i-1)/2]); i = (i - 1) / 2 {
		s.swap(i, (i-1)/2)
	}
}

// Pop removes and returns the first area, if there is one.
func (s *Scan) Pop() (first Area, ok bool) {
	last := len(s.heap) - 1
	if last < 0 {
		return Area{}, false
	}
	s.swap(0, last)
	first, s.heap = s.heap[last], s.heap[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && s.heap[child+1].IsBefore(&s.heap[child]) {
			child++
		}
		if !s.heap[child].IsBefore(&s.heap[i]) {
			break
		}
		s.swap(i, child)
	}
	return first, true
}

func (s *Scan) swap(i, j int) { s.heap[i], s.heap[j] = s.heap[j], s.heap[i] }
