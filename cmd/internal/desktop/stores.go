//go:build !windows

package desktop

import (
	"fmt"
	"strings"
)

// onSessionBus is a store that is a service there. Without a bus, gsettings reports success and changes nothing.
type onSessionBus struct{}

func (onSessionBus) check() error {
	b := sessionBus()
	defer b.close()
	if b.conn == nil {
		return fmt.Errorf("%w to reach its settings by; run this in a terminal on the desktop", errNoBus)
	}
	return nil
}

// A gsettingsStore is one schema.
type gsettingsStore struct {
	onSessionBus
	schema string
}

func (s gsettingsStore) get(key string) string {
	value, _ := output("gsettings", "get", s.schema, key)
	return value
}

func (s gsettingsStore) set(key, value string) (err error) {
	if value == "" {
		_, err = output("gsettings", "reset", s.schema, key)
	} else {
		_, err = output("gsettings", "set", s.schema, key, value)
	}
	return err
}

// An xfconfStore writes a list with one item to a line.
type xfconfStore struct{ onSessionBus }

const xfceThemesKey = "/saver/themes/list"

func (xfconfStore) get(key string) string {
	value, _ := output("xfconf-query", "-c", "xfce4-screensaver", "-p", key)
	if _, items, isList := strings.Cut(value, ":\n\n"); isList {
		return items
	}
	return value
}

func (xfconfStore) set(key, value string) error {
	args := []string{"-c", "xfce4-screensaver", "-p", key}
	switch {
	case value == "":
		args = append(args, "--reset")
	case key == xfceThemesKey:
		args = append(args, "--create", "--force-array")
		for item := range strings.Lines(value) {
			args = append(args, "-t", "string", "-s", strings.TrimSpace(item))
		}
	case value == "true" || value == "false":
		args = append(args, "--create", "-t", "bool", "-s", value)
	default:
		args = append(args, "--create", "-t", "int", "-s", value)
	}
	_, err := output("xfconf-query", args...)
	return err
}
