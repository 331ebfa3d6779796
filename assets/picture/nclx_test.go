package picture

import (
	"image"
	"image/color"
	"os"
	"testing"
)

func TestTheColourIsFoundPastEachOptionalPartOfAVideoHeader(t *testing.T) {
	for _, name := range []string{"cropped", "layered"} {
		record, err := os.ReadFile("testdata/sps-" + name + ".bin")
		if err != nil {
			t.Fatal(err)
		}
		if got := hevcColour(&bitReader{data: record}); got != (nclx{primaries: primariesBT2020, transfer: transferPQ}) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

// greysInSRGB converts a row of greys, whose levels are from 0 to 1.
func greysInSRGB(transfer uint16, levels ...float64) (greys []uint8) {
	src := image.NewRGBA64(image.Rect(0, 0, len(levels), 1))
	for x, level := range levels {
		src.Set(x, 0, color.Gray16{Y: uint16(level * 0xffff)})
	}
	dst := nclx{primaries: primariesBT2020, transfer: transfer}.convert(src)
	for x := range levels {
		greys = append(greys, dst.RGBAAt(x, 0).G)
	}
	return greys
}

// By ITU-R BT.2408, a grey card is 26 nits and white paper 203. Their ratio is level 100 in sRGB.
func TestHDRWhitePaperIsWhiteAndAGreyCardIsGrey(t *testing.T) {
	for transfer, white := range map[uint16]float64{transferPQ: 0.58, transferHLG: 0.75} {
		got := greysInSRGB(transfer, 0, 0.38, white)
		if got[0] != 0 || got[1] < 98 || got[1] > 102 || got[2] < 253 {
			t.Errorf("transfer %d gives %v", transfer, got)
		}
	}
}

func TestHDRHighlightsKeepTheirDetailAndLeaveTheMidtonesAlone(t *testing.T) {
	got := greysInSRGB(transferPQ, 0.38, 0.58, 0.65, 0.75) // 26, 203, 400 and 1000 nits
	distinct := got[1]+5 < got[2] && got[2]+5 < got[3]
	if got[0] < 98 || got[0] > 102 || got[1] < 220 || !distinct || got[3] != 255 {
		t.Errorf("got %v", got)
	}
}

func TestConvertedColourIsPremultiplied(t *testing.T) {
	src := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	src.SetNRGBA(0, 0, color.NRGBA{R: 255, G: 255, B: 255, A: 128})
	if got := (nclx{primaries: primariesDisplayP3}).convert(src).RGBAAt(0, 0); got != (color.RGBA{128, 128, 128, 128}) {
		t.Errorf("got %v", got)
	}
}
