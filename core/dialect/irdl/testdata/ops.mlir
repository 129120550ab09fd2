irdl.dialect @geo {
  irdl.type @point {
    %0 = irdl.is f32
    %1 = irdl.is f64
    %2 = irdl.any_of(%0, %1)
    irdl.parameters(x: %2, y: %2)
  }
  irdl.type @origin
  irdl.attribute @origin_name {
    %0 = irdl.base "#builtin.string"
    %1 = irdl.any
    irdl.parameters(name: %0, extra: %1)
  }
  irdl.operation @norm {
    %0 = irdl.any
    %1 = irdl.parametric @geo::@point<%0, %0>
    irdl.operands(point: %1)
    irdl.results(length: %0)
  }
  irdl.operation @path {
    %0 = irdl.base @geo::@point
    %1 = irdl.base "!builtin.index"
    %2 = irdl.all_of(%1, %1)
    %3 = irdl.base "!builtin.bf16"
    irdl.operands(start: single %0, more: variadic %0, limit: optional %2)
    irdl.results(first: %3, second: optional %3)
  }
  irdl.operation @label {
    %0 = irdl.base @geo::@origin_name
    %1 = irdl.base "!builtin.tuple"
    irdl.attributes {"name" = %0}
    irdl.results(address: variadic %1)
  }
  irdl.operation @scope {
    %0 = irdl.is i32
    %1 = irdl.region(%0) with size 1
    %2 = irdl.region
    %3 = irdl.region()
    irdl.regions(body: %1, free: %2, closed: %3)
  }
}

// -----

irdl.dialect @empty
irdl.dialect @other attributes {x.a} {
  irdl.type @"!marked" {}
  irdl.attribute @"#marked" attributes {x.a} {
    %0 = irdl.c_pred "::llvm::isa<::mlir::IntegerAttr>($_self)"
    irdl.parameters(value_1: %0) {x.a}
  }
  irdl.operation @nothing {
    irdl.operands()
    irdl.attributes
  }
}

// -----

module attributes {x.a = #irdl<variadicity optional>, x.b = #irdl<variadicity_array[single, variadic]>, x.c = !irdl.region} {}
