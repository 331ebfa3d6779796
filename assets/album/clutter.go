package album

import (
	"image"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
)

// noMediaFile marks a folder that is not for galleries, on Android. cacheTagFile marks a cache, on Unix.
const noMediaFile, cacheTagFile = ".nomedia", "CACHEDIR.TAG"

func isKeepOutMark(entry fs.DirEntry) bool {
	return strings.EqualFold(entry.Name(), noMediaFile) || entry.Name() == cacheTagFile
}

// All of these names are in lower case.
var (
	trashFolders = []string{
		"$recycle.bin", "recycler", "recycled", // Windows
		"#recycle", "@recycle", "network trash folder", "files_trashbin", // Synology, QNAP, Netatalk, Nextcloud
		"recently deleted", // exports from iCloud
		// Google Takeout names it in the account's language.
		"trash", "papierkorb", "corbeille", "papelera", "cestino", "prullenbak", "lixeira", "kosz", "koš",
		"papperskorg", "papperskorgen", "papirkurv", "roskakori", "корзина", "кошик", "ゴミ箱", "휴지통", "回收站", "垃圾桶",
	}
	cacheFolders = []string{
		"@eadir", "#snapshot", // Synology
		"@__thumb", "@recently-snapshot", "@transcode", // QNAP
		"files_versions", // Nextcloud
		"thmbnl",         // Sony's cameras
		"__macosx", "ipod photo cache", "system volume information", "lost+found",
		"cache", "caches", "thumbs", "thumbnails",
	}
	// cacheSuffixes are Lightroom's, for its previews and masks.
	cacheSuffixes = []string{".lrdata", ".lrcat-data"}

	// Of a library of Apple's Photos, iPhoto or Aperture, all but these folders are previews and crops of faces.
	librarySuffixes  = []string{".photoslibrary", ".photolibrary", ".migratedphotolibrary", ".aplibrary"}
	libraryOriginals = []string{"originals", "masters"}

	// clutterSuffixes are those of a video's thumbnail, and of files that are still on their way.
	clutterSuffixes = []string{".thm", ".part", ".crdownload", ".tmp"}
)

// isClutter reports whether a file or folder has a name that people do not keep their photos under.
func isClutter(at location, mode fs.FileMode) bool {
	name := strings.ToLower(at.name)
	parent := strings.ToLower(filepath.Base(at.dir))
	switch {
	case strings.HasPrefix(name, "."): // which takes in Android's .trashed-* and .pending-*, and Linux's .Trash-*
		return true
	case hasAnySuffix(parent, librarySuffixes):
		return !slices.Contains(libraryOriginals, name)
	case !mode.IsDir():
		return hasAnySuffix(name, clutterSuffixes) || strings.HasPrefix(name, "albumart")
	case name == "bin": // Takeout's trash in British English, but elsewhere someone's name
		return strings.HasPrefix(parent, "google ")
	}
	return slices.Contains(trashFolders, name) || slices.Contains(cacheFolders, name) || hasAnySuffix(name, cacheSuffixes)
}

func hasAnySuffix(name string, suffixes []string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}

// isIcon reports whether a picture is too small to be a photo. One of unknown size is not.
func isIcon(size image.Point) bool {
	const smallestPhoto = 100 // on its longer side
	return size != image.Point{} && max(size.X, size.Y) < smallestPhoto
}
