common: resistances
title: Resistance, vulnerability and immunity
about: What a creature is proof against or weak to.

fields:
  resist:
    type: ratings
    default: []
    label: Resistances
    display: { as: badge }
    about: Damage that it takes less of.
  vulnerable:
    type: ratings
    default: []
    label: Vulnerabilities
    display: { as: badge }
    about: Damage that it takes more of.
  immune:
    type: ratings
    default: []
    label: Immunities
    display: { as: badge }
    about: Damage that it takes none of.

rules: |
  function after_immunity(parts: list of part) gives list of part
    let left = parts
    for part in left if part matches target.immune
      note "Immunity leaves none of {part}"
      part.value = 0
    end
    return left
  end
