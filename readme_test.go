package statespace_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	st "github.com/statespace/statespace/internal/searchtest"
)

// The README's program must print what its comment says.
func TestReadme(t *testing.T) {
	program := regexp.MustCompile("(?s)```go\r?\n(.*?// ([^\r\n]*).*?)```").FindStringSubmatch(st.Read(t, "README.md"))
	file := filepath.Join(t.TempDir(), "main.go")
	st.Equal(t, "write", os.WriteFile(file, []byte(program[1]), 0o666), nil)
	out, err := exec.Command("go", "run", file).CombinedOutput()
	st.Equal(t, "output", []any{string(out), err}, []any{program[2] + "\n", nil})
}
