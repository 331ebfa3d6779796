//go:build linux && console

package main

import (
	"image"
	"strings"
	"testing"
	"time"
)

const (
	drmModules    = "drm drm_kms_helper ttm drm_ttm_helper drm_vram_helper bochs"
	consoleMaze   = "exec raymaze --seed 1 --speed 3 --scale 2 --fps 10 "
	consoleSaver  = consoleMaze + "--saver"
	consoleKiosk  = consoleMaze + "--kiosk"
	killedStatus  = "137"
	holdEscape    = "sendkey esc 3600"
	openVideoFile = "ls -l /proc/$(cat /tmp/pid)/fd | grep -Eo '/dev/fb0|/dev/dri/card'"
)

func TestOnAConsoleWithDRM(t *testing.T) {
	t.Parallel()
	m := boot(t, "video=640x480 modules=evdev,psmouse,"+strings.ReplaceAll(drmModules, " ", ","))
	m.tryEveryJob("drm")
	m.try("a typed kiosk stays awake, follows its monitor and its card, and ends when Esc is held", (*machine).testTypedKiosk)
	m.try("a saver ignores media keys, takes up a new card, sleeps, and wakes as it leaves", (*machine).testSleepingSaver)
}

func TestOnAConsoleWithFbdev(t *testing.T) {
	t.Parallel()
	m := boot(t, "vga=0x311 video=800x600 modules=evdev,psmouse") // 640x480 at 16 bits, until DRM comes
	m.tryEveryJob("fbdev")
	m.try("a window goes over to DRM when its driver loads", (*machine).testFbdevGivingWay)
	m.try("DRM's monitor wakes when a sleeping saver is killed", (*machine).testKilledAsleepOnDRM)
	m.try("so does fbdev's, even with no VT", (*machine).testKilledAsleepOnFbdev)
}

func (m *machine) tryEveryJob(output string) {
	m.try("a window survives a switch there and back, and then takes keys", (*machine).testSwitching)
	m.try("a key or the mouse ends the one saver", (*machine).testSaver)
	m.try("a kiosk swallows keys, and any signal gives the text back", (*machine).testKioskSignals)
	m.try("the benchmark draws on the screen", func(m *machine) {
		m.enter("raymaze --benchmark --frames 5 --json >/tmp/report")
		m.awaitPrompt("0")
		says(m.t, m.root("cat /tmp/report"), `"width":640`, `"output":"`+output+`"`)
	})
	m.try("who may not have the console is told why", (*machine).testRefusals)
	m.try("a saver and a kiosk can be started from elsewhere", (*machine).testFromElsewhere)
}

func (m *machine) testSwitching() {
	m.enter(consoleMaze)
	m.awaitMaze()
	m.qemu("sendkey ctrl-alt-f2")
	m.awaitVT("2")
	eventually(m.t, "tty2 shows", func() bool { return share(m.look(), black) > 0.99 })
	m.qemu("sendkey q")
	m.qemu("sendkey alt-f1")
	m.awaitMaze()
	m.qemu("sendkey x")
	m.qemu("sendkey q 800")
	m.awaitPrompt("0")
}

func (m *machine) testSaver() {
	for _, input := range []string{"sendkey ret 1500", "mouse_move 90 90"} {
		m.enter(consoleSaver)
		m.awaitMaze()
		m.expect("raymaze --saver; echo $?", "0")
		m.qemu(input)
		m.awaitPrompt("0")
	}
}

func (m *machine) testKioskSignals() {
	for signal, status := range map[string]string{"TERM": "0", "KILL": killedStatus} {
		m.enter(consoleKiosk)
		m.awaitMaze()
		m.qemu("sendkey q")
		m.qemu("sendkey ret")
		m.qemu("sendkey esc")
		m.awaitMaze()
		m.expect("grep -lx raymaze /proc/[0-9]*/comm | wc -l", "1") // so whoever kills it by name spares its guard
		m.kill(signal)
		m.awaitPrompt(status)
	}
}

func (m *machine) testRefusals() {
	says(m.t, m.root("raymaze"), "no display", "not a text console")
	says(m.t, m.root("raymaze --benchmark --frames 1 --size 9x9"), "headless")
	says(m.t, m.root(`su guest -c "raymaze --saver"`), "group video")
	says(m.t, m.root(`chmod o+rw /dev/fb0 /dev/dri/card*; su guest -c "raymaze --saver"`), "group input")
}

