package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// kinds gives each type of argument its letter in a signature, and its type in Go.
var kinds = map[string]struct{ letter, goType string }{
	"int": {"i", "int"}, "uint": {"u", "uint32"}, "fixed": {"f", "float64"}, "string": {"s", "string"},
	"array": {"a", "[]uint32"}, "fd": {"h", "int"}, "object": {"o", ""}, "new_id": {"n", ""},
}

var affixes = regexp.MustCompile(`^(wl|z?wp|zwlr|ext|org_kde)_|^z|_v\d$`)

func typeName(protocolName string) string {
	return exported(affixes.ReplaceAllString(protocolName, ""))
}

func exported(snakeCase string) (name string) {
	for word := range strings.SplitSeq(snakeCase, "_") {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name
}

func (a argument) goType() string {
	if a.Interface != "" {
		return "*" + typeName(a.Interface)
	}
	return kinds[a.Type].goType
}

func (a argument) goName() string {
	if a.Name == "interface" {
		return "interfaceName"
	}
	return a.Name[:1] + exported(a.Name)[1:]
}

// table lists the messages that the binding's version has, as name:signature.
func (b binding) table(messages []message) string {
	var entries []string
	for _, m := range messages {
		entry := m.Name + ":"
		for _, a := range m.Args {
			if a.Nullable {
				entry += "?"
			}
			if a.Type == "new_id" && a.Interface == "" { // the interface's name and version go first
				entry += "su"
			}
			entry += kinds[a.Type].letter
		}
		if m.Since <= b.version {
			entries = append(entries, entry)
		}
	}
	return strings.Join(entries, " ")
}

func (b binding) uses(m message) bool { return slices.Contains(strings.Fields(b.used), m.Name) }

// source is Go code in the making.
type source struct{ strings.Builder }

func (s *source) line(format string, args ...any) { s.WriteString(fmt.Sprintf(format, args...) + "\n") }

func (b binding) write(code *source, p protocolInterface) {
	b.writeType(code, p)
	b.writeProtocol(code, p)
	if slices.ContainsFunc(p.Events, b.uses) {
		b.writeDispatch(code, p)
	}
	if slices.ContainsFunc(p.Events, func(event message) bool { return event.creates() != "" }) {
		writeAnnounced(code, p)
	}
	for opcode, request := range p.Requests {
		if b.uses(request) {
			writeRequest(code, typeName(p.Name), opcode, request)
		}
	}
}

// creates is the type of the object that a message makes, or "".
func (m message) creates() string {
	for _, a := range m.Args {
		if a.Type == "new_id" && a.Interface != "" {
			return typeName(a.Interface)
		}
	}
	return ""
}

func (b binding) writeType(code *source, p protocolInterface) {
	code.line("\n// %s is %s.", typeName(p.Name), p.Name)
	code.line("type %s struct {", typeName(p.Name))
	code.line("object")
	for _, event := range p.Events {
		if !b.uses(event) {
			continue
		}
		var parameters []string
		for _, a := range event.Args {
			parameters = append(parameters, a.goName()+" "+a.goType())
		}
		code.line("On%s func(%s)", exported(event.Name), strings.Join(parameters, ", "))
	}
	code.line("}")
}

func (b binding) writeProtocol(code *source, p protocolInterface) {
	destructor := slices.IndexFunc(p.Requests, func(m message) bool { return m.Type == "destructor" && m.Since <= b.version })
	code.line("\nfunc (*%s) protocol() protocol {", typeName(p.Name))
	code.line("return protocol{%q, %d, %d, %q, %q}", p.Name, b.version, destructor, b.table(p.Requests), b.table(p.Events))
	code.line("}")
}

func (b binding) writeDispatch(code *source, p protocolInterface) {
	code.line("\nfunc (o *%s) dispatch(opcode uint32, args []any) {", typeName(p.Name))
	code.line("switch {")
	for opcode, event := range p.Events {
		if !b.uses(event) {
			continue
		}
		var values []string
		for i, a := range event.Args {
			values = append(values, fmt.Sprintf("as[%s](args[%d])", a.goType(), i))
		}
		code.line("case opcode == %d && o.On%s != nil:", opcode, exported(event.Name))
		code.line("o.On%s(%s)", exported(event.Name), strings.Join(values, ", "))
	}
	code.line("}\n}")
}

func writeAnnounced(code *source, p protocolInterface) {
	code.line("\nfunc (*%s) announced(opcode uint32) Object {", typeName(p.Name))
	code.line("switch opcode {")
	for opcode, event := range p.Events {
		if event.creates() != "" {
			code.line("case %d:\nreturn new(%s)", opcode, event.creates())
		}
	}
	code.line("}\nreturn nil\n}")
}

func writeRequest(code *source, receiver string, opcode int, m message) {
	var parameters []string
	values := fmt.Sprint(opcode)
	for _, a := range m.Args {
		if a.Type == "new_id" {
			values += ", created"
			continue
		}
		parameters = append(parameters, a.goName()+" "+a.goType())
		values += ", " + a.goName()
	}
	header := fmt.Sprintf("\nfunc (o *%s) %s(%s)", receiver, exported(m.Name), strings.Join(parameters, ", "))
	if m.creates() == "" {
		code.line("%s { o.send(%s) }", header, values)
		return
	}
	code.line("%s *%s {", header, m.creates())
	code.line("created := new(%s)", m.creates())
	code.line("o.send(%s)", values)
	code.line("return created\n}")
}
