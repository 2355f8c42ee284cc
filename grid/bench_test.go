package grid

import (
	"image"
	"testing"
)

// BenchmarkPath crosses a map of rooms with ponds, by jumps and by plain A*.
func BenchmarkPath(b *testing.B) {
	m, _ := New(512, 512, Eight, func(p image.Point) int {
		switch x, y := p.X%32, p.Y%32; {
		case x == 31 && y != p.X%29 || y == 31 && x != p.Y%29:
			return Wall
		case x > 8 && x < 20 && y > 8 && y < 20:
			return 4
		}
		return 1
	})
	for name, penalty := range map[string]func(image.Point) int{"jumps": nil, "steps": func(p image.Point) int { return p.X / 500 }} {
		b.Run(name, func(b *testing.B) {
			s := NewSearch(m)
			s.Penalty = penalty
			for range b.N {
				s.Start(image.Pt(1, 1), image.Pt(500, 400))
				if _, _, err := s.Path(background); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkNew(b *testing.B) {
	for range b.N {
		openMap(1024, 1024, Eight)
	}
}
