format: 1
variant: grim
base: bleedout
set:
  dying.wake_after: 2d4 hours
