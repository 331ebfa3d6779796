package settings

import "raymaze/cmd/internal/options"

// rollingOption is none of the table's, but a plainer way to say whether there are polyhedra.
var rollingOption = options.Option{
	Name: "rolling", Label: "Roll over", Hint: "Touching a grey solid turns the view upside down.", Shows: options.Only3D,
}

// A rollingBox is its checkbox.
type rollingBox struct {
	form   *form
	before string // the polyhedra, when it was turned off
}

// autoRolls reports whether an automatic count gives any polyhedra.
func (r *rollingBox) autoRolls() bool { return r.form.draft.IsDefault(photosName) }

func (r *rollingBox) isOn() bool {
	count := r.form.draft.Text(polyhedraName)
	if count == "auto" {
		return r.autoRolls()
	}
	return count != "0"
}

func (r *rollingBox) set(on bool) {
	const aFew = "2"
	switch {
	case !on:
		r.before = r.form.draft.Text(polyhedraName)
		r.form.set(polyhedraName, "0")
	case r.before != "" && r.before != "auto":
		r.form.set(polyhedraName, r.before)
	case r.autoRolls():
		r.form.set(polyhedraName, "auto")
	default:
		r.form.set(polyhedraName, aFew)
	}
}
