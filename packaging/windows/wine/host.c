// A stand-in for the preview pane of Windows' screensaver settings. It prints
// its window's handle and the desktop's, and then each size that its window's
// child takes. The left button enlarges the window, and the right destroys it.

#include <stdio.h>
#include <windows.h>

static void report_child(HWND window) {
	static RECT last;
	RECT now;
	if (GetClientRect(GetWindow(window, GW_CHILD), &now) && !EqualRect(&now, &last)) {
		printf("%ldx%ld\n", now.right, now.bottom);
		last = now;
	}
}

static LRESULT CALLBACK handle(HWND window, UINT message, WPARAM wParam, LPARAM lParam) {
	switch (message) {
	case WM_TIMER:
		report_child(window);
		return 0;
	case WM_LBUTTONDOWN:
		MoveWindow(window, 0, 0, 400, 300, TRUE);
		return 0;
	case WM_RBUTTONDOWN:
		DestroyWindow(window);
		return 0;
	}
	return DefWindowProc(window, message, wParam, lParam);
}

int main(void) {
	RegisterClass(&(WNDCLASS){.lpfnWndProc = handle, .lpszClassName = "host"});
	HWND window = CreateWindow("host", "host", WS_POPUP | WS_VISIBLE | WS_CLIPCHILDREN, 0, 0, 152, 112, NULL, NULL, NULL, NULL);
	setvbuf(stdout, NULL, _IONBF, 0);
	printf("%lu %lu\n", HandleToUlong(window), HandleToUlong(GetDesktopWindow()));
	SetTimer(window, 1, 50, NULL);
	for (MSG message; GetMessage(&message, NULL, 0, 0) > 0;)
		DispatchMessage(&message);
}
