common: stat-block
title: Stat block
about: What any creature's description may say about it.
include: [abilities, levels]

fields:
  role:
    one_of: [character, villain, npc, monster]
    default: character
    about: Its part in the story.
  speed: { type: int, default: 30, min: 0, about: Feet that it moves in a round when nothing hinders it. }
  save_dc: { type: optional int, label: Save DC, about: The DC of saves against what it does. }
  spell_attack: { type: int, default: 0, about: Its bonus to spell attacks. }
  casting_ability: { type: optional ability, about: The ability that it casts spells with. }
  undead: { type: bool, default: false, about: Whether it is an undead kind of creature. }

derived:
  current_speed:
    type: int
    from: target.speed
    phases: [scale, cap]
    about: Feet that it can move in a round now.
