package leetcode

import "fmt"

func Example() {
	fmt.Println(openLock(nil, "0192"), openLock([]string{"0001"}, "0002"), openLock([]string{"0000"}, "0002"))
	// Output: 4 4 -1
}
