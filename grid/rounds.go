package grid

import "context"

// These are the stages of a route that jumps among penalties. The comment on crowd explains the rounds.

func (r *route) beginFirstRound() {
	r.crowd.begin(r.terrain)
	r.search(terrain{m: r.m}, r.crowd.expand)
	r.stage = (*route).advanceRound
}

func (r *route) beginNextRound() {
	r.search(r.crowd.known, r.crowd.expand)
	r.astar.stops = &r.crowd.stops
	r.stage = (*route).advanceRound
}

func (r *route) advanceRound(ctx context.Context) error {
	if err := r.searchAndFlood(ctx); err != nil {
		return err
	}
	r.crowd.check(r.path)
	r.stage = (*route).checkPenalties
	return errUnfinished
}

// checkPenalties keeps the path of the jumps if it meets no new penalty, and otherwise searches again.
// If the path can still be walked, that search needs no flood of the regions.
func (r *route) checkPenalties(ctx context.Context) error {
	if err := r.crowd.learn(ctx); err != nil || r.crowd.met == 0 {
		return err
	}
	r.isConnected = r.isConnected || !r.crowd.isBlocked
	if r.crowd.isTooDense() {
		r.search(r.terrain, (*astar).step)
		r.resumeSteps()
	} else {
		r.beginNextRound()
	}
	return errUnfinished
}

func (r *route) resumeSteps() {
	r.astar.patience = r.crowd.patience()
	r.stage = (*route).advanceSteps
}

// advanceSteps is plain A*, for as long as the crowd has patience.
func (r *route) advanceSteps(ctx context.Context) error {
	if r.astar.patience > 0 {
		return r.searchAndFlood(ctx)
	}
	r.crowd.allow(1) // little beside the time of A*
	r.stage = (*route).reconsiderJumps
	return errUnfinished
}

// reconsiderJumps goes on with plain A* where it stopped, unless the crowd can learn all of the zones that it has met.
func (r *route) reconsiderJumps(ctx context.Context) error {
	if err := r.crowd.learn(ctx); err != nil {
		return err
	}
	if len(r.crowd.fresh) > 0 {
		r.resumeSteps()
	} else {
		r.crowd.allow(workPerJumpPoint)
		r.crowd.isRetried = true
		r.beginNextRound()
	}
	return errUnfinished
}
