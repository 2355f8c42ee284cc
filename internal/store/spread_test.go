package store

import (
	"fmt"
	"math/bits"
	"os"
	"testing"
)

// meanProbes returns the slots that it takes to find a key, in a table as full as it gets at that size.
func meanProbes(hashes []uint32, size int) float64 {
	isUsed, probes := make([]bool, size), 0
	for _, slot := range hashes {
		for probes++; isUsed[int(slot)&(size-1)]; slot++ {
			probes++
		}
		isUsed[int(slot)&(size-1)] = true
	}
	return float64(probes) / float64(len(hashes))
}

// spread checks that keys land near their home slots, as random ones would, with many seeds. Those
// take 1.17 probes in a small table, and 1.5 in a large one.
func spread[K comparable](t *testing.T, name string, key func(i int) K) {
	t.Helper()
	for _, c := range []struct {
		slots, seeds int
		mean, worst  float64
	}{{1 << 11, 200, 1.3, 2.6}, {2 * SmallSlots, 3, 1.9, 3}} {
		keys := make([]K, (&slots{words: make([]uint32, c.slots)}).room())
		for i := range keys {
			keys[i] = key(i)
		}
		if os.Getenv("STATESPACE_LONG") != "" {
			c.seeds *= 20
		}
		var sum, worst float64
		for range c.seeds {
			probes := meanProbes(hashes(keys), c.slots)
			sum, worst = sum+probes, max(worst, probes)
		}
		if mean := sum / float64(c.seeds); mean > c.mean || worst > c.worst {
			t.Errorf("%s in %d slots: %.2f probes for a key, and %.2f with the worst seed", name, c.slots, mean, worst)
		}
	}
}

func TestSpread(t *testing.T) {
	type padded struct {
		x, y   int
		facing byte
		hasKey bool
	}
	type shortPadded struct {
		n    int32
		turn int8
	}
	for shift := 0; shift <= 44; shift += 4 {
		spread(t, fmt.Sprint("numbers shifted by ", shift), func(i int) uint64 { return uint64(i) << shift })
	}
	spread(t, "a row", func(i int) [2]int64 { return [2]int64{int64(i), 7} })
	spread(t, "a column", func(i int) [2]int64 { return [2]int64{7, int64(i)} })
	spread(t, "a diagonal", func(i int) [2]int { return [2]int{i, i} })
	for _, width := range []int{2, 16, 23, 256} {
		spread(t, "a box", func(i int) [2]int { return [2]int{i % width, i / width} })
		spread(t, "a box round 0", func(i int) [2]int { return [2]int{i%width - width/2, i/width - 8} })
		spread(t, "a negative box", func(i int) [2]int32 { return [2]int32{int32(-i % width), int32(-i / width)} })
	}
	spread(t, "a cube", func(i int) [3]int32 { return [3]int32{int32(i%8 - 4), int32(i / 8 % 8), int32(-i / 64)} })
	spread(t, "four ints", func(i int) [4]int { return [4]int{i / 4 % 16, i / 64, i%2*2 - 1, i & 2} })
	spread(t, "packed fields", func(i int) uint64 { return uint64(i%16)<<40 | uint64(i/16%16)<<20 | uint64(i/256) })
	spread(t, "top bits", func(i int) uint64 { return bits.Reverse64(uint64(i)) })
	spread(t, "top bits of 32", func(i int) uint32 { return bits.Reverse32(uint32(i)) })
	spread(t, "two bitboards", func(i int) [2]uint64 {
		return [2]uint64{bits.Reverse64(uint64(i % 32)), bits.Reverse64(uint64(i / 32))}
	})
	spread(t, "three bitboards", func(i int) [3]uint64 {
		return [3]uint64{bits.Reverse64(uint64(i % 8)), bits.Reverse64(uint64(i / 8 % 8)), bits.Reverse64(uint64(i / 64))}
	})
	spread(t, "the last of three words", func(i int) [3]int64 { return [3]int64{2: int64(i)} })
	spread(t, "padding", func(i int) padded { return padded{i / 8 % 16, i / 128, byte(i % 4), i&4 != 0} })
	spread(t, "much padding", func(i int) [5]shortPadded {
		return [5]shortPadded{{0, int8(i % 8)}, {int32(i / 8 % 8), 0}, 4: {0, int8(i / 64)}, 3: {int32(i / 64 / 256), 0}}
	})
	spread(t, "short padding", func(i int) shortPadded { return shortPadded{int32(i / 4), int8(i % 4)} })
	spread(t, "three bytes", func(i int) [3]byte { return [3]byte{byte(i), byte(i >> 8), byte(i >> 16)} })
	spread(t, "seven bytes", func(i int) [7]byte { return [7]byte{0: byte(i % 8), 3: byte(i >> 3), 6: byte(i >> 11)} })
	spread(t, "21 bytes", func(i int) [21]byte { return [21]byte{9: byte(i % 8), 15: byte(i >> 3), 20: byte(i >> 11)} })
	spread(t, "strings", func(i int) string { return fmt.Sprint(i) })
	spread(t, "two strings", func(i int) [2]string { return [2]string{string(rune(i / 250)), string(rune(i % 250))} })
}
