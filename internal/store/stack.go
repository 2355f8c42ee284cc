package store

// A Stack is a Store without links that can also forget its newest state.
type Stack[S any] interface {
	Store[S, struct{}]
	Pop()
}

// Like returns an empty Stack that tells states apart as x does. Its memory is
// proportional to the states that it holds, even if x is dense.
//
// The methods for this are kept out of Store, so that a bundled program which
// does not need them does not carry them.
func Like[S, L any](x Store[S, L]) Stack[S] {
	s := x.(interface{ like() Store[S, struct{}] }).like()
	s.Reset()
	return s.(Stack[S])
}

func (t *Table[K, L]) like() Store[K, struct{}]    { return New[K, struct{}]() }
func (b *builtin[K, L]) like() Store[K, struct{}]  { return New[K, struct{}]() }
func (k *keyed[S, K, L]) like() Store[S, struct{}] { return NewKeyed[S, K, struct{}](k.key) }
func (d *Dense[S, L]) like() Store[S, struct{}]    { return NewKeyed[S, int, struct{}](d.index) }

// Pop needs no tombstone: keys are entered in order of id, so none has probed
// past the slot of the newest.
func (t *Table[K, L]) Pop() {
	key := &t.records.Last().State
	_, slot := t.locate(t.slots, key, t.hash(key))
	t.slots[slot] = 0
	t.records.Pop()
}

func (b *builtin[K, L]) Pop() {
	delete(b.ids, b.records.At(b.records.Len()-1).State)
	b.records.Pop()
}

func (k *keyed[S, K, L]) Pop() {
	k.keys.(Stack[K]).Pop()
	k.records.Pop()
}
