!texture = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
!sampled = !spirv.sampled_image<!texture>
!storage = !spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NoSampler, Unknown>
func.func @images(%s: !sampled, %t: !texture, %w: !storage, %at: vector<2xf32>, %n: vector<2xi32>, %f: f32) {
  %0 = spirv.Image %s : !sampled
  %1 = spirv.ImageQuerySize %w : !storage -> vector<3xi32>
  %2 = spirv.ImageDrefGather %s, %at, %f : !sampled, vector<2xf32>, f32 -> vector<4xf32>
  %3 = spirv.ImageDrefGather %s, %at, %f ["NonPrivateTexel"] : !sampled, vector<2xf32>, f32 -> vector<4xf32>
  %4 = spirv.ImageFetch %t, %n : !texture, vector<2xi32> -> vector<4xf32>
  %5 = spirv.ImageRead %w, %n : !storage, vector<2xi32> -> vector<4xf32>
  %6 = spirv.ImageSampleImplicitLod %s, %at ["Bias|Nontemporal"], %f : !sampled, vector<2xf32>, f32 -> vector<4xf32>
  %7 = spirv.ImageSampleExplicitLod %s, %at ["Lod"], %f : !sampled, vector<2xf32>, f32 -> vector<4xf32>
  %8 = spirv.ImageSampleExplicitLod %s, %at ["Grad"], %at, %at : !sampled, vector<2xf32>, vector<2xf32>, vector<2xf32> -> vector<4xf32>
  %9 = spirv.ImageSampleProjDrefImplicitLod %s, %at, %f : !sampled, vector<2xf32>, f32 -> f32
  spirv.ImageWrite %w, %n, %f : !storage, vector<2xi32>, f32
  return
}
