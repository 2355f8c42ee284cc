package lines

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	st "github.com/statespace/statespace/internal/searchtest"
)

func TestReader(t *testing.T) {
	for text, want := range map[string]string{
		"a\nb":                          "1:a 2:b <nil>",
		"\ufeff a\t\r\n\r\n \nb\r\n":    "1:a 4:b <nil>",
		"a\n\nbad\nb":                   "1:a line 3: it is bad",
		"a\nbad\rb\r":                   "1:a line 2: " + ErrLoneReturn.Error(),
		"a\n" + strings.Repeat("b", 99): "1:a line 2: the line is longer than 20 bytes",
	} {
		in := NewReader(strings.NewReader(text), 20)
		var got string
		var err error
		for err == nil && in.Next() {
			if strings.HasPrefix(in.Text(), "bad") {
				err = errors.New("it is bad")
			} else {
				got += fmt.Sprintf("%d:%s ", in.Number(), in.Text())
			}
		}
		st.Equal(t, text, fmt.Sprint(got, in.Blame(err)), want)
	}
}
