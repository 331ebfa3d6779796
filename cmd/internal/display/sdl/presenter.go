package sdl

import (
	"errors"
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"raymaze/raycast"
)

// frameFormat is the layout of a raycast.Frame. SDL's newer name for it is XRGB8888.
const frameFormat = sdl.PIXELFORMAT_RGB888

// A presenter is the way that pixels reach a window.
type presenter interface {
	// frame returns memory of the window's present size. While that stays the same, so do the pixels.
	frame() (raycast.Frame, error)
	present(damage image.Rectangle) error
	close()
}

// newPresenter returns a streaming texture, unless all that the texture would do is
// copy each frame unchanged to memory that we can draw in ourselves.
func newPresenter(window *sdl.Window, opaque bool) (presenter, error) {
	if format, err := window.GetPixelFormat(); err == nil && format == frameFormat && opaque {
		return directPresenter{window}, nil
	}
	renderer, err := sdl.CreateRenderer(window, -1, sdl.RENDERER_SOFTWARE)
	if err != nil {
		return nil, err
	}
	return &texturePresenter{renderer: renderer}, nil
}

func toSDL(r image.Rectangle) sdl.Rect {
	return sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
}

// A directPresenter draws in the memory that the window shares with the window system.
type directPresenter struct{ window *sdl.Window }

func (p directPresenter) frame() (raycast.Frame, error) {
	surface, err := p.window.GetSurface()
	if surface == nil || surface.Format.BytesPerPixel != 4 {
		return raycast.Frame{}, errors.Join(errors.New("the window has no 32-bit surface"), err)
	}
	stride, height := int(surface.Pitch)/4, int(surface.H)
	return raycast.Frame{Pix: unsafe.Slice((*uint32)(surface.Data()), stride*height), Width: int(surface.W), Height: height, Stride: stride}, nil
}

func (p directPresenter) present(damage image.Rectangle) error {
	return p.window.UpdateSurfaceRects([]sdl.Rect{toSDL(damage)})
}

func (directPresenter) close() {}

// A texturePresenter leaves it to SDL to convert or upload the frame.
type texturePresenter struct {
	renderer *sdl.Renderer
	texture  *sdl.Texture
	pixels   raycast.Frame // a locked texture would not keep the last frame
}

func (p *texturePresenter) frame() (raycast.Frame, error) {
	width, height, err := p.renderer.GetOutputSize()
	if err != nil || (p.pixels.Width == int(width) && p.pixels.Height == int(height)) {
		return p.pixels, err
	}
	if p.texture != nil {
		_ = p.texture.Destroy()
	}
	p.pixels = raycast.NewFrame(int(width), int(height))
	p.texture, err = p.renderer.CreateTexture(frameFormat, sdl.TEXTUREACCESS_STREAMING, width, height)
	return p.pixels, err
}

func (p *texturePresenter) present(damage image.Rectangle) error {
	rect, first := toSDL(damage), &p.pixels.Row(damage.Min.Y)[damage.Min.X]
	err := errors.Join(p.texture.Update(&rect, unsafe.Pointer(first), 4*p.pixels.Stride), p.renderer.Copy(p.texture, nil, nil))
	p.renderer.Present()
	return err
}

func (p *texturePresenter) close() { _ = p.renderer.Destroy() }
