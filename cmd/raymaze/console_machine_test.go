//go:build linux && console

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"raymaze/cmd/internal/dev/rig"
)

// A machine is qemu, running packaging/console-init.
type machine struct {
	t         *testing.T
	dir       string
	toShell   io.Writer
	fromShell *bufio.Reader
	control   *bufio.ReadWriter // qemu's own command line
}

// machineLifetime ends a machine that hangs before go test's own limit does, so that the test can say where.
const machineLifetime = 8 * time.Minute

func boot(t *testing.T, kernelOptions string) *machine {
	files := os.Getenv("RAYMAZE_TEST_MACHINE")
	socketDir := must(os.MkdirTemp("", "qemu")) // the test's own folder is too long for a socket
	defer func() { _ = os.RemoveAll(socketDir) }()
	socket := filepath.Join(socketDir, "control")
	qemu := rig.Command("qemu-system-x86_64",
		"-accel", "tcg", "-m", "512", "-display", "none", "-nic", "none", "-vga", "std", "-no-reboot",
		"-kernel", files+"/vmlinuz", "-initrd", files+"/initrd", "-append", "console=ttyS0 quiet panic=1 "+kernelOptions,
		"-serial", "stdio", "-monitor", "unix:"+socket+",server,nowait")
	m := &machine{t: t, dir: t.TempDir(), toShell: must(qemu.StdinPipe()), fromShell: bufio.NewReader(must(qemu.StdoutPipe()))}
	timeout := time.AfterFunc(machineLifetime, start(t, qemu).Stop)
	t.Cleanup(func() { timeout.Stop() })

	m.readUntil(m.fromShell, "booted\r\n")
	conn := must(net.Dial("unix", socket))
	m.control = bufio.NewReadWriter(bufio.NewReader(conn), bufio.NewWriter(conn))
	m.readUntil(m.control, "(qemu) ")
	return m
}

// try runs a subtest. Each needs the machine as the one before should have left it, so a failure ends them all.
func (m *machine) try(name string, test func(*machine)) {
	passed := m.t.Run(name, func(t *testing.T) {
		sub := *m
		sub.t = t
		defer sub.explainFailure()
		test(&sub)
	})
	if !passed {
		m.t.FailNow()
	}
}

func (m *machine) explainFailure() {
	if m.t.Failed() {
		m.t.Log(m.root(`tail /tmp/status /tmp/typed /tmp/said; ps | grep -v '\['; ls -l /dev/fb* /dev/dri; dmesg | tail`))
		save(m.t, "-failed", m.look())
	}
}

func (m *machine) readUntil(r io.ByteReader, mark string) string {
	var text []byte
	for !bytes.HasSuffix(text, []byte(mark)) {
		b, err := r.ReadByte()
		if err != nil {
			m.t.Fatalf("the machine stopped after: %s", text)
		}
		text = append(text, b)
	}
	return strings.TrimSpace(strings.TrimSuffix(string(text), mark))
}

// root runs a command on the serial port, which like an ssh login is no VT, and returns what it printed.
func (m *machine) root(command string) string {
	must(fmt.Fprintln(m.toShell, command))
	return m.readUntil(m.fromShell, "finished\r\n")
}

// do requires a command of root's to succeed.
func (m *machine) do(command string) {
	m.t.Helper()
	if printed := m.root(command + " && echo done"); !strings.HasSuffix(printed, "done") {
		m.t.Fatalf("%s: %s", command, printed)
	}
}

// expect requires a command of root's to print that.
func (m *machine) expect(command, want string) {
	m.t.Helper()
	if got := m.root(command); got != want {
		m.t.Fatalf("%s printed %q, want %q", command, got, want)
	}
}

// await repeats a command of root's until it prints that.
func (m *machine) await(command, want string) {
	m.t.Helper()
	eventually(m.t, fmt.Sprintf("%s prints %q", command, want), func() bool { return m.root(command) == want })
}

func (m *machine) qemu(command string) {
	m.t.Helper()
	must(fmt.Fprintln(m.control, command))
	check(m.control.Flush())
	echoAndAnswer := m.readUntil(m.control, "\n(qemu) ")
	if _, answer, found := strings.Cut(echoAndAnswer, "\n"); found {
		m.t.Fatalf("qemu refused %s: %s", command, answer)
	}
}

