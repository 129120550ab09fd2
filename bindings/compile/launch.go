package compile

import (
	"context"
	"fmt"
	"slices"
)

// A Launch has the sizes with which a kernel runs. Each list has up to three, and those that it lacks are 1.
type Launch struct {
	Grid, Block, Cluster []int // the grid and a cluster count blocks
	SharedMemory         int   // the bytes that gpu.dynamic_shared_memory gives
}

// numLaunchSizes is how many arguments follow a kernel's own.
const numLaunchSizes = 10

// Launch runs a kernel in a simulated GPU. Its arguments are as for [Function.Call], and a pointer
// is a slice of numbers.
func (f *Function) Launch(ctx context.Context, launch Launch, arguments ...any) error {
	if !f.about.Kernel {
		return fmt.Errorf("@%s is no kernel: use Call", f.about.Name)
	} else if count := len(f.about.Arguments) - numLaunchSizes; len(arguments) != count {
		return fmt.Errorf("@%s takes %d arguments, but got %d", f.about.Name, count, len(arguments))
	}
	arguments = slices.Clone(arguments)
	for _, sizes := range [][]int{launch.Grid, launch.Block, launch.Cluster} {
		if len(sizes) > 3 {
			return fmt.Errorf("a launch has at most three dimensions, but got the sizes %v", sizes)
		}
		for _, size := range slices.Concat(sizes, []int{1, 1, 1})[:3] {
			arguments = append(arguments, size)
		}
	}
	_, err := f.call(ctx, append(arguments, launch.SharedMemory))
	return err
}
