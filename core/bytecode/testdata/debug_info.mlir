#file = #llvm.di_file<"a.c" in "/src">
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc",
                              isOptimized = true, emissionKind = Full, nameTableKind = None>
#pointer = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #int, sizeInBits = 64, alignInBits = 32,
                                 offsetInBits = 8, dwarfAddressSpace = 0>
#expression = #llvm.di_expression<[DW_OP_deref, DW_OP_LLVM_fragment(0, 16)]>
#array = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_array_type, name = "row", file = #file, line = 2,
                                 baseType = #int, flags = Vector, sizeInBits = 128, rank = #expression,
                                 elements = #llvm.di_subrange<count = 4 : i64, stride = 1 : i64>>
#space = #llvm.di_namespace<name = "ns", exportSymbols = true>
#import = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #file, entity = #space, line = 3>
#function = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #space, name = "f", linkageName = "_f",
                                file = #file, line = 4, scopeLine = 5, subprogramFlags = "Definition|Optimized",
                                type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #llvm.di_null_type, #pointer>>
#block = #llvm.di_lexical_block<scope = #function, file = #file, line = 6, column = 7>
#global = #llvm.di_global_variable<scope = #unit, name = "g", file = #file, line = 8, type = #array, isDefined = true>
module attributes {t.info = [
  #import,
  #llvm.di_local_variable<scope = #block, name = "x", line = 9, arg = 1, alignInBits = 16, type = #int, flags = Artificial>,
  #llvm.di_label<scope = #llvm.di_lexical_block_file<scope = #block, discriminator = 10>, name = "out", line = 11>,
  #llvm.di_global_variable_expression<var = #global, expr = <>>,
  #llvm.loop_annotation<unroll = <count = 2 : i32>, mustProgress = true, startLoc = loc(fused<#block>["a.c":1:1])>
]} {
}
