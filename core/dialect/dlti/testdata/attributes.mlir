// flags: --allow-unregistered-dialect
"test.entries"() {a = #dlti.dl_entry<"width", 3 : i8>, b = #dlti.dl_entry<vector<2xf32>, [unit]>, c = #dlti.dl_entry<"", affine_map<(d0) -> (d0)>>} : () -> ()
"test.lists"() {a = #dlti.dl_spec<>, b = #dlti.map<>, dlti.map = #dlti.map<i8 = #dlti.map<"x\0A" = true>, #dlti.dl_entry<"k", "v">>} : () -> ()
"test.alignment"() {a = #dlti.function_pointer_alignment<32, function_dependent = true>} : () -> ()
"test.system"() {dlti.target_system_spec = #dlti.target_system_spec<"host" = #dlti.target_device_spec<"cores" = 8, "name" = "big">, #dlti.dl_entry<"card", #dlti.target_device_spec<#dlti.dl_entry<"lanes", 64>>>>} : () -> ()

// Only the layout of a scope is looked into.
"test.other"() {dlti.dl_spec = #dlti.dl_spec<index = "wide", "dlti.unheard_of" = 1>} : () -> ()

// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  index = 32, i64 = dense<[32, 64]> : vector<2xi64>, f16 = dense<16> : tensor<1xi64>,
  "dlti.endianness" = "big", "dlti.alloca_memory_space" = 5 : ui32, "dlti.default_memory_space" = 1 : ui32,
  "dlti.global_memory_space" = 1 : ui32, "dlti.program_memory_space" = 0 : ui32, "dlti.mangling_mode" = "e",
  "dlti.stack_alignment" = 128, "dlti.legal_int_widths" = array<i32: 8, 32>,
  "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<8, function_dependent = false>,
  "plain" = 1, "unknown.key" = 2, "shape.unused" = 3>} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big", bf16 = dense<8> : vector<1xi64>, "more" = 4>} {}
}
