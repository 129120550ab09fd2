#rows = #xegpu.layout<lane_layout = [16, 1], lane_data = [1, 1]>
#columns = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>
func.func @layouts(%v: vector<16x16xf16>) -> vector<16x16xf16> {
  %0 = xegpu.convert_layout %v <{input_layout = #rows, target_layout = #rows}> : vector<16x16xf16>
  %1 = xegpu.convert_layout %0 <{input_layout = #rows, target_layout = #columns}> : vector<16x16xf16>
  return %1 : vector<16x16xf16>
}
