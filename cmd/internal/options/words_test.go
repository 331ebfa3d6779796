package options

import (
	"fmt"
	"testing"
)

func TestAMessageForADialogNamesControlsAndNotOptions(t *testing.T) {
	for message, want := range map[string]string{
		"use --kernel auto":       "use Automatic",
		"use at most --maze 9x9":  "use at most maze size 9x9",
		"use a larger --size":     "use a larger window size",
		"a name with --odd in it": "a name with --odd in it",
	} {
		if got := WithoutFlags(message); got != want {
			t.Errorf("%q became %q", message, got)
		}
	}
}

func TestAMenuHasTheDefaultOnceAndEachValueAsADraftHoldsIt(t *testing.T) {
	for name, want := range map[string]string{
		"rats":  "[{auto Automatic} {0 None} {1 1} {4 4} {12 12}]",
		"color": "[{rainbow Rainbow} {#ffa500 Orange} {#32cd32 Lime green} {#1e90ff Dodger blue} {#ffffff White}]",
		"theme": "[{ Classic} {1995 1995} {gallery Gallery} {dungeon Dungeon} " +
			"{garden Garden} {random Another in each maze}]",
		"wall-repeat": "[]",
	} {
		if got := fmt.Sprint(Defaults().Option(name).Menu()); got != want {
			t.Errorf("%s has %s", name, got)
		}
	}
}
