/** The defaults of the `Limits` that hold during play. The runtime has only these. */
export const PLAY_LIMITS = {
  nesting: 50,
  dice: 1000,
  die_sides: 10_000,
  integer: 1_000_000_000_000,
  list_length: 10_000,
  text_length: 10_000,
  steps: 1_000_000,
  nested_events: 64,
  timers_fired: 10_000,
};

export type PlayLimits = Readonly<typeof PLAY_LIMITS>;
