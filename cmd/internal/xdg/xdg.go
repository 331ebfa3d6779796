// Package xdg finds the user's folders as the XDG Base Directory Specification says. It reads
// only the environment, so it never waits for a disk.
package xdg

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// ConfigHome holds the user's settings for all programs.
func ConfigHome() (string, error) {
	if runtime.GOOS == "windows" {
		return os.UserConfigDir()
	}
	return userDir("XDG_CONFIG_HOME", ".config")
}

// StateHome holds what programs remember from one run to the next.
func StateHome() (string, error) { return userDir("XDG_STATE_HOME", ".local/state") }

// RuntimeDir holds what lasts for one login. Where there is none, the cache serves.
func RuntimeDir() (string, error) {
	if dir := os.Getenv("XDG_RUNTIME_DIR"); filepath.IsAbs(dir) {
		return dir, nil
	}
	return cacheHome()
}

// RuntimeDirs lists where RuntimeDir may be for the user's other logins. A shell from su or cron is told of none.
func RuntimeDirs() []string {
	dir := os.Getenv("XDG_RUNTIME_DIR")
	if !filepath.IsAbs(dir) {
		dir = fmt.Sprintf("/run/user/%d", os.Getuid())
	}
	if cache, err := cacheHome(); err == nil {
		return []string{dir, cache}
	}
	return []string{dir}
}

func cacheHome() (string, error) { return userDir("XDG_CACHE_HOME", ".cache") }

// ConfigDirs hold the system's settings, the most important first.
func ConfigDirs() []string { return systemDirs("XDG_CONFIG_DIRS", "/etc/xdg") }

// DataDirs hold what is installed for all users, the most important first.
func DataDirs() []string { return systemDirs("XDG_DATA_DIRS", "/usr/local/share", "/usr/share") }

// userDir ignores a relative path, as the specification says to.
func userDir(variable, underHome string) (string, error) {
	if dir := os.Getenv(variable); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(home, underHome), nil
}

func systemDirs(variable string, standard ...string) []string {
	if dirs := filepath.SplitList(os.Getenv(variable)); len(dirs) > 0 {
		return dirs
	}
	return standard
}
