package main

import "github.com/statespace/statespace/bfs"

//bundle:omit
type TreeNode struct{ Left, Right *TreeNode }

func minDepth(root *TreeNode) int {
	path, _ := bfs.ShortestPath(bfs.Func(func(n *TreeNode, visit func(*TreeNode)) {
		if n != nil {
			visit(n.Left)
			visit(n.Right)
		}
	}), root, func(n *TreeNode) bool { return n != nil && *n == TreeNode{} })
	return len(path)
}
