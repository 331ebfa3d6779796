package settings

import (
	"context"
	"errors"
	"path/filepath"
	"testing"

	"raymaze/assets"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/load"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/ui"
)

// chooses has the file chooser give a path, if it is asked for that kind.
func (u *user) chooses(path string, isFolder bool) *user {
	u.config.Choose = func(_ context.Context, _ string, folder bool) (string, error) {
		if folder != isFolder {
			return "", errors.New("the wrong kind was asked for")
		}
		return path, nil
	}
	return u
}

// findsNoPhotos has each search of the whole list come up empty.
func (u *user) findsNoPhotos() *user {
	u.config.Load = func(ctx context.Context, o *options.Options) (load.Preview, []error) {
		preview, problems := loadQuickly(ctx, o)
		if len(o.Art.Photos) > 0 {
			problems = append(problems, o.Blame(errors.New("no pictures in "+o.Art.Photos[0]), photosName))
		}
		return preview, problems
	}
	return u
}

func TestAddingAFolderKeepsEveryEntryValidOrNot(t *testing.T) {
	const entries = `'~/a', "D:\new", '~/b', '~/c'`
	u := newUser(t, "pictures = ["+entries+"]\n")
	u.folder("a")
	added := u.folder("d")
	u.chooses(added, true).open().click(photosName + addFolderID)
	u.click(okID)
	u.leaves("pictures = [" + entries + ", '" + added + "']\n")
}

func TestAFolderCanBeAddedWhileAnotherIsAway(t *testing.T) {
	u := newUser(t, "pictures = ['/away/share']\n").findsNoPhotos()
	added := u.folder("new")
	u.chooses(added, true).open().click(photosName + addFolderID)
	u.reads("“share” cannot be found.")
	u.click(okID)
	u.leaves("pictures = ['/away/share', '" + added + "']\n")
}

func TestAFolderCanBeAddedWhileAnotherDoesNotAnswer(t *testing.T) {
	u := newUser(t, "pictures = ['/slow']\n")
	u.config.Load = func(ctx context.Context, o *options.Options) (load.Preview, []error) {
		preview, _ := loadQuickly(ctx, o)
		return preview, []error{o.BlameEntry(assets.ErrLate, photosName, "/slow")}
	}
	added := u.folder("new")
	u.open().drop(added)
	u.reads("“slow” does not answer.")
	u.click(okID)
	u.leaves("pictures = ['/slow', '" + added + "']\n")
}

func TestAFolderThatIsAwayDoesNotExcuseAMistypedOne(t *testing.T) {
	u := newUser(t, "pictures = ['/away/share']\n").open()
	u.typeIn(photosName, "/mistyped")
	u.press(display.KeyUp)
	u.click(okID)
	u.isHeldAt(photosName)
	u.reads("“mistyped” cannot be found.")
}

func TestAFolderWithNoPhotosIsRefusedOnlyIfItHasJustBeenAdded(t *testing.T) {
	u := newUser(t, "").findsNoPhotos().open()
	u.drop(u.folder("empty"))
	u.click(okID)
	u.isHeldAt(photosName)
	u.reads("No pictures in “empty”.")

	u = newUser(t, "pictures = ['~/a', '~/b']\n").findsNoPhotos()
	u.folder("a")
	u.folder("b")
	u.open().focus(photosName)
	u.press(display.KeyUp)
	u.click(photosName + removeID)
	u.click(okID)
	u.leaves("pictures = ['~/a']\n")
}

func TestRemoveTakesTheCurrentEntryAndRemoveAllTheRest(t *testing.T) {
	u := newUser(t, "pictures = ['/a', '/b', '/c']\n").open()
	u.click(photosName + removeID) // none is current yet
	u.focus(photosName)
	u.press(display.KeyUp)
	u.press(display.KeyUp)
	u.click(photosName + removeID)
	u.click(okID)
	u.leaves("pictures = ['/a', '/c']\n")
	u.open().click(photosName + removeAllID)
	u.click(okID)
	u.leaves("pictures = []\n")
}

func TestBrowsingFillsInAPathAndCancellingLeavesIt(t *testing.T) {
	u := newUser(t, "")
	file := u.write("stone.png", "")
	u.chooses(file, false).open().click("floor" + browseID)
	u.click(photosName + addPhotoID)
	u.click(photosName + addPhotoID)
	u.click(okID)
	saved := "floor = '" + file + "'\npictures = ['" + file + "']\n"
	u.leaves(saved)
	u.chooses("", false).open().click("floor" + browseID)
	u.click(okID)
	u.leaves(saved)
}

func TestWhatIsDroppedGoesWhereItBelongs(t *testing.T) {
	for _, c := range []struct{ focus, dropped, want string }{
		{focus: "mode", dropped: "theme", want: themeName},
		{focus: photosName + addFolderID, dropped: "theme", want: photosName},
		{focus: "mode", dropped: "photos", want: photosName},
		{focus: "wall", dropped: "photos", want: photosName},
		{focus: okID, dropped: "photos/holiday.jpg", want: photosName},
		{focus: "floor" + browseID, dropped: "photos/holiday.jpg", want: "floor"},
	} {
		u := newUser(t, "").open()
		u.write("theme/theme.toml", "")
		u.folder("photos")
		path := filepath.Join(u.home, c.dropped)
		u.focus(c.focus)
		u.drop(path)
		u.isHeldAt(c.want)
		u.click(okID)
		if c.want == photosName {
			u.leaves("pictures = ['" + path + "']\n")
		} else {
			u.leaves(c.want + " = '" + path + "'\n")
		}
	}
}

func TestNothingCanBeDroppedBehindAMessage(t *testing.T) {
	u := newUser(t, "unknown = 1\n").open()
	u.drop(u.folder("photos"))
	u.click(ui.DismissID)
	u.click(okID)
	u.leaves("unknown = 1\n")
}
