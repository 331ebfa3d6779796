package display

import "testing"

func TestKeysAreNamedByTheirCodesAndKeysyms(t *testing.T) {
	for name, c := range map[string]struct {
		code   int
		keysym uint32
		want   KeyName
	}{
		"Esc":           {1, 0xff1b, KeyEscape},
		"F2":            {60, 0xffbf, KeyF2},
		"left":          {105, 0xff51, KeyLeft},
		"mute":          {113, 0x1008ff12, KeyMedia},
		"volume down":   {114, 0x1008ff11, KeyMedia},
		"volume up":     {115, 0x1008ff13, KeyMedia},
		"microphone":    {248, 0x1008ffb2, KeyMedia},
		"dimmer":        {224, 0x1008ff03, KeyMedia},
		"brighter":      {225, 0x1008ff02, KeyMedia},
		"play":          {164, 0x1008ff14, KeyMedia},
		"next song":     {163, 0x1008ff17, KeyMedia},
		"previous song": {165, 0x1008ff16, KeyMedia},
		"power":         {116, 0x1008ff2a, 0},
	} {
		if KeyAt(c.code) != c.want || KeyWithKeysym(c.keysym) != c.want {
			t.Errorf("%s is %d by its code and %d by its keysym, want %d", name, KeyAt(c.code), KeyWithKeysym(c.keysym), c.want)
		}
	}
}
