package noise_test

import (
	"testing"

	"raymaze/raycast/noise"
)

func TestSmoothstepIsLevelBeyondItsEdgesInEitherOrder(t *testing.T) {
	for x, want := range map[float64]float64{-9: 0, 2: 0, 3: 0.15625, 4: 0.5, 6: 1, 99: 1} {
		if got := noise.Smoothstep(2, 6, x); got != want {
			t.Errorf("at %v it has risen to %v, want %v", x, got, want)
		}
		if got := noise.Smoothstep(6, 2, x); got != 1-want {
			t.Errorf("at %v it has fallen to %v, want %v", x, got, 1-want)
		}
	}
}

func TestNeighbouringPointsAndSeedsHashApart(t *testing.T) {
	seen := map[uint64]bool{}
	around := []int{-1, 0, 1}
	for seed := range uint64(3) {
		for _, i := range around {
			for _, j := range around {
				for _, k := range around {
					seen[noise.Hash(seed, i, j, k)>>32] = true
				}
			}
		}
	}
	if len(seen) != 81 {
		t.Errorf("81 points have %d hashes", len(seen))
	}
}
