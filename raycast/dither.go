package raycast

// The dither threshold of a pixel is that of its row plus that of its column. Their
// steps are those of the R2 low-discrepancy sequence, which spreads evenly and shows no pattern.

func rowDither(y int) uint8 { return uint8(y * 146) }

func columnDither(x int) uint8 { return uint8(x * 193) }
