package album

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A shot is what the files of one photo have in common: their folder, and the stem of their names.
type shot struct{ dir, stem string }

// shotOf returns the shot that a JPEG or HEIC is of, going by its name, and a rank that is
// higher for a better copy. An edit is best. JPEG beats HEIC, as it is much quicker to decode.
func shotOf(file location) (s shot, rank int, ok bool) {
	const jpegRank, editedRank = 1, 2
	name := strings.ToLower(file.name)
	extension := filepath.Ext(name)
	switch extension {
	case ".jpg", ".jpeg":
		rank = jpegRank
	case ".heic", ".heif", ".hif":
	default:
		return shot{}, 0, false
	}
	stem := strings.TrimSuffix(name, extension)
	stem = strings.TrimSuffix(stem, ".heic")                            // as converters leave it
	if original, edited := strings.CutSuffix(stem, "-edited"); edited { // Google Photos
		return shot{dir: file.dir, stem: original}, rank + editedRank, true
	}
	if number, edited := strings.CutPrefix(stem, "img_e"); edited { // an iPhone
		return shot{dir: file.dir, stem: "img_" + number}, rank + editedRank, true
	}
	return shot{dir: file.dir, stem: stem}, rank, true
}

// findBetterCopies returns the best copy for each file that has a better one, unless the user named it.
func findBetterCopies(files []location, named map[location]bool) map[location]location {
	type ranked struct{ index, rank int }
	best := map[shot]ranked{}
	for i, file := range files {
		s, rank, ok := shotOf(file)
		if other, found := best[s]; ok && (!found || rank > other.rank) {
			best[s] = ranked{index: i, rank: rank}
		}
	}
	better := map[location]location{}
	for _, file := range files {
		if s, rank, ok := shotOf(file); ok && !named[file] && rank < best[s].rank {
			better[file] = files[best[s].index]
		}
	}
	return better
}

// showSameMoment is false for two files whose EXIF times all differ: two cameras may both have made an IMG_0001.
func showSameMoment(file, other location) bool {
	times, otherTimes := exifTimes(file), exifTimes(other)
	if len(times) == 0 || len(otherTimes) == 0 {
		return true
	}
	return slices.ContainsFunc(times, func(t string) bool { return slices.Contains(otherTimes, t) })
}

// exifTime leaves out the year, as a pattern that starts with a fixed character is far quicker to search for.
var exifTime = regexp.MustCompile(`:\d\d:\d\d \d\d:\d\d:\d\d\x00`)

// exifTimes returns those in the first part of a file, where cameras put them.
func exifTimes(file location) []string {
	const length = 1 << 17
	handle, err := os.Open(file.path())
	if err != nil {
		return nil
	}
	defer func() { _ = handle.Close() }()
	head, _ := io.ReadAll(io.LimitReader(handle, length)) // what cannot be read has no times
	return exifTime.FindAllString(string(head), -1)
}
