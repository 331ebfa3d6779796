package settings

import (
	"context"
	"errors"
	"image"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/load"
	"raymaze/cmd/internal/options"
	"raymaze/raycast"
)

// watch lets some frames go by, and returns the pixels of the preview.
func (u *user) watch(frames int) (pixels []uint32) {
	buffer := display.Buffer{Frame: raycast.NewFrame(size.X, size.Y)}
	u.dialog.Draw(buffer, u.now)
	for range frames {
		u.pause(100 * time.Millisecond)
		u.dialog.Draw(buffer, u.now)
	}
	for y := previewBounds.Min.Y; y < previewBounds.Max.Y; y++ {
		pixels = append(pixels, buffer.Row(y)[previewBounds.Min.X:previewBounds.Max.X]...)
	}
	return pixels
}

func TestThePreviewMovesAndAfterAChangeTakesUpTheSameMazeWhereItWas(t *testing.T) {
	u := newUser(t, "mode = '2d'\n")
	u.config.Load = func(ctx context.Context, o *options.Options) (load.Preview, []error) {
		return load.Loader{}.Previews(image.Pt(640, 480)).Load(ctx, o)
	}
	start := u.open().watch(0)
	later := u.watch(20)
	if slices.Equal(start, later) {
		t.Error("it stands still")
	}
	u.pick("speed", "2")
	if !slices.Equal(later, u.watch(0)) {
		t.Error("it has jumped")
	}
}

func TestAPathIsNotReadUntilTypingPauses(t *testing.T) {
	u := newUser(t, "")
	var loads atomic.Int32
	u.config.Load = func(ctx context.Context, o *options.Options) (load.Preview, []error) {
		loads.Add(1)
		return loadQuickly(ctx, o)
	}
	u.open().typeIn(photosName, "/")
	u.pause(typingPause - time.Millisecond)
	u.send(display.Typed{Text: "x"})
	u.pause(typingPause - time.Millisecond)
	before := loads.Load()
	u.pause(time.Millisecond)
	if before != 1 || loads.Load() != 2 {
		t.Errorf("it had loaded %d times, and then %d", before, loads.Load())
	}
}

func TestALoadThatHasBeenOvertakenIsIgnored(t *testing.T) {
	u := newUser(t, "")
	release := make(chan struct{})
	u.config.Load = func(ctx context.Context, o *options.Options) (load.Preview, []error) {
		preview, _ := loadQuickly(ctx, o)
		if o.Speed != 2 {
			return preview, nil
		}
		<-release
		return preview, []error{o.Blame(errors.New("stale"), "speed")}
	}
	u.open().focus("speed")
	u.dialog.Handle(display.Typed{Text: "2"})
	u.dialog.Update(u.now)
	u.send(display.Typed{Text: "5"})
	close(release)
	late := <-u.dialog.tasks.results
	late()
	u.click(okID)
	u.leaves("speed = 25.0\n")
}
