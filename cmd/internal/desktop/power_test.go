//go:build !windows

package desktop

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestPowerIsSavedOnBatteryOrInPowerSaverWithOrWithoutUPower(t *testing.T) {
	const (
		hasUPower   = "org.freedesktop.DBus NameHasOwner org.freedesktop.UPower"
		discharging = "BAT0/type=Battery BAT0/status=Discharging "
	)
	for name, c := range map[string]struct {
		system   answers
		supplies string
		want     bool
	}{
		"a desktop":             {},
		"UPower on battery":     {system: answers{hasUPower: true, "org.freedesktop.UPower Get OnBattery": true}, want: true},
		"UPower knows better":   {system: answers{hasUPower: true}, supplies: discharging},
		"power saver":           {system: answers{"net.hadess.PowerProfiles Get ActiveProfile": "power-saver"}, want: true},
		"unplugged":             {supplies: discharging + "AC/type=Mains AC/online=0", want: true},
		"a second that is idle": {supplies: discharging + "BAT1/type=Battery BAT1/status=Unknown", want: true},
		"charging":              {supplies: "BAT0/type=Battery BAT0/status=Charging"},
		"a weak charger":        {supplies: discharging + "ucsi/type=USB ucsi/online=1"},
		"a mouse":               {supplies: discharging + "BAT0/scope=Device"},
	} {
		supplies := fstest.MapFS{}
		for attribute := range strings.FieldsSeq(c.supplies) {
			file, value, _ := strings.Cut(attribute, "=")
			supplies[file] = &fstest.MapFile{Data: []byte(value + "\n")}
		}
		if got := savesPower(c.system, supplies); got != c.want {
			t.Errorf("%s: %v", name, got)
		}
	}
}
