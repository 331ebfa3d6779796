package agent

// steering is what someone at the controls has asked for.
type steering struct {
	engaged bool    // the rule is suspended
	held    [4]bool // for each move
	queue   [4]Move // presses that are yet to be carried out, oldest first
	queued  int
}

func (s *steering) active() bool { return s.engaged || s.queued > 0 }

// take returns the next move that is clear of the walls: a press, or else one that is held.
func (s *steering) take(e *Explorer) (Move, bool) {
	for s.queued > 0 {
		move := s.queue[0]
		s.queued = copy(s.queue[:], s.queue[1:s.queued])
		if e.can(move) {
			return move, true
		}
	}
	for move, held := range s.held {
		if held && e.can(Move(move)) {
			return Move(move), true
		}
	}
	return 0, false
}

// Press takes the walk over. The move is made from a cell's centre after those
// pressed before, unless a wall is in the way, and repeats until Release. The
// walker then waits for another, or for Resume.
func (w *Walker) Press(move Move) {
	s := &w.route.steering
	s.engaged, s.held[move] = true, true
	if s.queued < len(s.queue) {
		s.queue[s.queued] = move
		s.queued++
	}
}

// Steered reports whether the walk is out of the rule's hands.
func (w *Walker) Steered() bool { return w.route.steering.active() }

// Release stops a move from repeating.
func (w *Walker) Release(move Move) { w.route.steering.held[move] = false }

// Resume hands the walk back to the rule, from wherever the walker is.
func (w *Walker) Resume() {
	s := &w.route.steering
	s.engaged = false
	clear(s.held[:])
}
