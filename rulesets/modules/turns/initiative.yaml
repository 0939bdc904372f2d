module: initiative
slot: turns
title: Turns by initiative
about: Everyone rolls initiative, and takes turns in that order until one side is left standing.
needs: [hit_points]
include: [stat-block, first-aid, initiative]

options:
  aftermath:
    one_of: [tended, unaided, none]
    default: tended
    about: Whether the winners tend their dying, all the dying are left to their luck, or nothing more is played.

fields:
  side:
    type: text
    default_from: if target.role == monster then "foes" else "party"
    about: Who it fights with. All other sides are its foes.
  initiative_bonus:
    type: int
    default_from: ability_modifier(target.abilities.dex)
    about: What it adds to its initiative roll.
  initiative: { type: optional int, about: "Its initiative, if that is settled and needs no roll." }
  fell: { type: bool, default: false, private: true, about: Whether it has fallen in this fight. }
  moved: { type: int, default: 0, private: true, about: "Its place among those whose turns are about to move, or 0." }

derived:
  stands:
    type: bool
    from: target.life == up and unconscious not in target.conditions
    hidden: true
    about: Whether it is still in the fight.

events:
  fight:
    about: Plays a fight to its end.
    says: "a fight begins"
    routine: true
    targets: among
    takes:
      among: { type: list of creature, default_from: creatures, about: "Those who take part. Left out, everyone does." }
    gives:
      winner: { type: optional text, about: The side that is left standing. }
      rounds: { type: int, about: The number of the last round. }
      fallen: { type: list of creature, about: Those who fell or died in it. }
      order: { type: list of creature, hidden: true, about: The order of turns. }
    phases: [muster, initiative, rounds, outcome, aftermath]
    caveats:
      - "There is no map: everyone can reach everyone."
    digest:
      - report:
          Winner: result.winner
          Any character dies: any(c.lifeless for c in creatures if c.role == character)
          Every character dies: >-
            any(c.role == character for c in creatures) and all(c.lifeless for c in creatures if c.role == character)
      - each: "[c for c in creatures if c.role == character]"
        report:
          "{each} falls": each in result.fallen
          "{each} dies": each.lifeless
      - each: unique([c.side for c in creatures])
        report:
          "Hit points left: {each}": sum(c.hp for c in creatures if c.side == each)
      - report:
          Rounds: result.rounds
  roll_initiative:
    about: The creature finds its place in the order of turns.
    internal: true
    gives:
      total: { type: int, about: Its initiative. }
    phases: [roll]
  fight_round:
    about: Everyone in a fight has a turn.
    internal: true
    routine: true
    targets: among
    takes:
      among: { type: list of creature, about: "Those who take part, by name." }
      order: { type: list of creature, about: The order of turns. }
    gives:
      next_order: { type: list of creature, default_from: event.order, about: The order for the next round. }
    phases: [begin, turns, finish]
  take_turn:
    about: A creature that can act does so. Its tactics say how.
    internal: true
    routine: true
    takes:
      among: { type: list of creature, about: "Those who take part, by name." }
    phases: [act]

