// flags: --allow-unregistered-dialect --mlir-print-debuginfo
#file = #llvm.di_file<"grid.f90" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #file, producer = "fc", isOptimized = true, emissionKind = LineTablesOnly, nameTableKind = GNU, splitDebugFilename = "grid.dwo">
#real = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "real", sizeInBits = 32, encoding = DW_ATE_float>
#load = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_plus_uconst(24), DW_OP_deref]>
#module = #llvm.di_module<file = #file, scope = #unit, name = "grids", configMacros = "-DN=4", includePath = "/inc", apinotes = "notes", line = 2, isDecl = true>
#space = #llvm.di_namespace<name = "inner", scope = #module, exportSymbols = true>
#global = #llvm.di_global_variable<scope = #space, name = "n", linkageName = "_n", file = #file, line = 3, type = #real, isLocalToUnit = true, isDefined = true, alignInBits = 64>
#range = #llvm.di_subrange<count = 4 : i64, lowerBound = #global, upperBound = #load, stride = 1 : i64>
#generic = #llvm.di_generic_subrange<count = #load, lowerBound = #load, upperBound = #load, stride = #load>
#self = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#link = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "next", baseType = #self, sizeInBits = 64, alignInBits = 8, offsetInBits = 128, dwarfAddressSpace = 0, extraData = #real>
#cell = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "cell", file = #file, line = 5, scope = #link, baseType = #real, flags = "Public|Vector", sizeInBits = 256, alignInBits = 32, dataLocation = #load, rank = <>, allocated = #load, associated = <[DW_OP_lit0]>, elements = #link, #range, #generic>
#text = #llvm.di_string_type<tag = DW_TAG_string_type, name = "text", sizeInBits = 80, alignInBits = 8, stringLength = #global, stringLengthExp = #load, stringLocationExp = #load, encoding = DW_ATE_ASCII>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #llvm.di_null_type, #cell, #text>
#import = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #file, entity = #module, file = #file, line = 8, name = "g", elements = #global>
#step = #llvm.di_subprogram<recId = distinct[2]<>, id = distinct[3]<>, compileUnit = #unit, scope = #cell, name = "step", linkageName = "step_", file = #file, line = 10, scopeLine = 11, subprogramFlags = "Definition|Pure", type = #signature, retainedNodes = #import>
#block = #llvm.di_lexical_block<scope = #step, file = #file, line = 12, column = 3>
#part = #llvm.di_lexical_block_file<scope = #block, file = #file, discriminator = 0>
#local = #llvm.di_local_variable<scope = #part, name = "x", file = #file, line = 13, arg = 1, alignInBits = 16, type = #real, flags = Artificial>

llvm.mlir.global @n() {dbg_exprs = [#llvm.di_global_variable_expression<var = #global, expr = <>>, #llvm.di_global_variable_expression<var = #global>]} : f32
llvm.func @step(%x: f32) {
  llvm.intr.dbg.value #local #llvm.di_expression<[DW_OP_LLVM_convert(32, DW_ATE_signed), DW_OP_LLVM_convert(8, 8), DW_OP_LLVM_convert(5, 200), DW_OP_constu(18446744073709551615)]> = %x : f32
  llvm.intr.dbg.label #llvm.di_label<scope = #block, name = "again", file = #file, line = 14>
  llvm.call @step(%x) : (f32) -> () loc("grid.f90":15:1)
  llvm.return
} loc(fused<#step>["grid.f90":10:1])

"test.rest"() {
  a = #llvm.di_common_block<scope = #step, decl = #global, name = "shared", file = #file, line = 1>,
  b = #llvm.di_subprogram<annotations = #llvm.di_annotation<name = "k", value = "v">>,
  c = [#llvm.di_subrange<>, #llvm.di_module<>, #llvm.di_subroutine_type<>, #llvm.di_derived_type<>, #llvm.di_composite_type<>],
  d = #llvm.di_string_type<name = "", stringLength = #local>
} : () -> ()
