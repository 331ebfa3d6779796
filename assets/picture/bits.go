package picture

// A bitReader takes fields from a header. Past the end it gives zeros, and notes that.
type bitReader struct {
	data     []byte
	lowFirst bool // the order of the bits in a byte and in a field, as in JPEG XL
	position int
	overrun  bool
}

func (r *bitReader) read(count int) (value uint32) {
	for i := range count {
		if r.position >= 8*len(r.data) {
			r.overrun = true
			return 0
		}
		current, place := uint32(r.data[r.position/8]), r.position%8
		if r.lowFirst {
			value |= current >> place & 1 << i
		} else {
			value = value<<1 | current>>(7-place)&1
		}
		r.position++
	}
	return value
}

func (r *bitReader) flag() bool { return r.read(1) == 1 }

func (r *bitReader) skip(count int) { r.position += count }

// golomb reads an unsigned Exp-Golomb code.
func (r *bitReader) golomb() uint32 {
	zeros := 0
	for zeros < 31 && !r.flag() {
		zeros++
	}
	return 1<<zeros - 1 + r.read(zeros)
}

func (r *bitReader) skipGolombs(count int) {
	for range count {
		r.golomb()
	}
}
