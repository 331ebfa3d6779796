//go:build !windows

package wl

// #cgo pkg-config: wayland-cursor
// #include <wayland-cursor.h>
// static struct wl_cursor_image *arrow(struct wl_shm *shm) {
// 	struct wl_cursor_theme *theme = wl_cursor_theme_load(NULL, 24, shm);
// 	struct wl_cursor *cursor = theme ? wl_cursor_theme_get_cursor(theme, "left_ptr") : NULL;
// 	return cursor ? cursor->images[0] : NULL;
// }
import "C"

import (
	"image"
	"unsafe"
)

// Arrow loads the usual cursor, for good. It returns nil if there is none.
func (o *Shm) Arrow() (picture *Buffer, hotspot image.Point) {
	arrow := C.arrow((*C.struct_wl_shm)(unsafe.Pointer(o.proxy)))
	if arrow == nil {
		return nil, image.Point{}
	}
	proxy := (*C.struct_wl_proxy)(unsafe.Pointer(C.wl_cursor_image_get_buffer(arrow)))
	return &Buffer{object: object{proxy: proxy}}, image.Pt(int(arrow.hotspot_x), int(arrow.hotspot_y))
}
