package statespace_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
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

// tempFile writes text to a file that lasts as long as the test, and returns its path.
func tempFile(t *testing.T, name, text string) string {
	file := filepath.Join(t.TempDir(), name)
	st.Equal(t, "write", os.WriteFile(file, []byte(text), 0o666), nil)
	return file
}

// goRun runs a program. An overlay shows it to the go command at the same path every
// time, so that the build cache spares the next run from compiling it.
func goRun(t *testing.T, program string) (output []byte, err error) {
	const shownAs = "readme/main.go"
	source := tempFile(t, "main.go", program)
	replacement, err := json.Marshal(map[string]map[string]string{"Replace": {shownAs: source}})
	st.Equal(t, "overlay", err, nil)
	overlay := tempFile(t, "overlay.json", string(replacement))
	return exec.Command("go", "run", "-overlay", overlay, shownAs).CombinedOutput()
}

// The README's programs must print what their comments say.
func TestReadme(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the compiler")
	}
	printed := regexp.MustCompile(`(?:Println.* |\n\t)// ([^\r\n]*)`)
	for _, program := range append(goBlocks(t, "README.md"), goBlocks(t, "docs/puzzles.md")...) {
		var want string
		for _, match := range printed.FindAllStringSubmatch(program, -1) {
			want += match[1] + "\n"
		}
		out, err := goRun(t, program)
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

func withoutLayout(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestOverviewsComeFromExamples(t *testing.T) {
	examples := withoutLayout(strings.ReplaceAll(examplesText(t), "// Output:", "//"))
	for _, file := range []string{"bfs/space.go", "dijkstra/space.go"} {
		code := regexp.MustCompile(`(?m)(^//\t.*\n)+`).FindString(st.Read(t, file))
		st.Equal(t, code, code != "" && strings.Contains(examples, withoutLayout(strings.ReplaceAll(code, "//\t", ""))), true)
	}
}

func TestRecipesComeFromExamples(t *testing.T) {
	examples := withoutLayout(examplesText(t))
	for _, block := range slices.Concat(goBlocks(t, "docs/recipes.md"), goBlocks(t, "docs/grids.md"), goBlocks(t, "docs/games.md"), goBlocks(t, "docs/contests.md")) {
		st.Equal(t, block, strings.Contains(examples, withoutLayout(block)), true)
	}
}

func pages(t *testing.T) []string {
	inRoot, _ := filepath.Glob("*.md")
	inDocs, _ := filepath.Glob("docs/*.md")
	st.Equal(t, "pages were found", len(inRoot) > 0 && len(inDocs) > 0, true)
	return append(inRoot, inDocs...)
}

// anchorsOf returns the names by which links reach the headings of a page.
func anchorsOf(text string) (anchors []string) {
	punctuation := regexp.MustCompile(`[^\pL\pN _-]`)
	for _, match := range regexp.MustCompile(`(?m)^#+ (.*?)\r?$`).FindAllStringSubmatch(text, -1) {
		anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return anchors
}

func TestLinksLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^\s()#:]*)(?:#([^\s()]*))?\)`)
	code := regexp.MustCompile("(?s)```.*?```")
	for _, page := range pages(t) {
		for _, match := range link.FindAllStringSubmatch(code.ReplaceAllString(st.Read(t, page), ""), -1) {
			target := page
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(page), match[1])
			}
			if _, err := os.Stat(target); err != nil || match[2] != "" && !slices.Contains(anchorsOf(st.Read(t, target)), match[2]) {
				t.Errorf("%s: %s leads nowhere", page, match[0])
			}
		}
	}
}

// go doc does not show examples, so each name of one must be a link to its file.
func TestNamedExamplesAreLinks(t *testing.T) {
	name := regexp.MustCompile("`(Example\\w*)`(?:\\]\\((\\S*?)\\))?")
	for _, page := range pages(t) {
		for _, match := range name.FindAllStringSubmatch(st.Read(t, page), -1) {
			if match[2] == "" || !strings.Contains(st.Read(t, filepath.Join(filepath.Dir(page), match[2])), "func "+match[1]+"()") {
				t.Errorf("%s: %s is no link to a file that has it", page, match[0])
			}
		}
	}
}
