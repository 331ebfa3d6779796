package settings

import (
	"context"

	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/ui"
)

// A task runs in the background, where it must not touch the window. What it returns, if not nil, then runs on the window's loop.
type task func() (then func())

// tasks runs them.
type tasks struct {
	ctx     context.Context // ends with the window
	window  *ui.Window
	results chan func()
	busy    bool // the user must wait, so input is ignored
}

func (t *tasks) start(work task) {
	go func() {
		then := work()
		select {
		case t.results <- then:
		case <-t.ctx.Done():
		}
	}()
}

// whileBusy ignores the user until work is done.
func (t *tasks) whileBusy(work task) {
	t.busy = true
	t.start(func() func() {
		then := work()
		return func() {
			t.busy = false
			if then != nil {
				then()
			}
		}
	})
}

// failure is what a task returns to tell the user of an error, after a sentence on what could not be done.
func (t *tasks) failure(what string, err error) (then func()) {
	if err == nil {
		return nil
	}
	return func() { t.window.Tell(what+"\n\n"+options.Sentence(err.Error()), nil) }
}

// finish runs what the tasks that have ended have returned.
func (t *tasks) finish() {
	for len(t.results) > 0 {
		if then := <-t.results; then != nil {
			then()
			t.window.Refresh()
		}
	}
}
