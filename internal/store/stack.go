package store

// A Stack is a Store that can also forget its newest state.
type Stack[S, L any] interface {
	Store[S, L]
	Pop()
}

// Like returns an empty Stack that tells states apart as x does. Its memory is
// proportional to the states that it holds, even if x is dense.
//
// The methods for this are kept out of Store, so that a bundled program which
// does not need them does not carry them.
func Like[S, L any](x Index[S]) Stack[S, L] {
	s := x.(interface{ NewLike() Store[S, L] }).NewLike()
	s.Reset()
	return s.(Stack[S, L])
}

// NewLike is for Like.
func (t *Table[K, L]) NewLike() Store[K, L]    { return New[K, L]() }
func (b *builtin[K, L]) NewLike() Store[K, L]  { return New[K, L]() }
func (k *keyed[S, K, L]) NewLike() Store[S, L] { return NewKeyed[S, K, L](k.key) }
func (d *Dense[S, L]) NewLike() Store[S, L]    { return NewKeyed[S, int, L](d.index) }

// Pop needs no tombstone: keys are entered in order of id, so none has probed
// past the slot of the newest.
func (t *Table[K, L]) Pop() {
	key := &t.records.At(t.records.Len() - 1).State
	_, slot := t.locate(t.slots.words, key, t.Hash(key))
	t.slots.words[slot] = 0
	t.records.Pop()
}

func (b *builtin[K, L]) Pop() {
	delete(b.ids, b.records.At(b.records.Len()-1).State)
	b.records.Pop()
}

func (k *keyed[S, K, L]) Pop() {
	k.keys.(Stack[K, struct{}]).Pop()
	k.records.Pop()
}
