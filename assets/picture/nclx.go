package picture

import (
	"image"
	"image/color"
	"math"
	"slices"
)

// An nclx is a colour space, by the numbers of ITU-T H.273. libvips takes every one for sRGB.
type nclx struct{ primaries, transfer uint16 }

const (
	unspecified = 2

	primariesBT2020    = 9
	primariesCinemaP3  = 11
	primariesDisplayP3 = 12

	transferLinear = 8
	transferPQ     = 16
	transferHLG    = 18
)

// A matrix turns linear light in some primaries into linear sRGB.
type matrix [3][3]float32

var (
	identity = matrix{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}
	fromP3   = matrix{{1.22494, -0.22494, 0}, {-0.04206, 1.04206, 0}, {-0.01964, -0.07864, 1.09828}}
	from2020 = matrix{{1.66049, -0.58764, -0.07285}, {-0.12455, 1.13290, -0.00835}, {-0.01815, -0.10058, 1.11873}}
)

// toSRGB takes television's primaries for sRGB's, as the phones that name them mean it to.
func (c nclx) toSRGB() matrix {
	switch c.primaries {
	case primariesBT2020:
		return from2020
	case primariesCinemaP3, primariesDisplayP3:
		return fromP3
	}
	return identity
}

func (c nclx) isHDR() bool { return c.transfer == transferPQ || c.transfer == transferHLG }

func (c nclx) isSRGB() bool {
	return c.toSRGB() == identity && !c.isHDR() && c.transfer != transferLinear
}

// whiteNits is the brightness of white paper in an HDR picture, by ITU-R BT.2408.
const whiteNits = 203

// light returns the linear light of a level from 0 to 1, where white is 1.
func (c nclx) light(level float64) float64 {
	switch c.transfer {
	case transferLinear:
		return level
	case transferPQ:
		return pqNits(level) / whiteNits
	case transferHLG:
		return hlgNits(level) / whiteNits
	}
	if level <= 0.04045 {
		return level / 12.92
	}
	return math.Pow((level+0.055)/1.055, 2.4)
}

// pqNits is the PQ EOTF of ITU-R BT.2100.
func pqNits(level float64) float64 {
	const m1, m2 = 0.1593017578125, 78.84375
	const (
		c1 = 0.8359375
		c2 = 18.8515625
		c3 = 18.6875
	)
	p := math.Pow(level, 1/m2)
	return 10000 * math.Pow(max(p-c1, 0)/(c2-c3*p), 1/m1)
}

// hlgNits is the HLG EOTF of BT.2100 for a display of 1000 nits, in the form that applies the system gamma to each channel.
func hlgNits(level float64) float64 {
	const (
		a = 0.17883277
		b = 0.28466892
		c = 0.55991073
	)
	const systemGamma = 1.2
	scene := level * level / 3
	if level > 0.5 {
		scene = (math.Exp((level-c)/a) + b) / 12
	}
	return 1000 * math.Pow(scene, systemGamma)
}

func srgbLevel(light float64) float64 {
	if light <= 0.0031308 {
		return 12.92 * light
	}
	return 1.055*math.Pow(light, 1/2.4) - 0.055
}

// steps is the length of the tables that stand for the curves. It covers 12 bits.
const steps = 1 << 12

// convert returns src, which is in this colour space, in sRGB.
func (c nclx) convert(src image.Image) *image.RGBA {
	var lights [steps]float32
	var levels [steps]uint8
	for i := range steps {
		lights[i] = float32(c.light(float64(i) / (steps - 1)))
		levels[i] = uint8(255*srgbLevel(float64(i)/(steps-1)) + 0.5)
	}
	toSRGB, pixelAt := c.toSRGB(), straightPixels(src)
	linearAt := func(x, y int) (rgb [3]float32, alpha uint8) {
		p := pixelAt(x, y)
		for i, row := range toSRGB {
			rgb[i] = max(row[0]*lights[p.R>>4]+row[1]*lights[p.G>>4]+row[2]*lights[p.B>>4], 0)
		}
		return rgb, uint8(p.A >> 8)
	}

	dst := image.NewRGBA(src.Bounds())
	peak := float32(1)
	if c.isHDR() {
		peak = peakOf(dst.Rect.Size(), linearAt)
	}
	for y := range dst.Rect.Dy() {
		for x := range dst.Rect.Dx() {
			rgb, alpha := linearAt(x, y)
			gain := toneGain(max(rgb[0], rgb[1], rgb[2]), peak)
			pixel := dst.Pix[dst.PixOffset(x, y):]
			for i, light := range rgb {
				level := levels[int(min(light*gain, 1)*(steps-1)+0.5)]
				pixel[i] = uint8(int(level) * int(alpha) / 0xff)
			}
			pixel[3] = alpha
		}
	}
	return dst
}

// straightPixels returns a reader of src's colours, not premultiplied. Unlike At, it does not allocate.
func straightPixels(src image.Image) func(x, y int) color.NRGBA64 {
	switch src := src.(type) {
	case *image.NRGBA64:
		return src.NRGBA64At
	case *image.NRGBA:
		return func(x, y int) color.NRGBA64 {
			p := src.NRGBAAt(x, y)
			return color.NRGBA64{R: uint16(p.R) * 0x101, G: uint16(p.G) * 0x101, B: uint16(p.B) * 0x101, A: uint16(p.A) * 0x101}
		}
	}
	opaque := src.(image.RGBA64Image) // as every other result of png.Decode is, that libvips can cause
	return func(x, y int) color.NRGBA64 { return color.NRGBA64(opaque.RGBA64At(x, y)) }
}

// peakOf returns how bright a picture is at most, leaving out the brightest twentieth of it, such as the sun and glints.
func peakOf(size image.Point, linearAt func(x, y int) ([3]float32, uint8)) float32 {
	const samplesASide = 128
	var samples []float32
	for y := 0; y < size.Y; y += 1 + size.Y/samplesASide {
		for x := 0; x < size.X; x += 1 + size.X/samplesASide {
			rgb, _ := linearAt(x, y)
			samples = append(samples, max(rgb[0], rgb[1], rgb[2]))
		}
	}
	slices.Sort(samples)
	return samples[len(samples)*19/20]
}

// toneGain returns the factor that fits light of that brightness on a screen. Below
// a knee it is 1. Above, it follows an extended Reinhard curve that takes peak to white.
func toneGain(brightness, peak float32) float32 {
	const knee, headroom = 0.6, 0.4
	if brightness <= knee || peak <= 1 {
		return 1
	}
	over, most := (brightness-knee)/headroom, (peak-knee)/headroom
	fitted := min(over*(1+over/(most*most))/(1+over), 1)
	return (knee + headroom*fitted) / brightness
}
