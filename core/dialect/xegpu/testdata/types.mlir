func.func private @tensor_desc(!xegpu.tensor_desc<5xi8>)

func.func private @tensor_desc_2(!xegpu.tensor_desc<?x?xbf16>)

func.func private @tensor_desc_3(!xegpu.tensor_desc<8xf32, #xegpu.block_tdesc_attr<>>)

func.func private @tensor_desc_4(!xegpu.tensor_desc<8xf32, #xegpu.block_tdesc_attr<array_length = 1 : i32>>)

func.func private @tensor_desc_5(!xegpu.tensor_desc<8xf32, #xegpu.block_tdesc_attr<memory_space = slm>>)

func.func private @tensor_desc_6(!xegpu.tensor_desc<2x4x8xf32, #xegpu.block_tdesc_attr<boundary_check = false, array_length = 4>>)

func.func private @tensor_desc_7(!xegpu.tensor_desc<16x32xf16, #xegpu.layout<sg_layout = [2, 4], sg_data = [8, 8]>, #xegpu.block_tdesc_attr<array_length = 2>>)

func.func private @tensor_desc_8(!xegpu.tensor_desc<16x32xf16, #xegpu.layout<sg_layout = [2, 4], sg_data = [8, 8]>, #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>>)

func.func private @tensor_desc_9(!xegpu.tensor_desc<16x8xi8, #xegpu.scatter_tdesc_attr<memory_space = slm, chunk_size = 8>, #xegpu.layout<lane_layout = [16, 1], lane_data = [1, 4]>>)

func.func private @tensor_desc_10(!xegpu.tensor_desc<4x3xi8, #xegpu.scatter_tdesc_attr<>>)

func.func private @tensor_desc_11(!xegpu.tensor_desc<6xf32, #xegpu.layout<sg_layout = [12]>>)

func.func private @tensor_desc_12(!xegpu.tensor_desc<6xf32, #xegpu.layout<sg_layout = [12], sg_data = [3]>>)

func.func private @tensor_desc_13(!xegpu.tensor_desc<6xf32, #xegpu.layout<sg_layout = [2], sg_data = [9]>>)

func.func private @tensor_desc_14(!xegpu.tensor_desc<48x96xf32, #xegpu.layout<sg_layout = [2, 3], sg_data = [12, 32], inst_data = [6, 16], lane_layout = [1, 8], lane_data = [3, 2], order = [0, 1]>>)

func.func private @tensor_desc_15(!xegpu.tensor_desc<?xf32, #xegpu.layout<lane_layout = [2]>>)

func.func private @mem_desc(!xegpu.mem_desc<7xi8>)

func.func private @mem_desc_2(!xegpu.mem_desc<2x4x8xf16, #xegpu.mem_layout<stride = [1, 2, 8], block = [2, 2, 2]>>)

func.func private @nbarrier(!xegpu.nbarrier)

func.func private @mem_layout() attributes {value = #xegpu.mem_layout<pad = 3, flag = unit, name = "a">}

func.func private @block_tdesc_attr() attributes {value = #xegpu.block_tdesc_attr<>}

func.func private @scatter_tdesc_attr() attributes {value = #xegpu.scatter_tdesc_attr<chunk_size = 3 : i8>}

func.func private @cache_hint() attributes {value = #xegpu.cache_hint<read_invalidate>}

func.func private @fence_scope() attributes {value = #xegpu<fence_scope gpu>}

func.func private @memory_space() attributes {value = #xegpu<memory_space slm>}

func.func private @range() attributes {value = #xegpu.range<[-2, 5]>}

func.func private @range_2() attributes {value = #xegpu.range<[0 : i32, 1 : index]>}

func.func private @layout() attributes {value = #xegpu.layout<order = [1, 0], lane_layout = [2, 8]>}

func.func private @layout_2() attributes {value = #xegpu.layout<inst_data = [4]>}

func.func private @layout_3() attributes {value = #xegpu.layout<sg_layout = []>}

func.func private @slice() attributes {value = #xegpu.slice<#xegpu.layout<sg_layout = [2, 4], sg_data = [8, 8]>, dims = []>}

func.func private @slice_2() attributes {value = #xegpu.slice<#xegpu.layout<sg_layout = [2, 4], sg_data = [8, 8]>, dims = [1, 0]>}

func.func private @slice_3() attributes {value = #xegpu.slice<#xegpu.slice<#xegpu.layout<inst_data = [2, 3, 5]>, dims = [0]>, dims = [1]>}
