//go:build !windows

package desktop

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

var oddWord = rapid.OneOf(rapid.StringMatching("[a '\"$`%\\\\;*\n~#é]{1,6}"), rapid.Just("caf\xe9"))

func TestAnyTextStaysOneWordInAShell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(oddWord, 1, 3).Draw(t, "words")
		printed, err := exec.Command("sh", "-c", `printf '%s\0' `+shellLine(words)).Output()
		if got := strings.Split(string(printed), "\x00"); err != nil || !slices.Equal(got[:len(got)-1], words) {
			t.Fatalf("the shell read %q: %v", got, err)
		}
	})
}

func TestAnyCommandGetsAnEntryThatSystemdAndGLibAccept(t *testing.T) {
	newHome(t)
	files, err := findAutostart()
	must(t, err)
	rapid.Check(t, func(t *rapid.T) {
		command := []string{"/" + oddWord.Draw(t, "program"), "--idle", "--config=/" + oddWord.Draw(t, "file")}
		if _, err := files.write(command, &journal{}); err != nil {
			t.Fatal(err)
		}
		_, line, _ := strings.Cut(content(".config/autostart/raymaze-idle.desktop"), "Exec=")
		words := splitExecLine(line)
		if strings.Contains(line, `\`) || !utf8.ValidString(line) || strings.Contains(words[0], "%") {
			t.Fatalf("the line is %q", line)
		}
		direct := slices.Equal(words, command) && !exists(files.script)
		script := content(".config/raymaze/autostart.sh")
		scripted := slices.Equal(words, []string{"sh", files.script}) && script == "exec "+shellLine(command)+"\n"
		if !direct && !scripted {
			t.Fatalf("the entry runs %q, and the script is %q", words, script)
		}
	})
}

func TestTheOptionsOfAnEntryOfVersion02AreRead(t *testing.T) {
	newHome(t)
	put(t, ".config/autostart/raymaze-idle.desktop", entryStart+
		`/usr/bin/raymaze --idle --idle-after=180 "--color=#f80" "--wall=/100%% \\"\\$HOME\\" it's a\\\\b;.png"`+"\n")
	want := []string{"--idle-after=180", "--color=#f80", `--wall=/100% "$HOME" it's a\b;.png`}
	if got := WaitingOptions(); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEachDesktopIsGivenTheLineForTheFileThatItReads(t *testing.T) {
	const lua = `hl.on("hyprland.start", function() hl.exec_cmd("'/my \"bin\"/raymaze' --idle") end)`
	for name, c := range map[string]struct {
		desktop string
		files   map[string]string
		want    []string // nothing at all, if nil
	}{
		"GNOME": {desktop: "ubuntu:GNOME"},
		"Raspberry Pi OS": {
			desktop: "labwc:wlroots", files: map[string]string{"etc/labwc/autostart": "/usr/bin/lxsession-xdg-autostart\n"},
		},
		"labwc": {
			desktop: "labwc:wlroots", files: map[string]string{"etc/labwc/autostart": "waybar &\n"},
			want: []string{".config/labwc/autostart", "--idle &", "will hide", "etc/labwc/autostart"},
		},
		"Hyprland": {desktop: "Hyprland", want: []string{"hyprland.lua", lua}},
		"Hyprland, upgraded": {
			desktop: "Hyprland", files: map[string]string{".config/hypr/hyprland.conf": "", ".config/hypr/hyprland.lua": ""},
			want: []string{"hyprland.lua", lua},
		},
		"Hyprland before Lua": {
			desktop: "Hyprland", files: map[string]string{".config/hypr/hyprland.conf": ""},
			want: []string{"hyprland.conf", "exec-once = '/my"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			newHome(t)
			t.Setenv("XDG_CURRENT_DESKTOP", c.desktop)
			for file, text := range c.files {
				put(t, file, text)
			}
			got := startupInstructions([]string{`/my "bin"/raymaze`, "--idle"})
			says(t, got, c.want...)
			if c.want == nil && got != "" {
				t.Errorf("said %q", got)
			}
		})
	}
}

func TestHypridleIsGivenARuleOfItsOwnUntilItHasOne(t *testing.T) {
	config := filepath.Join(newHome(t), ".config")
	file := put(t, ".config/hypr/hypridle.conf", hypridleRules)
	first := enabling{program: "/usr/bin/raymaze"}
	first.leaveTo(readHypridle([]string{"hypridle"}, config))
	const rule = "listener {\n        timeout = 140\n        on-timeout = /usr/bin/raymaze --saver\n    }"
	says(t, first.report.ToDo, file, rule, "stays for 2 minutes 40 seconds")

	put(t, ".config/hypr/hypridle.conf", hypridleRules+rule)
	second := enabling{program: "/usr/bin/raymaze"}
	second.leaveTo(readHypridle([]string{"hypridle"}, config))
	says(t, second.report, "already starts", "away for 2 minutes 20 seconds")
}
