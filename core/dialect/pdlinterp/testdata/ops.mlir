pdl_interp.func @matcher(%root: !pdl.operation) {
  %attr = pdl_interp.get_attribute "value" of %root
  %attrType = pdl_interp.get_attribute_type of %attr
  %operand = pdl_interp.get_operand 0 of %root
  %operands = pdl_interp.get_operands of %root : !pdl.range<value>
  %group = pdl_interp.get_operands 1 of %root : !pdl.value
  %result = pdl_interp.get_result 0 of %root
  %results = pdl_interp.get_results 2 of %root : !pdl.range<value>
  %definer = pdl_interp.get_defining_op of %operand : !pdl.value
  %users = pdl_interp.get_users of %result : !pdl.value
  %type = pdl_interp.get_value_type of %operand : !pdl.type
  %types = pdl_interp.get_value_type of %operands : !pdl.range<type>
  %second = pdl_interp.extract 1 of %results : !pdl.value
  pdl_interp.is_not_null %definer : !pdl.operation -> ^name, ^end
^name:
  pdl_interp.check_operation_name of %root is "arith.addi" -> ^operands, ^end
^operands:
  pdl_interp.check_operand_count of %root is at_least 2 -> ^results, ^end
^results:
  pdl_interp.check_result_count of %root is 1 -> ^attr, ^end
^attr:
  pdl_interp.check_attribute %attr is 7 : i8 -> ^type, ^end
^type:
  pdl_interp.check_type %type is f32 -> ^types, ^end
^types:
  pdl_interp.check_types %types are [f32, i1] -> ^equal, ^end
^equal:
  pdl_interp.are_equal %operand, %second : !pdl.value -> ^native, ^end
^native:
  %found = pdl_interp.apply_constraint "lookup"(%root, %attrType : !pdl.operation, !pdl.type) : !pdl.attribute {isNegated = true} -> ^s1, ^end
^s1:
  pdl_interp.switch_attribute %attr to [1, "two"](^s2, ^end) -> ^end
^s2:
  pdl_interp.switch_operand_count of %root to dense<[2, 3]> : vector<2xi32>(^s3, ^end) -> ^end
^s3:
  pdl_interp.switch_result_count of %root to dense<1> : vector<1xi32>(^s4) -> ^end
^s4:
  pdl_interp.switch_operation_name of %definer to ["a.b"](^s5) -> ^end
^s5:
  pdl_interp.switch_type %type to []() -> ^s6
^s6:
  pdl_interp.switch_types %types to [[i8], []](^loop, ^end) -> ^end
^loop:
  pdl_interp.foreach %user : !pdl.operation in %users {
    pdl_interp.record_match @rewriters::@fold(%user : !pdl.operation) : benefit(2), generatedOps(["a.c"]), loc([%root, %user]), root("arith.addi") -> ^next
  ^next:
    pdl_interp.continue
  } {loop.unroll} -> ^bare
^bare:
  pdl_interp.record_match @rewriters::@fold : benefit(0), loc([]) -> ^leave
^leave:
  pdl_interp.branch ^end
^end:
  pdl_interp.finalize
}

module @rewriters {
  pdl_interp.func @fold(%old: !pdl.operation, %v: !pdl.value) {
    %one = pdl_interp.create_attribute 1 : i8 attributes {rule.note}
    %type = pdl_interp.create_type i8
    %types = pdl_interp.create_types [i8, index]
    %all = pdl_interp.create_range %type, %types : !pdl.type, !pdl.range<type>
    %none = pdl_interp.create_range : !pdl.range<value>
    %a = pdl_interp.create_operation "a.c"(%v, %none : !pdl.value, !pdl.range<value>) {"x" = %one, "y" = %one} -> (%all : !pdl.range<type>)
    %b = pdl_interp.create_operation "arith.addi" -> <inferred>
    %c = pdl_interp.create_operation "a.d"
    %made = pdl_interp.apply_rewrite "make"(%a : !pdl.operation) : !pdl.value
    pdl_interp.apply_rewrite "log"
    pdl_interp.replace %old with (%made : !pdl.value)
    pdl_interp.replace %b with ()
    pdl_interp.erase %c
    pdl_interp.finalize
  }
  %loads_arith = arith.constant 0 : i8
}
