// Order depends on the order of initialisation.
package main

import (
	"fmt"
	"image"
	"strings"

	"example.com/user/lib/first"
	_ "example.com/user/lib/second"
)

var (
	constant = 5
	// independent needs nothing from a library, yet must come after both.
	independent, _ = fmt.Println("main: independent")
	size           = len(first.Table)
)

func init() { fmt.Println("main: init", constant, independent, size) }

func main() {
	_, format, _ := image.DecodeConfig(strings.NewReader("GIF89a\x01\x00\x01\x00\x00\x00\x00"))
	fmt.Println(first.Table, format)
}
