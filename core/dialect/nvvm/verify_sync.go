package nvvm

import "github.com/mlirkit/mlirkit/core/ir"

func barrierFault(op ir.Operation) string {
	hasID, reduces, hasPredicate := given(op, "barrierId"), op.HasAttr("reductionOp"), given(op, "reductionPredicate")
	switch {
	case !hasID && given(op, "numberOfThreads"):
		return "barrier id is missing, it should be set between 0 to 15"
	case hasID && (reduces || hasPredicate):
		return "reduction are only available when id is 0"
	case reduces != hasPredicate:
		return "reduction predicate and reduction operation must be specified together"
	}
	return ""
}

func mbarrierFault(op ir.Operation) string {
	switch {
	case !oneOf(CaseOf(op, "scope"), "cta", "cluster"):
		return "mbarrier scope must be either CTA or Cluster"
	case op.NumResults() > 0 && spaceOf(op, "addr") == ClusterSpace:
		return "mbarrier in shared_cluster space cannot return any value"
	}
	return ""
}

func predicatedArriveFault(op ir.Operation) string {
	switch {
	case !given(op, "predicate"):
		return mbarrierFault(op)
	case CaseOf(op, "scope") != "cta":
		return "mbarrier scope must be CTA when using predicate"
	case spaceOf(op, "addr") == ClusterSpace:
		return "mbarrier in shared_cluster space is not supported when using predicate"
	case op.NumResults() > 0:
		return "return-value is not supported when using predicate"
	case IsOn(op, "relaxed"):
		return "mbarrier with relaxed semantics is not supported when using predicate"
	}
	return ""
}

func proxyFenceFault(op ir.Operation) string {
	switch kind, hasSpace := CaseOf(op, "kind"), op.HasAttr("space"); {
	case kind == "tensormap":
		return "tensormap proxy is not a supported proxy kind"
	case kind == "generic":
		return "generic proxy not a supported proxy kind"
	case kind == "async.shared" && !hasSpace:
		return "async_shared fence requires space attribute"
	case kind != "async.shared" && hasSpace:
		return "only async_shared fence can have space attribute"
	}
	return ""
}

func oneWayFenceFault(op ir.Operation) string {
	switch {
	case CaseOf(op, "fromProxy") != "generic":
		return "uni-directional proxies only support generic for from_proxy attribute"
	case CaseOf(op, "toProxy") != "tensormap":
		return "uni-directional proxies only support tensormap for to_proxy attribute"
	}
	return ""
}

func fenceOrderFault(op ir.Operation) string {
	if !oneOf(CaseOf(op, "order"), "acquire", "release") {
		return "only acquire and release semantics are supported"
	}
	return ""
}

func restrictedProxyFenceFault(op ir.Operation) string {
	switch fault := fenceOrderFault(op); {
	case fault != "":
		return fault
	case CaseOf(op, "fromProxy") != "generic":
		return "only generic is support for from_proxy attribute"
	case CaseOf(op, "toProxy") != "async":
		return "only async is supported for to_proxy attribute"
	}
	return ""
}
