// flags: --llvm=23

func.func private @buffer_oob_mode() attributes {cases = [
  #rocdl.buffer_oob_mode<any>,
  #rocdl.buffer_oob_mode<relaxed>,
  #rocdl.buffer_oob_mode<strict>]}

func.func private @buffer_oob_mode_flag() attributes {cases = [
  #rocdl.buffer_oob_mode_flag<any>,
  #rocdl.buffer_oob_mode_flag<relaxed>,
  #rocdl.buffer_oob_mode_flag<strict>]}

func.func private @gfx12_atomic_cache_policy() attributes {cases = [
  #rocdl<gfx12_atomic_cache_policy none>,
  #rocdl<gfx12_atomic_cache_policy return>,
  #rocdl<gfx12_atomic_cache_policy nt>,
  #rocdl<gfx12_atomic_cache_policy cascade>,
  #rocdl<gfx12_atomic_cache_policy scope_se>,
  #rocdl<gfx12_atomic_cache_policy scope_dev>,
  #rocdl<gfx12_atomic_cache_policy scope_sys>,
  #rocdl<gfx12_atomic_cache_policy nv>,
  #rocdl<gfx12_atomic_cache_policy volatile>,
  #rocdl<gfx12_atomic_cache_policy return|nt>,
  #rocdl<gfx12_atomic_cache_policy return|volatile>]}

func.func private @gfx12_cache_policy() attributes {cases = [
  #rocdl<gfx12_cache_policy none>,
  #rocdl<gfx12_cache_policy nt>,
  #rocdl<gfx12_cache_policy ht>,
  #rocdl<gfx12_cache_policy lu>,
  #rocdl<gfx12_cache_policy nt_rt>,
  #rocdl<gfx12_cache_policy rt_nt>,
  #rocdl<gfx12_cache_policy nt_ht>,
  #rocdl<gfx12_cache_policy nt_wb>,
  #rocdl<gfx12_cache_policy scope_se>,
  #rocdl<gfx12_cache_policy scope_dev>,
  #rocdl<gfx12_cache_policy scope_sys>,
  #rocdl<gfx12_cache_policy nv>,
  #rocdl<gfx12_cache_policy swz>,
  #rocdl<gfx12_cache_policy scal>,
  #rocdl<gfx12_cache_policy volatile>,
  #rocdl<gfx12_cache_policy nt|ht>,
  #rocdl<gfx12_cache_policy nt|volatile>]}

func.func private @gfx942_cache_policy() attributes {cases = [
  #rocdl<gfx942_cache_policy none>,
  #rocdl<gfx942_cache_policy sc0>,
  #rocdl<gfx942_cache_policy nt>,
  #rocdl<gfx942_cache_policy swz>,
  #rocdl<gfx942_cache_policy sc1>,
  #rocdl<gfx942_cache_policy volatile>,
  #rocdl<gfx942_cache_policy sc0|nt>,
  #rocdl<gfx942_cache_policy sc0|volatile>]}

func.func private @matrix_format() attributes {cases = [
  #rocdl<matrix_format fp8_e4m3>,
  #rocdl<matrix_format fp8_e5m2>,
  #rocdl<matrix_format fp6_e2m3>,
  #rocdl<matrix_format fp6_e3m2>,
  #rocdl<matrix_format fp4_e2m1>]}

func.func private @mfma_neg_modifier() attributes {cases = [
  #rocdl<mfma_neg_modifier none>,
  #rocdl<mfma_neg_modifier neg_a>,
  #rocdl<mfma_neg_modifier neg_b>,
  #rocdl<mfma_neg_modifier neg_c>,
  #rocdl<mfma_neg_modifier neg_a|neg_b>,
  #rocdl<mfma_neg_modifier neg_a|neg_c>]}

func.func private @mfma_perm_b() attributes {cases = [
  #rocdl<mfma_perm_b none>,
  #rocdl<mfma_perm_b bcast_first_32>,
  #rocdl<mfma_perm_b bcast_second_32>,
  #rocdl<mfma_perm_b rotate_16_right>,
  #rocdl<mfma_perm_b bcast_first_16>,
  #rocdl<mfma_perm_b bcast_second_16>,
  #rocdl<mfma_perm_b bcast_third_16>,
  #rocdl<mfma_perm_b bcast_fourth_16>]}

func.func private @pre_gfx12_cache_policy() attributes {cases = [
  #rocdl<pre_gfx12_cache_policy none>,
  #rocdl<pre_gfx12_cache_policy glc>,
  #rocdl<pre_gfx12_cache_policy slc>,
  #rocdl<pre_gfx12_cache_policy dlc>,
  #rocdl<pre_gfx12_cache_policy swz>,
  #rocdl<pre_gfx12_cache_policy scc>,
  #rocdl<pre_gfx12_cache_policy all>,
  #rocdl<pre_gfx12_cache_policy volatile>,
  #rocdl<pre_gfx12_cache_policy glc|slc>,
  #rocdl<pre_gfx12_cache_policy glc|volatile>]}

func.func private @sched_group_mask() attributes {cases = [
  #rocdl<sched_group_mask none>,
  #rocdl<sched_group_mask non_mem_non_sideeffect>,
  #rocdl<sched_group_mask valu>,
  #rocdl<sched_group_mask salu>,
  #rocdl<sched_group_mask mfma_wmma>,
  #rocdl<sched_group_mask all_vmem>,
  #rocdl<sched_group_mask vmem_read>,
  #rocdl<sched_group_mask vmem_write>,
  #rocdl<sched_group_mask all_ds>,
  #rocdl<sched_group_mask ds_read>,
  #rocdl<sched_group_mask ds_write>,
  #rocdl<sched_group_mask transcendental>,
  #rocdl<sched_group_mask ldsdma>,
  #rocdl<sched_group_mask all>,
  #rocdl<sched_group_mask non_mem_non_sideeffect|valu>,
  #rocdl<sched_group_mask non_mem_non_sideeffect|all>]}

func.func private @tbuffer_oob_mode_flag() attributes {cases = [
  #rocdl.tbuffer_oob_mode_flag<any>,
  #rocdl.tbuffer_oob_mode_flag<relaxed>,
  #rocdl.tbuffer_oob_mode_flag<strict>]}

func.func private @wmma_c_modifier() attributes {cases = [
  #rocdl<wmma_c_modifier none>,
  #rocdl<wmma_c_modifier neg>,
  #rocdl<wmma_c_modifier abs>,
  #rocdl<wmma_c_modifier neg_abs>,
  #rocdl<wmma_c_modifier neg|abs>,
  #rocdl<wmma_c_modifier neg|neg_abs>]}

func.func private @wmma_matrix_scale() attributes {cases = [
  #rocdl<wmma_matrix_scale row0>,
  #rocdl<wmma_matrix_scale row1>]}

func.func private @wmma_matrix_scale_format() attributes {cases = [
  #rocdl<wmma_matrix_scale_format e8>,
  #rocdl<wmma_matrix_scale_format e5m3>,
  #rocdl<wmma_matrix_scale_format e4m3>]}

func.func private @target() attributes {cases = [
  #rocdl.target,
  #rocdl.target<O = 2, chip = "gfx900">,
  #rocdl.target<O = 3, triple = "amdgcn-amd-amdpal", chip = "gfx1250", features = "+wavefrontsize32", abi = "500", flags = {fast}, link = ["a.bc"]>]}
