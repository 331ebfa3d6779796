package display

// A KeyName is the character that a key types unshifted, or one of these. It is 0 for other keys.
type KeyName rune

// The keys that type no character.
const (
	KeyUp KeyName = -1 - iota
	KeyDown
	KeyLeft
	KeyRight
	KeyHome
	KeyEnd
	KeyInsert
	KeyF1
	KeyF2
	KeyF11

	// KeyMedia is any key for the volume, the microphone, the brightness or a player.
	KeyMedia

	KeyEscape KeyName = 0x1b
	KeyDelete KeyName = 0x7f
)

func (k Key) isMedia() bool { return k.Symbol == KeyMedia || k.Position == KeyMedia }

func (k Key) isEscape() bool {
	return k.Symbol == KeyEscape || (k.Symbol == 0 && k.Position == KeyEscape)
}

// isPress is false for a repeat, as of the key that launched us.
func (k Key) isPress() bool { return k.Down && !k.Repeat }

// keyRows are runs of keys whose Linux input codes follow one another, by the code of the first.
var keyRows = map[int]string{
	1:  "\x1b1234567890-=\b\tqwertyuiop[]\r",
	30: "asdfghjkl;'`",
	44: "zxcvbnm,./",
}

// keysByCode are the other keys, as in the kernel's input-event-codes.h.
var keysByCode = map[int]KeyName{
	57:  ' ',
	59:  KeyF1,
	60:  KeyF2,
	74:  '-',
	78:  '+',
	87:  KeyF11,
	103: KeyUp,
	105: KeyLeft,
	106: KeyRight,
	108: KeyDown,
	113: KeyMedia, // KEY_MUTE
	114: KeyMedia, // KEY_VOLUMEDOWN
	115: KeyMedia, // KEY_VOLUMEUP
	163: KeyMedia, // KEY_NEXTSONG
	164: KeyMedia, // KEY_PLAYPAUSE
	165: KeyMedia, // KEY_PREVIOUSSONG
	166: KeyMedia, // KEY_STOPCD
	168: KeyMedia, // KEY_REWIND
	200: KeyMedia, // KEY_PLAYCD
	201: KeyMedia, // KEY_PAUSECD
	207: KeyMedia, // KEY_PLAY
	208: KeyMedia, // KEY_FASTFORWARD
	224: KeyMedia, // KEY_BRIGHTNESSDOWN
	225: KeyMedia, // KEY_BRIGHTNESSUP
	228: KeyMedia, // KEY_KBDILLUMTOGGLE
	229: KeyMedia, // KEY_KBDILLUMDOWN
	230: KeyMedia, // KEY_KBDILLUMUP
	243: KeyMedia, // KEY_BRIGHTNESS_CYCLE
	248: KeyMedia, // KEY_MICMUTE
	464: KeyMedia, // KEY_FN, which some laptops report on the way to the others
}

// KeyAt names a key by its Linux input code, as the US layout would. Wayland and the console both use those codes.
func KeyAt(code int) KeyName {
	for first, row := range keyRows {
		if code >= first && code < first+len(row) {
			return KeyName(row[code-first])
		}
	}
	return keysByCode[code]
}

// ShortcutHeld reports whether left Alt or Super is among the keys that are down, by their Linux input codes.
func ShortcutHeld(down map[int]bool) bool {
	const (
		keyLeftAlt   = 56
		keyLeftMeta  = 125
		keyRightMeta = 126
	)
	return down[keyLeftAlt] || down[keyLeftMeta] || down[keyRightMeta]
}

// keysByKeysym are as in X11's keysymdef.h and XF86keysym.h.
var keysByKeysym = map[uint32]KeyName{
	0xff1b:     KeyEscape,
	0xff50:     KeyHome,
	0xff51:     KeyLeft,
	0xff52:     KeyUp,
	0xff53:     KeyRight,
	0xff54:     KeyDown,
	0xff57:     KeyEnd,
	0xff63:     KeyInsert,
	0xffbe:     KeyF1,
	0xffbf:     KeyF2,
	0xffc8:     KeyF11,
	0x1008ff02: KeyMedia, // XF86MonBrightnessUp
	0x1008ff03: KeyMedia, // XF86MonBrightnessDown
	0x1008ff04: KeyMedia, // XF86KbdLightOnOff
	0x1008ff05: KeyMedia, // XF86KbdBrightnessUp
	0x1008ff06: KeyMedia, // XF86KbdBrightnessDown
	0x1008ff07: KeyMedia, // XF86MonBrightnessCycle
	0x1008ff11: KeyMedia, // XF86AudioLowerVolume
	0x1008ff12: KeyMedia, // XF86AudioMute
	0x1008ff13: KeyMedia, // XF86AudioRaiseVolume
	0x1008ff14: KeyMedia, // XF86AudioPlay
	0x1008ff15: KeyMedia, // XF86AudioStop
	0x1008ff16: KeyMedia, // XF86AudioPrev
	0x1008ff17: KeyMedia, // XF86AudioNext
	0x1008ff31: KeyMedia, // XF86AudioPause
	0x1008ff3e: KeyMedia, // XF86AudioRewind
	0x1008ff97: KeyMedia, // XF86AudioForward
	0x1008ffb2: KeyMedia, // XF86AudioMicMute
}

// KeyWithKeysym names a key that types no character by its keysym, which X11 and Wayland both use. It is 0 for others.
func KeyWithKeysym(keysym uint32) KeyName { return keysByKeysym[keysym] }