rules: |
  function is_decided(among: list of creature) gives bool "Whether at most one side is standing."
    let side = first(each.side for each in among if each.stands)
    return not any(each.side != side and each.stands for each in among)
  end

  function fallen_among(among: list of creature) gives list of creature
    return [each for each in among if each.fell]
  end

  rule muster "Everyone in a fight takes part once, and starts it with a clean slate."
    on fight.muster
    event.among = [each for each in unique(event.among) by each]
    for each in event.among
      each.fell = false
      each.moved = 0
    end
    if not is_decided(event.among)
      return
    else if count(unique([each.side for each in event.among])) == 1
      warn "this fight is over before it begins: everyone is on one side, which a creature's `role` or `side` settles"
    else
      warn "this fight is over before it begins: fewer than two sides have anyone standing"
    end
  end

  rule roll_initiative "Initiative is a d20 plus the initiative bonus, unless it is given."
    on roll_initiative.roll
    event.total = target.initiative otherwise (roll d20 + target.initiative_bonus) for "Initiative"
    note "{target} has initiative {event.total}"
  end

  rule line_up "The highest initiative goes first."
    ruling "Ties go to the higher bonus, and then by name."
    on fight.initiative
    event.order = [each for each in event.among
      by [(emit roll_initiative(target: each)).total descending, each.initiative_bonus descending]]
  end

  # No fight comes near this bound, so exact odds treat it as none. The engine calls off one that gets nowhere.
  rule rounds "Round follows round until at most one side is standing."
    on fight.rounds
    for round in 1 to 1000000 until is_decided(event.among)
      event.rounds += 1
      note "Round {event.rounds}"
      let played = emit fight_round(among: event.among, order: event.order)
      event.order = played.next_order
      # A fight that is called off never gets to its outcome.
      event.fallen = fallen_among(event.among)
    end
  end

  rule turns "In order, each living creature starts its turn, and then acts if it stands and is not incapacitated."
    ruling "One whose initiative moves goes just before the creature whose turn it is, and so waits for the next round."
    on fight_round.turns
    let waiting: list of creature = []
    for each in event.order if not each.lifeless and each not in waiting until is_decided(event.among)
      try emit turn_start(target: each)
      if each.stands and incapacitated not in each.conditions
        emit take_turn(target: each, among: event.among)
      end
      if any(mover.moved > 0 for mover in event.among)
        for mover in event.among if mover.moved > 0 by mover.moved
          mover.moved = 0
          waiting += mover
          event.next_order = moved_before(event.next_order, mover, each)
        end
      end
    end
  end

  function moved_before(order: list of creature, mover: creature, current: creature) gives list of creature
    let moved: list of creature = []
    for each in order
      if each == current
        moved += unique([mover, current])
      else if each != mover
        moved += each
      end
    end
    return moved
  end

  rule give_notice "A creature's initiative moves as the current turn ends."
    on move_initiative
    target.moved = 1 + count(each.moved > 0 for each in creatures if each != target)
  end

  rule mark_fall "A fight remembers who fell in it."
    on dropped, stabilized, died
    target.fell = true
  end

  rule outcome "The side that is left standing wins."
    on fight.outcome
    event.fallen = fallen_among(event.among)
    event.winner = first(each.side for each in event.among if each.stands)
    note "The fight is over, with {if event.winner == none then "nobody" else "{[each for each in event.among if each.stands]}"} left standing"
  end

  rule tend "The winners stabilize their dying."
    on fight.aftermath
    when option.aftermath == tended
    for each in event.order if each.life == dying and each.side == event.winner
      try emit stabilize(target: each)
    end
  end

  rule linger "The dying go on starting turns, in order, until none is dying."
    on fight.aftermath
    when option.aftermath != none and any(each.life == dying for each in event.among)
    note "The dying are left to their luck"
    leave_to_luck(event.order)
  end

  # A procedure cannot see the count of rounds, so exact odds solve it once for fights of every length.
  procedure leave_to_luck(order: list of creature)
    for round in 1 to 1000000 until not any(each.life == dying for each in order)
      for each in order if each.life == dying
        emit turn_start(target: each)
      end
    end
  end

examples:
  - name: the winners tend their own, and the losers take their chances
    use: { dying: death_saves }
    creatures:
      ada: { max_hp: 9, abilities: { dex: 14 } }
      bo: { max_hp: 9, hp: 0, initiative: 3 }
      baron: { max_hp: 9, hp: 0, initiative: 2, side: foes }
    steps:
      - fight: {}
        dice: [10, 2, 1, 9]
        expect: { result.winner: party, result.rounds: 0, bo.life: stable, baron.life: dead }
  - name: under grit the fallen lose their place
    ruleset: grit+combat
    set: { turns.aftermath: none }
    creatures:
      ada: { max_hp: 30, hp: 2, initiative: 10 }
      bo: { max_hp: 30, initiative: 5, attacks: [{ name: sword, to_hit: 5, damage: 9 slashing }] }
      orc: { role: monster, max_hp: 9, initiative: 15, prefers: weakest, attacks: [{ name: axe, to_hit: 5, damage: 4 slashing }] }
    steps:
      - fight: {}
        dice: [10, 10]
        expect: { result.winner: party, ada.life: dying }
