package searchtest

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// Data returns the files of public test data that match a pattern. It skips the
// test if STATESPACE_DATA does not name their folder.
func Data(t testing.TB, pattern string) []string {
	t.Helper()
	dir := os.Getenv("STATESPACE_DATA")
	if dir == "" {
		t.Skip("STATESPACE_DATA is not set")
	}
	files, err := filepath.Glob(filepath.Join(dir, pattern))
	if len(files) == 0 {
		t.Fatalf("no %s in %s (%v)", pattern, dir, err)
	}
	return files
}

// Read returns the text of a file.
func Read(t testing.TB, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// DepthCounts returns the published number of states at each depth of a puzzle.
func DepthCounts(t testing.TB, name string) (counts []int) {
	t.Helper()
	_, row, _ := strings.Cut(Read(t, Data(t, "depth-counts.txt")[0]), "\n"+name+" ")
	row, _, _ = strings.Cut(row, "\n")
	for _, field := range strings.Fields(row) {
		n, err := strconv.Atoi(field)
		if err != nil {
			t.Fatal(err)
		}
		counts = append(counts, n)
	}
	if counts == nil {
		t.Fatalf("no counts for %s", name)
	}
	return counts
}

// IsLong reports whether STATESPACE_LONG asks for the slow tests.
func IsLong() bool { return os.Getenv("STATESPACE_LONG") != "" }

// Rounds returns how many random cases a test should try: n as a rule, and twenty
// times as many in the long tests.
func Rounds[N int | uint64](n N) N {
	if IsLong() {
		return 20 * n
	}
	return n
}

// Long skips a slow test unless STATESPACE_LONG is set.
func Long(t testing.TB) {
	t.Helper()
	if !IsLong() {
		t.Skip("STATESPACE_LONG is not set")
	}
}
