func.func @f(%a: !spirv.image<f32, SubpassData, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) {
  // expected-error @+1 {{must be 1D, 2D, 3D, Buffer}}
  %r = spirv.ImageQuerySize %a : !spirv.image<f32, SubpassData, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown> -> i32
  return
}

// -----

func.func @f(%a: !spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) {
  // expected-error @+1 {{either an MS of 1}}
  %r = spirv.ImageQuerySize %a : !spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown> -> i32
  return
}

// -----

func.func @f(%a: !spirv.image<f32, Rect, NoDepth, Arrayed, SingleSampled, NeedSampler, Unknown>) {
  // expected-error @+1 {{to have 3 component(s), but found 1}}
  %r = spirv.ImageQuerySize %a : !spirv.image<f32, Rect, NoDepth, Arrayed, SingleSampled, NeedSampler, Unknown> -> i32
  return
}

// -----

func.func @f(%a: !spirv.sampled_image<!spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: f32) {
  // expected-error @+1 {{should encode what operands follow}}
  %r = spirv.ImageDrefGather %a, %b, %b, %b : !spirv.sampled_image<!spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32, f32 -> vector<4xf32>
  return
}

// -----

func.func @f(%a: !spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %b: i32) {
  // expected-error @+1 {{Lod is only valid with explicit-lod}}
  %r = spirv.ImageFetch %a, %b ["Lod"], %b : !spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32, i32 -> vector<4xf32>
  return
}

// -----

func.func @f(%a: !spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, %b: f32) {
  // expected-error @+1 {{Bias is only valid with implicit-lod}}
  %r = spirv.ImageRead %a, %b ["Bias"], %b : !spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, f32, f32 -> f32
  return
}

// -----

func.func @f(%a: !spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, %b: f32) {
  // expected-error @+1 {{Grad is only valid with explicit-lod}}
  spirv.ImageWrite %a, %b, %b ["Grad"] : !spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, f32, f32
  return
}

// -----

func.func @f(%a: !spirv.sampled_image<!spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: f32) {
  // expected-error @+1 {{too many image operand arguments}}
  %r = spirv.ImageSampleProjDrefImplicitLod %a, %b, %b ["None"], %b : !spirv.sampled_image<!spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32, f32 -> f32
  return
}

// -----

func.func @f(%a: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<2xf32>, %c: f32) {
  // expected-error @+1 {{Bias operand requires 1 argument}}
  %r = spirv.ImageSampleImplicitLod %a, %b ["Bias"] : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32> -> vector<4xf32>
  return
}

// -----

func.func @f(%a: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<2xf32>, %c: i8) {
  // expected-error @+1 {{Bias must be a floating-point}}
  %r = spirv.ImageSampleImplicitLod %a, %b ["Bias"], %c : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, i8 -> vector<4xf32>
  return
}

// -----

func.func @f(%a: !spirv.sampled_image<!spirv.image<f32, Rect, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<2xf32>, %c: f32) {
  // expected-error @+1 {{Bias must only be used with an image type that has a dim}}
  %r = spirv.ImageSampleImplicitLod %a, %b ["Bias"], %c : !spirv.sampled_image<!spirv.image<f32, Rect, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> vector<4xf32>
  return
}

// -----

func.func @f(%a: !spirv.sampled_image<!spirv.image<f32, Rect, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<2xf32>, %c: f32) {
  // expected-error @+1 {{invalid image_operands attribute specification: "Blur"}}
  %r = spirv.ImageSampleImplicitLod %a, %b ["Blur"] : !spirv.sampled_image<!spirv.image<f32, Rect, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32> -> vector<4xf32>
  return
}

// -----

func.func @f(%a: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<2xf32>, %c: f32) {
  // expected-error @+1 {{both the Lod and Grad bits}}
  %r = spirv.ImageSampleExplicitLod %a, %b ["Lod|Grad"], %c : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> vector<4xf32>
  return
}

// -----

func.func @f(%a: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<2xf32>, %c: i8) {
  // expected-error @+1 {{for sampling operations, Lod must be}}
  %r = spirv.ImageSampleExplicitLod %a, %b ["Lod"], %c : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, i8 -> vector<4xf32>
  return
}

// -----

func.func @f(%a: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<2xf32>, %c: vector<2xf32>) {
  // expected-error @+1 {{Grad operand requires 2 arguments}}
  %r = spirv.ImageSampleExplicitLod %a, %b ["Grad"], %c : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, vector<2xf32> -> vector<4xf32>
  return
}

// -----

func.func @f(%a: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<2xf32>, %c: i8) {
  // expected-error @+1 {{must be a scalar or vector of floating}}
  %r = spirv.ImageSampleExplicitLod %a, %b ["Grad"], %c, %c : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, i8, i8 -> vector<4xf32>
  return
}

// -----

func.func @f(%a: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<2xf32>, %c: f32) {
  // expected-error @+1 {{number of components of each Grad argument}}
  %r = spirv.ImageSampleExplicitLod %a, %b ["Grad"], %c, %c : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32, f32 -> vector<4xf32>
  return
}

// -----

func.func @f(%a: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<2xf32>, %c: vector<2xi8>) {
  // expected-error @+1 {{must be a vector of floating}}
  %r = spirv.ImageSampleExplicitLod %a, %b ["Grad"], %c, %c : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, vector<2xi8>, vector<2xi8> -> vector<4xf32>
  return
}
