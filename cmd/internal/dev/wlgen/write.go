package main

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
)

// kinds gives each type of argument its letter in a signature, and its type in Go.
var kinds = map[string]struct{ letter, goType string }{
	"int": {"i", "int"}, "uint": {"u", "uint32"}, "fixed": {"f", "float64"}, "string": {"s", "string"},
	"array": {"a", "[]uint32"}, "fd": {"h", "int"}, "object": {"o", ""}, "new_id": {"n", ""},
}

var affixes = regexp.MustCompile(`^(wl|z?wp|zwlr|ext|org_kde)_|^z|_v1$`)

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

func (b binding) write(w io.Writer, p protocolInterface) {
	name, fields, cases := typeName(p.Name), "", ""
	for opcode, event := range p.Events {
		if b.uses(event) {
			var parameters, values []string
			for i, a := range event.Args {
				parameters, values = append(parameters, a.goName()+" "+a.goType()), append(values, fmt.Sprintf("as[%s](args[%d])", a.goType(), i))
			}
			fields += fmt.Sprintf("On%s func(%s)\n", exported(event.Name), strings.Join(parameters, ", "))
			cases += fmt.Sprintf("case opcode == %d && o.On%[2]s != nil:\no.On%[2]s(%s)\n", opcode, exported(event.Name), strings.Join(values, ", "))
		}
	}
	destructor := slices.IndexFunc(p.Requests, func(m message) bool { return m.Type == "destructor" && m.Since <= b.version })
	_, _ = fmt.Fprintf(w, "\n// %s is %s.\ntype %[1]s struct {\nobject\n%[3]s}\n\n", name, p.Name, fields)
	_, _ = fmt.Fprintf(w, "func (*%s) protocol() protocol {\nreturn protocol{%q, %d, %d, %q, %q}\n}\n",
		name, p.Name, b.version, destructor, b.table(p.Requests), b.table(p.Events))
	if cases != "" {
		_, _ = fmt.Fprintf(w, "\nfunc (o *%s) dispatch(opcode uint32, args []any) {\nswitch {\n%s}\n}\n", name, cases)
	}
	for opcode, request := range p.Requests {
		if b.uses(request) {
			writeRequest(w, name, opcode, request)
		}
	}
}

func writeRequest(w io.Writer, receiver string, opcode int, m message) {
	var parameters []string
	values, created := fmt.Sprint(opcode), ""
	for _, a := range m.Args {
		if a.Type == "new_id" {
			created, values = typeName(a.Interface), values+", created"
		} else {
			parameters, values = append(parameters, a.goName()+" "+a.goType()), values+", "+a.goName()
		}
	}
	header := fmt.Sprintf("\nfunc (o *%s) %s(%s)", receiver, exported(m.Name), strings.Join(parameters, ", "))
	if created == "" {
		_, _ = fmt.Fprintf(w, "%s { o.send(%s) }\n", header, values)
	} else {
		_, _ = fmt.Fprintf(w, "%s *%s {\ncreated := new(%[2]s)\no.send(%s)\nreturn created\n}\n", header, created, values)
	}
}
