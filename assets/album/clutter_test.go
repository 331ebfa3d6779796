package album

import (
	"os"
	"path/filepath"
	"testing"
)

var clutter = []string{
	"DCIM/Camera/.trashed-1800000000-a.jpg", "DCIM/Camera/.pending-1800000000-a.jpg", "DCIM/.thumbnails/a.jpg",
	"Takeout/Google Photos/Trash/a.jpg", "Takeout/Google Photos/Bin/a.jpg", "Takeout/Google Fotos/Papierkorb/a.jpg",
	"Mine.photoslibrary/resources/derivatives/0/a.jpeg", "Mine.photoslibrary/scopes/cloudsharing/a.jpg",
	"iPhoto Library.photolibrary/Previews/a.jpg", "iCloud Photos/Recently Deleted/a.jpg",
	"Lightroom/Catalog Previews.lrdata/0/a", "CaptureOne/Cache/a.jpg", "M4ROOT/THMBNL/a.JPG", "DCIM/MVI_0001.THM",
	"photo/@eaDir/a.jpg/SYNOPHOTO_THUMB_XL.jpg", "#recycle/a.jpg", "$RECYCLE.BIN/S-1-5/a.jpg", ".Trash-1000/files/a.jpg",
	"._a.jpg", "a.jpg.part", "Music/AlbumArtSmall.jpg", "private/a.jpg", "private/deeper/a.jpg", "tagged/a.jpg",
}

func cluttered(t *testing.T, photos int) string {
	dir := tree(t, photos)
	write(t, dir, "private/.nomedia", nil)
	write(t, dir, "tagged/CACHEDIR.TAG", nil)
	for _, name := range clutter {
		write(t, dir, name, photo(50))
	}
	return dir
}

func TestDeletedPhotosCachesAndOtherFilesArePassedOverInSilence(t *testing.T) {
	dir := cluttered(t, 2)
	write(t, dir, "notes.jpg", []byte("notes"))
	write(t, dir, "letter.jpg", []byte("%PDF-1.4\n"))
	write(t, dir, "empty", nil)
	write(t, dir, "icon.bmp", bitmap(32, 24))
	album := watch(t, dir)
	album.checkHangs(0, 1)
	album.checkWarnings(0)
}

func TestPhotosBesideTheClutterAreHung(t *testing.T) {
	dir := t.TempDir()
	for number, name := range []string{
		"Mine.photoslibrary/originals/0/a.jpeg", "Old.photoslibrary/Masters/2015/a.jpg",
		"Takeout/Google Photos/Photos from 2019/a.jpg", "Friends/Bin/a.jpg", "Trash pickup day/a.jpg",
	} {
		write(t, dir, name, photo(number))
	}
	watch(t, dir).checkHangs(0, 1, 2, 3, 4)
}

func TestAFileOrFolderThatIsNamedIsAlwaysTaken(t *testing.T) {
	dir := cluttered(t, 1)
	for _, name := range clutter {
		watch(t, dir, filepath.Join(dir, name)).checkHangs(0, 50)
	}
	for _, folder := range []string{
		"private", "private/deeper", "tagged", ".Trash-1000", "Takeout/Google Photos/Trash", "Mine.photoslibrary/resources",
	} {
		watch(t, dir, filepath.Join(dir, folder)).checkHangs(0, 50)
	}
}

func TestIconsAreHungIfTheyAreNamedOrAreAllThatANamedFolderHas(t *testing.T) {
	dir := tree(t, 1)
	sprite := write(t, dir, "sprites/a.bmp", bitmap(32, 24))
	watch(t, dir, sprite).checkHangs(icon, 0)
	watch(t, dir, filepath.Dir(sprite)).checkHangs(icon, 0)
}

func TestAnIconThatIsReplacedByAPhotoIsNoticed(t *testing.T) {
	dir := tree(t, 1)
	write(t, dir, "a.bmp", bitmap(32, 24))
	album := watch(t, dir)
	album.checkHangs(0)
	write(t, dir, "a.bmp", photo(1))
	album.after(usualSearchGap)
	album.checkHangs(0, 1)
}

// takenAt returns a photo with the text of an EXIF time in it.
func takenAt(number int, time string) []byte { return append(photo(number), time+"\x00"...) }

func TestAShotThatIsKeptTwiceHangsOnceAsItsBetterCopy(t *testing.T) {
	for _, names := range [][2]string{
		{"IMG_0001.JPG", "IMG_0001.HEIC"}, {"img_0001.jpeg", "IMG_0001.HEIC"}, {"DSC1.JPG", "DSC1.HIF"}, {"a.HEIC.jpg", "a.HEIC"},
		{"a-edited.jpg", "a.jpg"}, {"IMG_E0001.HEIC", "IMG_0001.HEIC"},
	} {
		dir := t.TempDir()
		write(t, dir, names[0], takenAt(0, "2024:05:01 10:00:00"))
		spare := write(t, dir, names[1], takenAt(1, "2024:05:01 10:00:00"))
		watch(t, dir).checkHangs(0)
		watch(t, dir, spare).checkHangs(0, 1)
	}
}

func TestDifferentShotsOfOneNameAllHang(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "IMG_0001.JPG", takenAt(0, "2014:02:03 09:00:00"))
	write(t, dir, "IMG_0001.HEIC", takenAt(1, "2024:05:01 10:00:00"))
	write(t, dir, "other/IMG_0001.HEIC", photo(2))
	write(t, dir, "IMG_0001.png", photo(3))
	watch(t, dir).checkHangs(0, 1, 2, 3)
}

func TestTheSpareCopyStandsInForOneThatIsDamagedOrRemoved(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "a.jpg", photo(0)[:20])
	write(t, dir, "a.heic", photo(1))
	better := write(t, dir, "b.jpg", photo(2))
	write(t, dir, "b.heic", photo(3))
	album := watch(t, dir)
	album.checkHangs(1, 2)
	must(t, os.Remove(better))
	album.after(usualSearchGap)
	album.checkHangs(1, 3)
}
