module github.com/statespace/statespace/bench

go 1.24.0

require (
	github.com/statespace/statespace v0.0.0
	gonum.org/v1/gonum v0.17.0
)

require golang.org/x/exp v0.0.0-20240506185415-9bf2ced13842 // indirect

replace github.com/statespace/statespace => ../
