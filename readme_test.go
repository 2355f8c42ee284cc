package statespace_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	st "github.com/statespace/statespace/internal/searchtest"
)

// goBlocks returns the pieces of Go in a page, of which there must be some.
func goBlocks(t *testing.T, page string) (blocks []string) {
	for _, match := range regexp.MustCompile("(?s)```go\r?\n(.*?)```").FindAllStringSubmatch(st.Read(t, page), -1) {
		blocks = append(blocks, match[1])
	}
	if blocks == nil {
		t.Fatalf("%s has no Go", page)
	}
	return blocks
}

// The README's programs must print what their comments say.
func TestReadme(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the compiler")
	}
	printed := regexp.MustCompile(`(?:Println.* |\n\t)// ([^\r\n]*)`)
	for _, program := range goBlocks(t, "README.md") {
		var want string
		for _, match := range printed.FindAllStringSubmatch(program, -1) {
			want += match[1] + "\n"
		}
		file := filepath.Join(t.TempDir(), "main.go")
		st.Equal(t, "write", os.WriteFile(file, []byte(program), 0o666), nil)
		out, err := exec.Command("go", "run", file).CombinedOutput()
		st.Equal(t, "output", []any{string(out), err}, []any{want, nil})
	}
}

func examplesText(t *testing.T) (text string) {
	files, err := filepath.Glob("*/example*_test.go")
	st.Equal(t, "glob", err, nil)
	for _, file := range files {
		text += st.Read(t, file)
	}
	return text
}

func TestRecipesComeFromExamples(t *testing.T) {
	withoutLayout := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	examples := withoutLayout(examplesText(t))
	for _, block := range goBlocks(t, "docs/recipes.md") {
		st.Equal(t, block, strings.Contains(examples, withoutLayout(block)), true)
	}
}

func TestNamedExamplesExist(t *testing.T) {
	examples := examplesText(t)
	pages := st.Read(t, "docs/examples.md") + st.Read(t, "docs/recipes.md")
	for _, match := range regexp.MustCompile("`(Example\\w*)`").FindAllStringSubmatch(pages, -1) {
		st.Equal(t, match[1], strings.Contains(examples, "func "+match[1]+"()"), true)
	}
}
