package desktop

import (
	"context"
	"sync/atomic"
)

// FollowPower keeps up with the plug and the power profile until ctx ends. The function that it
// returns reports whether the machine is on battery or in power saver. Neither of them waits.
func FollowPower(ctx context.Context) (savesPower func() bool) {
	var saves atomic.Bool
	go watchPower(ctx, saves.Store)
	return saves.Load
}
