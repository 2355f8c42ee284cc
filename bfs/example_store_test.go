package bfs_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/statespace/statespace/bfs"
)

var errBusy = errors.New("the store is busy")

// A linkStore stands for a database that fails at every third request.
type linkStore struct {
	links    map[string][]string
	requests int
}

func (db *linkStore) linksFrom(_ context.Context, page string) ([]string, error) {
	db.requests++
	if db.requests%3 == 0 {
		return nil, errBusy
	}
	return db.links[page], nil
}

// The moves come from a store that fails now and then. Each retry goes on from the
// page that failed.
func ExampleTryFunc() {
	db := &linkStore{links: map[string][]string{
		"home": {"news", "shop"},
		"shop": {"cart"},
		"cart": {"pay"},
	}}
	search := bfs.New(bfs.TryFunc(func(ctx context.Context, page string, visit func(string)) error {
		links, err := db.linksFrom(ctx, page)
		for _, link := range links {
			visit(link)
		}
		return err
	}))
	search.Start("home")
	for range 5 {
		_, err := search.To(context.Background(), "pay")
		if !errors.Is(err, errBusy) {
			fmt.Println(search.Path("pay"), err)
			break
		}
		fmt.Println(err)
	}
	// Output:
	// statespace: listing the moves from shop: the store is busy
	// [home shop cart pay] <nil>
}
