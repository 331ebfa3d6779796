package display

import (
	"context"
	"image"
	"testing"
	"time"

	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/showtest"
	"raymaze/raycast"
)

// A fake is a back end and a clock. Time goes by only while the display waits, or a show draws.
type fake struct {
	t       *testing.T
	display *Display
	now     time.Time
	until   time.Time
	stop    context.CancelFunc // nil while it is opening

	monitors  []Monitor
	refresh   float64
	enlarges  bool
	synced    bool
	oversleep time.Duration // how late each wait ends
	busyUntil time.Time     // another program has the input
	events    []Event       // for the next Wait
	later     []Event       // for the one after
	configs   chan Config

	awake    bool
	surfaces []*fakeSurface
	claims   []int // how many surfaces there were at each ClaimWallpaper

	shows     []*showtest.Show
	drawn     image.Point   // the size of the latest picture
	pixelCost time.Duration // to draw one
}

var (
	leftMonitor  = Monitor{Bounds: image.Rect(0, 0, 40, 30)}
	rightMonitor = Monitor{Bounds: image.Rect(40, 0, 60, 10)}

	defaults = Config{FPS: Auto, Scale: Auto}
)

func newFake(t *testing.T, c Config) *fake {
	f := &fake{t: t, now: time.Unix(1000, 0), monitors: []Monitor{leftMonitor, rightMonitor}}
	c.NewPlayer = f.newPlayer
	f.display = New(f, f.clock)
	f.display.Play(c)
	return f
}

func (f *fake) clock() time.Time { return f.now }

func (f *fake) newPlayer(n int, _ image.Point) (*show.Player, error) {
	s := &showtest.Show{Colour: uint32(1 + n)}
	s.OnDraw = func(frame raycast.Frame) {
		f.drawn = frame.Bounds().Size()
		f.now = f.now.Add(time.Duration(len(frame.Pix)) * f.pixelCost)
	}
	f.shows = append(f.shows, s)
	return show.NewPlayer(s, show.Config{Speed: 1}), nil
}

func (f *fake) must(err error) *fake {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
	return f
}

// window opens one that shows nothing but its show.
func (f *fake) window() *fake {
	f.must(f.display.OpenWindow(image.Pt(40, 30), false))
	f.display.hint = hint{}
	return f
}

func (f *fake) saver() *fake { return f.must(f.display.OpenSaver()) }

func (f *fake) kiosk() *fake { return f.must(f.display.OpenKiosk()) }

// limit sends the events, and returns a context that ends when that much time has gone by.
func (f *fake) limit(d time.Duration, events ...Event) context.Context {
	ctx, stop := context.WithCancel(f.t.Context())
	f.events = append(f.events, events...)
	f.until = f.now.Add(d)
	f.stop = stop
	return ctx
}

// run sends the events, runs the display for that long, and reports whether it has stayed.
func (f *fake) run(d time.Duration, events ...Event) (stayed bool) {
	f.t.Helper()
	ctx := f.limit(d, events...)
	f.must(f.display.Run(ctx, f.configs))
	uncovered := len(f.monitors) > 0 && f.colours() == nil // and perhaps waiting for a key to go up
	return ctx.Err() != nil && !uncovered
}

// frames is how many the first surface presents in that time.
func (f *fake) frames(d time.Duration, events ...Event) int {
	before := f.surfaces[0].presented
	f.run(d, events...)
	return f.surfaces[0].presented - before
}

// colours lists what the open surfaces show.
func (f *fake) colours() (colours []uint32) {
	for _, s := range f.surfaces {
		if !s.closed {
			colours = append(colours, s.frame.Pix[0])
		}
	}
	return colours
}

func (*fake) Name() string                           { return "fake" }
func (f *fake) Monitors() []Monitor                  { return f.monitors }
func (*fake) Close()                                 {}
func (*fake) ClaimSaver() bool                       { return true }
func (f *fake) ClaimWallpaper()                      { f.claims = append(f.claims, len(f.surfaces)) }
func (f *fake) KeepAwake()                           { f.awake = true }
func (f *fake) Wallpaper(m Monitor) (Surface, error) { return f.Cover(m) }

func (f *fake) TakeInput() error {
	if f.now.Before(f.busyUntil) {
		return ErrInputBusy
	}
	return nil
}

func (f *fake) open(size image.Point) *fakeSurface {
	s := &fakeSurface{fake: f, frame: raycast.NewFrame(size.X, size.Y)}
	s.frame.Pix[0] = 0xdead
	f.surfaces = append(f.surfaces, s)
	return s
}

func (f *fake) OpenWindow(size image.Point, _ bool) (Window, error)   { return f.open(size), nil }
func (f *fake) OpenDialog(_ string, size image.Point) (Dialog, error) { return f.open(size), nil }
func (f *fake) Cover(m Monitor) (Surface, error)                      { return f.open(m.Bounds.Size()), nil }
func (f *fake) Embed(uint64) (Surface, error)                         { return f.open(image.Pt(9, 9)), nil }

func (f *fake) Wait(timeout time.Duration) ([]Event, error) {
	events := f.events
	f.events, f.later = f.later, nil
	if events != nil {
		return events, nil
	}
	if f.stop == nil {
		f.now = f.now.Add(timeout)
		return nil, nil
	}
	f.now = f.now.Add(max(min(timeout+f.oversleep, f.until.Sub(f.now)), time.Microsecond))
	if !f.now.Before(f.until) {
		f.stop()
	}
	return nil, nil
}

type fakeSurface struct {
	fake       *fake
	frame      raycast.Frame
	presented  int
	fullscreen bool
	closed     bool
}

func (s *fakeSurface) Acquire(r Request) (Buffer, error) {
	frame := s.frame
	if s.fake.enlarges {
		frame = raycast.NewFrame(frame.Width/r.Scale, frame.Height/r.Scale)
	}
	return Buffer{Frame: frame, Size: s.frame.Bounds().Size(), Age: min(s.presented, 1), Synced: s.fake.synced}, nil
}

func (s *fakeSurface) Present(image.Rectangle) error {
	s.presented++
	return nil
}

func (s *fakeSurface) SetFullscreen(on bool) error {
	s.fullscreen = on
	return nil
}

func (s *fakeSurface) RefreshRate() float64 { return s.fake.refresh }
func (*fakeSurface) Clipboard() string      { return "" }
func (s *fakeSurface) Close()               { s.closed = true }
