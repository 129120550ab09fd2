// flags: --allow-unregistered-dialect

// expected-error @+1 {{empty block: expect at least a terminator}}
func.func @empty_block() {
^entry:
}

// -----

func.func @no_terminator(%a: i32) {
  // expected-error @+1 {{block with no terminator, has %0 = "arith.addi"(%arg0, %arg0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32}}
  %0 = arith.addi %a, %a : i32
}

// -----

// expected-error @+1 {{empty block: expect at least a terminator}}
"x.region"() ({
  "x.end"() : () -> ()
^second:
}) : () -> ()

// -----

func.func @terminator_first() {
  // expected-error @+1 {{'func.return' op must be the last operation in the parent block}}
  return
  return
}

// -----

// The misplaced branch is reported before the earlier fault.
func.func @branch_in_the_middle(%a: f32) {
  %0 = "arith.addi"(%a, %a) : (f32, f32) -> f32
  // expected-error @+1 {{operation with block successors must terminate its parent block}}
  "x.br"()[^next] : () -> ()
  return
^next:
  return
}

// -----

// expected-error @+1 {{entry block of region may not have predecessors}}
"x.region"() ({
^entry:
  "x.br"()[^entry] : () -> ()
}) : () -> ()

// -----

// expected-error @+1 {{unregistered operation 'func.unheard_of' found in dialect ('func') that does not allow unknown operations}}
"func.unheard_of"() : () -> ()

// -----

func.func @wrong_parent(%c: i1) {
  // expected-error @+1 {{'scf.condition' op expects parent op 'scf.while'}}
  scf.condition(%c)
}

// -----

func.func @none_of_the_parents() {
  // expected-error @+1 {{'scf.yield' op expects parent op to be one of 'scf.execute_region, scf.for, scf.if, scf.index_switch, scf.while'}}
  "scf.yield"() : () -> ()
}

// -----

// expected-error @+1 {{'builtin.module' op region should have no arguments}}
"builtin.module"() ({
^entry(%a: i32):
}) : () -> ()

// -----

func.func @second_region_has_arguments(%c: i1) {
  // expected-error @+1 {{'scf.if' op region #1 should have no arguments}}
  "scf.if"(%c) ({
    scf.yield
  }, {
  ^entry(%a: i32):
    scf.yield
  }) : (i1) -> ()
  return
}

// -----

// expected-error @+1 {{'builtin.module' op expects region #0 to have 0 or 1 blocks}}
"builtin.module"() ({
^first:
^second:
}) : () -> ()

// -----

func.func @single_block_is_empty(%c: i1) {
  // expected-error @+1 {{'scf.if' op expects a non-empty block}}
  "scf.if"(%c) ({
  ^entry:
  }, {}) : (i1) -> ()
  return
}

// -----

func.func @other_terminator(%c: i1) {
  // expected-error @+2 {{'scf.if' op expects regions to end with 'scf.yield', found 'x.end'}}
  // expected-note @+1 {{in custom textual format, the absence of terminator implies 'scf.yield'}}
  "scf.if"(%c) ({
    "x.end"() : () -> ()
  }, {}) : (i1) -> ()
  return
}

// -----

// Isolated operations wait for their siblings.
func.func @later() {
^entry:
}
// expected-error @+1 {{'arith.addi' op expected 2 operands, but found 0}}
%0 = "arith.addi"() : () -> i32

// -----

func.func @same_block() {
  // expected-error @+1 {{operand #0 does not dominate this use}}
  "x.use"(%0) : (i32) -> ()
  // expected-note @+1 {{operand defined here (op in the same block)}}
  %0 = "x.def"() : () -> i32
  return
}

// -----

func.func @own_result() {
  // expected-error @+2 {{operand #0 does not dominate this use}}
  // expected-note @+1 {{operand defined here (op in the same block)}}
  %0 = "x.both"(%0) : (i32) -> i32
  return
}

// -----

func.func @one_arm_of_a_diamond(%c: i1) {
  cf.cond_br %c, ^left, ^right
^left:
  // expected-note @+1 {{operand defined here (op in the same region)}}
  %0 = "x.def"() : () -> i32
  cf.br ^join
^right:
  cf.br ^join
^join:
  // expected-error @+1 {{operand #1 does not dominate this use}}
  "x.use"(%c, %0) : (i1, i32) -> ()
  return
}

// -----

// expected-note @+1 {{operand defined as a block argument (block #1 in the same region)}}
func.func @from_an_unreachable_block() {
  cf.br ^end
^dead(%a: i32):
  cf.br ^end
^end:
  // expected-error @+1 {{operand #0 does not dominate this use}}
  "x.use"(%a) : (i32) -> ()
  return
}

