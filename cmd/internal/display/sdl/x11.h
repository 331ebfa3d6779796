#include <stdbool.h>
#include <stdint.h>
#include <SDL.h>
#include <X11/Xlib.h>

Display *connect_to_server(void);
bool has_window_manager(Display *server);
SDL_Window *adopt_window(uintptr_t id);
