name: fate-core
title: Fate Core stress
about: >-
  Harm with no hit points. The player chooses how to absorb each hit, with a stress box that soon clears or with
  consequences that linger, and a character who cannot is taken out.
license: CC-BY-3.0
credits: >-
  This work is based on Fate Core System and Fate Accelerated Edition (found at https://www.faterpg.com/), products
  of Evil Hat Productions, LLC, developed, authored, and edited by Leonard Balsera, Brian Engard, Jeremy Keller,
  Ryan Macklin, Mike Olson, Clark Valentine, Amanda Valentine, Fred Hicks, and Rob Donoghue, and licensed for our
  use under the Creative Commons Attribution 3.0 Unported license (https://creativecommons.org/licenses/by/3.0/).
  Its mechanics are restated here in other words.
gaps:
  - Aspects, fate points, boosts and conceding are not encoded. Add the bonus from an invocation to the skill.
  - Extreme consequences, which rewrite an aspect, are left to the table.

use:
  conflict: shifts
  stress: boxes
  consequences: standard

examples:
  - name: two ways to meet six shifts
    creatures:
      nadia: {}
      oskar: {}
    steps:
      - hit: { target: nadia, shifts: 6 }
        answers: [0, severe]
        expect: { nadia.consequences: [severe], nadia.stress.physical: [] }
      - hit: { target: oskar, shifts: 6 }
        answers: [2, moderate]
        expect: { oskar.consequences: [moderate], oskar.stress.physical: [2] }
  - name: fourteen shifts take everything, and one more is too many
    creatures:
      nadia: {}
      oskar: {}
    steps:
      - hit: { target: nadia, shifts: 14 }
        expect: { nadia.consequences: [mild, moderate, severe], nadia.taken_out: false }
      - hit: { target: oskar, shifts: 15 }
        expect: { oskar.consequences: [], oskar.taken_out: true }
