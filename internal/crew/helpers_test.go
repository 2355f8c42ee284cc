package crew

import (
	"runtime"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAHelperThatHasEndedIsReplaced(t *testing.T) {
	var h helpers
	defer h.dismiss()
	calls := make([]int, 3)
	for range 3 {
		h.run(len(calls), func(i int) {
			calls[i]++
			if i == 1 {
				runtime.Goexit()
			}
		})
	}
	if diff := cmp.Diff([]int{3, 3, 3}, calls); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
