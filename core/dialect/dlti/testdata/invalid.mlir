// expected-error @below {{expected a type or a quoted string}}
module attributes {test.attr = #dlti.dl_entry<1, 2>} {}

// -----

// expected-error @below {{invalid kind of attribute specified}}
module attributes {test.attr = #dlti.dl_spec<1>} {}

// -----

// expected-error @below {{expected '='}}
module attributes {test.attr = #dlti.dl_spec<"a" 1>} {}

// -----

// expected-error @below {{repeated DLTI key: i8}}
module attributes {test.attr = #dlti.dl_spec<i8 = 1, i8 = 2>} {}

// -----

// expected-error @below {{empty string as DLTI key is not allowed}}
module attributes {test.attr = #dlti.map<"" = 1>} {}

// -----

// expected-error @below {{repeated DLTI key: "a"}}
module attributes {test.attr = #dlti.map<"a" = 1, #dlti.dl_entry<"a", 1>>} {}

// -----

// expected-error @below {{no DLTI entries provided}}
module attributes {test.attr = #dlti.target_device_spec<>} {}

// -----

// expected-error @below {{invalid kind of attribute specified}}
module attributes {test.attr = #dlti.target_device_spec<i8 = 1>} {}

// -----

// expected-error @below {{type as DLTI key is not allowed}}
module attributes {test.attr = #dlti.target_device_spec<#dlti.dl_entry<i8, 1>>} {}

// -----

// expected-error @below {{no DLTI entries provided}}
module attributes {test.attr = #dlti.target_system_spec<>} {}

// -----

// expected-error @below {{non-string key of DLTI system spec}}
module attributes {test.attr = #dlti.target_system_spec<#dlti.dl_entry<i8, 1>>} {}

// -----

// expected-error @below {{value associated with key "cpu" is not a DLTI device spec}}
module attributes {test.attr = #dlti.target_system_spec<"cpu" = #dlti.map<"a" = 1>>} {}

// -----

// expected-error @below {{repeated device ID in dlti.target_system_spec: "cpu"}}
module attributes {test.attr = #dlti.target_system_spec<"cpu" = #dlti.target_device_spec<"a" = 1>, "cpu" = #dlti.target_device_spec<"b" = 1>>} {}

// -----

// expected-error @below {{attribute 'dlti.layout' not supported by dialect}}
module attributes {dlti.layout} {}

// -----

// expected-error @below {{'dlti.dl_spec' is expected to be a #dlti.dl_spec attribute}}
module attributes {dlti.dl_spec = #dlti.map<>} {}

// -----

// expected-error @below {{'dlti.map' is expected to be a #dlti.map attribute}}
module attributes {dlti.map = #dlti.dl_spec<>} {}

// -----

// expected-error @below {{'dlti.target_system_spec' is expected to be a #dlti.target_system_spec attribute}}
module attributes {dlti.target_system_spec = 1} {}

// -----

// expected-error @below {{expected integer attribute in the data layout entry for 'index'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = "wide">} {}

// -----

// expected-error @below {{expected a dense i64 elements attribute in the data layout entry #dlti.dl_entry<i8, dense<8> : vector<1xi32>>}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<1xi32>>} {}

// -----

// expected-error @below {{expected 1 or 2 elements in the data layout entry #dlti.dl_entry<f32, dense<8> : vector<3xi64>>}}
module attributes {dlti.dl_spec = #dlti.dl_spec<f32 = dense<8> : vector<3xi64>>} {}

// -----

// expected-error @below {{preferred alignment is expected to be greater than or equal to the abi alignment in data layout entry #dlti.dl_entry<i8, dense<[16, 8]> : vector<2xi64>>}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<[16, 8]> : vector<2xi64>>} {}

// -----

// expected-error @below {{unexpected data layout for a built-in type}}
module attributes {dlti.dl_spec = #dlti.dl_spec<vector<2xi8> = 8>} {}

// -----

// expected-error @below {{data layout specified for a type that does not support it}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!gpu.async.token = 8>} {}

// -----

// expected-error @below {{'dlti.endianness' data layout entry is expected to be either 'big' or 'little'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {}

// -----

// expected-error @below {{unknown data layout entry name: dlti.colour}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.colour" = 1>} {}

// -----

// expected-error @below {{the 'builtin' dialect does not support identifier data layout entries}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"builtin.key" = 1>} {}

// -----

// expected-error @below {{the 'gpu' dialect does not support identifier data layout entries}}
gpu.module @kernels attributes {dlti.dl_spec = #dlti.dl_spec<"gpu.key" = 1>} {}

// -----

// expected-note @below {{enclosing op with data layout}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  // expected-error @below {{data layout does not combine with layouts of enclosing ops}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little">} {}
}

// -----

// expected-note @below {{enclosing op with data layout}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"key" = 1>} {
  // expected-error @below {{data layout does not combine with layouts of enclosing ops}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<"key" = 2>} {}
}
