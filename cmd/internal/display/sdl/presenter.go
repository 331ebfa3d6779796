package sdl

import (
	"errors"
	"fmt"
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"raymaze/cmd/internal/display"
	"raymaze/raycast"
)

// frameFormat is the layout of a raycast.Frame. SDL's newer name for it is XRGB8888.
const frameFormat = sdl.PIXELFORMAT_RGB888

// A presenter is the way that pixels reach a window.
type presenter interface {
	// buffer returns memory of the window's present size. While that stays the same, so do the pixels.
	buffer() (display.Buffer, error)
	present(damage image.Rectangle) error
	close()
}

// newPresenter writes the window's own memory if it is asked to, and knows how that is laid out.
func newPresenter(window *sdl.Window, opaque bool, r display.Request) (presenter, error) {
	if format, err := window.GetPixelFormat(); !r.Texture && err == nil && opaque {
		switch format {
		case frameFormat:
			return directPresenter{window}, nil
		case sdl.PIXELFORMAT_RGB565:
			return &packingPresenter{directPresenter: directPresenter{window}}, nil
		}
	}
	// Only on Windows can SDL wait for the monitor without GL.
	if index := rendererIndex("direct3d"); r.VSync && index >= 0 {
		if renderer, err := sdl.CreateRenderer(window, index, sdl.RENDERER_PRESENTVSYNC); err == nil {
			return &texturePresenter{renderer: renderer}, nil
		}
	}
	renderer, err := sdl.CreateRenderer(window, rendererIndex("software"), 0)
	if err != nil {
		return nil, err
	}
	return &texturePresenter{renderer: renderer, retained: true}, nil
}

func rendererIndex(name string) int {
	n, _ := sdl.GetNumRenderDrivers()
	for i := range n {
		var info sdl.RendererInfo
		if _, err := sdl.GetRenderDriverInfo(i, &info); err == nil && info.Name == name {
			return i
		}
	}
	return -1
}

func toSDL(r image.Rectangle) sdl.Rect {
	return sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
}

func bufferAt(pixels unsafe.Pointer, size image.Point, pitch int) display.Buffer {
	stride := pitch / 4
	length := stride*(size.Y-1) + size.X
	frame := raycast.Frame{Pix: unsafe.Slice((*uint32)(pixels), length), Width: size.X, Height: size.Y, Stride: stride}
	return display.Buffer{Frame: frame, Size: size}
}

// A directPresenter draws in the memory that the window shares with the window system.
type directPresenter struct{ window *sdl.Window }

func (p directPresenter) surface(bits uint8) (*sdl.Surface, error) {
	surface, err := p.window.GetSurface()
	if surface == nil || 8*surface.Format.BytesPerPixel != bits {
		return nil, errors.Join(fmt.Errorf("the window has no %d-bit surface", bits), err)
	}
	return surface, nil
}

func (p directPresenter) buffer() (display.Buffer, error) {
	surface, err := p.surface(32)
	if err != nil {
		return display.Buffer{}, err
	}
	return bufferAt(surface.Data(), image.Pt(int(surface.W), int(surface.H)), int(surface.Pitch)), nil
}

func (p directPresenter) present(damage image.Rectangle) error {
	return p.window.UpdateSurfaceRects([]sdl.Rect{toSDL(damage)})
}

func (directPresenter) close() {}

// A packingPresenter is for 16-bit displays. It draws in a frame of its own, and narrows that into the window's memory.
type packingPresenter struct {
	directPresenter
	frame  raycast.Frame
	target *sdl.Surface
}

func (p *packingPresenter) buffer() (display.Buffer, error) {
	target, err := p.surface(16)
	if err != nil {
		return display.Buffer{}, err
	}
	p.target = target
	size := image.Pt(int(p.target.W), int(p.target.H))
	if size != p.frame.Bounds().Size() {
		p.frame = raycast.NewFrame(size.X, size.Y)
	}
	return display.Buffer{Frame: p.frame, Size: size}, nil
}

func (p *packingPresenter) present(damage image.Rectangle) error {
	for y := damage.Min.Y; y < damage.Max.Y; y++ {
		row := unsafe.Slice((*uint16)(unsafe.Add(p.target.Data(), y*int(p.target.Pitch))), p.frame.Width)
		raycast.Pack565(row[damage.Min.X:], p.frame.Row(y)[damage.Min.X:damage.Max.X])
	}
	return p.directPresenter.present(damage)
}

// A texturePresenter draws in a locked streaming texture, which SDL then copies once. SDL does not
// promise that locking keeps the old pixels, but its software and Direct3D 9 renderers both do.
type texturePresenter struct {
	renderer *sdl.Renderer
	retained bool // the renderer's target keeps the last frame too, so only the damage need be copied
	texture  *sdl.Texture
	size     image.Point
	locked   display.Buffer // zero while it is not
}

func (p *texturePresenter) buffer() (display.Buffer, error) {
	width, height, err := p.renderer.GetOutputSize()
	if err != nil {
		return display.Buffer{}, err
	}
	if size := image.Pt(int(width), int(height)); size != p.size {
		if err := p.resize(size); err != nil {
			return display.Buffer{}, err
		}
	}
	if p.locked.Texture {
		return p.locked, nil
	}
	pixels, pitch, err := p.texture.Lock(nil)
	if err != nil {
		return display.Buffer{}, err
	}
	p.locked = bufferAt(unsafe.Pointer(&pixels[0]), p.size, pitch)
	p.locked.Texture = true
	return p.locked, nil
}

func (p *texturePresenter) resize(size image.Point) (err error) {
	if p.texture != nil {
		_ = p.texture.Destroy() // nothing is left to do about a failure
	}
	p.size = size
	p.locked = display.Buffer{}
	p.texture, err = p.renderer.CreateTexture(frameFormat, sdl.TEXTUREACCESS_STREAMING, int32(size.X), int32(size.Y))
	return err
}

func (p *texturePresenter) present(damage image.Rectangle) error {
	p.texture.Unlock()
	p.locked = display.Buffer{}
	if !p.retained {
		damage = image.Rectangle{Max: p.size}
	}
	rect := toSDL(damage)
	err := p.renderer.Copy(p.texture, &rect, &rect)
	p.renderer.Present()
	return err
}

func (p *texturePresenter) close() { _ = p.renderer.Destroy() }
