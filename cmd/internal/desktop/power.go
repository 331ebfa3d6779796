//go:build !windows

package desktop

import (
	"context"
	"io/fs"
	"os"
	"path"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"
)

// powerPeriod is how often the power is read. UPower and the profiles also say when they change; the kernel's files do not.
const powerPeriod = 5 * time.Second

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

func watchPower(ctx context.Context, report func(saves bool)) {
	system := systemBus()
	defer system.close()
	changes := system.propertyChanges(append([]object{upower}, powerProfiles...))
	supplies := os.DirFS("/sys/class/power_supply")
	for ctx.Err() == nil {
		report(savesPower(system, supplies))
		select {
		case _, connected := <-changes:
			if !connected {
				changes = nil
			}
		case <-time.After(powerPeriod):
		case <-ctx.Done():
		}
	}
}

// propertyChanges signals those of the objects, and is closed if the bus is lost.
func (b bus) propertyChanges(objects []object) <-chan *dbus.Signal {
	if b.conn == nil {
		return nil
	}
	changes := make(chan *dbus.Signal, len(objects))
	b.conn.Signal(changes)
	for _, o := range objects {
		rule := "type='signal',member='PropertiesChanged',path='" + string(o.path) + "'"
		_ = b.call(busDaemon.method("AddMatch", rule)) // the next reading makes up for a failure
	}
	return changes
}

// savesPower goes by the kernel's power supplies where there is no UPower.
func savesPower(system oracle, supplies fs.FS) bool {
	p := readPower(system)
	if !hasService(system, upower.service) {
		p.onBattery = runsOnBattery(supplies)
	}
	return p.onBattery || p.saving
}

// runsOnBattery reports whether one of the machine's own is discharging, with no charger plugged in.
func runsOnBattery(supplies fs.FS) bool {
	entries, _ := fs.ReadDir(supplies, ".") // a machine without the folder has no battery
	discharging := false
	for _, entry := range entries {
		read := func(attribute string) string {
			text, _ := fs.ReadFile(supplies, path.Join(entry.Name(), attribute)) // each kind has only some
			return strings.TrimSpace(string(text))
		}
		switch {
		case read("scope") == "Device": // that of a mouse, say
		case read("type") == "Battery":
			discharging = discharging || read("status") == "Discharging"
		case read("online") == "1":
			return false
		}
	}
	return discharging
}
