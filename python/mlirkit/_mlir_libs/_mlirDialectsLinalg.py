"""The classes and functions that upstream's `linalg` dialect has in a native extension."""

from ..dialects.linalg import (
    ContractionDimensions,
    ConvolutionDimensions,
    fill_builtin_region,
    get_indexing_maps,
    infer_contraction_dimensions,
    infer_contraction_dimensions_from_maps,
    infer_convolution_dimensions,
    isa_contraction_op,
    isa_convolution_op,
)

__all__ = [
    "ContractionDimensions",
    "ConvolutionDimensions",
    "fill_builtin_region",
    "get_indexing_maps",
    "infer_contraction_dimensions",
    "infer_contraction_dimensions_from_maps",
    "infer_convolution_dimensions",
    "isa_contraction_op",
    "isa_convolution_op",
]
