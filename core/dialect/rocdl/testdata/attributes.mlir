module attributes {test.targets = [#rocdl.target, #rocdl.target<abi = "400">,
    #rocdl.target<O = 3, triple = "amdgcn--", chip = "gfx1100", features = "+xnack", abi = "500", flags = {fast}, link = ["a.bc"]>]} {
  llvm.func @k() attributes {rocdl.kernel, rocdl.waves_per_eu = 2 : i32}
  "rocdl.not_registered"() : () -> ()
}

// -----

// The options of a target are not checked.
module attributes {test.target = #rocdl.target<O = 4, triple = "", chip = "", abi = "300", link = [1]>} {}
