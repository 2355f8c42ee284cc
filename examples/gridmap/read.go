package main

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/statespace/statespace/examples/internal/lines"
	"github.com/statespace/statespace/examples/internal/movingai"
)

var terrains = [256]terrain{
	'.': ground, 'G': ground,
	'S': swamp,
	'W': water,
	'@': blocked, 'O': blocked, 'T': blocked,
}

func readWorld(in *lines.Reader) (*world, error) {
	m, err := movingai.Read(in)
	if err != nil {
		return nil, err
	}
	g := &world{m.Width, m.Height, make([]terrain, len(m.Cells))}
	for i, c := range m.Cells {
		g.cells[i] = terrains[c]
	}
	return g, nil
}

// readScenarios passes on each scenario as soon as it is read.
func readScenarios(in *lines.Reader, g *world, solve func(scenario) error) error {
	var firstMap string
	for in.Next() {
		f := strings.Fields(in.Text())
		if len(f) == 2 && f[0] == "version" {
			continue
		}
		if strings.Contains(in.Text(), "\r") {
			return lines.ErrLoneReturn
		}
		if len(f) < 9 {
			return fmt.Errorf(`found %d values, want "bucket map width height sx sy gx gy length"`, len(f))
		}
		var n [6]int
		for i, field := range f[len(f)-7 : len(f)-1] { // the map's name may hold spaces
			var err error
			if n[i], err = strconv.Atoi(field); err != nil {
				return fmt.Errorf("%.30q is not a size or a coordinate", field)
			}
		}
		sc := scenario{image.Pt(n[2], n[3]), image.Pt(n[4], n[5])}
		mapName := strings.Join(f[1:len(f)-7], " ")
		firstMap = cmp.Or(firstMap, mapName)
		switch {
		case mapName != firstMap:
			return fmt.Errorf("the scenario is for the map %.60q, but those before it are for %.60q", mapName, firstMap)
		case n[0] != g.width || n[1] != g.height:
			return fmt.Errorf("the scenario is for a map of %d×%d, not %d×%d", n[0], n[1], g.width, g.height)
		case !g.contains(sc.start):
			return fmt.Errorf("the start %v is off the map", sc.start)
		case !g.contains(sc.goal):
			return fmt.Errorf("the goal %v is off the map", sc.goal)
		}
		if err := solve(sc); err != nil {
			return err
		}
	}
	return nil
}
