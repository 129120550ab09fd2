wasmssa.func exported @f(%r: !wasmssa<local ref to i32>) {
  %i = wasmssa.const 1 : i32
  %l = wasmssa.const 2 : i64
  %f = wasmssa.const 0.5 : f32
  %d = wasmssa.const 1.5 : f64
  %0 = wasmssa.add %i %i : i32
  %1 = wasmssa.and %i %i : i32
  %2 = wasmssa.mul %i %i : i32
  %3 = wasmssa.or %i %i : i32
  %4 = wasmssa.sub %i %i : i32
  %5 = wasmssa.xor %i %i : i32
  %6 = wasmssa.div_si %i %i : i32
  %7 = wasmssa.div_ui %i %i : i32
  %8 = wasmssa.rem_si %i %i : i32
  %9 = wasmssa.rem_ui %i %i : i32
  %10 = wasmssa.copysign %f %f : f32
  %11 = wasmssa.div %f %f : f32
  %12 = wasmssa.max %f %f : f32
  %13 = wasmssa.min %f %f : f32
  %14 = wasmssa.eq %d %d : f64 -> i32
  %15 = wasmssa.ne %d %d : f64 -> i32
  %16 = wasmssa.ge %d %d : f64 -> i32
  %17 = wasmssa.gt %d %d : f64 -> i32
  %18 = wasmssa.le %d %d : f64 -> i32
  %19 = wasmssa.lt %d %d : f64 -> i32
  %20 = wasmssa.ge_si %l %l : i64 -> i32
  %21 = wasmssa.ge_ui %l %l : i64 -> i32
  %22 = wasmssa.gt_si %l %l : i64 -> i32
  %23 = wasmssa.gt_ui %l %l : i64 -> i32
  %24 = wasmssa.le_si %l %l : i64 -> i32
  %25 = wasmssa.le_ui %l %l : i64 -> i32
  %26 = wasmssa.lt_si %l %l : i64 -> i32
  %27 = wasmssa.lt_ui %l %l : i64 -> i32
  %28 = wasmssa.abs %f : f32
  %29 = wasmssa.ceil %f : f32
  %30 = wasmssa.floor %f : f32
  %31 = wasmssa.neg %f : f32
  %32 = wasmssa.sqrt %f : f32
  %33 = wasmssa.trunc %f : f32
  %34 = wasmssa.clz %l : i64
  %35 = wasmssa.ctz %l : i64
  %36 = wasmssa.popcnt %l : i64
  %37 = wasmssa.rotl %i by %i bits : i32
  %38 = wasmssa.rotr %i by %i bits : i32
  %39 = wasmssa.shl %i by %i bits : i32
  %40 = wasmssa.shr_s %i by %i bits : i32
  %41 = wasmssa.shr_u %i by %i bits : i32
  %42 = wasmssa.convert_s %i : i32 to f64
  %43 = wasmssa.convert_u %i : i32 to f64
  %44 = wasmssa.extend_i32_s %i to i64
  %45 = wasmssa.extend_i32_u %i to i64
  %46 = wasmssa.eqz %l : i64 -> i32
  %47 = wasmssa.demote %d : f64 to f32
  %48 = wasmssa.promote %f : f32 to f64
  %49 = wasmssa.wrap %l : i64 to i32
  %50 = wasmssa.extend 32 : i64 low bits from %l : i64
  %51 = wasmssa.reinterpret %i : i32 as f32
  %52 = wasmssa.local of type !wasmssa.funcref
  %53 = wasmssa.local_get %r : ref to i32
  %54 = wasmssa.local_tee %r : ref to i32 to %i : i32
  wasmssa.local_set %r : ref to i32 to %i : i32
  %56 = wasmssa.call @g(%i) : (i32) -> i64
  wasmssa.call @h : () -> ()
  %58 = wasmssa.global_get @anything : i128
  wasmssa.return
}

// -----

wasmssa.func @f(%r: !wasmssa<local ref to i32> {x.a}) -> (i32 {x.b}) attributes {x.c} {
  %c = wasmssa.local_get %r : ref to i32
  wasmssa.block(%c) : i32 : {
  ^bb0(%x: i32):
    wasmssa.loop : {
      wasmssa.branch_if %x to level 1 with args(%x : i32) else ^stay
    ^stay:
      wasmssa.if %x : {
        wasmssa.block_return
      } > ^joined
    ^joined:
      wasmssa.block_return
    } > ^done
  ^done:
    wasmssa.block_return %x : i32
  } > ^end
^end(%y: i32):
  wasmssa.return %y : i32
}

// -----

wasmssa.import_func "f" from "env" as @f {type = (i32) -> ()}
wasmssa.import_global "a" from "env" as @a : i32
wasmssa.import_global "b" "from" "env" as @b mutable : !wasmssa.externref
wasmssa.import_mem "m" from "env" as @m {limits = !wasmssa<limit[2:]>}
wasmssa.import_table "t" from "env" as @t {type = !wasmssa<tabletype !wasmssa.funcref [1:8]>}
wasmssa.memory exported @memory !wasmssa<limit[0: 65536]>
wasmssa.table @table !wasmssa<tabletype !wasmssa.externref [3:]>
wasmssa.global exported @g i32 mutable : {
  %0 = wasmssa.global_get @a : i32
  wasmssa.return %0 : i32
}
wasmssa.func @declared() -> f32
wasmssa.func exported private @hidden()
