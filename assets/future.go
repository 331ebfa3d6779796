package assets

import (
	"context"
	"fmt"

	"raymaze/assets/picture"
)

// A future is the outcome of reading a path that a field of the Choice names.
type future[T any] struct {
	field, path string
	done        chan struct{}
	result      T
	err         error
}

func start[T any](field, path string, read func() (T, error)) *future[T] {
	f := &future[T]{field: field, path: path, done: make(chan struct{})}
	go func() {
		defer close(f.done)
		f.result, f.err = read()
	}()
	return f
}

// wait returns the result, or else zero and adds to problems. A nil future has neither.
func (f *future[T]) wait(ctx context.Context, problems *[]Problem) (result T) {
	if f == nil {
		return result
	}
	select {
	case <-f.done:
	case <-ctx.Done():
	}
	select {
	case <-f.done:
		if f.err == nil {
			return f.result
		}
		*problems = append(*problems, Problem{Field: f.field, Path: f.path, Err: f.err})
	default:
		*problems = append(*problems, Problem{Field: f.field, Path: f.path, Err: fmt.Errorf("%s: %w", f.path, ErrLate)})
	}
	return result
}

// mayReturn reports whether the path was found missing, as a network share is for a while.
func (f *future[T]) mayReturn() bool {
	select {
	case <-f.done:
		return picture.CauseOf(f.err) == picture.Absent
	default:
		return false
	}
}
