//go:build !windows

package desktop

// power is where the machine's comes from, and how sparing it is to be.
type power struct {
	onBattery  bool
	batteryLow bool
	saving     bool // the profile is power-saver
}

var (
	upower        = rootOf("org.freedesktop.UPower")
	upowerBattery = upower.other("/org/freedesktop/UPower/devices/DisplayDevice", "org.freedesktop.UPower.Device")

	// powerProfiles has had two names. Debian 12's has only the second.
	powerProfiles = []object{rootOf("org.freedesktop.UPower.PowerProfiles"), rootOf("net.hadess.PowerProfiles")}
)

func readPower(system oracle) power {
	const lowWarning = 3
	warning, _ := system.ask(upowerBattery.property("WarningLevel")).(uint32)
	p := power{onBattery: system.ask(upower.property("OnBattery")) == true, batteryLow: warning >= lowWarning}
	for _, profiles := range powerProfiles {
		if system.ask(profiles.property("ActiveProfile")) == "power-saver" {
			p.saving = true
		}
	}
	return p
}

// source is what GSettings' keys call it.
func (p power) source() string {
	if p.onBattery {
		return "battery"
	}
	return "ac"
}
