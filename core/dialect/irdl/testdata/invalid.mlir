// expected-error @below {{'irdl.dialect' op invalid dialect name}}
irdl.dialect @"a.b"

// -----

// expected-error @below {{name of dialect should not contain uppercase letters}}
irdl.dialect @Big

// -----

irdl.dialect @d {
  // expected-error @below {{name of type should not contain leading or double underscores}}
  irdl.type @_x
}

// -----

irdl.dialect @d {
  // expected-error @below {{name of attribute is empty}}
  irdl.attribute @"#"
}

// -----

irdl.dialect @d {
  // expected-error @below {{name of operation must contain only lowercase letters, digits and underscores}}
  irdl.operation @"a.b"
}

// -----

irdl.dialect @d {
  // expected-error @below {{failed to verify AtMostOneChildOf trait: the operation contains at least two operations of type irdl.operands}}
  irdl.operation @x {
    %0 = irdl.any
    irdl.operands()
    irdl.operands()
  }
}

// -----

irdl.dialect @d {
  // expected-error @below {{'irdl.operation' op contains a value named 'a' for both its operands and results}}
  irdl.operation @x {
    %0 = irdl.any
    irdl.operands(a: %0)
    irdl.results(a: %0)
  }
}

// -----

irdl.dialect @d {
  irdl.operation @x {
    %0 = irdl.any
    // expected-error @below {{'irdl.operands' op name of operand #1 is a duplicate of the name of operand #0}}
    irdl.operands(a: %0, a: %0)
  }
}

// -----

irdl.dialect @d {
  irdl.operation @x {
    %0 = irdl.any
    // expected-error @below {{name of result #0 should not contain leading or double underscores}}
    irdl.results(a__b: %0)
  }
}

// -----

irdl.dialect @d {
  irdl.type @x {
    %0 = irdl.any
    // expected-error @below {{name of parameter #0 should not contain uppercase letters}}
    irdl.parameters(A: %0)
  }
}

// -----

irdl.dialect @d {
  irdl.operation @x {
    %0 = irdl.any
    // expected-error @below {{'irdl.regions' op the number of regions and their names must be the same, but got 0 and 1 respectively}}
    "irdl.regions"() <{names = ["a"]}> : () -> ()
  }
}

// -----

irdl.dialect @d {
  irdl.operation @x {
    %0 = irdl.any
    // expected-error @below {{'irdl.operands' op the number of operands and their variadicities must be the same, but got 1 and 0 respectively}}
    "irdl.operands"(%0) <{names = ["a"], variadicity = #irdl<variadicity_array[]>}> : (!irdl.attribute) -> ()
  }
}

// -----

irdl.dialect @d {
  irdl.operation @x {
    %0 = irdl.any
    // expected-error @below {{'irdl.attributes' op the number of attribute names and their constraints must be the same but got 1 and 0 respectively}}
    "irdl.attributes"() <{attributeValueNames = ["a"]}> : () -> ()
  }
}

// -----

irdl.dialect @d {
  irdl.operation @x {
    %0 = irdl.any
    // expected-error @below {{'irdl.base' op the base type or attribute should be specified by either a name or a reference}}
    %1 = irdl.base @d::@x "!a"
  }
}

// -----

irdl.dialect @d {
  irdl.operation @x {
    %0 = irdl.any
    // expected-error @below {{'irdl.base' op the base type or attribute name should start with '!' or '#'}}
    %1 = irdl.base "builtin.integer"
  }
}

// -----

irdl.dialect @d {
  irdl.operation @x {
    %0 = irdl.any
    // expected-error @below {{'irdl.base' op symbol '@x' not found}}
    %1 = irdl.base @x
  }
}

// -----

irdl.dialect @d {
  irdl.operation @x {
    %0 = irdl.any
    // expected-error @below {{'irdl.parametric' op symbol '@d::@x' does not refer to a type or attribute definition (refers to 'irdl.operation')}}
    %1 = irdl.parametric @d::@x<%0>
  }
}

// -----

irdl.dialect @d {
  irdl.operation @x {
    %0 = irdl.any
    // expected-error @below {{'irdl.region' op the number of blocks is expected to be >= 1 but got 0}}
    %1 = irdl.region with size 0
  }
}
