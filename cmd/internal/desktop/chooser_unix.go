//go:build !windows

package desktop

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os/exec"
	"strings"

	"github.com/godbus/dbus/v5"
)

// Choose has the user pick a file or a folder in the desktop's own dialog, and returns "" if they pick none.
func Choose(ctx context.Context, title string, folder bool) (string, error) {
	if path, err := chooseByPortal(ctx, title, folder); err == nil {
		return path, nil
	}
	args := []string{"--file-selection", "--title=" + title}
	if folder {
		args = append(args, "--directory")
	}
	printed, err := exec.CommandContext(ctx, "zenity", args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 { // cancelled
		return "", nil
	}
	if err != nil {
		return "", fmt.Errorf("this desktop has no file chooser (%w); "+
			"install zenity, or type the path, or drop the file on this window", err)
	}
	return strings.TrimSuffix(string(printed), "\n"), nil
}

func chooseByPortal(ctx context.Context, title string, folder bool) (string, error) {
	const portal, request = "org.freedesktop.portal.Desktop", "org.freedesktop.portal.Request"
	b := sessionBus()
	defer b.close()
	if b.conn == nil {
		return "", errNoBus
	}
	answers := make(chan *dbus.Signal, 8)
	b.conn.Signal(answers)
	var handle dbus.ObjectPath
	options := map[string]dbus.Variant{"directory": dbus.MakeVariant(folder)}
	if err := b.conn.AddMatchSignal(dbus.WithMatchInterface(request)); err != nil {
		return "", err
	}
	const openFile, noParent = "org.freedesktop.portal.FileChooser.OpenFile", ""
	call := b.conn.Object(portal, "/org/freedesktop/portal/desktop").CallWithContext(ctx, openFile, 0, noParent, title, options)
	if err := call.Store(&handle); err != nil {
		return "", err
	}
	defer context.AfterFunc(ctx, b.close)() // which closes the dialog, and the channel
	for answer := range answers {
		var outcome uint32
		var results map[string]dbus.Variant
		if answer.Path != handle || dbus.Store(answer.Body, &outcome, &results) != nil {
			continue
		}
		uris, _ := results["uris"].Value().([]string)
		if outcome != 0 || len(uris) == 0 {
			return "", nil
		}
		u, err := url.Parse(uris[0])
		if err != nil {
			return "", err
		}
		return u.Path, nil
	}
	return "", errors.New("the portal gave no answer")
}
