//go:build !windows

package wayland

import (
	"encoding/binary"
	"os"
	"slices"
	"strconv"
	"sync"
	"testing"

	"golang.org/x/sys/unix"

	"raymaze/cmd/internal/display"
)

// A server is just enough of a compositor. Like a locker that hosts a wallpaper, it hands over a connection
// and has no xdg_wm_base. It keeps each buffer until a test releases it.
type server struct {
	t       *testing.T
	backend *backend
	socket  *os.File

	mutex    sync.Mutex        // is held while a request is served
	objects  map[uint32]string // their interfaces, by id
	surfaces map[uint32]*serverSurface
	layers   map[uint32]*serverSurface // by the id of the role
	filled   map[uint32]bool           // the regions that are not empty
	hidden   bool                      // it sends no frame callbacks
}

type serverSurface struct {
	id, role       uint32
	layer          uint32
	configured     bool
	buffer         uint32
	frames         []uint32
	exclusive      bool
	ignoresPointer bool
}

// The size of each monitor. They lie side by side.
const monitorWidth, monitorHeight = 64, 48

// globals have their places for names.
var globals = []string{
	"wl_output", "wl_output", "wl_compositor", "wl_shm", "wl_seat", "zwlr_layer_shell_v1", "zwp_tablet_manager_v2",
}

// The devices of a seat.
const withPointer, withKeyboard = 1, 2

