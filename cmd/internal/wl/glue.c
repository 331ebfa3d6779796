//go:build !windows

#include "_cgo_export.h"

static int dispatch(const void *conn, void *target, uint32_t opcode, const struct wl_message *message, union wl_argument *args) {
	dispatchEvent((uintptr_t)conn, target, opcode, (struct wl_message *)message, args);
	return 0;
}

void listen_to(struct wl_proxy *proxy, uintptr_t conn) { wl_proxy_add_dispatcher(proxy, dispatch, (void *)conn, NULL); }
