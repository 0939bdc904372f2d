# What does a rest rule do to a day of three fights?
#   houserule compare examples/fights/day.yaml examples/fights/second-wind.yaml --simulate 10000
name: A day in the ogre hills
ruleset: srd-5.1+combat
creatures:
  brakka:
    level: 3
    hit_die: 10
    max_hp: 31
    ac: 18
    abilities: { dex: 12 }
    prefers: weakest
    attacks: [{ name: longsword, to_hit: 5, damage: 1d8+5 slashing }]
  ilse:
    level: 3
    hit_die: 8
    max_hp: 24
    ac: 18
    prefers: weakest
    attacks: [{ name: mace, to_hit: 4, damage: 1d6+2 bludgeoning }]
    heals: [{ name: healing word, amount: 1d4+3, uses: 3, bonus: true }]
  mira:
    level: 3
    hit_die: 8
    max_hp: 21
    ac: 15
    abilities: { dex: 16 }
    prefers: weakest
    attacks: [{ name: shortbow, to_hit: 5, damage: 3d6+3 piercing, ranged: true }]
  tam:
    level: 3
    hit_die: 6
    max_hp: 17
    ac: 12
    abilities: { dex: 14 }
    prefers: weakest
    attacks: [{ name: fire bolt, to_hit: 5, damage: 1d10 fire, ranged: true }]
    powers: [{ name: shatter, save: con, dc: 13, damage: 3d8 thunder, targets: 2, uses: 2 }]
  ogre:
    copies: 5
    role: monster
    max_hp: 59
    ac: 11
    abilities: { dex: 8, con: 16 }
    attacks: [{ name: greatclub, to_hit: 6, damage: 2d8+4 bludgeoning }]
steps:
  - fight: { among: [brakka, ilse, mira, tam, ogre_1] }
  # Whoever is hurt spends a hit die.
  - rest: { target: "[c for c in [brakka, ilse, mira, tam] if c.hp < c.max_hp]", kind: short, spend: 1 }
  # The party goes on only if it has won.
  - fight: { among: [brakka, ilse, mira, tam, ogre_2, ogre_3] }
    if: ogre_1.lifeless
  - rest: { target: "[c for c in [brakka, ilse, mira, tam] if c.hp < c.max_hp]", kind: short, spend: 1 }
  - fight: { among: [brakka, ilse, mira, tam, ogre_4, ogre_5] }
    if: ogre_2.lifeless and ogre_3.lifeless
