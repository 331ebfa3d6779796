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

func (p protocol) describe() *description {
	if known, ok := descriptions.Load(p.name); ok {
		return known.(*description)
	}
	d := &description{protocol: p, forC: &allocate[C.struct_wl_interface](1)[0]}
	d.forC.name, d.forC.version = C.CString(p.name), C.int(p.version)
	d.forC.methods, d.forC.method_count, d.signatures = messages(p.requests)
	d.forC.events, d.forC.event_count, _ = messages(p.events)
	descriptions.Store(p.name, d)
	return d
}

// messages leaves out the interfaces of the arguments. libwayland needs them only for an event that makes an object.
func messages(table string) (first *C.struct_wl_message, n C.int, signatures []string) {
	entries := strings.Fields(table)
	all := allocate[C.struct_wl_message](len(entries) + 1)
	for i, entry := range entries {
		name, signature, _ := strings.Cut(entry, ":")
		all[i] = C.struct_wl_message{name: C.CString(name), signature: C.CString(signature), types: &allocate[*C.struct_wl_interface](len(signature) + 1)[0]}
		signatures = append(signatures, letters(signature))
	}
	return &all[0], C.int(len(entries)), signatures
}

// letters leaves one for each argument of a signature.
func letters(signature string) string { return strings.ReplaceAll(signature, "?", "") }

func allocate[T any](n int) []T {
	var zero T
	return unsafe.Slice((*T)(C.calloc(C.size_t(n), C.size_t(unsafe.Sizeof(zero)))), n)
}

type object struct {
	conn        *Conn
	proxy       *C.struct_wl_proxy
	description *description
}

func (o *object) base() *object { return o }

func (*object) dispatch(uint32, []any) {}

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
			createdForC = created.protocol().describe().forC
		}
	}
	proxy := C.wl_proxy_marshal_array_constructor_versioned(o.proxy, C.uint32_t(opcode), &slots[0], createdForC, C.uint32_t(version))
	if created != nil {
		*created.base() = object{o.conn, proxy, created.protocol().describe()}
		o.conn.objects[proxy] = created
		C.listen_to(proxy, C.uintptr_t(o.conn.handle))
	}
}

//export dispatchEvent
func dispatchEvent(conn C.uintptr_t, target *C.struct_wl_proxy, opcode C.uint32_t, message *C.struct_wl_message, first *C.union_wl_argument) {
	c, signature := cgo.Handle(conn).Value().(*Conn), letters(C.GoString(message.signature))
	slots, args := unsafe.Slice(first, len(signature)), make([]any, len(signature))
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
