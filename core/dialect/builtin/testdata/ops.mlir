module @outer attributes {sym_visibility = "private", user.flag} {
  module {
  }
  builtin.module @"inner one" {
    %none = unrealized_conversion_cast to i32
    %two:2 = builtin.unrealized_conversion_cast %none, %none : i32, i32 to f32, index {user.flag}
  }
}

// -----

%wrapped = unrealized_conversion_cast to i1
