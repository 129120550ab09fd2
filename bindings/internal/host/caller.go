package host

import (
	"runtime"
	"slices"
	"strings"
	"sync"
)

// passedOver lists the folders of the bindings, and of the standard packages that call
// their iterators, callbacks and String methods. Frames are told apart by their files,
// as a closure that is inlined takes the name of its caller.
var passedOver = sync.OnceValue(func() []string {
	var callers [2]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers[:])])
	inRuntime, _ := frames.Next()
	here, _ := frames.Next()
	standard := inRuntime.File[:max(0, strings.LastIndex(inRuntime.File, "runtime/"))]
	folders := []string{strings.TrimSuffix(here.File, "internal/host/caller.go")}
	for _, name := range []string{"fmt", "iter", "maps", "slices"} {
		folders = append(folders, standard+name+"/")
	}
	return folders
})

// userFrame returns the innermost frame of the user's own code.
func userFrame(callers []uintptr) (runtime.Frame, bool) {
	frames := runtime.CallersFrames(callers)
	for more := len(callers) > 0; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		holdsFrame := func(folder string) bool { return strings.HasPrefix(frame.File, folder) }
		if !slices.ContainsFunc(passedOver(), holdsFrame) || strings.HasSuffix(frame.File, "_test.go") {
			return frame, true
		}
	}
	return runtime.Frame{}, false
}
