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
  resist: ratings
  vulnerable: ratings
  immune: ratings

events:
  hit:
    takes: { parts: list of part }

rules: |
  rule resolve "Defenses come first, then temporary hit points, then hit points."
    on hit
    let total = 0
    for part in event.parts if not (part matches target.immune)
      let extra = sum(entry.value otherwise 0 for entry in target.vulnerable if part matches entry.filter)
      let less = sum(entry.value otherwise 0 for entry in target.resist if part matches entry.filter)
      total += max(0, part.value + extra - less)
    end
    let absorbed = min(target.temp_hp, total)
    target.temp_hp -= absorbed
    target.hp = max(0, target.hp - (total - absorbed))
    if total >= target.max_hp
      target.dead = true
    end
    if target.hp == 0
      target.con_damage += 3
      target.dying = not target.dead
    end
  end