// enter has the user type a line that runs a command.
func (m *machine) enter(command string) {
	m.root(fmt.Sprintf("echo 'echo $$ >/tmp/pid; %s' >/bin/r; chmod +x /bin/r; rm -f /tmp/status /tmp/typed /tmp/pid", command))
	m.qemu("sendkey r 20")
	m.qemu("sendkey ret 20")
}

// startRemotely runs a command as the user, with no VT.
func (m *machine) startRemotely(command string) {
	m.root(`rm -f /tmp/pid; su user -c 'echo $$ >/tmp/pid; ` + command + `' >/tmp/said 2>&1 &`)
}

// startService runs a command as raymaze-kiosk.service does: it has tty7 for its input, and not for its output.
func (m *machine) startService(command string) {
	m.root(`rm -f /tmp/pid; setsid -c su user -c 'echo $$ >/tmp/pid; ` + command + `' <>/dev/tty7 >/tmp/said 2>&1 &`)
}

// kill signals the last command that was started.
func (m *machine) kill(signal string) { m.do("kill -" + signal + " $(cat /tmp/pid)") }

func (m *machine) awaitVT(number string) { m.await("cat /sys/class/tty/tty0/active", "tty"+number) }

// awaitPrompt requires the command to end with that status, the text to be back, and no other key to have reached the shell.
func (m *machine) awaitPrompt(status string) {
	m.t.Helper()
	m.await("cat /tmp/status", status)
	eventually(m.t, "there is text", func() bool {
		dark := share(m.look(), black)
		return dark > 0.9 && dark < 1
	})
	save(m.t, "-after", m.look())
	m.enter("true")
	m.await("cat /tmp/typed /tmp/status | xargs", "r 0")
}

func (m *machine) look() *image.RGBA {
	name := filepath.Join(m.dir, "screen.png")
	m.qemu("screendump " + name + " -f png")
	return decode(must(os.ReadFile(name)))
}

// awaitMaze returns the size of the screen once a moving maze fills it.
func (m *machine) awaitMaze() image.Point {
	m.t.Helper()
	var after *image.RGBA
	eventually(m.t, "a moving maze shows", func() bool {
		before := m.look()
		time.Sleep(100 * time.Millisecond)
		after = m.look()
		return showsMaze(before) && showsMaze(after) && !bytes.Equal(before.Pix, after.Pix)
	})
	save(m.t, "", after)
	return after.Bounds().Size()
}

// The kernel's view of the monitor, under DRM.
const (
	connectorStatus = "cat /sys/class/drm/card*-Virtual-*/status"
	monitorPower    = "cat /sys/class/drm/card*-Virtual-*/dpms"
)

// setBlankTime changes what the kernel is said to wait before it blanks. It never does so itself here.
func (m *machine) setBlankTime(seconds int) { m.do(fmt.Sprintf("echo %d >/tmp/consoleblank", seconds)) }

// plug connects the monitor or disconnects it as on an amdgpu: the kernel knows only once someone has probed.
func (m *machine) plug(onOrOff string) {
	m.do("echo -n " + onOrOff + " >$(echo /sys/kernel/debug/dri/*/Virtual-*/force)")
}

func (m *machine) announceHotPlug() { m.do("echo change >$(echo /sys/class/drm/card?/uevent)") }

// admitUser does udev's part for a new card, which at first is root's alone.
func (m *machine) admitUser() {
	m.do("chgrp video /dev/fb0 /dev/dri/card* && chmod 660 /dev/fb0 /dev/dri/card*")
}

// replaceCard unloads the driver from the card, and loads it again.
func (m *machine) replaceCard() {
	const driver, slot = "/sys/bus/pci/drivers/bochs-drm", "0000:00:02.0"
	m.do("echo " + slot + " >" + driver + "/unbind")
	m.expect("ls /dev/dri/card* /dev/fb0 2>/dev/null", "")
	m.do("echo " + slot + " >" + driver + "/bind")
	m.admitUser()
}
