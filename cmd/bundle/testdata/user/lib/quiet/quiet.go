// Package quiet has private names that the bundler shortens.
package quiet

var Names = map[int]string{1: "one"}

type Base struct{}

func (Base) id() int   { return 7 }
func (Base) size() int { return 3 }

func ID(v any) int {
	if v, ok := v.(interface{ id() int }); ok {
		return v.id()
	}
	return -1
}

func sized(yield func(interface{ size() int }) bool) { _ = yield(Base{}) && yield(Base{}) }

func Total() (total int) {
outer:
	for round := range 3 {
		for item := range sized {
			if total += item.size(); round == 1 {
				continue outer
			} else if total > 10 {
				goto done
			}
		}
	}
done:
	return total
}
