// Package second is imported only for its effects.
package second

import (
	_ "image/gif"

	"example.com/user/lib/first"
)

var _ = first.Say("second: variable", len(first.Table))

func init() { first.Table = append(first.Table, 3) }
