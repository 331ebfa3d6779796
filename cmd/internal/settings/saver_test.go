package settings

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"raymaze/cmd/internal/desktop"
	"raymaze/cmd/internal/ui"
)

func blankingAfter(d time.Duration) desktop.Status {
	return desktop.Status{Timeline: desktop.Timeline{Hiding: desktop.Step{What: "GNOME blanks the screen", After: d}}}
}

// isOn puts the user on a desktop, where enabling gives that report.
func (u *user) isOn(status desktop.Status, report desktop.Report) *user {
	u.config.Inspect = func() (desktop.Status, bool) { return status, true }
	u.config.Enable = func(on bool) (desktop.Report, error) {
		if on == status.Enabled {
			return report, errors.New("there was nothing to change")
		}
		return report, nil
	}
	return u
}

func TestTickingTheBoxMakesAWaitAutomaticOnlyIfTheDesktopWouldHideTheMaze(t *testing.T) {
	for before, want := range map[string]string{
		"idle-after = 300\n": "idle-after = 'auto'\n",
		"idle-after = 60\n":  "idle-after = 60\n",
		"":                   "",
	} {
		u := newUser(t, before).isOn(blankingAfter(5*time.Minute), desktop.Report{}).open()
		u.click(enableID)
		u.reads("and stays for")
		u.click(okID)
		u.click(ui.DismissID)
		u.leaves(want)
	}
}

func TestTheForecastFollowsTheWait(t *testing.T) {
	u := newUser(t, "").isOn(blankingAfter(5*time.Minute), desktop.Report{}).open()
	if got := u.shown(waitName); got != "Automatic" {
		t.Errorf("the wait starts as %s", got)
	}
	u.pick(waitName, "1 minute")
	u.reads("stays for 4 minutes")
	u.pick(waitName, "10 minutes")
	u.reads("ticked, you would not see the maze")
	u.pick(waitName, "Automatic")
	u.click(okID)
	u.leaves("")
}

func TestTheWaitIsTypedAndShownInWords(t *testing.T) {
	for _, c := range []struct {
		typed   string
		seconds int
		shown   string
	}{
		{typed: "2.5", seconds: 150, shown: "150 seconds"},
		{typed: "0,5 min", seconds: 30, shown: "30 seconds"},
		{typed: "120", seconds: 7200, shown: "120 minutes"},
		{typed: "60 Seconds", seconds: 60, shown: "1 minute"},
		{typed: "1h", seconds: 3600, shown: "60 minutes"},
	} {
		u := newUser(t, "").open()
		u.typeIn(waitName, c.typed)
		u.click(okID)
		u.leaves(fmt.Sprintf("idle-after = %d\n", c.seconds))
		if got := u.open().shown(waitName); got != c.shown {
			t.Errorf("%s opens as %s", c.typed, got)
		}
	}
}

func TestUnderAHostThereIsNoWaitToSet(t *testing.T) {
	u := newUser(t, "").isOn(desktop.Status{Host: "XScreenSaver", HostWait: 10 * time.Minute}, desktop.Report{}).open()
	u.reads("10 minutes")
	if u.inSight(waitName) != nil {
		t.Error("there is a field for it")
	}
}

func TestTheOutcomeIsToldWithoutFilesOrCommandsUnlessAStepIsLeft(t *testing.T) {
	done := []string{"Wrote /home/me/.config/autostart/raymaze-idle.desktop, which runs raymaze --idle."}
	for _, c := range []struct {
		enabled bool
		report  desktop.Report
		want    string
	}{
		{report: desktop.Report{Done: done, Forecast: "It comes soon."}, want: "now your screensaver.\n\nIt comes soon."},
		{report: desktop.Report{Done: done, ToDo: "Add this line."}, want: "Add this line."},
		{enabled: true, report: desktop.Report{Done: done}, want: "no longer your screensaver"},
	} {
		u := newUser(t, "").isOn(desktop.Status{Enabled: c.enabled}, c.report).open()
		u.click(enableID)
		u.click(okID)
		u.reads(c.want)
		u.speaksPlainly()
		u.click(ui.DismissID)
		u.leaves("")
	}
}

func TestTheSaverIsEnabledAfterSavingAndAFailureKeepsTheWindowOpen(t *testing.T) {
	u := newUser(t, "")
	u.config.Enable = func(bool) (desktop.Report, error) {
		saved, _ := os.ReadFile(u.file)
		return desktop.Report{}, errors.New("it failed with " + strings.TrimSpace(string(saved)))
	}
	u.open().click("map")
	u.click(enableID)
	u.click(okID)
	u.reads("It failed with map = true.")
	u.click(ui.DismissID)
	u.isHeldAt(okID)
}

func TestTheForecastFollowsWhatIsChosenOnTheDesktopsOwnPage(t *testing.T) {
	u := newUser(t, "idle-after = 60\n")
	var isChosen atomic.Bool
	u.config.Inspect = func() (desktop.Status, bool) {
		status := blankingAfter(5 * time.Minute)
		if isChosen.Load() {
			status = blankingAfter(15 * time.Minute)
		}
		status.HasSettingsPage = true
		return status, true
	}
	u.config.OpenDesktopPage = func() error {
		isChosen.Store(true)
		<-t.Context().Done() // the page stays open
		return nil
	}
	u.open().click(desktopPageID)
	u.until("the forecast changes", func() bool {
		u.now = u.now.Add(time.Second)
		return strings.Contains(u.words(), "stays for 14 minutes")
	})
}
