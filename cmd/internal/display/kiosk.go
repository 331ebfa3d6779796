package display

import "time"

// escapeTime is how long Esc must be held to end a kiosk that allows it.
const escapeTime = 3 * time.Second

// kiosk is the role that covers every monitor, and swallows the input.
type kiosk struct {
	*covering
	escapable bool

	escapeCode    int       // the Key.Code of Esc
	escapePressed time.Time // zero unless it is held
}

// OpenKiosk covers every monitor, swallows the input, and keeps the monitors awake.
func (d *Display) OpenKiosk() error { return d.openKiosk(&kiosk{}) }

// OpenEscapableKiosk opens a kiosk that ends when Esc is held for three seconds, and says so at the start.
func (d *Display) OpenEscapableKiosk() error {
	d.hint = hint{text: "Hold Esc for 3 seconds to quit", length: 8 * time.Second}
	return d.openKiosk(&kiosk{escapable: true})
}

func (d *Display) openKiosk(k *kiosk) error {
	c, err := d.takeInput()
	if err != nil {
		return err
	}
	k.covering = c
	d.backend.KeepAwake()
	d.role = k
	return d.role.handle(MonitorsChanged{})
}

func (k *kiosk) handle(event Event) error {
	if key, ok := event.(Key); ok && key.isEscape() && key.isPress() {
		k.escapeCode = key.Code
		k.escapePressed = k.display.clock()
	}
	return k.covering.handle(event)
}

func (k *kiosk) update() error {
	if _, err := k.updateGuard(); err != nil {
		return err
	}
	if !k.held[k.escapeCode] {
		k.escapePressed = time.Time{}
	}
	if k.escapable && !k.escapePressed.IsZero() && k.display.clock().Sub(k.escapePressed) >= escapeTime {
		return ErrClosed
	}
	return nil
}
