// expected-error @below {{custom op 'llvm.func' failed to construct function type: expected zero or one function result}}
llvm.func @f() -> (i8, i8)

// -----

// expected-error @below {{custom op 'llvm.func' failed to construct function type: expected LLVM type for function arguments}}
llvm.func @f(index)

// -----

// expected-error @below {{custom op 'llvm.func' failed to construct function type: expected LLVM type for function results'!llvm.array<1 x si8>'}}
llvm.func @f() -> !llvm.array<1 x si8>

// -----

// expected-error @below {{'llvm.func' op functions cannot have 'common' linkage}}
llvm.func common @f()

// -----

// expected-error @below {{'llvm.func' op external functions must have 'external' or 'extern_weak' linkage}}
llvm.func internal @f()

// -----

// expected-error @below {{expected comdat symbol}}
llvm.func @f() comdat(@f)

// -----

// expected-error @below {{no_inline and always_inline attributes are incompatible}}
llvm.func @f() attributes {no_inline, always_inline} {
  llvm.return
}

// -----

// expected-error @below {{'llvm.func' op with optimize_none must also be no_inline}}
llvm.func @f() attributes {optimize_none} {
  llvm.return
}

// -----

// expected-error @below {{'llvm.func' op entry block argument #0 is not of LLVM type}}
"llvm.func"() <{function_type = !llvm.func<void (index)>, sym_name = "f"}> ({
^bb0(%x: index):
  llvm.return
}) : () -> ()

// -----

// expected-error @below {{"llvm.nofree" should be a unit attribute}}
llvm.func @f(!llvm.ptr {llvm.nofree = 1})

// -----

// expected-error @below {{"llvm.elementtype" should be a type attribute}}
llvm.func @f(!llvm.ptr {llvm.elementtype})

// -----

// expected-error @below {{"llvm.alignstack" should be an integer attribute}}
llvm.func @f(i8 {llvm.alignstack = "8"})

// -----

// expected-error @below {{"llvm.dereferenceable" attribute attached to non-pointer LLVM type}}
llvm.func @f(i8 {llvm.dereferenceable = 1})

// -----

// expected-error @below {{"llvm.inreg" should be a unit attribute}}
llvm.func @f(i8 {llvm.inreg = 1})

// -----

// expected-error @below {{"llvm.returned" is not a valid result attribute}}
llvm.func @f() -> (i8 {llvm.returned})

// -----

// expected-error @below {{expected comdat symbol}}
llvm.mlir.global @g() comdat(@g::@inner) : i8

// -----

// expected-error @below {{"llvm.signext" attribute attached to non-integer LLVM type}}
llvm.func @f(vector<2xi8> {llvm.signext})

// -----

// expected-error @below {{"llvm.zeroext" attribute attached to non-integer LLVM type}}
llvm.func @f() -> (f32 {llvm.zeroext})

// -----

// expected-error @below {{"llvm.allocalign" is not a valid result attribute}}
llvm.func @f() -> (i8 {llvm.allocalign})

// -----

// expected-error @below {{cannot attach result attributes to functions with a void return}}
func.func private @f() -> (!llvm.void {llvm.noundef})

// -----

// expected-error @below {{custom op 'llvm.mlir.global' expected zero or one type}}
llvm.mlir.global @g() : i8, i8

// -----

// expected-error @below {{custom op 'llvm.mlir.global' type can only be omitted for string globals}}
llvm.mlir.global @g(1)

// -----

// expected-error @below {{'llvm.mlir.global' op expects type to be a valid element type for an LLVM global}}
llvm.mlir.global @g() : !llvm.token

// -----

// expected-error @below {{'llvm.mlir.global' op expects type to be a valid element type for an LLVM global}}
llvm.mlir.global @g() : tensor<2xi8>

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.global' op symbol's parent must have the SymbolTable trait}}
  llvm.mlir.global @g() : i8
  llvm.return
}

// -----

// expected-error @below {{'llvm.mlir.global' op requires an i8 array type of the length equal to that of the string attribute}}
llvm.mlir.global @g("ab") : !llvm.array<2 x i16>

// -----

// expected-error @below {{'llvm.mlir.global' op this target extension type cannot be used in a global}}
llvm.mlir.global @g() : !llvm.target<"aarch64.svcount">

// -----

// expected-error @below {{'llvm.mlir.global' op global with target extension type can only be initialized with zero-initializer}}
llvm.mlir.global @g(0) : !llvm.target<"spirv.Event">

// -----

// expected-error @below {{'llvm.mlir.global' op expected zero value for 'common' linkage}}
llvm.mlir.global common @g([0, dense<[0.0, 1.0]> : tensor<2xf32>]) : i8

// -----

// expected-error @below {{'llvm.mlir.global' op expected zero value for 'common' linkage}}
llvm.mlir.global common @g(0x1 : f128) : f128

// -----

// expected-error @below {{'llvm.mlir.global' op expected zero value for 'common' linkage}}
llvm.mlir.global common @g("") : !llvm.array<0 x i8>

// -----

// expected-error @below {{'llvm.mlir.global' op expected array type for 'appending' linkage}}
llvm.mlir.global appending @g() : i8

// -----

// expected-error @below {{'llvm.comdat' op region #0 ('body') failed to verify constraint: region with 1 blocks}}
llvm.comdat @c {}
llvm.mlir.global @g() comdat(@c::@absent) : i8

// -----

// expected-error @below {{alignment attribute is not a power of 2}}
llvm.mlir.global @g() {alignment = 12} : i8

// -----

// expected-error @below {{'llvm.mlir.global' op initializer region cannot return void}}
llvm.mlir.global @g() : i8 {
  llvm.return
}

// -----

