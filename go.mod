module github.com/statespace/statespace

go 1.23.0

require (
	github.com/google/go-cmp v0.7.0
	golang.org/x/exp v0.0.0-20240506185415-9bf2ced13842
)