func (m *machine) testFromElsewhere() {
	m.startRemotely(consoleSaver)
	m.awaitMaze()
	m.qemu("sendkey x")
	m.await("pidof raymaze", "")

	m.startService(consoleKiosk)
	m.awaitMaze()
	m.awaitVT("7")
	m.whileOverhearing(map[string]string{"01": "Esc"}, func() { m.qemu(holdEscape) })
	m.awaitMaze()
	m.kill("TERM")
	m.awaitVT("1")
	m.awaitPrompt("0")
}

// whileOverhearing requires that another program, such as a volume daemon, hears press let go of some keys.
// They go by their codes, in hexadecimal.
func (m *machine) whileOverhearing(keys map[string]string, press func()) {
	m.t.Helper()
	m.root(`keyboard=$(grep -l 'AT Translated' /sys/class/input/event*/device/name | cut -d/ -f5)`)
	m.root(`exec 9</dev/input/$keyboard; cat <&9 >/tmp/heard & listener=$!; exec 9<&-`)
	press()
	for code, name := range keys {
		release := "01 00 " + code + " 00 00 00 00 00" // EV_KEY, the code and 0
		eventually(m.t, name+" is heard to go up", func() bool {
			return strings.Contains(m.root("od -An -v -tx1 -w24 /tmp/heard | cut -c49- | sort -u"), release)
		})
	}
	m.do("kill $listener")
}

func (m *machine) testTypedKiosk() {
	m.setBlankTime(1)
	defer m.setBlankTime(0)
	m.do("echo off >$(echo /sys/class/drm/card*-Virtual-*/status)")
	m.plug("on")
	m.expect(connectorStatus, "disconnected")
	m.enter(consoleKiosk)
	m.awaitMaze()
	m.expect(connectorStatus, "connected")

	time.Sleep(time.Second) // the kernel announces what that probe found, which leads to one more
	m.plug("off")
	time.Sleep(2 * time.Second) // two scans, neither of which may probe or put the monitor to sleep
	m.expect(connectorStatus, "connected")
	m.expect(monitorPower, "On")
	m.announceHotPlug()
	m.await(connectorStatus, "disconnected")
	eventually(m.t, "the maze has gone", func() bool { return !showsMaze(m.look()) })
	m.plug("on")
	m.announceHotPlug()
	m.awaitMaze()

	m.replaceCard()
	m.awaitMaze()
	m.qemu(holdEscape)
	m.awaitPrompt("0")
}

func (m *machine) testSleepingSaver() {
	m.enter(consoleSaver)
	m.awaitMaze()
	m.whileOverhearing(map[string]string{"71": "mute", "73": "volume up", "a4": "play"}, func() {
		m.qemu("sendkey audiomute")
		m.qemu("sendkey volumeup")
		m.qemu("sendkey audioplay")
	})
	m.replaceCard()
	m.awaitMaze()

	m.putSaverToSleep()
	m.qemu("sendkey x")
	m.awaitPrompt("0")
	m.expect(monitorPower, "On")
}

// putSaverToSleep requires the monitor to go off, and to stay so: any frame would turn it on.
func (m *machine) putSaverToSleep() {
	m.t.Helper()
	m.expect(monitorPower, "On")
	m.setBlankTime(1)
	m.await(monitorPower, "Off")
	m.setBlankTime(0)
	time.Sleep(500 * time.Millisecond) // five frames
	m.expect(monitorPower, "Off")
	if showsMaze(m.look()) {
		m.t.Fatal("the maze still shows")
	}
}

func (m *machine) testFbdevGivingWay() {
	m.enter(consoleMaze)
	m.awaitMaze()
	m.expect(openVideoFile, "/dev/fb0")
	m.do("for module in " + drmModules + "; do insmod /$module.ko; done")
	m.expect("cat /proc/fb", "0 bochs-drmdrmfb")
	m.admitUser()
	m.await(openVideoFile, "/dev/dri/card")
	if size := m.awaitMaze(); size != image.Pt(800, 600) {
		m.t.Errorf("the screen is %v", size)
	}
	m.qemu("sendkey q")
	m.awaitPrompt("0")
}

func (m *machine) testKilledAsleepOnDRM() {
	m.enter(consoleSaver)
	m.awaitMaze()
	m.putSaverToSleep()
	m.kill("KILL")
	m.awaitPrompt(killedStatus)
	m.expect(monitorPower, "On")
}

// Firmware's framebuffer cannot be blanked, so this uses the one that DRM offers.
func (m *machine) testKilledAsleepOnFbdev() {
	m.do("rm /dev/dri/card*")
	m.startRemotely(consoleSaver)
	m.awaitMaze()
	m.expect(openVideoFile, "/dev/fb0")
	m.putSaverToSleep()
	m.kill("KILL")
	m.await(monitorPower, "On")
}