// -----

func.func @result_in_its_own_region() {
  // expected-note @+1 {{operand defined here (op in a parent region)}}
  %0 = "x.region"() ({
    // expected-error @+1 {{operand #0 does not dominate this use}}
    "x.use"(%0) : (i32) -> ()
  }) : () -> i32
  return
}

// -----

func.func @child_region() {
  // expected-error @+1 {{operand #0 does not dominate this use}}
  "x.use"(%0) : (i32) -> ()
  "x.region"() ({
    // expected-note @+1 {{operand defined here (op in a child region)}}
    %0 = "x.def"() : () -> i32
  }) : () -> ()
  return
}

// -----

func.func @sibling_region() {
  "x.region"() ({
    // expected-error @+1 {{operand #0 does not dominate this use}}
    "x.use"(%0) : (i32) -> ()
  }, {
    // expected-note @+1 {{operand defined here (op is neither in a parent nor in a child region)}}
    %0 = "x.def"() : () -> i32
  }) : () -> ()
  return
}

// -----

// expected-note @+1 {{operand defined as a block argument (block #1 in a parent region)}}
func.func @argument_in_a_parent_region() {
  "x.region"() ({
    // expected-error @+1 {{operand #0 does not dominate this use}}
    "x.use"(%a) : (i32) -> ()
  }) : () -> ()
  cf.br ^end
^dead(%a: i32):
  cf.br ^end
^end:
  return
}

// -----

// Regions in an unreachable block are still checked.
func.func @nested_in_an_unreachable_block() {
  return
^dead:
  "scf.execute_region"() ({
    // expected-error @+1 {{operand #0 does not dominate this use}}
    "x.use"(%0) : (i32) -> ()
    // expected-note @+1 {{operand defined here (op in the same block)}}
    %0 = "x.def"() : () -> i32
    scf.yield
  }) : () -> ()
  return
}

// -----

// The last region is searched first.
func.func @two_faults() {
  "x.region"() ({
    "x.use"(%0) : (i32) -> ()
  }) : () -> ()
  "x.region"() ({
    // expected-error @+1 {{operand #0 does not dominate this use}}
    "x.use"(%0) : (i32) -> ()
  }) : () -> ()
  // expected-note @+1 {{operand defined here (op in a parent region)}}
  %0 = "x.def"() : () -> i32
  return
}

// -----

// Valid: order is free in graph regions and in unreachable blocks.
"x.use"(%late) : (i32) -> ()
%late = "x.def"() : () -> i32
func.func @free_order() {
  "x.region"() ({
    %0 = "x.both"(%0) : (i32) -> i32
  }) : () -> ()
  return
^dead:
  %1 = "x.both"(%1) : (i32) -> i32
  return
}

// -----

%0 = "x.def"() : () -> i32
// expected-note @+1 {{required by region isolation constraints}}
"func.func"() <{sym_name = "captures", function_type = () -> ()}> ({
  "x.region"() ({
    // expected-error @+1 {{'x.use' op using value defined outside the region}}
    "x.use"(%0) : (i32) -> ()
  }) : () -> ()
  func.return
}) : () -> ()

// -----

// expected-note @+1 {{see existing symbol definition here}}
func.func private @twice()
// expected-error @+1 {{redefinition of symbol named 'twice'}}
"x.symbol"() {sym_name = "twice"} : () -> ()

// -----

// expected-error @+1 {{'func.func' op visibility expected to be one of ["public", "private", "nested"], but got "secret"}}
"func.func"() <{sym_name = "f", sym_visibility = "secret", function_type = () -> ()}> ({}) : () -> ()

// -----

func.func @outer() {
  // expected-error @+1 {{'func.func' op symbol's parent must have the SymbolTable trait}}
  func.func private @inner()
  return
}

// -----

// expected-error @+1 {{'memref.global' op visibility expected to be one of ["public", "private", "nested"], but got "open"}}
"memref.global"() <{sym_name = "g", type = memref<f32>, sym_visibility = "open"}> : () -> ()

// -----

// A nested table hides the symbols around it.
func.func private @hidden()
module {
  func.func @caller() {
    // expected-error @+1 {{'func.call' op 'hidden' does not reference a valid function}}
    call @hidden() : () -> ()
    return
  }
}

// -----

// The last function's uses are resolved first.
func.func @first() {
  call @a() : () -> ()
  return
}
func.func @second() {
  // expected-error @+1 {{'func.call' op 'b' does not reference a valid function}}
  call @b() : () -> ()
  return
}