func newServer(t *testing.T, devices uint32) *server {
	ends, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	check(t, err)
	s := &server{
		t:        t,
		socket:   os.NewFile(uintptr(ends[0]), "server"),
		objects:  map[uint32]string{1: "wl_display"},
		surfaces: map[uint32]*serverSurface{},
		layers:   map[uint32]*serverSurface{},
		filled:   map[uint32]bool{},
	}
	go s.serve()
	t.Setenv("XDG_RUNTIME_DIR", t.TempDir())
	t.Setenv("WAYLAND_DISPLAY", "")
	t.Setenv("WAYLAND_SOCKET", strconv.Itoa(ends[1]))
	s.backend, err = open()
	check(t, err)
	t.Cleanup(s.backend.Close)
	s.send(s.find("wl_seat"), seatCapabilities, devices)
	s.events()
	return s
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// The opcodes of events.
const (
	callbackDone     = 0
	registryGlobal   = 0
	registryRemove   = 1
	outputGeometry   = 0
	outputMode       = 1
	bufferRelease    = 0
	layerConfigure   = 0
	seatCapabilities = 0

	pointerEnter  = 0
	pointerMotion = 2
	keyboardEnter = 1
	keyboardLeave = 2
	keyboardKey   = 3

	tabletSeatToolAdded = 1
	tabletSeatPadAdded  = 2
	padGroup            = 0
	toolDown            = 8
)

// send takes each argument as the words that it is on the wire.
func (s *server) send(object, opcode uint32, args ...uint32) {
	length := uint32(8 + 4*len(args))
	message := append([]uint32{object, length<<16 | opcode}, args...)
	_ = binary.Write(s.socket, binary.NativeEndian, message) // the test may be over
}

func words(text string) []uint32 {
	padded := make([]uint32, len(text)/4+1)
	_, _ = binary.Decode(append([]byte(text), 0, 0, 0, 0), binary.NativeEndian, padded)
	return append([]uint32{uint32(len(text) + 1)}, padded...)
}

// fixed is n in 24.8 fixed point.
func fixed(n uint32) uint32 { return n << 8 }

func (s *server) serve() {
	defer func() { _ = s.socket.Close() }()
	for {
		var header struct{ Object, LengthAndOpcode uint32 }
		if binary.Read(s.socket, binary.NativeEndian, &header) != nil {
			return
		}
		args := make([]uint32, header.LengthAndOpcode>>16/4-2)
		if binary.Read(s.socket, binary.NativeEndian, args) != nil {
			return
		}
		s.mutex.Lock()
		s.handle(header.Object, request{s.objects[header.Object], header.LengthAndOpcode & 0xffff}, args)
		s.mutex.Unlock()
	}
}

type request struct {
	interfaceName string
	opcode        uint32
}

// makers are the requests whose first argument is a new object that we keep track of.
var makers = map[request]string{
	{"wl_display", 1}:            "wl_registry",
	{"wl_compositor", 0}:         "wl_surface",
	{"wl_compositor", 1}:         "wl_region",
	{"wl_seat", 0}:               "wl_pointer",
	{"wl_seat", 1}:               "wl_keyboard",
	{"zwlr_layer_shell_v1", 0}:   "zwlr_layer_surface_v1",
	{"zwp_tablet_manager_v2", 0}: "zwp_tablet_seat_v2",
}

func (s *server) handle(object uint32, r request, args []uint32) {
	if made, ok := makers[r]; ok {
		s.objects[args[0]] = made
	}
	switch r {
	case request{"wl_display", 0}: // sync
		s.send(args[0], callbackDone, 0)
	case request{"wl_display", 1}: // get_registry
		const version = 4
		for name, global := range globals {
			s.send(args[0], registryGlobal, slices.Concat([]uint32{uint32(name)}, words(global), []uint32{version})...)
		}
	case request{"wl_registry", 0}: // bind
		s.bind(args[0], args[len(args)-1])
	case request{"wl_compositor", 0}: // create_surface
		s.surfaces[args[0]] = &serverSurface{id: args[0]}
	case request{"wl_region", 1}: // add
		s.filled[object] = true
	case request{"zwlr_layer_shell_v1", 0}: // get_layer_surface
		s.layers[args[0]] = s.surfaces[args[1]]
		s.layers[args[0]].role = args[0]
		s.layers[args[0]].layer = args[3]
	case request{"zwlr_layer_surface_v1", 4}: // set_keyboard_interactivity
		s.layers[object].exclusive = args[0] == 1
	case request{"wl_surface", 0}: // destroy
		delete(s.surfaces, object)
	case request{"wl_surface", 1}: // attach
		s.surfaces[object].buffer = args[0]
	case request{"wl_surface", 3}: // frame
		s.surfaces[object].frames = append(s.surfaces[object].frames, args[0])
	case request{"wl_surface", 5}: // set_input_region
		s.surfaces[object].ignoresPointer = !s.filled[args[0]]
	case request{"wl_surface", 6}:
		s.commit(s.surfaces[object])
	}
}

func (s *server) bind(name, id uint32) {
	s.objects[id] = globals[name]
	if globals[name] == "wl_output" {
		const current, millihertz = 1, 60000
		place := []uint32{name * monitorWidth, 0, 0, 0, 0}
		s.send(id, outputGeometry, slices.Concat(place, words("make"), words("model"), []uint32{0})...)
		s.send(id, outputMode, current, monitorWidth, monitorHeight, millihertz)
	}
}

func (s *server) commit(surface *serverSurface) {
	if surface.role != 0 && !surface.configured {
		surface.configured = true
		s.send(surface.role, layerConfigure, 1, monitorWidth, monitorHeight)
	}
	if s.hidden {
		return
	}
	for _, callback := range surface.frames {
		s.send(callback, callbackDone, 0)
	}
	surface.frames = nil
}

// inspect calls look when all requests so far have been served.
func (s *server) inspect(look func()) {
	check(s.t, s.backend.conn.Roundtrip())
	s.mutex.Lock()
	defer s.mutex.Unlock()
	look()
}

// find returns the id of the one object with that interface.
func (s *server) find(interfaceName string) (found uint32) {
	s.t.Helper()
	s.inspect(func() {
		for id, name := range s.objects {
			if name == interfaceName {
				found = id
			}
		}
	})
	if found == 0 {
		s.t.Fatalf("the client has no %s", interfaceName)
	}
	return found
}

// mapped returns copies of the surfaces that show something, oldest first.
func (s *server) mapped() (all []serverSurface) {
	s.inspect(func() {
		for _, surface := range s.surfaces {
			if surface.buffer != 0 {
				all = append(all, *surface)
			}
		}
	})
	slices.SortFunc(all, func(a, b serverSurface) int { return int(a.id) - int(b.id) })
	return all
}

// events returns what the back end makes of all that has been sent.
func (s *server) events() []display.Event {
	check(s.t, s.backend.conn.Roundtrip())
	events, err := s.backend.Wait(0)
	check(s.t, err)
	return events
}
