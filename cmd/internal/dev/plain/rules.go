package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// faultOf says what is too clever about a node, or returns "".
func faultOf(node ast.Node) string {
	switch n := node.(type) {
	case *ast.IfStmt:
		return headerFault(n.Init)
	case *ast.SwitchStmt:
		return headerFault(n.Init)
	case *ast.AssignStmt:
		return assignmentFault(n.Rhs)
	case *ast.ValueSpec:
		return assignmentFault(n.Values)
	case *ast.CallExpr:
		if types.ExprString(n.Fun) == "cmp.Or" && len(n.Args) > 1 && slices.ContainsFunc(n.Args[1:], doesWork) {
			return "cmp.Or makes every call, even after one has answered; write each with its own check"
		}
	case *ast.IndexExpr:
		if _, literal := n.X.(*ast.CompositeLit); literal {
			return "this table is made only to be indexed once; write an if or a switch, or name the table"
		}
	}
	return ""
}

func headerFault(init ast.Stmt) string {
	if init == nil {
		return ""
	}
	if assignment, ok := init.(*ast.AssignStmt); ok && assignment.Tok == token.DEFINE {
		return ""
	}
	return "this header changes state; give that a line of its own"
}

func assignmentFault(values []ast.Expr) string {
	if len(values) > 2 {
		return "this line makes three or more assignments; give each a line"
	}
	return ""
}

// comparisons are the calls that cmp.Or is meant to chain.
var comparisons = []string{"cmp.Compare", "strings.Compare"}

func doesWork(argument ast.Expr) bool {
	call, ok := argument.(*ast.CallExpr)
	return ok && !slices.Contains(comparisons, types.ExprString(call.Fun))
}
