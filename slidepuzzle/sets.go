package slidepuzzle

// sets is a union-find forest on the numbers from 0.
type sets []int32

func newSets(n int) sets {
	s := make(sets, n)
	for i := range s {
		s[i] = int32(i)
	}
	return s
}

func (s sets) root(i int32) int32 {
	for ; s[i] != i; i = s[i] {
		s[i] = s[s[i]]
	}
	return i
}

func (s sets) join(a, b int32) {
	a, b = s.root(a), s.root(b)
	s[max(a, b)] = min(a, b)
}

// flatten makes each element the root of its set.
func (s sets) flatten() {
	for i, parent := range s { // a parent is lower than its child
		s[i] = s[parent]
	}
}
