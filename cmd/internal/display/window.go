package display

import (
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"raymaze/assets"
	"raymaze/cmd/internal/show"
)

// A window is the venue that takes keys.
type window struct {
	*screen
	fullscreen bool
	windowed   sdl.Rect // where it goes when it leaves fullscreen
}

func openWindow(size image.Point, fullscreen bool, start Starter) (venue, error) {
	w := &window{windowed: sdl.Rect{X: sdl.WINDOWPOS_CENTERED, Y: sdl.WINDOWPOS_CENTERED, W: int32(size.X), H: int32(size.Y)}}
	bounds, flags := w.windowed, uint32(sdl.WINDOW_RESIZABLE)
	if monitor, err := sdl.GetDisplayBounds(0); err == nil && fullscreen {
		w.fullscreen, bounds, flags = true, monitor, flags|fullscreenFlag()
	}
	player, err := start(0, sizeOf(bounds))
	if err != nil {
		return nil, err
	}
	w.screen, err = createScreen(bounds, flags, player)
	if err != nil {
		return nil, err
	}
	w.setIcon(assets.Icon())
	showCursor(!w.fullscreen)
	return w, nil
}

func (w *window) setIcon(icon *image.NRGBA) {
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, int32(icon.Rect.Dx()), int32(icon.Rect.Dy()), 32, uint32(sdl.PIXELFORMAT_RGBA32))
	if err == nil {
		copy(unsafe.Slice((*byte)(surface.Data()), len(icon.Pix)), icon.Pix)
		w.window.SetIcon(surface)
		surface.Free()
	}
}

func showCursor(shown bool) { _, _ = sdl.ShowCursor(sdl.Btoi(shown)) }

func (w *window) screens() []*screen { return []*screen{w.screen} }

func (w *window) check() error { return nil }

var (
	// commands are sent once for each press.
	commands = map[sdl.Keycode]show.Command{
		sdl.K_p: show.Pause, sdl.K_n: show.NewMaze, sdl.K_m: show.ToggleMap, sdl.K_TAB: show.ToggleMap,
		sdl.K_SPACE: show.ToggleLight, sdl.K_F1: show.ToggleHelp,
	}
	// speedKeys repeat while they are held.
	speedKeys = map[sdl.Keycode]show.Command{
		sdl.K_PLUS: show.Faster, sdl.K_EQUALS: show.Faster, sdl.K_KP_PLUS: show.Faster,
		sdl.K_MINUS: show.Slower, sdl.K_KP_MINUS: show.Slower,
	}
	// steeringKeys go by position, so that WASD is the same cluster on every layout.
	steeringKeys = map[sdl.Scancode]show.Command{
		sdl.SCANCODE_UP: show.Forward, sdl.SCANCODE_DOWN: show.Backward, sdl.SCANCODE_LEFT: show.TurnLeft, sdl.SCANCODE_RIGHT: show.TurnRight,
		sdl.SCANCODE_W: show.Forward, sdl.SCANCODE_S: show.Backward, sdl.SCANCODE_A: show.TurnLeft, sdl.SCANCODE_D: show.TurnRight,
	}
)

func (w *window) handle(event sdl.Event) error {
	key, ok := event.(*sdl.KeyboardEvent)
	if !ok {
		return nil
	}
	steer, steers := steeringKeys[key.Keysym.Scancode]
	change, changesSpeed := speedKeys[key.Keysym.Sym]
	switch {
	case key.Type == sdl.KEYUP && steers:
		w.player.Do(steer | show.Released)
	case key.Type == sdl.KEYUP, key.Keysym.Mod&(sdl.KMOD_LALT|sdl.KMOD_GUI) != 0: // those are the desktop's
	case changesSpeed:
		w.player.Do(change)
	case key.Repeat != 0:
	case steers:
		w.player.Do(steer)
	default:
		return w.press(key.Keysym.Sym)
	}
	return nil
}

func (w *window) press(key sdl.Keycode) error {
	switch key {
	case sdl.K_ESCAPE, sdl.K_q:
		return ErrClosed
	case sdl.K_F11:
		return w.toggleFullscreen()
	}
	if command, ok := commands[key]; ok {
		w.player.Do(command)
	}
	return nil
}

func (w *window) toggleFullscreen() error {
	w.fullscreen = !w.fullscreen
	showCursor(!w.fullscreen)
	if !w.fullscreen {
		defer w.place(w.windowed)
		return w.window.SetFullscreen(0)
	}
	w.windowed.X, w.windowed.Y = w.window.GetPosition()
	w.windowed.W, w.windowed.H = w.window.GetSize()
	if monitor, err := sdl.GetDisplayBounds(0); err == nil && !hasWindowManager() {
		w.place(monitor)
	}
	return w.window.SetFullscreen(fullscreenFlag())
}

// fullscreenFlag asks the window manager for the whole monitor. Where there is
// none, SDL would wait for an answer and then report a size that the window does
// not have; giving the window the monitor's bounds is all that is needed.
func fullscreenFlag() uint32 {
	if hasWindowManager() {
		return sdl.WINDOW_FULLSCREEN_DESKTOP
	}
	return 0
}

func (w *window) place(bounds sdl.Rect) {
	w.window.SetSize(bounds.W, bounds.H)
	w.window.SetPosition(bounds.X, bounds.Y)
}
