// Gen writes the AVX2 twins of the kernels in package kernel.
package main

import (
	. "github.com/mmcloughlin/avo/build"

	_ "raymaze/raycast/internal/kernel" // for the layout of its types
)

func main() {
	Package("raymaze/raycast/internal/kernel")
	mix()
	stretch()
	enlargeSmooth()
	stretchSmooth()
	interpolate()
	fetch()
	fetchSmooth()
	over()
	shade()
	transpose("transposeAVX2", false)
	transpose("transposeStreamAVX2", true)
	Generate()
}
