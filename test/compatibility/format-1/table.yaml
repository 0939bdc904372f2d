format: 1
name: frozen-table
extends: grit
variants: [slower-rests, ./grim.yaml]
use:
  defenses: halving
  dying: countdown
  massive_damage: none
  curses: ./curses.yaml
set:
  dying.boxes: 6
remove: [dying.struck]
fields:
  scars: { type: int, default: 0, min: 0 }
rules: |
  rule scarred "Each fall leaves a scar."
    on dropped
    target.scars += 1
  end

  rule hard_aid "First aid is harder on the scarred."
    replaces dying.first_aid_dc
    event.dc = 11 + target.scars
  end
