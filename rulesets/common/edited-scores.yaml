common: edited-scores
title: Edited scores
about: Notices a score that has changed without its save.
include: [abilities]
gives_way: [edited-scores, saves_left_behind]

fields:
  first_scores:
    type: map of ability to int
    default_from: target.abilities
    private: true
    must: target.first_scores == target.abilities or count(saves_left_behind()) == 0
    or_say: "a score has changed, and its save has not followed: change `saves` for {saves_left_behind()}"
    advisory: true
    about: Its scores as it entered play.
  first_saves:
    type: map of ability to int
    default_from: target.saves
    private: true
    about: Its saves as it entered play.

rules: |
  # A save is stored whole, so it stays put when someone edits a saved creature's score.
  function saves_left_behind() gives list of ability
    let left: list of ability = []
    for each in ability
      let shift = ability_modifier(target.abilities[each]) - ability_modifier(target.first_scores[each])
      let followed = target.saves[each] - target.first_saves[each]
      if shift > 0 and followed < shift or shift < 0 and followed > shift
        left += each
      end
    end
    return left
  end
