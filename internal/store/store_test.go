package store

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/google/go-cmp/cmp"
)

type none = struct{}

func addAll[S any](x Store[S, none], states ...S) []int32 {
	ids := make([]int32, len(states))
	for done := 0; done < len(states); {
		n, _ := x.AddAll(states[done:min(done+100, len(states))], ids[done:], math.MaxInt32)
		done += n
	}
	return ids
}

// hashes returns those of some keys in a large table. It compiles far sooner than a Table of such keys.
func hashes[K comparable](keys []K) (list []uint32) {
	h := hasher[K]{*layoutOf(reflect.TypeFor[K]())}
	for i := range keys {
		list = append(list, h.Hash(&keys[i]))
	}
	return list
}

// identity checks that keys which are equal hash alike.
func identity[K comparable](t *testing.T, keys ...K) {
	t.Helper()
	list := hashes(keys)
	for i, key := range keys {
		if first := slices.Index(keys, key); list[i] != list[first] {
			t.Errorf("the %T keys at %d and %d are equal, but their hashes differ", key, first, i)
		}
	}
}

// soiled returns values whose memory is filled with different bytes before set
// writes their fields, so that they are equal and differ in their padding.
func soiled[K comparable](set func(*K)) []K {
	keys := make([]K, 20)
	for i := range keys {
		memory := unsafe.Slice((*byte)(unsafe.Pointer(&keys[i])), unsafe.Sizeof(keys[i]))
		for j := range memory {
			memory[j] = byte(i)
		}
		set(&keys[i])
	}
	return keys
}

func TestIdentity(t *testing.T) {
	type short struct {
		a int8
		b int16
	}
	type padded struct {
		a bool
		b int64
		c [2]short
	}
	type blank struct{ a, _, b uint8 }
	type named struct {
		n     int8
		names [2]string
	}
	a, b := new(int), new(int)
	identity(t, soiled(func(s *short) { s.a, s.b = 1, 2 })...)
	identity(t, soiled(func(p *padded) { p.a, p.b, p.c[0].a, p.c[0].b, p.c[1].a, p.c[1].b = true, 1, 2, 3, 4, 5 })...)
	identity(t, soiled(func(p *blank) { p.a, p.b = 1, 2 })...)
	type gap struct {
		a int8
		b int32
	}
	type tail struct {
		a int32
		b int8
	}
	identity(t, soiled(func(g *gap) { g.a, g.b = 1, 2 })...)
	identity(t, soiled(func(g *tail) { g.a, g.b = 1, 2 })...)
	type odd struct {
		a int8
		b int32
		c int8
	}
	identity(t, soiled(func(o *odd) { o.a, o.b, o.c = 1, 2, 3 })...)
	type halfPadded struct {
		a int
		b bool
	}
	identity(t, soiled(func(h *halfPadded) { h.a, h.b = 1, true })...)
	type oneWord struct {
		_ [0]int64
		a uint8
	}
	identity(t, soiled(func(w *oneWord) { w.a = 1 })...)
	identity(t, soiled(func(large *[9]tail) {
		for i := range large {
			large[i].a, large[i].b = 1, 2
		}
	})...)
	identity(t, [0]int{}, [0]int{})
	identity(t, "ab", strings.Clone("ab"), "", "abc"[:2], "ba")
	identity(t, named{1, [2]string{"a", "bc"}}, named{1, [2]string{"a", strings.Clone("bc")}}, named{1, [2]string{"ab", "c"}})
	identity(t, a, b, a, nil)
	identity(t, struct{}{}, struct{}{})
	identity(t, true, false, true)
}

