common: edited-classes
title: Edited classes
about: Notices classes that have changed without the level.
include: [levels]
gives_way: [edited-classes]

fields:
  class_total:
    type: int
    default_from: sum(class.levels for class in target.classes)
    private: true
    # The level is stored, so it stays put when someone edits a saved creature's classes.
    must: count(target.classes) == 0 or sum(class.levels for class in target.classes) in [target.class_total, target.level]
    or_say: "the classes now make level {sum(class.levels for class in target.classes)}, and `level` is still {target.level}: change it, and `hit_die` if need be"
    advisory: true
    about: What its classes added up to as it entered play.
