package desktop

import (
	"context"
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	getOpenFileName = windows.NewLazySystemDLL("comdlg32.dll").NewProc("GetOpenFileNameW")
	shell32         = windows.NewLazySystemDLL("shell32.dll")
	browseForFolder = shell32.NewProc("SHBrowseForFolderW")
	pathOfItem      = shell32.NewProc("SHGetPathFromIDListEx")
)

// An openFileName is an OPENFILENAMEW.
type openFileName struct {
	size    uint32
	owner   windows.HWND
	_       [3]uintptr
	_, _    uint32
	file    *uint16
	maxFile uint32
	_       [3]uintptr
	title   *uint16
	flags   uint32
	_, _    uint16
	_       [5]uintptr
	_, _    uint32
}

// A browseInfo is a BROWSEINFOW.
type browseInfo struct {
	owner windows.HWND
	_, _  uintptr
	title *uint16
	flags uint32
	_     [3]uintptr
}

// Choose has the user pick a file or a folder in Windows' own dialog, and returns "" if they pick none.
func Choose(_ context.Context, title string, folder bool) (string, error) {
	runtime.LockOSThread() // for good, as the thread joins a COM apartment
	if err := windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED); err != nil {
		return "", err
	}
	defer windows.CoUninitialize()
	if folder {
		return chooseFolder(windows.StringToUTF16Ptr(title)), nil
	}
	return chooseFile(windows.StringToUTF16Ptr(title)), nil
}

func chooseFile(title *uint16) string {
	const (
		hideReadOnly      = 0x4
		keepWorkingFolder = 0x8
		fileMustExist     = 0x1000
	)
	path := make([]uint16, windows.MAX_LONG_PATH)
	dialog := openFileName{
		size:    uint32(unsafe.Sizeof(openFileName{})),
		owner:   windows.GetForegroundWindow(),
		file:    &path[0],
		maxFile: uint32(len(path)),
		title:   title,
		flags:   fileMustExist | keepWorkingFolder | hideReadOnly,
	}
	picked, _, _ := getOpenFileName.Call(uintptr(unsafe.Pointer(&dialog)))
	if uint32(picked) == 0 {
		return ""
	}
	return windows.UTF16ToString(path)
}

func chooseFolder(title *uint16) string {
	const onlyFolders, newStyle = 0x1, 0x40
	dialog := browseInfo{owner: windows.GetForegroundWindow(), title: title, flags: onlyFolders | newStyle}
	item, _, _ := browseForFolder.Call(uintptr(unsafe.Pointer(&dialog))) // its few bytes last until the window closes
	if item == 0 {
		return ""
	}
	path := make([]uint16, windows.MAX_LONG_PATH)
	_, _, _ = pathOfItem.Call(item, uintptr(unsafe.Pointer(&path[0])), uintptr(len(path)), 0)
	return windows.UTF16ToString(path)
}
