package show

import (
	"fmt"
	"math"
	"time"

	"raymaze/raycast"
)

// The limits of a player's speed.
const MinSpeed, MaxSpeed = 0.01, 100

const (
	speedStep = 1.25

	// resumeDelay is how long after the last steering key the explorer takes over.
	resumeDelay = 4 * time.Second
	noticeTime  = time.Second
)

// commonKeys follows a show's own in the list of keys.
const commonKeys = "P\tPause\n" +
	"N\tNew maze\n" +
	"+  -\tFaster, slower\n" +
	"F2, right click\tSettings\n" +
	"F11\tFullscreen\n" +
	"F1\tThis list\n" +
	"Esc, Q\tQuit"

// A Config says how to play a show.
type Config struct {
	Speed   float64
	ShowFPS bool
	Kernel  raycast.Kernel // enlarges a scaled picture
}

// A Player runs a show at the viewer's speed, and carries out the viewer's commands.
type Player struct {
	config Config
	show   Show
	paused bool
	parks  bool          // the show is to stop wherever it is presentable
	carry  time.Duration // what showTime has rounded off, in millionths of a nanosecond

	untilResume time.Duration
	held        map[Command]bool // the steering commands whose keys are down

	showHelp   bool
	notice     string
	noticeLeft time.Duration
}

// NewPlayer takes charge of s.
func NewPlayer(s Show, c Config) *Player {
	s.SetSpeed(c.Speed)
	return &Player{config: c, show: s, held: map[Command]bool{}}
}

// Close closes the show.
func (p *Player) Close() { p.show.Close() }

// Advance lets d of the viewer's time go by.
func (p *Player) Advance(d time.Duration) {
	p.noticeLeft -= d
	if p.noticeLeft <= 0 {
		p.notice, p.noticeLeft = "", 0
	}
	if p.untilResume > 0 && len(p.held) == 0 {
		p.untilResume -= d
		if p.untilResume <= 0 {
			p.show.Do(Resume)
		}
	}
	if !p.isStopped() {
		p.show.Advance(p.showTime(d))
	}
}

// Park has the show play on to a moment that is presentable, and stop there. With false, it goes on again.
func (p *Player) Park(parks bool) { p.parks = parks }

func (p *Player) isStopped() bool { return p.paused || (p.parks && p.show.Presentable()) }

// showTime multiplies d by the speed. It works in fixed point and carries the remainder,
// so that the sum does not depend on how the viewer's time was cut up.
func (p *Player) showTime(d time.Duration) time.Duration {
	const million = 1_000_000
	speed := time.Duration(math.Round(p.config.Speed * million))
	whole, rest := d/million*speed, d%million*speed+p.carry // in two parts, so that neither overflows
	p.carry = rest % million
	return whole + rest/million
}

// Do carries out a command.
func (p *Player) Do(c Command) {
	switch c {
	case Pause:
		p.paused = !p.paused
	case Faster:
		p.setSpeed(p.config.Speed * speedStep)
	case Slower:
		p.setSpeed(p.config.Speed / speedStep)
	case ToggleHelp:
		p.showHelp = !p.showHelp
	case Forward, Backward, TurnLeft, TurnRight:
		p.untilResume = resumeDelay
		p.held[c] = true
		p.show.Do(c)
	case Forward | Released, Backward | Released, TurnLeft | Released, TurnRight | Released:
		delete(p.held, c&^Released)
		p.show.Do(c)
	default:
		p.show.Do(c)
	}
}

func (p *Player) setSpeed(speed float64) {
	p.config.Speed = min(max(speed, MinSpeed), MaxSpeed)
	p.show.SetSpeed(p.config.Speed)
	p.Notify(fmt.Sprintf("Speed %.3g", p.config.Speed), noticeTime)
}

// Notify shows a line of text at the foot of the picture, for that much of the viewer's time.
func (p *Player) Notify(text string, d time.Duration) { p.notice, p.noticeLeft = text, d }

// help is the list of keys, while the viewer wants it. Tabs separate the columns.
func (p *Player) help() string {
	if !p.showHelp {
		return ""
	}
	return p.show.Keys() + commonKeys
}
