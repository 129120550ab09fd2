module {
  irdl.dialect @d {
    irdl.operation @x {
      %0 = irdl.any
      "irdl.operands"(%0) <{names = ["1st"], variadicity = #irdl<variadicity_array[ single]>}> : (!irdl.attribute) -> ()
      "irdl.attributes"() <{attributeValueNames = []}> {x.a} : () -> ()
    }
  }
}
