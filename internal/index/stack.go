package index

// A Stack is an Index that can also forget its newest state.
type Stack[S any] interface {
	Index[S]
	Pop()
}

// Like returns an empty Stack that tells states apart as x does. Its memory is
// proportional to the states that it holds, even if x is dense.
//
// These methods are kept out of Index so that a bundled program which does not
// need them does not carry them.
func Like[S any](x Index[S]) Stack[S] {
	s := x.(interface{ like() Index[S] }).like()
	s.Reset()
	return s.(Stack[S])
}

func (t *table[K]) like() Index[K]    { return New[K]() }
func (b *builtin[K]) like() Index[K]  { return New[K]() }
func (k *keyed[S, K]) like() Index[S] { return NewKeyed(k.key) }
func (d *Dense[S]) like() Index[S]    { return NewKeyed(d.Index) }

// Pop needs no tombstone: keys are entered in order of id, so none has probed
// past the slot of the newest.
func (t *table[K]) Pop() {
	t.entered--
	mask := uint32(len(t.slots) - 1)
	i := t.hash(t.states.At(t.entered)) & mask
	for t.slots[i]&mask != uint32(t.entered) {
		i = (i + 1) & mask
	}
	t.slots[i] = 0
	t.states.Pop()
}

// hash is written out again in ID and hashAll, because it is too large to inline
// there. The three must agree.
func (t *table[K]) hash(key *K) uint32 {
	if isShort(t.layout, key) {
		return scramble(short(t.layout, key) ^ t.seed)
	}
	return scramble(t.layout.long(t.seed, memory(key)))
}

func (b *builtin[K]) Pop() {
	delete(b.ids, *b.states.At(b.states.Len() - 1))
	b.states.Pop()
}

func (k *keyed[S, K]) Pop() {
	k.keys.(Stack[K]).Pop()
	k.states.Pop()
}
