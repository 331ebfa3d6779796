package tour

import "raymaze/assets/album"

// photos are the user's pictures on the walls.
type photos struct {
	gallery *album.Gallery // nil for none
	count   int
	wait    bool // whether a frame waits for its photos

	round      int
	hung, next *album.Selection
}

// hang is called for each frame, and puts up a fresh selection when the round has changed.
func (p *photos) hang(round int) {
	if p.gallery == nil {
		return
	}
	p.gallery.Allow()
	switch {
	case p.hung != nil && round == p.round:
		return
	case p.hung == nil: // a screenshot may start in any round
		p.gallery.Skip(round, p.count)
		p.next = p.gallery.Select(p.count)
	default:
		p.hung.Drop()
	}
	p.round, p.hung = round, p.next
	p.gallery.Complete(p.hung)
	if p.wait {
		p.gallery.Wait()
	}
	p.next = p.gallery.Select(p.count)
}

func (p *photos) drop() {
	if p.hung != nil {
		p.hung.Drop()
		p.next.Drop()
	}
}
