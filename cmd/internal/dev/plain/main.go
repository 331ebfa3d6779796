// Plain reports Go that is too clever to read once, in ways that golangci-lint has no rule for.
// It reads every file under the folders, whatever its build tags.
//
//	plain FOLDER...
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"log"
	"os"
	"path/filepath"
)

func main() {
	log.SetFlags(0)
	clean := true
	for _, folder := range os.Args[1:] {
		err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".go" {
				return err
			}
			findings, err := check(path, nil)
			for _, finding := range findings {
				fmt.Println(finding)
				clean = false
			}
			return err
		})
		if err != nil {
			log.Fatal("plain: ", err)
		}
	}
	if !clean {
		os.Exit(1)
	}
}

// check returns what is wrong in a file, each with its place. It reads the file if source is nil.
func check(name string, source any) (findings []string, err error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, source, parser.ParseComments)
	if err != nil || ast.IsGenerated(file) {
		return nil, err
	}
	for node := range ast.Preorder(file) {
		if fault := faultOf(node); fault != "" {
			findings = append(findings, fmt.Sprintf("%s: %s", files.Position(node.Pos()), fault))
		}
	}
	return findings, nil
}
