//go:build !windows

package desktop

import (
	"maps"
	"os"
	"path/filepath"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// times are a timeline's and its auto wait, in seconds.
type times struct{ dims, hides, wait int }

func timesOf(t Timeline) times {
	return times{int(t.Dimming.After.Seconds()), int(t.Hiding.After.Seconds()), int(t.resolve(AutoWait).Seconds())}
}

func TestTheAutoWaitComesBeforeTheDimmingAndLeavesHalfTheTime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seconds := rapid.OneOf(rapid.Just(0), rapid.IntRange(2, 40), rapid.IntRange(2, 5000))
		timeline := Timeline{
			Dimming: Step{After: time.Duration(seconds.Draw(t, "dims")) * time.Second},
			Hiding:  Step{After: time.Duration(seconds.Draw(t, "hides")) * time.Second},
		}
		got := timesOf(timeline)
		inTime := (got.dims == 0 || got.wait < got.dims) && (got.hides == 0 || 2*got.wait <= got.hides)
		if !inTime || got.wait < 1 || got.wait > 300 || (Status{Timeline: timeline}).Hides(timeline.resolve(AutoWait)) {
			t.Fatalf("%+v", got)
		}
	})
}

func TestGNOMEsTimelineFollowsItsSettingsAndThePower(t *testing.T) {
	for name, c := range map[string]struct {
		changed map[string]string
		power   power
		want    times
	}{
		"stock":        {want: times{150, 300, 140}},
		"no dimming":   {changed: map[string]string{"idle-dim": "false"}, want: times{0, 300, 150}},
		"15 minutes":   {changed: map[string]string{"idle-delay": "uint32 900"}, want: times{450, 900, 300}},
		"never blanks": {changed: map[string]string{"idle-delay": "uint32 0"}, want: times{60, 1200, 50}},
		"power saver":  {changed: map[string]string{"idle-dim": "false"}, power: power{saving: true}, want: times{30, 300, 20}},
		"never sleeps": {
			changed: map[string]string{"idle-delay": "uint32 0", "idle-dim": "false", "sleep-inactive-ac-type": "'nothing'"},
			want:    times{0, 0, 300},
		},
		"sleeps early on battery": {
			changed: map[string]string{"sleep-inactive-battery-timeout": "200"}, power: power{onBattery: true},
			want: times{150, 200, 100},
		},
	} {
		settings := map[string]string{"idle-delay": "uint32 300", "idle-dim": "true", "sleep-inactive-ac-timeout": "1200"}
		maps.Copy(settings, c.changed)
		if got := timesOf(gnomeTimeline(func(_, key string) string { return settings[key] }, c.power)); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestKDEsTimelineFollowsItsFilesAndTheBattery(t *testing.T) {
	const noLock, earlyLock = "[Daemon]\r\nAutolock=false\r\n", "[Daemon]\nTimeout=1"
	for name, c := range map[string]struct {
		files   map[string]string
		version string
		power   power
		want    times
	}{
		"stock":            {want: times{300, 300, 150}},
		"stock on battery": {power: power{onBattery: true}, want: times{120, 300, 110}},
		"a low battery":    {power: power{onBattery: true, batteryLow: true}, want: times{60, 120, 50}},
		"no lock":          {files: map[string]string{".config/kscreenlockerrc": noLock}, want: times{300, 600, 290}},
		"the system's lock, made later": {
			files: map[string]string{"etc/kscreenlockerrc": earlyLock, ".config/kscreenlockerrc": "[Daemon]\nTimeout=2"},
			want:  times{300, 120, 60},
		},
		"the system's lock": {files: map[string]string{"etc/kscreenlockerrc": earlyLock}, want: times{300, 60, 30}},
		"Plasma 6": {
			files: map[string]string{".config/powerdevilrc": "[AC][Display]\nDimDisplayWhenIdle=false\n" +
				"TurnOffDisplayIdleTimeoutSec=90\n\n[Battery][Display]\nTurnOffDisplayIdleTimeoutSec=9\n"},
			want: times{0, 90, 45},
		},
		"Plasma 5": {
			files: map[string]string{
				".config/kscreenlockerrc":           noLock,
				".config/powermanagementprofilesrc": "[AC][DimDisplay]\nidleTime=100000\n",
			},
			version: "5", want: times{100, 0, 90},
		},
	} {
		newHome(t)
		t.Setenv("KDE_SESSION_VERSION", c.version)
		for file, text := range c.files {
			put(t, file, text)
		}
		if got := timesOf(kdeTimeline(c.power)); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestCinnamonAndCOSMICHideTheScreenAfterAQuarterOfAnHourUnlessToldOtherwise(t *testing.T) {
	newHome(t)
	stock := times{0, 900, 300}
	if got := timesOf(cinnamonTimeline(func(_, _ string) string { return "" }, power{})); got != stock {
		t.Errorf("Cinnamon: %+v", got)
	}
	if got := timesOf(cosmicTimeline()); got != stock {
		t.Errorf("COSMIC: %+v", got)
	}
	for text, want := range map[string]times{"Some(120000)": {0, 120, 60}, "None": {0, 0, 300}} {
		put(t, ".config/cosmic/com.system76.CosmicIdle/v1/screen_off_time", text)
		if got := timesOf(cosmicTimeline()); got != want {
			t.Errorf("COSMIC with %s: %+v", text, got)
		}
	}
}

const hypridleRules = `general {
    lock_cmd = pidof hyprlock || hyprlock
}
listener {
    timeout = 100 # the keys' light
    on-timeout = brightnessctl -sd rgb:kbd_backlight set 0
}
listener {
    on-timeout = brightnessctl -s set 10  # before the lock
    timeout = 150
}
# listener {
#     timeout = 20
#     on-timeout = hyprlock
# }
listener {
    timeout = 300
    on-timeout = loginctl lock-session
}
`

func TestAnIdleDaemonsRulesCountByWhatTheyDo(t *testing.T) {
	config := filepath.Join(newHome(t), ".config")
	put(t, ".config/hypr/hypridle.conf", hypridleRules)
	other := put(t, "rules", "timeout 100 'light -S 1' resume 'swaymsg output * power on'\n"+
		"timeout 400 'swaymsg output * dpms off'\n")
	onCommandLine := []string{"swayidle", "timeout", "60", "notify-send locking soon", "timeout", "200", "swaylock -f"}
	for want, daemon := range map[times]idleDaemon{
		{150, 300, 140}: readHypridle([]string{"hypridle"}, config),
		{0, 200, 100}:   readSwayidle(onCommandLine, config),
		{100, 400, 90}:  readSwayidle([]string{"swayidle", "-C", other}, config),
	} {
		if got := timesOf(daemon.timeline()); got != want {
			t.Errorf("%s: got %+v, want %+v", daemon.name, got, want)
		}
	}
}

func TestThePowerIsReadFromUPower(t *testing.T) {
	for want, system := range map[power]answers{
		{}:                 {"net.hadess.PowerProfiles Get ActiveProfile": "balanced"},
		{onBattery: true}:  {"org.freedesktop.UPower Get OnBattery": true, "org.freedesktop.UPower Get WarningLevel": uint32(1)},
		{batteryLow: true}: {"org.freedesktop.UPower Get WarningLevel": uint32(3)},
		{saving: true}:     {"org.freedesktop.UPower.PowerProfiles Get ActiveProfile": "power-saver"},
	} {
		if got := readPower(system); got != want {
			t.Errorf("%v gives %+v", system, got)
		}
	}
}

func TestTheForecastSaysWhenTheMazeComesAndHowLongItStays(t *testing.T) {
	blanks := Timeline{Hiding: Step{5 * time.Minute, "it blanks"}}
	dims := blanks.merge(Timeline{Dimming: Step{150 * time.Second, "It dims"}})
	const comes = "The maze comes when you have been away for "
	for _, c := range []struct {
		status Status
		wait   time.Duration
		want   string
	}{
		{Status{}, AutoWait, comes + "5 minutes, and stays until you are back."},
		{Status{}, 3661 * time.Second, comes + "1 hour 1 minute 1 second, and stays until you are back."},
		{Status{Timeline: blanks}, time.Minute, comes + "1 minute, and stays for 4 minutes, until it blanks."},
		{
			Status{Timeline: dims}, AutoWait,
			comes + "2 minutes 20 seconds, and stays for 2 minutes 40 seconds, until it blanks. " +
				"It dims once you have been away for 2 minutes 30 seconds.",
		},
		{
			Status{Timeline: dims}, 5 * time.Minute,
			"You would not see the maze: it waits for 5 minutes, and it blanks after 5 minutes.",
		},
		{
			Status{Host: "MATE", HostWait: 10 * time.Minute}, time.Minute,
			comes + "10 minutes, and stays until you are back. The wait is in the settings of MATE.",
		},
	} {
		if got := c.status.Forecast(c.wait); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestGSettingsIsRunAgainOnlyWhenItsDatabaseHasChanged(t *testing.T) {
	t.Setenv("PATH", filepath.Join(newHome(t), "bin"))
	answer := func(value string) { must(t, os.Chmod(put(t, "bin/gsettings", "#!/bin/sh\necho "+value), 0o755)) }
	var cache gsettingsCache
	answer("1")
	first := cache.get("schema", "key")
	answer("2")
	second := cache.get("schema", "key")
	put(t, ".config/dconf/user", "")
	if got := first + second + cache.get("schema", "key"); got != "112" {
		t.Errorf("the answers were %s", got)
	}
}
