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
	const fileMustExist, keepWorkingFolder, hideReadOnly, onlyFolders, newStyle = 0x1000, 0x8, 0x4, 0x1, 0x40
	runtime.LockOSThread() // for good, as the thread joins a COM apartment
	if err := windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED); err != nil {
		return "", err
	}
	defer windows.CoUninitialize()
	path, owner, caption := make([]uint16, windows.MAX_LONG_PATH), windows.GetForegroundWindow(), windows.StringToUTF16Ptr(title)
	if !folder {
		dialog := openFileName{owner: owner, file: &path[0], maxFile: uint32(len(path)), title: caption, flags: fileMustExist | keepWorkingFolder | hideReadOnly}
		dialog.size = uint32(unsafe.Sizeof(dialog))
		if picked, _, _ := getOpenFileName.Call(uintptr(unsafe.Pointer(&dialog))); uint32(picked) == 0 {
			return "", nil
		}
	} else if item, _, _ := browseForFolder.Call(uintptr(unsafe.Pointer(&browseInfo{owner: owner, title: caption, flags: onlyFolders | newStyle}))); item != 0 {
		_, _, _ = pathOfItem.Call(item, uintptr(unsafe.Pointer(&path[0])), uintptr(len(path)), 0) // the few bytes of item last until the window closes
	}
	return windows.UTF16ToString(path), nil
}
