package nvvm

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

const noMulticast = "Multicast is not supported with shared::cta mode."

func asyncCopyFault(op ir.Operation) string {
	switch modifier, size := CaseOf(op, "modifier"), op.Attr("size").Int(); {
	case !oneOf(modifier, "ca", "cg"):
		return "Only CG and CA cache modifiers are supported."
	case size != 4 && size != 8 && size != 16:
		return "expected byte size to be either 4, 8 or 16."
	case modifier == "cg" && size != 16:
		return "CG cache modifier is only support for 16 bytes copy."
	}
	return ""
}

func bulkCopyFault(op ir.Operation) string {
	if spaceOf(op, "dstMem") == sharedSpace && given(op, "multicastMask") {
		return noMulticast
	}
	return ""
}

func bulkStoreFault(op ir.Operation) string {
	if value := op.AttrOrDefault("initVal").Uint(); value != 0 {
		return ir.Sprintf("only 0 is supported for initVal, got %d", value)
	}
	return ""
}

// tensorRankFault checks the number of coordinates of a tensor access.
func tensorRankFault(rank int, mode string) string {
	switch {
	case rank < 1 || rank > 5:
		return "expects coordinates between 1 to 5 dimension"
	case rank < 3 && strings.HasPrefix(mode, "im2col"):
		return "to use " + mode + " mode, the tensor has to be at least 3-dimensional"
	}
	return ""
}

func tmaStoreFault(op ir.Operation) string {
	mode, rank, isPredicated := CaseOf(op, "mode"), op.Count("coordinates"), given(op, "predicate")
	switch {
	case isPredicated && mode != "tile":
		return "Inline-ptx lowering supported only for Tile mode."
	case isPredicated && given(op, "l2CacheHint"):
		return "Inline-ptx lowering unsupported with L2 cache-hint."
	case mode == "tile_scatter4" && rank != 5:
		return "Scatter4 mode expects 5 coordinates"
	}
	return tensorRankFault(rank, mode)
}

func tmaReduceFault(op ir.Operation) string {
	mode := CaseOf(op, "mode")
	if mode == "tile_scatter4" {
		return "Scatter mode unsupported for CpAsyncBulkTensorReduceOp"
	}
	return tensorRankFault(op.Count("coordinates"), mode)
}

// tmaLoadModeFault checks the coordinates and offsets of a load or a prefetch.
func tmaLoadModeFault(op ir.Operation) string {
	mode, rank, offsets := CaseOf(op, "mode"), op.Count("coordinates"), 0
	switch mode {
	case "im2col":
		offsets = rank - 2
	case "im2col_w", "im2col_w_128":
		offsets = 2
	}
	switch fault, got := tensorRankFault(rank, mode), op.Count("im2colOffsets"); {
	case fault != "":
		return fault
	case mode == "tile_gather4" && rank != 5:
		return "Gather4 mode expects 5 coordinates"
	case got != offsets:
		return ir.Sprintf(" im2col offsets expected %d (provided %d)", offsets, got)
	}
	return ""
}

func tmaLoadFault(op ir.Operation) string {
	toCTA, isPredicated, space := IsOn(op, "isCTAOnly"), given(op, "predicate"), spaceOf(op, "dstMem")
	switch {
	case isPredicated && toCTA:
		return "Predicate is supported only for shared::cluster mode."
	case isPredicated && !oneOf(CaseOf(op, "mode"), "tile", "im2col"):
		return "Predicate is supported only for Tile and Im2col modes."
	case !isPredicated && !toCTA && space != ClusterSpace:
		return "Shared::cluster destination requires address-space 7."
	case !toCTA:
	case space != sharedSpace:
		return "Shared::cta destination requires address-space 3."
	case given(op, "multicastMask"):
		return noMulticast
	case op.HasAttr("group"):
		return "CTAGroup is not supported with shared::cta mode."
	}
	return tmaLoadModeFault(op)
}

func prefetchFault(op ir.Operation) string {
	switch isTensorMap, hasLevel := op.HasAttr("tensormap"), op.HasAttr("cacheLevel"); {
	case isTensorMap && hasLevel:
		return "cannot specify both tensormap and cache level"
	case isTensorMap:
		return tensorMapPrefetchFault(op)
	case hasLevel:
		return cachePrefetchFault(op)
	}
	return "requires specification of either cache level or tensormap"
}

func tensorMapPrefetchFault(op ir.Operation) string {
	switch space := spaceOf(op, "addr"); {
	case space != genericSpace && space != constantSpace:
		return "prefetch tensormap requires a generic or constant pointer"
	case op.HasAttr("evictPriority"):
		return "prefetch tensormap does not support eviction priority"
	case op.HasAttr("in_param_space") && space != genericSpace:
		return "in_param_space can only be specified for a generic pointer"
	}
	return ""
}

func cachePrefetchFault(op ir.Operation) string {
	space, level, priority := spaceOf(op, "addr"), CaseOf(op, "cacheLevel"), CaseOf(op, "evictPriority")
	switch isUniform := op.HasAttr("uniform"); {
	case space != genericSpace && space != globalSpace && space != localSpace:
		return "prefetch to cache level requires a generic, global, or local pointer"
	case isUniform && level != "L1":
		return "unsupported cache level, the only supported uniform cache level is L1"
	case isUniform && space != genericSpace:
		return "prefetch to uniform cache requires a generic pointer"
	case priority != "" && level != "L2":
		return "cache eviction priority supported only for cache level L2"
	case priority != "" && space != globalSpace:
		return "cache eviction priority requires a global pointer"
	case !oneOf(priority, "", "evict_normal", "evict_last"):
		return "unsupported cache eviction priority, only evict_last and evict_normal are supported"
	case given(op, "predicate"):
		return "predicate supported only on prefetch tensormap"
	}
	return ""
}
