//go:build linux

package rig

import (
	"image"
	"image/color"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
)

// Capture returns what a part of the screen shows. The depth must be 16 or 24.
func (s *Server) Capture(r image.Rectangle) (*image.RGBA, error) {
	reply, err := xproto.GetImage(s.Conn, xproto.ImageFormatZPixmap, xproto.Drawable(s.Root),
		int16(r.Min.X), int16(r.Min.Y), uint16(r.Dx()), uint16(r.Dy()), ^uint32(0)).Reply()
	if err != nil {
		return nil, err
	}
	img := image.NewRGBA(image.Rectangle{Max: r.Size()})
	stride := len(reply.Data) / r.Dy()
	for y := range r.Dy() {
		row := reply.Data[y*stride:]
		for x := range r.Dx() {
			img.SetRGBA(x, y, pixelAt(row, x, reply.Depth))
		}
	}
	return img, nil
}

func pixelAt(row []byte, x int, depth byte) color.RGBA {
	if depth == 16 {
		rgb565 := xgb.Get16(row[2*x:])
		return color.RGBA{R: uint8(rgb565 >> 11 << 3), G: uint8(rgb565 >> 5 << 2), B: uint8(rgb565 << 3), A: 0xff}
	}
	return color.RGBA{R: row[4*x+2], G: row[4*x+1], B: row[4*x], A: 0xff}
}

// An Update is pixels that reached the screen.
type Update struct {
	Time   time.Time
	Pixels int
}

// Watch returns the updates to the screen while during runs.
func (s *Server) Watch(during func()) ([]Update, error) {
	conn, err := xgb.NewConnDisplay(s.Display)
	if err != nil {
		return nil, err
	}
	if err := s.watchDamage(conn); err != nil {
		conn.Close()
		return nil, err
	}
	_, _ = conn.PollForEvent() // the whole screen, which starting to watch reports
	result := make(chan []Update)
	go func() {
		var updates []Update
		for event, _ := conn.WaitForEvent(); event != nil; event, _ = conn.WaitForEvent() {
			if e, ok := event.(damage.NotifyEvent); ok {
				updates = append(updates, Update{Time: time.Now(), Pixels: int(e.Area.Width) * int(e.Area.Height)})
			}
		}
		result <- updates
	}()
	during()
	conn.Close()
	return <-result, nil
}

func (s *Server) watchDamage(conn *xgb.Conn) error {
	if err := damage.Init(conn); err != nil {
		return err
	}
	if _, err := damage.QueryVersion(conn, 1, 1).Reply(); err != nil {
		return err
	}
	id, _ := damage.NewDamageId(conn) // a new connection has ids to spare
	return damage.CreateChecked(conn, id, xproto.Drawable(s.Root), damage.ReportLevelRawRectangles).Check()
}
