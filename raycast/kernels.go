package raycast

import "raymaze/raycast/internal/kernel"

// A Kernel names an instruction set for the inner loops. All give the same pixels.
// The zero value stands for the quickest that is supported, as does one that is not.
type Kernel string

// Kernels lists all that there are, plain Go first.
func Kernels() (all []Kernel) {
	for _, set := range kernel.Sets {
		all = append(all, Kernel(set.Name))
	}
	return all
}

// Supported reports whether this processor and its OS can run k.
func (k Kernel) Supported() bool { return k == "" || k.set().Name == string(k) }

func (k Kernel) set() *kernel.Set {
	for _, set := range kernel.Sets {
		if set.Supported && set.Name == string(k) {
			return set
		}
	}
	return kernel.Best()
}
