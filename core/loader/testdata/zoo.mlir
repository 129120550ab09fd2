module {
  zoo.tour @daily(%arg0: !zoo.animal<legs = 4>, %arg1: i32, %arg2: !zoo.herd<<legs = 2, name = "emu">, 3, 4>, %arg3: !zoo.pond<3 x !llvm.ptr>) {
    %0 = zoo.feed %arg0[%arg2, %arg3] and %arg1 on <hay|fish> times 2 gently : <legs = 4>, (!zoo.herd<<legs = 2, name = "emu">, 3, 4>, !zoo.pond<3 x !llvm.ptr>)
    %1 = zoo.pen [1, (2 -> 3)] {
    } -> f32
    zoo.walk ^bb1(%1) : (f32)
  ^bb1(%2: f32):  // pred: ^bb0
    zoo.leave
  }
}
