package sdl

import (
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"raymaze/cmd/internal/display"
)

func (b *backend) OpenWindow(size image.Point, fullscreen bool) (display.Window, error) {
	windowed := sdl.Rect{X: sdl.WINDOWPOS_CENTERED, Y: sdl.WINDOWPOS_CENTERED, W: int32(size.X), H: int32(size.Y)}
	bounds := windowed
	flags := uint32(sdl.WINDOW_RESIZABLE)
	if fullscreen && len(b.monitors) > 0 {
		bounds = toSDL(b.monitors[0].Bounds)
		flags |= b.fullscreenFlag()
	}
	s, err := b.createSurface(ordinary, bounds, flags)
	if err != nil {
		return nil, err
	}
	s.windowed = windowed
	s.setIcon(b.icon())
	showCursor(!fullscreen)
	return s, nil
}

func (b *backend) OpenDialog(title string, size image.Point) (display.Dialog, error) {
	const frame = 60 // pixels, for a title bar and a panel
	scale := b.desktopScale()
	if len(b.monitors) > 0 {
		room := b.monitors[0].Bounds.Size()
		scale = min(scale, float64(room.X)/float64(size.X), float64(room.Y-frame)/float64(size.Y))
	}
	w, err := b.OpenWindow(image.Pt(int(scale*float64(size.X)), int(scale*float64(size.Y))), false)
	if err != nil {
		return nil, err
	}
	s := w.(*surface)
	s.window.SetTitle(title)
	sdl.StartTextInput()
	return s, nil
}

func (*surface) Clipboard() string {
	text, _ := sdl.GetClipboardText() // it may hold something else
	return text
}

func (s *surface) setIcon(icon *image.NRGBA) {
	size := toSDL(icon.Rect)
	pixels, err := sdl.CreateRGBSurfaceWithFormat(0, size.W, size.H, 32, uint32(sdl.PIXELFORMAT_RGBA32))
	if err != nil {
		return // the window will do without
	}
	defer pixels.Free()
	copy(unsafe.Slice((*byte)(pixels.Data()), len(icon.Pix)), icon.Pix)
	s.window.SetIcon(pixels)
}

func showCursor(shown bool) { _, _ = sdl.ShowCursor(sdl.Btoi(shown)) }

func (s *surface) SetFullscreen(fullscreen bool) error {
	showCursor(!fullscreen)
	if !fullscreen {
		defer s.place(s.windowed)
		return s.window.SetFullscreen(0)
	}
	s.windowed.X, s.windowed.Y = s.window.GetPosition()
	s.windowed.W, s.windowed.H = s.window.GetSize()
	if monitors := s.backend.monitors; len(monitors) > 0 && !s.backend.hasWindowManager() {
		s.place(toSDL(monitors[0].Bounds))
	}
	return s.window.SetFullscreen(s.backend.fullscreenFlag())
}

// fullscreenFlag asks the window manager for the whole monitor. Where there is
// none, SDL would wait for an answer and then report a size that the window does
// not have; giving the window the monitor's bounds is all that is needed.
func (b *backend) fullscreenFlag() uint32 {
	if b.hasWindowManager() {
		return sdl.WINDOW_FULLSCREEN_DESKTOP
	}
	return 0
}

func (s *surface) place(bounds sdl.Rect) {
	s.window.SetSize(bounds.W, bounds.H)
	s.window.SetPosition(bounds.X, bounds.Y)
}
