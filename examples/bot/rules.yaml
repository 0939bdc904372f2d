name: chat-table
extends: grit
set:
  temp_hp.keep: ask
