# The four taxonomies on which questions are kept on topic.
# A finding names its specific regions (`site`); its coarse regions follow from this list.
regions:
  whole-body: [whole-body, blood]
  skin: [skin, hair-and-nails]
  mind: [mind]
  head: [head, brain]
  face: [face]
  eyes: [eye]
  ears: [ear]
  nose: [nose]
  mouth-and-throat: [mouth, throat]
  neck: [neck]
  chest: [lungs, heart, chest-wall]
  breasts: [breast]
  abdomen: [upper-abdomen, lower-abdomen]
  rectum: [rectum]
  urinary-tract: [urinary-tract]
  genitals: [female-genitals, male-genitals]
  back: [back]
  upper-limb: [shoulder, arm, hand]
  lower-limb: [hip, knee, leg, foot]
pathogenies:
  [infection, inflammation, allergy, neoplasm, vascular, injury, degeneration, mechanical, metabolic, toxic, developmental, functional]
systems:
  [general, cardiovascular, respiratory, digestive, urinary, reproductive, neurological, psychiatric, musculoskeletal, skin, eye, ent, dental, endocrine, blood]
