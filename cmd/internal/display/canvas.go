package display

import (
	"errors"
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"raymaze/raycast"
)

// frameFormat is the layout of a raycast.Frame. SDL's newer name for it is XRGB8888.
const frameFormat = sdl.PIXELFORMAT_RGB888

// A canvas is the way that pixels reach a window.
type canvas interface {
	// frame returns memory of the window's present size. While that stays the same, so do the pixels.
	frame() (raycast.Frame, error)
	present(changed image.Rectangle) error
	close()
}

// newCanvas returns a streaming texture, unless all that the texture would do is
// copy each frame unchanged to memory that we can draw in ourselves.
func newCanvas(window *sdl.Window, plain bool) (canvas, error) {
	var flags uint32
	if name := driver(); name == "x11" || name == "windows" {
		if format, err := window.GetPixelFormat(); err == nil && format == frameFormat && plain {
			return surfaceCanvas{window}, nil
		}
		flags = sdl.RENDERER_SOFTWARE
	}
	renderer, err := sdl.CreateRenderer(window, -1, flags)
	return &textureCanvas{renderer: renderer}, err
}

func toSDL(r image.Rectangle) sdl.Rect {
	return sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
}

// A surfaceCanvas is the memory that the window shares with the window system.
type surfaceCanvas struct{ window *sdl.Window }

func (c surfaceCanvas) frame() (raycast.Frame, error) {
	surface, err := c.window.GetSurface()
	if surface == nil || surface.Format.BytesPerPixel != 4 {
		return raycast.Frame{}, errors.Join(errors.New("the window has no 32-bit surface"), err)
	}
	stride, height := int(surface.Pitch)/4, int(surface.H)
	return raycast.Frame{Pix: unsafe.Slice((*uint32)(surface.Data()), stride*height), Width: int(surface.W), Height: height, Stride: stride}, nil
}

func (c surfaceCanvas) present(changed image.Rectangle) error {
	return c.window.UpdateSurfaceRects([]sdl.Rect{toSDL(changed)})
}

func (surfaceCanvas) close() {}

// A textureCanvas leaves it to SDL to convert or upload the frame.
type textureCanvas struct {
	renderer *sdl.Renderer
	texture  *sdl.Texture
	pixels   raycast.Frame // a locked texture would not keep the last frame
}

func (c *textureCanvas) frame() (raycast.Frame, error) {
	width, height, err := c.renderer.GetOutputSize()
	if err != nil || (c.pixels.Width == int(width) && c.pixels.Height == int(height)) {
		return c.pixels, err
	}
	if c.texture != nil {
		_ = c.texture.Destroy()
	}
	c.pixels = raycast.NewFrame(int(width), int(height))
	c.texture, err = c.renderer.CreateTexture(frameFormat, sdl.TEXTUREACCESS_STREAMING, width, height)
	return c.pixels, err
}

func (c *textureCanvas) present(changed image.Rectangle) error {
	rect, first := toSDL(changed), &c.pixels.Row(changed.Min.Y)[changed.Min.X]
	err := errors.Join(c.texture.Update(&rect, unsafe.Pointer(first), 4*c.pixels.Stride), c.renderer.Copy(c.texture, nil, nil))
	c.renderer.Present()
	return err
}

func (c *textureCanvas) close() { _ = c.renderer.Destroy() }
