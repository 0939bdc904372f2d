format: 1
common: omens
enums:
  omen: [crow, comet, frost]
records:
  curse: { omen: omen, weight: { type: int, min: 1, default: 1 } }
units:
  watch: { length: 4 hours, plural: watches }
  scene: { every: scene_end }
events:
  scene_end: {}
