common: conditions
title: Conditions
about: No condition is stored. Each holds for as long as some rule gives a reason for it.

words:
  flat_footed: flat-footed

enums:
  condition: [flat_footed, immobile, incapacitated, unconscious]

derived:
  conditions:
    type: set of condition
    from: "[]"
    phases: [gather]
    display: { as: badge }
    about: The conditions that it is under now.
