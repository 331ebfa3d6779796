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
	t       *testing.T
	dir     string
	toShell io.Writer
	shell   *bufio.Reader
	monitor *bufio.ReadWriter
}

func boot(t *testing.T, kernelOptions string) *machine {
	m, files := &machine{t: t, dir: t.TempDir()}, os.Getenv("RAYMAZE_TEST_MACHINE")
	socket := filepath.Join(must(os.MkdirTemp("", "qemu")), "monitor") // the test's own folder is too long for a socket
	defer func() { _ = os.RemoveAll(filepath.Dir(socket)) }()
	qemu := rig.Command("qemu-system-x86_64", "-accel", "tcg", "-m", "512", "-display", "none", "-nic", "none", "-vga", "std", "-no-reboot",
		"-kernel", files+"/vmlinuz", "-initrd", files+"/initrd", "-append", "console=ttyS0 quiet panic=1 "+kernelOptions,
		"-serial", "stdio", "-monitor", "unix:"+socket+",server,nowait")
	m.toShell, m.shell = must(qemu.StdinPipe()), bufio.NewReader(must(qemu.StdoutPipe()))
	p := start(t, qemu)
	timeout := time.AfterFunc(5*time.Minute, p.Stop)
	t.Cleanup(func() { timeout.Stop() })
	m.readUntil(m.shell, "booted\r\n")
	conn := must(net.Dial("unix", socket))
	m.monitor = bufio.NewReadWriter(bufio.NewReader(conn), bufio.NewWriter(conn))
	m.readUntil(m.monitor, "(qemu) ")
	return m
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

// root runs a command on the serial port, which like an ssh login is no VT.
func (m *machine) root(command string) string {
	must(fmt.Fprintln(m.toShell, command))
	return m.readUntil(m.shell, "finished\r\n")
}

func (m *machine) qemu(command string) {
	must(fmt.Fprintln(m.monitor, command))
	check(m.monitor.Flush())
	m.readUntil(m.monitor, "\n(qemu) ")
}

// enter has the user type a line that runs a command.
func (m *machine) enter(command string) {
	m.root(fmt.Sprintf("echo '%s' >/bin/r; chmod +x /bin/r; rm -f /tmp/status /tmp/typed", command))
	m.qemu("sendkey r 20")
	m.qemu("sendkey ret 20")
}

// awaitPrompt requires the command to end with that status, the text to be back, and no other key to have reached the shell.
func (m *machine) awaitPrompt(status string) {
	m.t.Helper()
	defer func() {
		if m.t.Failed() {
			m.t.Log(m.root("tail /tmp/status /tmp/typed; ps | grep -v '\\['"))
			save(m.t, "-failed", m.look())
		}
	}()
	eventually(m.t, "the command ends with "+status, func() bool { return m.root("cat /tmp/status") == status })
	eventually(m.t, "there is text", func() bool { s := share(m.look(), black); return s > 0.9 && s < 1 })
	save(m.t, "-after", m.look())
	m.enter("true")
	eventually(m.t, "the shell reads the next line, and nothing before it", func() bool { return m.root("cat /tmp/typed") == "r" && m.root("cat /tmp/status") == "0" })
}

func (m *machine) look() *image.RGBA {
	name := filepath.Join(m.dir, "screen.png")
	m.qemu("screendump " + name + " -f png")
	return decode(must(os.ReadFile(name)))
}

func (m *machine) awaitMaze() {
	m.t.Helper()
	eventually(m.t, "a moving maze shows", func() bool {
		before := m.look()
		time.Sleep(100 * time.Millisecond)
		after := m.look()
		save(m.t, "", after)
		return showsMaze(before) && showsMaze(after) && !bytes.Equal(before.Pix, after.Pix)
	})
}

func TestOnTheConsole(t *testing.T) {
	for output, kernelOptions := range map[string]string{
		"drm":   "video=640x480 modules=drm,drm_kms_helper,ttm,drm_ttm_helper,drm_vram_helper,bochs,evdev,psmouse",
		"fbdev": "vga=0x311 modules=evdev,psmouse", // 640x480 at 16 bits
	} {
		t.Run(output, func(t *testing.T) {
			t.Parallel()
			m := boot(t, kernelOptions)
			const raymaze = "exec raymaze --seed 1 --speed 3 --scale 2 --fps 10 "

			m.enter(raymaze) // a window survives a switch there and back, and then takes keys
			m.awaitMaze()
			m.qemu("sendkey ctrl-alt-f2")
			eventually(t, "tty2 shows", func() bool {
				return m.root("cut -c4- /sys/class/tty/tty0/active") == "2" && share(m.look(), black) > 0.99
			})
			m.qemu("sendkey q")
			m.qemu("sendkey alt-f1")
			m.awaitMaze()
			m.qemu("sendkey x")
			m.qemu("sendkey q 800")
			m.awaitPrompt("0")

			for _, input := range []string{"sendkey ret 1500", "mouse_move 90 90"} {
				m.enter(raymaze + "--saver")
				m.awaitMaze()
				says(t, "<"+m.root("raymaze --saver; echo $?"), "<0")
				m.qemu(input)
				m.awaitPrompt("0")
			}

			for signal, status := range map[string]string{"TERM": "0", "KILL": "137"} {
				m.enter("echo $$ >/tmp/pid; " + raymaze + "--kiosk")
				m.awaitMaze()
				m.qemu("sendkey q")
				m.qemu("sendkey ret")
				m.awaitMaze()
				m.root("kill -" + signal + " $(cat /tmp/pid)")
				m.awaitPrompt(status)
			}

			m.enter("raymaze --benchmark --frames 5 --json >/tmp/report")
			m.awaitPrompt("0")
			says(t, m.root("cat /tmp/report"), `"width":640`, `"output":"`+output+`"`)

			says(t, m.root("raymaze"), "no display", "not a text console")
			says(t, m.root("raymaze --benchmark --frames 1 --size 9x9"), "headless")
			says(t, m.root(`su guest -c "raymaze --saver"`), "group video")
			says(t, m.root(`chmod o+rw /dev/fb0 /dev/dri/card*; su guest -c "raymaze --saver"`), "group input")

			// From elsewhere: as a user with no VT, and as a service on a VT of its own.
			m.root(`su user -c "` + raymaze + `--saver" >/dev/null 2>&1 &`)
			m.awaitMaze()
			m.qemu("sendkey x")
			eventually(t, "it has left", func() bool { return m.root("pidof raymaze") == "" })
			m.root(`setsid -c su user -c "` + raymaze + `--kiosk" <>/dev/tty7 >&0 2>&0 &`)
			m.awaitMaze()
			says(t, m.root("cut -c4- /sys/class/tty/tty0/active; killall raymaze"), "7")
			eventually(t, "tty1 is back", func() bool { return m.root("cut -c4- /sys/class/tty/tty0/active") == "1" })
			m.awaitPrompt("0")
		})
	}
}
