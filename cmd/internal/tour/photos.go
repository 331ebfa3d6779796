package tour

import "raymaze/assets"

// photos are the user's pictures on the walls. Those of the next maze are
// decoded during this one, so that they are there when its walls rise.
type photos struct {
	gallery *assets.Gallery // nil for none
	count   int
	wait    bool // whether a frame waits for its photos

	round      int
	hung, next *assets.Selection
}

// hang puts up the selection for that round.
func (p *photos) hang(round int) {
	if p.gallery == nil || round == p.round {
		return
	}
	if p.next == nil {
		p.next, p.round = p.gallery.Select(p.count, round), round-1
	}
	if p.wait {
		p.next.Wait() // dropped half way, it would leave the album at a place that depends on timing
	}
	if round > p.round+1 {
		p.next.Drop()
		p.next = p.gallery.Select(p.count, round-p.round-2)
	}
	if p.hung != nil {
		p.hung.Drop()
	}
	p.round, p.hung, p.next = round, p.next, p.gallery.Select(p.count, 0)
	if p.wait {
		p.hung.Wait()
	}
}

func (p *photos) drop() {
	if p.hung != nil {
		p.hung.Drop()
		p.next.Drop()
	}
}
