# Grit, with one rule of our own. Change it, and the table and the odds follow.
name: our-table
extends: grit

options:
  lives: { type: int, default: 3, min: 1, about: The scar that is one too many. }

fields:
  scars: { type: int, default: 2, min: 0, display: { as: boxes, of: option.lives } }

rules: |
  rule scarred "Each fall leaves a scar, and scar {option.lives} is the last."
    on dropped
    target.scars += 1
    if target.scars >= option.lives
      emit die(cause: "one scar too many")
    end
  end
