package enable

import (
	"raymaze/cmd/internal/desktop"
	"raymaze/cmd/internal/options"
)

// An Editing is a visit to the settings window.
type Editing struct {
	// Draft has the settings that the saver really uses, wherever they come from.
	Draft *options.Draft

	desktop    Desktop
	overridden bool                // --idle has options that win over the file
	file       options.CommandLine // names the draft's file, and no more
	stamp      [2]int64            // of that file, at the start
}

// Edit begins one.
func (d Desktop) Edit(commandLine options.CommandLine) (*Editing, error) {
	draft, overridden, err := d.draft(commandLine)
	if err != nil {
		return nil, err
	}
	e := &Editing{Draft: draft, desktop: d, overridden: overridden, file: options.Scan([]string{"--config=" + draft.Path})}
	e.stamp = e.currentStamp()
	return e, nil
}

func (e *Editing) currentStamp() [2]int64 {
	o, _ := e.file.OptionsWithoutFile()
	return o.SettingsStamp()
}

// SetEnabled makes raymaze the saver, with the file as it has been saved, or undoes that.
func (e *Editing) SetEnabled(on bool) (desktop.Report, error) {
	e.overridden = false
	if !on {
		return e.desktop.Disable()
	}
	saved, err := e.file.Draft()
	if err != nil {
		return desktop.Report{}, err
	}
	return e.desktop.enable(saved)
}

// Finish takes from --idle the options that would win over what has been saved.
func (e *Editing) Finish() error {
	if !e.overridden || e.currentStamp() == e.stamp {
		return nil
	}
	_, err := e.SetEnabled(true)
	return err
}
