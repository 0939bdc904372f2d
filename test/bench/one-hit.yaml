name: one-hit
about: The benchmark job, as a ruleset.

tags:
  types:
    [acid, bleed, bludgeoning, cold, radiant, electricity, fire, force, necrotic, piercing, poison, psychic, slashing, sonic]

fields:
  hp: { type: int, min: 0 }
  max_hp: { type: int, min: 1 }
  temp_hp: { type: int, min: 0 }
  con_damage: int
  dying: bool
  dead: bool
  resist: map of type_tag to int
  vulnerable: map of type_tag to int
  immune: set of type_tag

records:
  blow: { type: type_tag, value: int }

events:
  hit:
    takes: { parts: list of blow }

rules: |
  rule resolve "Defenses come first, then temporary hit points, then hit points."
    on hit
    let total = sum(max(0, part.value + target.vulnerable[part.type] - target.resist[part.type])
                    for part in event.parts if part.type not in target.immune)
    let left = total
    if target.temp_hp > 0
      left = max(0, total - target.temp_hp)
      target.temp_hp -= total - left
    end
    if total >= target.max_hp
      target.dead = true
    end
    if target.hp > left
      target.hp -= left
    else
      target.hp = 0
      target.con_damage += 3
      target.dying = not target.dead
    end
  end
