common: initiative
title: Initiative
about: The order of turns belongs to the table or the host, so rules only give notice that it should change.

events:
  move_initiative:
    about: A notice to move the creature's turn to just before the current one.
    says: "{target} moves in the initiative order to just before the current turn"
    internal: true
