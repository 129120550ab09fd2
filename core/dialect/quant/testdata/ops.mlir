func.func private @storage(!quant.any<i8>, !quant.any<u4<1:14>:bf16>, !quant.any<i32<-5:5>>, !quant.any<u32:f64>)
func.func private @calibrated(!quant.calibrated<f32<-0.25:1.5e3>>, !quant.calibrated<f16<0.1:0.30000000000000004>>)
func.func private @per_tensor(!quant.uniform<i8:f32, 0.5>, !quant.uniform<u8<1:255>:f16, 0.1:128>, !quant.uniform<i2:f8E4M3FN, 448.0:-1>)
func.func private @per_axis(!quant.uniform<i8:f32:1, {0.5, 0.25:3}>, !quant.uniform<u16:f64:0, {{1.0:1}, {2.0}}>)
func.func private @sub_channel(
  !quant.uniform<i4:f16:{0:2, 1:4}, {{0.1:-8, 0.2}, {0.3:7, 0.4:1}}>,
  !quant.uniform<u8:f32:{}, {1.0:200}>,
  !quant.uniform<i8<-127:127>:bf16:{2:1}, {{{1.0, 1.0}}, {{1.0, 1.0}}}>)

// -----

!scalar = !quant.uniform<i8:f32, 0.125:-3>
!axis = !quant.uniform<u8:f16:1, {1.0, 2.0:4, 3.0}>
!blocks = !quant.uniform<i4:f32:{1:2}, {{0.5, 0.25}}>

func.func @scalars(%x: f32) -> f32 {
  %q = quant.qcast %x : f32 to !scalar
  %bits = quant.scast %q : !scalar to i8
  %again = quant.scast %bits : i8 to !scalar
  %y = quant.dcast %again : !scalar to f32
  return %y : f32
}

func.func @tensors(%a: tensor<?x3xf16>, %b: tensor<*xf16>, %c: tensor<5x4x!blocks>, %d: tensor<5x?xi4>) {
  %0 = quant.qcast %a : tensor<?x3xf16> to tensor<?x3x!axis>
  %1 = quant.qcast %b : tensor<*xf16> to tensor<*x!axis>
  %2 = quant.dcast %c : tensor<5x4x!blocks> to tensor<5x4xf32>
  %3 = quant.scast %d : tensor<5x?xi4> to tensor<5x?x!blocks>
  return
}
