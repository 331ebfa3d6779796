package album

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"raymaze/assets/picture"
)

// rejects gathers the reasons why files were left out of an album, and keeps
// those that are worth telling.
type rejects struct {
	untold  []error
	formats []string // the foreign ones met so far
}

func (r *rejects) add(err error) {
	if errors.Is(err, picture.ErrNotPicture) {
		return
	}
	if foreign, ok := errors.AsType[*picture.ForeignError](err); ok {
		if slices.Contains(r.formats, foreign.Format) {
			return
		}
		r.formats = append(r.formats, foreign.Format)
	}
	r.untold = append(r.untold, err)
}

// tell passes on each reason that is new.
func (r *rejects) tell(warn func(error)) {
	for _, err := range r.untold {
		warn(err)
	}
	r.untold = nil
}

// summary explains in one line why nothing under roots could be read.
func (r *rejects) summary(roots []string) error {
	where := strings.Join(roots, ", ")
	if len(r.untold) == 0 {
		return fmt.Errorf("no pictures in %s; choose a folder with %s files", where, picture.ReadableNames)
	}
	return fmt.Errorf("no readable picture in %s: %w", where, r.untold[0])
}
