package settings

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"raymaze/cmd/internal/ui"
)

// The draft has the wait in seconds, or as auto. The window has it in words.
const (
	autoWait    = "auto"
	autoInWords = "Automatic"
)

const minute = 60

// units are those that may be typed. The first is meant if none is.
var units = []struct {
	name    string
	seconds float64
}{
	{name: "minutes", seconds: minute},
	{name: "mins", seconds: minute},
	{name: "seconds", seconds: 1},
	{name: "secs", seconds: 1},
	{name: "hours", seconds: 60 * minute},
}

func waitItems() []ui.Item {
	items := []ui.Item{{Value: autoInWords, Caption: autoInWords}}
	for _, minutes := range []int{1, 2, 3, 5, 10, 15, 30, 60} {
		words := waitInWords(strconv.Itoa(minutes * minute))
		items = append(items, ui.Item{Value: words, Caption: words})
	}
	return items
}

// waitInWords leaves a text that is no wait as it is.
func waitInWords(text string) string {
	if text == autoWait {
		return autoInWords
	}
	count, err := strconv.Atoi(text)
	if err != nil {
		return text
	}
	unit := "second"
	if count%minute == 0 {
		count, unit = count/minute, "minute"
	}
	if count != 1 {
		unit += "s"
	}
	return strconv.Itoa(count) + " " + unit
}

// waitFromWords takes a number and as much of a unit as has been typed. It leaves other text as it is.
func waitFromWords(words string) string {
	if words == autoInWords {
		return autoWait
	}
	numberAndUnit := regexp.MustCompile(`^\s*(\d*[.,]?\d+)\s*([A-Za-z]*)\s*$`) // here, so that no saver compiles it
	parts := numberAndUnit.FindStringSubmatch(words)
	if parts == nil {
		return words
	}
	count, _ := strconv.ParseFloat(strings.ReplaceAll(parts[1], ",", "."), 64) // it has matched
	typed := strings.ToLower(parts[2])
	for _, unit := range units {
		if strings.HasPrefix(unit.name, typed) {
			return strconv.FormatFloat(math.Round(count*unit.seconds), 'f', 0, 64)
		}
	}
	return words
}
