package load

import (
	"context"
	"errors"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"raymaze/assets"
	"raymaze/cmd/internal/options"
)

// A slowFile is a settings file that takes a while to read. It sets the speed to 2.
type slowFile struct {
	t     *testing.T
	delay time.Duration
}

func (f slowFile) Options() (*options.Options, []error) {
	time.Sleep(f.delay)
	return parse(f.t, "--mode 2d --speed 2"), nil
}

func (f slowFile) OptionsWithoutFile() (*options.Options, []error) {
	return parse(f.t, "--mode 2d"), nil
}

func TestDefaultsStandInForASlowSettingsFileUntilItComes(t *testing.T) {
	type played struct {
		at    time.Duration
		speed float64
	}
	for delay, want := range map[time.Duration][]played{
		time.Second: {{time.Second, 2}},
		time.Minute: {{3 * time.Second, 1}, {time.Minute, 2}},
	} {
		synctest.Test(t, func(t *testing.T) {
			var got []played
			var warned error
			start := time.Now()
			Loader{Warn: func(err error) { warned = err }}.Feed(t.Context(), slowFile{t, delay}, func(s *Shows) {
				got = append(got, played{time.Since(start), s.options.Speed})
			})
			if !slices.Equal(got, want) || errors.Is(warned, assets.ErrLate) != (len(want) > 1) {
				t.Errorf("after %v: played %v, want %v, with the warning %v", delay, got, want, warned)
			}
		})
	}
}

func TestWhatIsAnErrorInATerminalIsAWarningForASaver(t *testing.T) {
	for _, args := range []string{"--wall gone.png", "--mode 2d --maze 900x900"} {
		option := strings.Fields(strings.TrimPrefix(args, "--mode 2d"))[0]
		s, err := strict(t).Wait(t.Context(), parse(t, args))
		if err == nil {
			_, err = s.NewPlayer(0, image.Pt(99, 99))
		}
		if !errors.As(err, &options.Blamed{}) || !strings.Contains(err.Error(), option) {
			t.Errorf("%s: the error is %v", args, err)
		}

		var warned []error
		players := 0
		saver := Loader{Warn: func(err error) { warned = append(warned, err) }}
		saver.Feed(t.Context(), options.Scan(strings.Fields(args+" --config "+os.DevNull)), func(s *Shows) {
			if player, err := s.NewPlayer(0, image.Pt(99, 99)); err == nil {
				player.Close()
				players++
			}
		})
		if players != 1 || len(warned) != 1 || !strings.Contains(warned[0].Error(), option) {
			t.Errorf("%s: a saver has %d players, and the warnings %v", args, players, warned)
		}
	}
}

func TestAPreviewKeepsItsArtUntilThatIsChanged(t *testing.T) {
	previews := strict(t).Previews(image.Point{})
	load := func(args string) *assets.Library {
		preview, problems := previews.Load(t.Context(), parse(t, args))
		if problems != nil || preview.Swatches["wall"].Width == 0 {
			t.Fatalf("%s: the problems are %v, and there are %d swatches", args, problems, len(preview.Swatches))
		}
		preview.Player.Close()
		return previews.latest.Load().themes
	}
	first := load("--theme 1995")
	if load("--theme 1995 --speed 2") != first || load("--theme 1995 --wall wood") == first {
		t.Error("a new speed must keep the art, and a new wall must not")
	}
}

func TestAPreviewOfAMazeThatDoesNotFitHasAPlayerAndAProblem(t *testing.T) {
	preview, problems := strict(t).Previews(image.Pt(99, 99)).Load(t.Context(), parse(t, "--mode 2d --maze 900x900"))
	if preview.Player == nil || len(problems) != 1 {
		t.Errorf("the player is %v, and the problems are %v", preview.Player, problems)
	}
}

func TestTheOptionsFollowTheSettingsFile(t *testing.T) {
	file := filepath.Join(t.TempDir(), "config.toml")
	write := func(text string) {
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	synctest.Test(t, func(t *testing.T) {
		write("idle-after = 7")
		ctx, stop := context.WithCancel(t.Context())
		latest := strict(t).FollowOptions(ctx, options.Scan([]string{"--config", file}))
		first := latest().IdleAfter
		write("idle-after = 700")
		time.Sleep(2 * followPeriod)
		if first != 7 || latest().IdleAfter != 700 {
			t.Errorf("the wait was %d, and then %d", first, latest().IdleAfter)
		}
		stop()
		time.Sleep(2 * followPeriod)
	})
}
