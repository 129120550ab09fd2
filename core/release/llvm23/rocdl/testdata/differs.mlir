// flags: --llvm=23
// mlir-opt has these rules for a target, but does not apply them when it parses one.

// expected-error @below {{The optimization level must be a number between 0 and 3.}}
func.func private @f() attributes {a = #rocdl.target<O = 4>}

// -----

// expected-error @below {{The optimization level must be a number between 0 and 3.}}
func.func private @f() attributes {a = #rocdl.target<O = -1>}

// -----

// expected-error @below {{The target triple cannot be empty.}}
func.func private @f() attributes {a = #rocdl.target<triple = "">}

// -----

// expected-error @below {{The target chip cannot be empty.}}
func.func private @f() attributes {a = #rocdl.target<chip = "">}

// -----

// expected-error @below {{Invalid ABI version, it must be `400`, `500` or '600'.}}
func.func private @f() attributes {a = #rocdl.target<abi = "300">}

// -----

// expected-error @below {{All the elements in the `link` array must be strings.}}
func.func private @f() attributes {a = #rocdl.target<link = ["a.bc", 1]>}
