// expected-error @below {{unexpected type, expected keyword}}
module attributes {test.type = !llvm.i32} {}

// -----

// expected-error @below {{unknown LLVM type: vec}}
module attributes {test.type = !llvm.vec<4 x i8>} {}

// -----

// expected-error @below {{invalid array element type: '!llvm.void'}}
module attributes {test.type = !llvm.array<2 x void>} {}

// -----

// expected-error @below {{unknown LLVM type: what}}
module attributes {test.type = !llvm.array<2 x what>} {}

// -----

// expected-error @below {{invalid function result type: '!llvm.label'}}
module attributes {test.type = !llvm.func<label ()>} {}

// -----

// expected-error @below {{invalid function argument type: '!llvm.void'}}
module attributes {test.type = !llvm.func<void (void)>} {}

// -----

// expected-error @below {{expected integer value}}
// expected-error @below {{failed to parse LLVMPointerType parameter 'addressSpace' which is to be a `unsigned`}}
module attributes {test.type = !llvm.ptr<>} {}

// -----

// expected-error @below {{expected valid keyword}}
// expected-error @below {{expected a parameter name in struct}}
module attributes {test.attr = #llvm.di_label<>} {}

// -----

// expected-error @below {{expected ')'}}
module attributes {test.type = !llvm.func<void (..., i8)>} {}

// -----

// expected-error @below {{invalid LLVM structure element type: '!llvm.token'}}
module attributes {test.type = !llvm.struct<(i8, token)>} {}

// -----

// expected-error @below {{invalid LLVM structure element type: '!llvm.metadata'}}
module attributes {test.type = !llvm.struct<"n", (metadata)>} {}

// -----

// expected-error @below {{only identified structs can be opaque}}
module attributes {test.type = !llvm.struct<opaque>} {}

// -----

// expected-error @below {{struct without a body only allowed in a recursive struct}}
module attributes {test.type = !llvm.struct<"n">} {}

// -----

// expected-error @below {{identifier already used for an enclosing struct}}
module attributes {test.type = !llvm.struct<"n", (struct<"n", ()>)>} {}

// -----

// expected-error @below {{identified type already used with a different body}}
module attributes {test.type = !llvm.struct<(struct<"n", (i8)>, struct<"n", packed (i8)>)>} {}

// -----

// expected-error @below {{identified type already used with a different body}}
module attributes {test.type = !llvm.struct<(struct<"n", opaque>, struct<"n", ()>)>} {}

// -----

// expected-error @below {{redeclaring defined struct as opaque}}
module attributes {test.type = !llvm.struct<(struct<"n", ()>, struct<"n", opaque>)>} {}

// -----

// expected-error @below {{failed to parse parameter list for target extension type}}
module attributes {test.type = !llvm.target<"t", 1, i8>} {}

// -----

// expected-error @below {{unknown LLVM type: what}}
// expected-error @below {{failed to parse parameter list for target extension type}}
module attributes {test.type = !llvm.target<"t", what>} {}

// -----

// expected-error @below {{id of an alias scope must be a StringAttr or a DistrinctAttr}}
module attributes {test.attr = #llvm.alias_scope<id = 1, domain = <id = "d">>} {}

// -----

// expected-error @below {{invalid kind of type specified: expected builtin.integer, but found 'f32'}}
module attributes {test.attr = #llvm.constant_range<f32, 0, 1>} {}

// -----

// expected-error @below {{expected ','}}
module attributes {test.attr = #llvm.constant_range<i8, 0>} {}

// -----

// expected-error @below {{target features can not be null or empty}}
module attributes {test.attr = #llvm.target_features<[""]>} {}

// -----

// expected-error @below {{target features must start with '+' or '-'}}
module attributes {test.attr = #llvm.target_features<["neon"]>} {}

// -----

// expected-error @below {{target features can not contain ','}}
module attributes {test.attr = #llvm.target_features<["+a,+b"]>} {}

// -----

// expected-error @below {{'CG Profile' key expects an array of '#llvm.cgprofile_entry'}}
module attributes {test.attr = #llvm.mlir.module_flag<min, "CG Profile", [1]>} {}

// -----

// expected-error @below {{'CG Profile' key expects an array of '#llvm.cgprofile_entry'}}
module attributes {test.attr = #llvm.mlir.module_flag<min, "CG Profile", 1>} {}

// -----

// expected-error @below {{'ProfileSummary' key expects a '#llvm.profile_summary' attribute}}
module attributes {test.attr = #llvm.mlir.module_flag<min, "ProfileSummary", "none">} {}

// -----

// expected-error @below {{only integer and string values are currently supported for unknown key '"ratio"'}}
module attributes {test.attr = #llvm.mlir.module_flag<min, "ratio", 0.5>} {}

// -----

// expected-error @below {{invalid debug info debug info tag name: DW_ATE_float}}
// expected-error @below {{failed to parse LLVM_DIDerivedTypeAttr parameter 'tag' which is to be a `unsigned`}}
module attributes {test.attr = #llvm.di_derived_type<tag = DW_ATE_float>} {}

// -----

// expected-error @below {{invalid debug info debug info encoding name: float}}
// expected-error @below {{failed to parse LLVM_DIBasicTypeAttr parameter 'encoding' which is to be a `unsigned`}}
module attributes {test.attr = #llvm.di_basic_type<name = "", encoding = float>} {}

// -----

// expected-error @below {{invalid debug info debug info calling convention name: DW_CC_none}}
// expected-error @below {{failed to parse LLVM_DISubroutineTypeAttr parameter 'callingConvention' which is to be a `unsigned`}}
module attributes {test.attr = #llvm.di_subroutine_type<callingConvention = DW_CC_none>} {}

// -----

// expected-error @below {{invalid debug info debug info language name: DW_LANG_none}}
// expected-error @below {{failed to parse LLVM_DICompileUnitAttr parameter 'sourceLanguage' which is to be a `unsigned`}}
module attributes {test.attr = #llvm.di_compile_unit<sourceLanguage = DW_LANG_none>} {}

// -----

// expected-error @below {{invalid debug info debug info operation encoding name: DW_OP_none}}
// expected-error @below {{failed to parse LLVM_DIExpressionElemAttr parameter 'opcode' which is to be a `unsigned`}}
// expected-error @below {{failed to parse LLVM_DIExpressionAttr parameter 'operations' which is to be a `::llvm::ArrayRef<DIExpressionElemAttr>`}}
module attributes {test.attr = #llvm.di_expression<[DW_OP_none]>} {}

// -----

// expected-error @below {{expected integer value}}
// expected-error @below {{expected integer operand}}
// expected-error @below {{failed to parse LLVM_DIExpressionAttr parameter 'operations' which is to be a `::llvm::ArrayRef<DIExpressionElemAttr>`}}
module attributes {test.attr = #llvm.di_expression<[DW_OP_constu(x)]>} {}

// -----

// expected-error @below {{encountered unknown attribute encoding "x"}}
// expected-error @below {{failed to parse LLVM_DIExpressionAttr parameter 'operations' which is to be a `::llvm::ArrayRef<DIExpressionElemAttr>`}}
module attributes {test.attr = #llvm.di_expression<[DW_OP_LLVM_convert(8, x)]>} {}

// -----

// expected-error @below {{invalid kind of attribute specified}}
// expected-error @below {{failed to parse LLVM_DILabelAttr parameter 'scope' which is to be a `DIScopeAttr`}}
module attributes {test.attr = #llvm.di_label<scope = #llvm.di_null_type>} {}

// -----

// expected-error @below {{invalid kind of attribute specified}}
// expected-error @below {{failed to parse LLVM_DIStringTypeAttr parameter 'stringLength' which is to be a `DIVariableAttr`}}
module attributes {test.attr = #llvm.di_string_type<name = "", stringLength = #llvm.di_null_type>} {}

// -----

// expected-error @below {{expected '<'}}
// expected-error @below {{failed to parse LLVM_TBAATypeDescriptorAttr parameter 'members'}}
module attributes {test.attr = #llvm.tbaa_type_desc<id = "a", members = {0}>} {}
