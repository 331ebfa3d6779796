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

// waitFromWords takes a number and as much of a unit as has been typed; with none, minutes. It leaves other text as it is.
func waitFromWords(words string) string {
	if words == autoInWords {
		return autoWait
	}
	parts := regexp.MustCompile(`^\s*(\d*[.,]?\d+)\s*(\pL*)\s*$`).FindStringSubmatch(words)
	if parts == nil {
		return words
	}
	count, _ := strconv.ParseFloat(strings.ReplaceAll(parts[1], ",", "."), 64) // it has matched
	switch unit := strings.ToLower(parts[2]); {
	case strings.HasPrefix("minutes", unit), unit == "mins":
		count *= minute
	case strings.HasPrefix("hours", unit):
		count *= 60 * minute
	case !strings.HasPrefix("seconds", unit):
		return words
	}
	return strconv.FormatFloat(math.Round(count), 'f', 0, 64)
}
