// flags: --allow-unregistered-dialect
"test.simple"() : () -> (!llvm.void, !llvm.token, !llvm.label, !llvm.metadata, !llvm.ppc_fp128, !llvm.x86_amx, !llvm.ptr, !llvm.ptr<0>, !llvm.ptr<7>)
"test.arrays"() : () -> (!llvm.array<0 x i1>, !llvm.array<3 x !llvm.array<5 x ptr<1>>>, !llvm.array<18446744073709551615 x vector<[2]xf16>>, !llvm.array<2 x ppc_fp128>, !llvm.array<2 x x86_amx>)
"test.functions"() : () -> (!llvm.func<void ()>, !llvm.func<void (struct<"o", opaque>)>, !llvm.func<i8 (...)>, !llvm.func<token (metadata, label, ptr, ...)>, !llvm.func<struct<()> (array<1 x i8>)>)
"test.targets"() : () -> (!llvm.target<"a">, !llvm.target<"b", i8, ptr>, !llvm.target<"c", 1, 4294967295>, !llvm.target<"d", void, 0>, !llvm.array<1 x target<"e", index>>)
"test.literal"() : () -> (!llvm.struct<()>, !llvm.struct<packed ()>, !llvm.struct<packed (i8, !llvm.struct<(ptr, f80)>)>)

// A type that LLVM IR lacks keeps the prefixes of the types around it.
"test.foreign"() : () -> (!llvm.struct<(array<2 x ui8>, ptr)>, !llvm.array<1 x struct<(memref<2xf32>)>>, !llvm.struct<(struct<(vector<2x2xf32>)>)>)

// -----
"test.named"() : () -> (!llvm.struct<"pair", (i32, f32)>, !llvm.struct<"tight", packed (i8, i64)>, !llvm.struct<"hidden", opaque>, !llvm.struct<"none", ()>, !llvm.struct<"", (i1)>, !llvm.struct<"q\22\0A", (i1)>)
"test.again"() : () -> (!llvm.struct<"pair", (i32, f32)>, !llvm.struct<(struct<"hidden", opaque>)>)

// -----
"test.recursive"() : () -> !llvm.struct<"list", (i32, array<0 x struct<"list">>)>
"test.mutual"() : () -> !llvm.struct<"even", (struct<"odd", (struct<"even">)>, struct<"odd", (struct<"even">)>)>
"test.mutual"() : () -> !llvm.struct<"odd", (struct<"even", (struct<"odd">, struct<"odd">)>)>
