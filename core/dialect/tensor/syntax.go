package tensor

import "github.com/mlirkit/mlirkit/core/text"

func resultNames(name string) text.ResultNamer {
	switch name {
	case "tensor.cast", "tensor.concat", "tensor.dim", "tensor.from_elements", "tensor.gather",
		"tensor.rank", "tensor.reshape", "tensor.scatter", "tensor.splat":
		return text.Named(name[len("tensor."):])
	case "tensor.collapse_shape":
		return text.Named("collapsed")
	case "tensor.expand_shape":
		return text.Named("expanded")
	case "tensor.extract":
		return text.Named("extracted")
	case "tensor.extract_slice":
		return text.Named("extracted_slice")
	case "tensor.generate":
		return text.Named("generated")
	case "tensor.insert":
		return text.Named("inserted")
	case "tensor.insert_slice":
		return text.Named("inserted_slice")
	case "tensor.pad":
		return text.Named("padded")
	}
	return nil
}
