package main

import "slices"

// latency is about how many other instructions should come between one and the next that needs its result.
const latency = 6

// schedule interleaves independent work in each innermost loop, looking that many instructions ahead.
// A core that runs in order, as a Raspberry Pi 3's does, would otherwise wait for every result.
func (c *code) schedule(window int) {
	for i, l := range c.loops {
		innermost := i+1 == len(c.loops) || c.loops[i+1].first > l.last
		if innermost {
			reorder(c.body[l.first+1:l.last-1], window) // between the label, and the comparison and branch
		}
	}
}

// reorder is list scheduling: it always takes the instruction that can start soonest.
func reorder(block []instruction, window int) {
	waiting, ready := slices.Clone(block), map[*register]int{}
	for now := range block {
		start := func(ins instruction) int {
			soonest := now
			for _, r := range ins.registers {
				soonest = max(soonest, ready[r])
			}
			return soonest
		}
		best := 0
		for i, ins := range waiting[:min(window, len(waiting))] {
			if start(ins) < start(waiting[best]) && !slices.ContainsFunc(waiting[:i], ins.mustFollow) {
				best = i
			}
		}
		block[now] = waiting[best]
		if r := block[now].result(); r != nil {
			ready[r] = now + latency
		}
		waiting = slices.Delete(waiting, best, best+1)
	}
}

// result is the register that ins writes, or nil.
func (ins instruction) result() *register {
	if ins.stores {
		return nil
	}
	return ins.registers[len(ins.registers)-1]
}

// mustFollow keeps stores in order too. No loop loads what it has stored on the same turn.
func (ins instruction) mustFollow(earlier instruction) bool {
	usesItsResult := slices.Contains(ins.registers, earlier.result())
	overwritesItsOperand := slices.Contains(earlier.registers, ins.result())
	return usesItsResult || overwritesItsOperand || (ins.stores && earlier.stores)
}
