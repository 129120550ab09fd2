// expected-error @+1 {{'builtin.module' op can only contain attributes with dialect-prefixed names, found: 'plain'}}
module attributes {plain = 1} {
}

// -----

// expected-error @+3 {{'builtin.module' op expects at most one data layout attribute}}
// expected-note @+2 {{'a.layout' is a data layout attribute}}
// expected-note @+1 {{'b.layout' is a data layout attribute}}
module attributes {a.layout = #dlti.dl_spec<>, b.layout = #dlti.dl_spec<>} {
}

// -----

// expected-error @+1 {{'builtin.module' op visibility expected to be one of ["public", "private", "nested"], but got "secret"}}
module @m attributes {sym_visibility = "secret"} {
}

// -----

// expected-error @+1 {{'builtin.unrealized_conversion_cast' op expected at least one result for cast operation}}
"builtin.unrealized_conversion_cast"() : () -> ()
