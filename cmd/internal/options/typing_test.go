package options

import (
	"os"
	"reflect"
	"strings"
	"testing"
)

func TestTheCommandLineReadsAsPeopleTypeIt(t *testing.T) {
	home(t)
	for clean, typed := range map[string][]string{
		"--pictures a.jpg --pictures b.jpg --map": {"--pictures a.jpg b.jpg --map", "--map --pictures=a.jpg b.jpg"},
		"--map":           {"--map=on", "--map=yes", "--map true", "-Map ON", "—map", "-- --map"},
		"":                {"--map=off", "--map false", "--map no", "--map --map=0"},
		"--color #ff8800": {"--colour #f80", "--color=F80"},
		"--show-fps":      {"--show_fps"},
	} {
		want := parse(t, strings.Fields(clean+" --seed 1")...)
		for _, args := range typed {
			if got := parse(t, strings.Fields(args+" --seed 1")...); !reflect.DeepEqual(got, want) {
				t.Errorf("%s differs from %s", args, clean)
			}
		}
	}
}

func TestTheFileReadsAsPeopleTypeIt(t *testing.T) {
	name := home(t)
	const args = "--seed 18446744073709551615 --speed 2 --show-fps --map --light --mode 2d --maze 20x10 --color #ff8800"
	want := parse(t, strings.Fields(args)...)
	save(t, name, "seed = 18446744073709551615\nSpeed = 2\nshow_fps = True\r\nmap = yes # why not\n"+
		"light = 'on'\nmode = 2d\nmaze = 20x10\ncolour = #f80")
	if got := parse(t); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	save(t, name, "color = 'red'\ncolour = 'blue'")
	if _, problems := Parse(nil); len(problems) != 1 || !strings.Contains(problems[0].Error(), "once") {
		t.Errorf("two spellings of one setting give %v", problems)
	}
}

func TestAPathMayStartWithAVariableOrBeAURL(t *testing.T) {
	name := home(t)
	dir := os.Getenv("HOME")
	t.Setenv("PHOTOS", dir+"/My Photos")
	for typed, want := range map[string]string{
		"$HOME/My Photos": "/My Photos", "${HOME}/a": "/a", `%USERPROFILE%\Pictures\a`: "/Pictures/a", "$PHOTOS": "/My Photos",
		"file://" + dir + "/My%20Photos/%231": "/My Photos/#1", "file://localhost" + dir + "/a b#1": "/a b#1",
		"~/$HOME/100%": "/$HOME/100%",
	} {
		save(t, name, "wall = '"+typed+"'")
		if o := parse(t, "--pictures", typed); o.Art.Wall != dir+want || o.Art.Photos[0] != dir+want {
			t.Errorf("%s is %s in the file, and %s as an option", typed, o.Art.Wall, o.Art.Photos[0])
		}
	}
	if got := parse(t, "--wall", "$RECYCLE/a").Art.Wall; got != "$RECYCLE/a" {
		t.Errorf("with no such variable, the path became %s", got)
	}
}

func TestOnlyWhatIsCloseIsSuggested(t *testing.T) {
	home(t)
	for args, want := range map[string]string{
		"--sped 2": "--speed?", "--lihgt": "--light?", "--full": "--fullscreen?",
		"--photos x": "--pictures?", "-geometry 9x9": "--size?",
		"--foo": "; --help", "-visual x": "; --help", "-x": "; --help",
		"--speed 1,5": "decimal comma", "--mode “2d”": "smart quotes",
	} {
		if _, problems := Parse(strings.Fields(args)); len(problems) != 1 || !strings.Contains(problems[0].Error(), want) {
			t.Errorf("%s: got %v, want %q", args, problems, want)
		}
	}
}

func TestARelativeConfigFolderIsIgnored(t *testing.T) {
	save(t, home(t), "map = true")
	t.Setenv("XDG_CONFIG_HOME", "config")
	if !parse(t).Map {
		t.Error("the settings were dropped")
	}
}
