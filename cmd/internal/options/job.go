package options

import (
	"strconv"
	"strings"

	"raymaze/assets/conf"
)

// A Job is the one thing that a run does.
type Job int

// The jobs.
const (
	Window Job = iota
	Saver
	Kiosk
	Wallpaper
	Idle
	Enable
	Disable
	Embed // in a host's window
	Benchmark
	Screenshot
	Record
	Settings
	PrintConfig
	Help
	Version
)

// A jobValue is that of an option which picks the Job, and may say more about it.
type jobValue struct {
	field *Job
	job   Job
	arg   conf.Value // nil for a switch
}

func (o *Options) picks(job Job) conf.Value { return jobValue{field: &o.Job, job: job} }

func (o *Options) picksWith(job Job, arg conf.Value) conf.Value {
	return jobValue{field: &o.Job, job: job, arg: arg}
}

func (v jobValue) String() string { return "" }

func (v jobValue) Domain() conf.Domain {
	if v.arg == nil {
		return conf.Domain{Kind: conf.KindOther}
	}
	return v.arg.Domain()
}

func (v jobValue) Accepts() string {
	if v.arg == nil {
		return "no value"
	}
	return v.arg.Accepts()
}

func (v jobValue) Set(text string) error {
	if err := v.setArg(text); err != nil {
		return err
	}
	*v.field = v.job
	return nil
}

func (v jobValue) setArg(text string) error {
	if text == "" {
		return conf.ErrValue
	}
	if v.arg != nil {
		return v.arg.Set(text)
	}
	var on bool
	err := conf.Switch(&on).Set(text)
	if err != nil || !on { // a job cannot be switched off
		return conf.ErrValue
	}
	return nil
}

type windowID struct{ id *uint64 }

func (v windowID) Domain() conf.Domain { return conf.Domain{Kind: conf.KindOther} }
func (v windowID) Accepts() string     { return "a window id in decimal, or in hex after 0x" }
func (v windowID) String() string      { return "" }
func (v windowID) Set(text string) error {
	digits, hex := strings.CutPrefix(conf.Canonical(text), "0x")
	base := 10
	if hex {
		base = 16
	}
	id, err := strconv.ParseUint(digits, base, 64)
	if err != nil || id == 0 {
		return conf.ErrValue
	}
	*v.id = id
	return nil
}