// Their bytes do not say whether such keys are equal.
func TestFloatsAndInterfacesGoToTheMap(t *testing.T) {
	for _, key := range []any{0.0, [1]float32{}, complex(0, 0), complex64(0), struct{ f float64 }{}, [1]any{}} {
		if layoutOf(reflect.TypeOf(key)) != nil {
			t.Errorf("%T has a layout", key)
		}
	}
	x := New[any, none]()
	x.Reset()
	got := addAll[any](x, 1, int8(1), "ab", strings.Clone("ab"), nil, 0.0, math.Copysign(0, -1))
	if diff := cmp.Diff([]int32{1, 2, 3, 3, 4, 5, 5}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestNaNPanics(t *testing.T) {
	defer func() {
		if got, _ := recover().(string); !strings.Contains(got, "not equal to itself") {
			t.Errorf("panic %q", got)
		}
	}()
	type point struct{ at [2]float64 }
	x := New[any, none]()
	x.Reset()
	addAll(x, any(point{[2]float64{1, math.NaN()}}))
}

func TestFindDuringGrowth(t *testing.T) {
	x := New[int, none]().(*Table[int, none])
	for range 2 { // the second time, the table grows in the memory that it has kept
		x.Reset()
		addAll(x, 0)
		x.Reset()
		var ids [1]int32
		for n := 0; len(x.slots.words) <= 2*SmallSlots; {
			added, _ := x.AddAll([]int{n}, ids[:], math.MaxInt32)
			n += added
			if missing := x.missing; missing > 0 {
				got := []any{x.Find(0), x.Find(n/2 | 7), x.Find(n - 1), x.Find(n), x.missing, x.CanPut(math.MaxInt32)}
				want := []any{int32(1), int32(n/2 | 7 + 1), int32(n), int32(0), missing, false}
				if diff := cmp.Diff(want, got); diff != "" {
					t.Fatalf("with %d keys (-want +got):\n%s", n, diff)
				}
			}
		}
	}
}

// Keys that hash alike are told apart by their records, on every way in.
func TestCollidingKeys(t *testing.T) {
	x := New[[2]int, none]().(*Table[[2]int, none])
	x.layout = layout{}
	x.Reset()
	var keys [][2]int
	var want []int32
	for i := range 150 {
		keys = append(keys, [2]int{i % 75, 0})
		want = append(want, int32(i%75+1))
	}
	got := addAll(x, keys...)
	var probed []int32
	for _, key := range keys {
		_, id, _ := x.Probe(&key, x.Hash(&key))
		probed = append(probed, int32(id))
	}
	if diff := cmp.Diff([][]int32{want, want}, [][]int32{got, probed}); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	known := []bool{true}
	NewFilter(x)([][2]int{{75, 0}}, known)
	if known[0] {
		t.Error("the filter takes a new key for an old one")
	}
}

// eachKind calls f with an empty store of each kind, for the numbers below 100.
func eachKind(f func(Store[int, none])) {
	for _, x := range []Store[int, none]{
		New[int, none](),
		NewKeyed[int, int, none](func(n int) int { return -n }),
		NewKeyed[int, float64, none](func(n int) float64 { return float64(n) }),
		NewDense[int, none](100, OwnIndex),
	} {
		x.Reset()
		f(x)
	}
}

func TestFilter(t *testing.T) {
	eachKind(func(x Store[int, none]) {
		addAll(x, 3, 5)
		filter := NewFilter(x)
		got := make([]bool, 5)
		filter([]int{3, 4, 5}, got[:3])
		filter([]int{6, 3}, got[3:])
		if diff := cmp.Diff([]bool{true, false, true, false, true}, got); diff != "" {
			t.Errorf("%T (-want +got):\n%s", x, diff)
		}
	})
}

func TestStack(t *testing.T) {
	eachKind(func(x Store[int, none]) {
		stack := Like[int, none](x)
		addAll(stack, 3, 5, 7)
		stack.Pop()
		got := []int32{stack.Find(5), stack.Find(7), int32(stack.Len())}
		if diff := cmp.Diff([]int32{2, 0, 2}, got); diff != "" {
			t.Errorf("%T (-want +got):\n%s", x, diff)
		}
	})
}

func TestBacklogReusesItsMemory(t *testing.T) {
	x := New[int, none]()
	x.Reset()
	var b Backlog[int, none]
	for range 1000 {
		b.Push(1, none{})
		b.Take(x, 1)
	}
	if cap(b.to) > 8 {
		t.Errorf("room for %d moves, though only one has waited at a time", cap(b.to))
	}
}

func TestResetFollowsTheLastSearch(t *testing.T) {
	x, m := New[int, none]().(*Table[int, none]), New[float64, none]()
	x.Reset()
	m.Reset()
	for i := range 10_000 {
		addAll(x, i)
		addAll(m, float64(i))
	}
	for range 2 {
		x.Reset()
		m.Reset()
		if x.Find(5) != 0 || m.Find(5) != 0 {
			t.Error("a key survived Reset")
		}
		addAll(x, 5)
		addAll(m, 5)
	}
	if len(x.slots.words) != MinSlots {
		t.Errorf("Reset cleared %d slots after a search of one state", len(x.slots.words))
	}
}

func TestDenseBaseWraps(t *testing.T) {
	calls := 0
	d := NewDense[int, none](3, func(i int) int {
		calls++
		return i
	})
	d.base = math.MaxInt32 - 5
	for range 5 {
		d.Reset()
		if diff := cmp.Diff([]int32{1, 2, 1}, addAll(d, 2, 0, 2)); diff != "" || d.base > math.MaxInt32 {
			t.Fatalf("base %d (-want +got):\n%s", d.base, diff)
		}
	}
	if calls != 15 {
		t.Errorf("%d calls of index, want 15 and none from Reset", calls)
	}
}

func TestOwnIndexNeverWrapsIntoRange(t *testing.T) {
	for _, i := range []int{OwnIndex(uint64(1<<63 + 1)), OwnIndex(int64(1<<32 + 1)), OwnIndex(int8(-1))} {
		if 0 <= i && i < math.MaxInt32 {
			t.Errorf("index %d", i)
		}
	}
}

func TestHoldsPointers(t *testing.T) {
	got := []bool{
		HoldsPointers[[2]struct{ a, b complex128 }](),
		HoldsPointers[[2]struct {
			a int
			b []int
		}](),
		HoldsPointers[string](),
		HoldsPointers[any](),
	}
	if diff := cmp.Diff([]bool{false, true, true, true}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
