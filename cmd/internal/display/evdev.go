package display

// KeyAt names a key by its Linux input code, as the US layout would. Wayland and the console both use those codes.
func KeyAt(code int) KeyName {
	for first, row := range map[int]string{1: "\x1b1234567890-=\b\tqwertyuiop[]\r", 30: "asdfghjkl;'`", 44: "zxcvbnm,./"} {
		if code >= first && code < first+len(row) {
			return KeyName(row[code-first])
		}
	}
	return map[int]KeyName{
		57: ' ', 59: KeyF1, 60: KeyF2, 87: KeyF11, 74: '-', 78: '+', 103: KeyUp, 105: KeyLeft, 106: KeyRight, 108: KeyDown,
	}[code]
}

// ShortcutHeld reports whether left Alt or Super is among the keys that are down, by their Linux input codes.
func ShortcutHeld(down map[int]bool) bool { return down[56] || down[125] || down[126] }
