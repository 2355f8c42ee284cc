package main

import "github.com/statespace/statespace/bfs"

//bundle:omit
type TreeNode struct{ Left, Right *TreeNode }

func minDepth(root *TreeNode) int {
	var level bfs.Queue[*TreeNode]
	level.Push(root)
	for depth := 1; ; depth++ {
		for range level.Len() {
			if n, _ := level.Pop(); n != nil && *n == (TreeNode{}) {
				return depth
			} else if n != nil {
				level.Push(n.Left)
				level.Push(n.Right)
			}
		}
	}
}
