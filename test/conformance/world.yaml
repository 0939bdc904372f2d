# What the cases in expressions.txt can name. It is no game, and uses no shipped module.
name: world
tags:
  types: [red, blue, green]
  traits: [sharp, holy, blessed]
  groups: { warm: [red], cool: [blue, green], bright: [warm, green], holy: [blessed] }
  aliases: { crimson: red }
units:
  round: { length: 6 seconds, every: probe }
  scene: { every: probe }
enums:
  size: [small, medium, large]
  big: [medium, large]
records:
  item: { name: text, weight: { type: int, default: 1, min: 0 } }
options:
  bonus: { type: int, default: 2 }
  nap: { type: dice duration, default: 1d4 hours }
  delay: { type: duration, default: 2 hours }
fields:
  might: { type: int, default: 7 }
  size: { type: size, default: medium }
  luck: optional int
  friend: optional creature
  bag: { type: list of item, default: [{ name: rope, weight: 5 }, { name: coin }, { name: lamp, weight: 5 }] }
  reach: { type: map of size to int, default: { small: 1, large: 9 } }
  debts: { type: map of text to int, default: { tam: 3 } }
  wards: { type: ratings, default: [Red 5, cool and not sharp] }
  gaps: { type: list of optional int, default: [null, 4] }
derived:
  load: { type: int, from: sum(i.weight for i in target.bag) }
tables:
  mood: { roll: d6, type: text, rows: { 1: grim, 2-5: calm, 6+: merry } }
  price: { key: size, columns: { coins: int }, rows: { small: { coins: 2 } } }
events:
  probe: { gives: { shown: text } }
  double: { takes: { n: int }, gives: { twice: { type: int, default_from: event.n * 2 } } }
  balk: {}
rules: |
  rule balk on balk
    refuse "No."
  end

  function clamp(n: int, most: int) gives int
    if n > most
      return most
    end
    return n
  end
