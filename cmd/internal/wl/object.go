//go:build !windows

package wl

/*
#include <stdlib.h>
#include <wayland-client-core.h>

void listen_to(struct wl_proxy *proxy, uintptr_t conn);
*/
import "C"

import (
	"reflect"
	"runtime/cgo"
	"slices"
	"strings"
	"sync"
	"unsafe"
)

// An Object is one of the generated types.
type Object interface {
	protocol() protocol
	base() *object
	dispatch(opcode uint32, args []any)
	// announced returns a blank of the type that an event makes, or nil if it makes none.
	announced(opcode uint32) Object
}

// A protocol is an interface as wlgen describes it.
type protocol struct {
	name             string
	version          uint32
	destructor       int    // an opcode, or -1
	requests, events string // each as name:signature
}

// A description is a protocol in the form that libwayland wants. It is made once, and never freed.
type description struct {
	protocol
	forC       *C.struct_wl_interface
	signatures []string // of the requests
}

var descriptions sync.Map // by name

func describe(o Object) *description {
	p := o.protocol()
	if known, ok := descriptions.Load(p.name); ok {
		return known.(*description)
	}
	requests, signatures := messages(p.requests)
	events, _ := messages(p.events)
	for opcode, event := range events {
		if created := o.announced(uint32(opcode)); created != nil {
			*event.types = describe(created).forC // in our protocols it is the event's only argument
		}
	}
	forC := &allocate[C.struct_wl_interface](1)[0]
	*forC = C.struct_wl_interface{
		name:         C.CString(p.name),
		version:      C.int(p.version),
		methods:      unsafe.SliceData(requests),
		method_count: C.int(len(requests)),
		events:       unsafe.SliceData(events),
		event_count:  C.int(len(events)),
	}
	d := &description{protocol: p, forC: forC, signatures: signatures}
	descriptions.Store(p.name, d)
	return d
}

// messages leaves out the interfaces of the arguments. libwayland needs them only for an event that makes an object.
func messages(table string) (all []C.struct_wl_message, signatures []string) {
	entries := strings.Fields(table)
	all = allocate[C.struct_wl_message](len(entries))
	for i, entry := range entries {
		name, signature, _ := strings.Cut(entry, ":")
		types := allocate[*C.struct_wl_interface](len(signature))
		all[i] = C.struct_wl_message{name: C.CString(name), signature: C.CString(signature), types: unsafe.SliceData(types)}
		signatures = append(signatures, letters(signature))
	}
	return all, signatures
}

// letters leaves one for each argument of a signature.
func letters(signature string) string { return strings.ReplaceAll(signature, "?", "") }

// allocate returns zeroed memory of C's, which has an address even if n is 0.
func allocate[T any](n int) []T {
	var zero T
	return unsafe.Slice((*T)(C.calloc(C.size_t(n+1), C.size_t(unsafe.Sizeof(zero)))), n)
}

type object struct {
	conn        *Conn
	proxy       *C.struct_wl_proxy
	description *description
}

func (o *object) base() *object { return o }

func (*object) dispatch(uint32, []any) {}

func (*object) announced(uint32) Object { return nil }

// Destroy ends the object on both sides.
func (o *object) Destroy() {
	if o.description.destructor >= 0 {
		o.send(uint32(o.description.destructor))
	}
	delete(o.conn.objects, o.proxy)
	C.wl_proxy_destroy(o.proxy)
}

func (o *object) send(opcode uint32, args ...any) {
	o.sendAs(uint32(C.wl_proxy_get_version(o.proxy)), opcode, args...)
}

// sendAs gives that version to the object which the request makes, if it makes one.
func (o *object) sendAs(version, opcode uint32, args ...any) {
	slots := make([]C.union_wl_argument, len(args)+1)
	var created Object
	var createdForC *C.struct_wl_interface
	for i, letter := range o.description.signatures[opcode] {
		switch slot := unsafe.Pointer(&slots[i]); letter {
		case 'i', 'h':
			*(*int32)(slot) = int32(args[i].(int))
		case 'u':
			*(*uint32)(slot) = args[i].(uint32)
		case 's':
			text := C.CString(args[i].(string))
			defer C.free(unsafe.Pointer(text))
			*(**C.char)(slot) = text
		case 'o':
			if !reflect.ValueOf(args[i]).IsNil() {
				*(**C.struct_wl_proxy)(slot) = args[i].(Object).base().proxy
			}
		case 'n':
			created = args[i].(Object)
			createdForC = describe(created).forC
		}
	}
	proxy := C.wl_proxy_marshal_array_constructor_versioned(
		o.proxy, C.uint32_t(opcode), &slots[0], createdForC, C.uint32_t(version))
	if created != nil {
		o.conn.adopt(created, proxy)
	}
}

// adopt has a blank object stand for a new proxy, and get its events.
func (c *Conn) adopt(blank Object, proxy *C.struct_wl_proxy) {
	*blank.base() = object{conn: c, proxy: proxy, description: describe(blank)}
	c.objects[proxy] = blank
	C.listen_to(proxy, C.uintptr_t(c.handle))
}

//export dispatchEvent
func dispatchEvent(
	conn C.uintptr_t, target *C.struct_wl_proxy, opcode C.uint32_t, message *C.struct_wl_message, first *C.union_wl_argument,
) {
	c := cgo.Handle(conn).Value().(*Conn)
	signature := letters(C.GoString(message.signature))
	slots := unsafe.Slice(first, len(signature))
	args := make([]any, len(signature))
	for i, letter := range signature {
		switch slot := unsafe.Pointer(&slots[i]); letter {
		case 'i', 'h':
			args[i] = int(*(*int32)(slot))
		case 'u':
			args[i] = *(*uint32)(slot)
		case 'f':
			args[i] = float64(*(*int32)(slot)) / 256
		case 's':
			args[i] = C.GoString(*(**C.char)(slot))
		case 'o':
			args[i] = c.objects[*(**C.struct_wl_proxy)(slot)]
		case 'n':
			created := c.objects[target].announced(uint32(opcode))
			c.adopt(created, *(**C.struct_wl_proxy)(slot))
			args[i] = created
		case 'a':
			array := *(**C.struct_wl_array)(slot)
			args[i] = slices.Clone(unsafe.Slice((*uint32)(array.data), array.size/4))
		}
	}
	c.objects[target].dispatch(uint32(opcode), args)
}

// as gives nil for an object that we have destroyed already.
func as[T any](arg any) T {
	value, _ := arg.(T)
	return value
}
