package main

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
)

// pentium is the classic's art with few texels and few colours.
func pentium() []piece {
	coarse := func(file string, width, height, colours int) func() image.Image {
		return func() image.Image { return posterize(resized(saved("classic/"+file), width, height), colours) }
	}
	return []piece{
		{"wall.png", func() image.Image { return posterize(contrasted(resized(saved("classic/wall.png"), 88, 66), 1.1), 10) }},
		{"floor.png", func() image.Image { return posterize(render(32, 32, 1, coarseWood), 5) }},
		{"ceiling.png", func() image.Image {
			return posterize(contrasted(resized(saved("classic/ceiling.png"), 32, 32), 2), 4)
		}},
		{"picture.png", coarse("picture.jpg", 160, 120, 40)},
		{"start.png", coarse("start.png", 96, 39, 12)},
		{"finish.png", coarse("finish.png", 48, 48, 8)},
		{"logo.png", coarse("logo.png", 120, 40, 16)},
		{"rat.png", func() image.Image {
			side := saved("rat3.png").(*image.NRGBA).SubImage(image.Rect(0, 56, poseWidth, floorY+24))
			return posterize(resized(side, poseWidth/4, side.Bounds().Dy()/4), 8)
		}},
	}
}

// coarseWood has a grain that is whole texels wide. That of the classic would shrink to nothing.
func coarseWood(x, y float64) (vec, float64) {
	return rgb(0x9a6224).mix(rgb(0xc98f48), 0.6+0.5*perlin(x/32, y/32, 3, 13, 190)+0.3*(hash(int(x), int(y), 191)-0.5)), 1
}

func resized(img image.Image, width, height int) *image.NRGBA {
	out := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.CatmullRom.Scale(out, out.Rect, img, img.Bounds(), draw.Src, nil)
	return out
}

// contrasted gives back the grain that shrinking has averaged away.
func contrasted(img *image.NRGBA, gain float64) *image.NRGBA {
	mean := groupOf(opaquePixels(img)).mean
	return render(img.Rect.Dx(), img.Rect.Dy(), 1, func(x, y float64) (vec, float64) {
		return mean.mix(fromColor(img.NRGBAAt(int(x), int(y))), gain), 1
	})
}

// posterize leaves so many colours, with an ordered dither, and makes each texel opaque or clear.
func posterize(img *image.NRGBA, colours int) *image.Paletted {
	bayer := [4][4]float64{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}
	palette := paletteOf(opaquePixels(img), colours, 255)
	out := image.NewPaletted(img.Rect, append(color.Palette{color.NRGBA{}}, palette...))
	for i := range out.Pix {
		x, y := i%out.Stride, i/out.Stride
		if c := img.NRGBAAt(x, y); c.A >= 128 {
			threshold := (bayer[y%4][x%4] - 7.5) / 16
			nudged := fromColor(c).along(white, threshold*0.16/math.Sqrt(float64(colours)))
			out.Pix[i] = uint8(1 + palette.Index(toColor(nudged, 255)))
		}
	}
	return out
}
