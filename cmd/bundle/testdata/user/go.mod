module example.com/user

go 1.23.0

require (
	github.com/statespace/statespace v0.0.0
	golang.org/x/exp v0.0.0-20240506185415-9bf2ced13842
)

replace github.com/statespace/statespace => ../../../..