// expected-error @below {{'llvm.mlir.global' op initializer region type 'i16' does not match global type 'i8'}}
llvm.mlir.global @g() : i8 {
  %0 = llvm.mlir.zero : i16
  llvm.return %0 : i16
}

// -----

llvm.mlir.global @g() : i8 {
  %0 = llvm.mlir.zero : !llvm.ptr
  // expected-error @below {{ops with side effects not allowed in global initializers}}
  %1 = llvm.load %0 : !llvm.ptr -> i8
  llvm.return %1 : i8
}

// -----

llvm.mlir.global @g() : i8 {
  // expected-error @below {{ops with side effects not allowed in global initializers}}
  %0 = llvm.inline_asm has_side_effects "", "=r" : () -> i8
  llvm.return %0 : i8
}

// -----

// expected-error @below {{'llvm.mlir.global' op cannot have both initializer value and region}}
llvm.mlir.global @g(1 : i8) : i8 {
  %0 = llvm.mlir.zero : i8
  llvm.return %0 : i8
}

// -----

// expected-error @below {{'llvm.mlir.alias' op expects type to be a valid element type for an LLVM global alias}}
llvm.mlir.alias @a : !llvm.label {
  llvm.return
}

// -----

// expected-error @below {{'llvm.mlir.alias' op 'common' linkage not supported in aliases, available options: private, internal, linkonce, weak, linkonce_odr, weak_odr, external or available_externally}}
llvm.mlir.alias common @a : i8 {
  llvm.return
}

// -----

// expected-error @below {{'llvm.mlir.alias' op initializer region must always return a pointer}}
llvm.mlir.alias @a : i8 {
  llvm.return
}

// -----

llvm.mlir.alias @a : i8 {
  // expected-error @below {{ops with side effects are not allowed in alias initializers}}
  %0 = llvm.call_intrinsic "llvm.stacksave"() : () -> !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{'llvm.mlir.ifunc' op 'available_externally' linkage not supported in ifuncs, available options: private, internal, linkonce, weak, linkonce_odr, weak_odr, or external linkage}}
llvm.mlir.ifunc available_externally @i : !llvm.func<void ()>, !llvm.ptr @i

// -----

// expected-error @below {{'llvm.mlir.ifunc' op must have a function resolver}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @i

// -----

llvm.func @r() -> !llvm.ptr
// expected-error @below {{'llvm.mlir.ifunc' op resolver must be a definition}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @r

// -----

llvm.func @r() {
  llvm.return
}
// expected-error @below {{'llvm.mlir.ifunc' op resolver must return a pointer}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @r

// -----

llvm.func @r() -> !llvm.ptr {
  llvm.unreachable
}
// expected-error @below {{'llvm.mlir.ifunc' op resolver has incorrect type}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr<1> @r

// -----

llvm.comdat @c {
  // expected-error @below {{only comdat selector symbols can appear in a comdat region}}
  llvm.func @f()
}

// -----

// expected-error @below {{'llvm.mlir.addressof' op must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func' or 'llvm.mlir.ifunc'}}
llvm.mlir.addressof @absent : !llvm.ptr

// -----

llvm.mlir.global @g() {addr_space = 1 : i32} : i8
// expected-error @below {{'llvm.mlir.addressof' op pointer address space must match address space of the referenced global or alias}}
llvm.mlir.addressof @g : !llvm.ptr

// -----

llvm.mlir.alias @a : i8 {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// expected-error @below {{'llvm.mlir.addressof' op pointer address space must match address space of the referenced global or alias}}
llvm.mlir.addressof @a : !llvm.ptr<4>

// -----

// expected-error @below {{'llvm.dso_local_equivalent' op must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'}}
llvm.dso_local_equivalent @absent : !llvm.ptr

// -----

llvm.mlir.global @g() : i8
llvm.mlir.alias @a : i8 {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// expected-error @below {{'llvm.dso_local_equivalent' op must reference an alias to a function}}
llvm.dso_local_equivalent @a : !llvm.ptr

// -----

llvm.func extern_weak @f()
// expected-error @below {{'llvm.dso_local_equivalent' op target function with 'extern_weak' linkage not allowed}}
llvm.dso_local_equivalent @f : !llvm.ptr

// -----

// expected-error @below {{data element must be symbol or #llvm.zero}}
llvm.mlir.global_ctors ctors = [], priorities = [], data = [0]

// -----

// expected-error @below {{ctors, priorities, and data must have the same number of elements}}
llvm.mlir.global_ctors ctors = [], priorities = [1 : i32], data = []

// -----

// expected-error @below {{dtors, priorities, and data must have the same number of elements}}
llvm.mlir.global_dtors dtors = [@f], priorities = [], data = []

// -----

// expected-error @below {{'llvm.mlir.global_ctors' op 'absent' does not reference a valid LLVM function}}
llvm.mlir.global_ctors ctors = [@absent], priorities = [1 : i32], data = [#llvm.zero]

// -----

llvm.func @f()
// expected-error @below {{'llvm.mlir.global_dtors' op 'f' does not have a definition}}
llvm.mlir.global_dtors dtors = [@f], priorities = [1 : i32], data = [#llvm.zero]

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.linker_options' op must appear at the module level}}
  llvm.linker_options []
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.module_flags' op must appear at the module level}}
  llvm.module_flags []
  llvm.return
}

// -----

// expected-error @below {{'llvm.module_flags' op expected a module flag attribute}}
llvm.module_flags ["flag"]

// -----

llvm.mlir.global @asserted() : i1 {
  %holds = llvm.mlir.constant(true) : i1
  // expected-error @below {{ops with side effects not allowed in global initializers}}
  cf.assert %holds, "holds"
  llvm.return %holds : i1
}
