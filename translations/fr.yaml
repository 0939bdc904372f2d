# French for the engine and for Bleedout. A language model wrote it, and no French speaker has reviewed it.
# Write each `text` in ICU MessageFormat, and leave its `source` alone. An empty text stays untranslated.
# `stale` marks a text whose source has changed: mend the text, and take that line out.

translation: fr
ruleset: bleedout
machine_made: true
texts:
  file.abilities.title:
    source: Ability scores
    text: Caractéristiques
  file.abilities.about:
    source: Six scores, their modifiers, and the saves that follow from them.
    text: Six valeurs, leurs modificateurs et les sauvegardes qui en découlent.
  file.checks.title:
    source: Checks and saves
    text: Tests et sauvegardes
  file.checks.about:
    source: A d20 and a bonus against a DC.
    text: Un d20 et un bonus contre un DD.
  file.conditions.title:
    source: Conditions
    text: États
  file.conditions.about:
    source: No condition is stored. Each holds for as long as some rule gives a reason for it.
    text: Aucun état n’est noté. Chacun dure tant qu’une règle le justifie.
  file.deeds.title:
    source: Deeds of the fallen
    text: Actes des créatures à terre
  file.deeds.about:
    source: A creature that is down can seldom do anything. The game master may know better, so it is only a warning.
    text: "Une créature à terre peut rarement agir. Le meneur de jeu a le dernier mot : ce n’est qu’un avertissement."
  file.edited-classes.title:
    source: Edited classes
    text: Classes modifiées
  file.edited-classes.about:
    source: Notices classes that have changed without the level.
    text: Signale des classes qui ont changé sans le niveau.
  file.edited-scores.title:
    source: Edited scores
    text: Valeurs modifiées
  file.edited-scores.about:
    source: Notices a score that has changed without its save.
    text: Signale une valeur qui a changé sans sa sauvegarde.
  file.falling-point.title:
    source: The point of falling
    text: Le seuil de chute
  file.falling-point.about:
    source: What other rules ask to learn whether a creature falls.
    text: Ce que les autres règles consultent pour savoir si une créature tombe.
  file.first-aid.title:
    source: Stabilizing
    text: Stabilisation
  file.first-aid.about:
    source: First aid or a spell can save the dying without healing them.
    text: Les premiers soins ou un sort peuvent sauver un mourant sans le guérir.
  file.levels.title:
    source: Levels and hit dice
    text: Niveaux et dés de vie
  file.levels.about:
    source: A creature gives either its level and hit die, or its classes.
    text: Une créature indique soit son niveau et son dé de vie, soit ses classes.
  file.resistances.title:
    source: Resistance, vulnerability and immunity
    text: Résistance, vulnérabilité et immunité
  file.resistances.about:
    source: What a creature is proof against or weak to.
    text: Ce dont une créature est protégée, et ce qu’elle craint.
  file.stat-block.title:
    source: Stat block
    text: Profil
  file.stat-block.about:
    source: What any creature's description may say about it.
    text: Ce que la description d’une créature peut dire d’elle.
  file.damage_types.title:
    source: Damage types
    text: Types de dégâts
  file.damage_types.about:
    source: Thirteen types of damage, the groups that they fall into, and the sources that a hit can come from.
    text: Treize types de dégâts, leurs groupes et les sources possibles d’un coup.
  file.defenses.title:
    source: Halving defenses
    text: Défenses par moitié
  file.defenses.about:
    source: Resistance halves each type of damage that it matches, and vulnerability doubles it.
    text: La résistance divise par deux chaque type de dégâts concerné, et la vulnérabilité le double.
  file.dying.title:
    source: Death countdown
    text: Compte à rebours mortel
  file.dying.about:
    source: A fallen creature bleeds out in a fixed number of rounds, unless someone else saves it.
    text: Une créature tombée se vide de son sang en un nombre fixe de rounds, à moins qu’on ne la sauve.
  file.hit_points.title:
    source: Hit points
    text: Points de vie
  file.hit_points.about:
    source: Damage wears hit points down, and healing brings them back. At 0 a creature falls.
    text: Les dégâts entament les points de vie, et les soins les rendent. À 0, la créature tombe.
  file.injuries.title:
    source: Injuries
    text: Blessures
  file.injuries.about:
    source: A brush with death leaves a mark, which stays until it is treated.
    text: Frôler la mort laisse une marque, qui reste tant qu’elle n’est pas traitée.
  file.monsters.title:
    source: Monsters die at 0
    text: Les monstres meurent à 0
  file.monsters.about:
    source: Only characters and villains linger at death's door.
    text: Seuls les personnages et les antagonistes s’attardent aux portes de la mort.
  file.temp_hp.title:
    source: Temporary hit points
    text: Points de vie temporaires
  file.temp_hp.about:
    source: A separate pool that damage empties first. They are not healing, so they wake nobody.
    text: "Une réserve à part, que les dégâts vident d’abord. Ce ne sont pas des soins : ils ne réveillent personne."
  file.bleedout.title:
    source: Bleedout
    text: Hémorragie
  file.bleedout.about:
    source: Halving resistance and a death countdown. A fallen character has ten rounds to live unless someone helps, and is likely to carry a mark of it afterward.
    text: Une résistance qui divise par deux et un compte à rebours mortel. Un personnage tombé a dix rounds à vivre si personne ne l’aide, et il en gardera sans doute une marque.
  tag.acid:
    source: acid
    text: acide
  tag.adamantine:
    source: adamantine
    text: adamantium
  tag.bludgeoning:
    source: bludgeoning
    text: contondant
  tag.cold:
    source: cold
    text: froid
  tag.cold_iron:
    source: cold iron
    text: fer froid
  tag.fire:
    source: fire
    text: feu
  tag.force:
    source: force
    text: force
  tag.lightning:
    source: lightning
    text: foudre
  tag.magic:
    source: magic
    text: magique
  tag.necrotic:
    source: necrotic
    text: nécrotique
  tag.piercing:
    source: piercing
    text: perforant
  tag.poison:
    source: poison
    text: poison
  tag.psychic:
    source: psychic
    text: psychique
  tag.radiant:
    source: radiant
    text: radiant
  tag.silver:
    source: silver
    text: argent
  tag.slashing:
    source: slashing
    text: tranchant
  tag.spell:
    source: spell
    text: sort
  tag.thunder:
    source: thunder
    text: tonnerre
  tag.weapon:
    source: weapon
    text: arme
  tag.mundane:
    source: mundane
    text: ordinaire
  tag.elemental:
    source: elemental
    text: élémentaire
  tag.divine:
    source: divine
    text: divin
  tag.arcane:
    source: arcane
    text: arcanique
  show.and:
    source: and
    text: et
  show.or:
    source: or
    text: ou
  show.not:
    source: not
    text: non
  show.any:
    source: any
    text: tout
  event.wait.name:
    source: wait
    text: attente
  event.created.name:
    source: created
    text: entrée en jeu
  event.check.name:
    source: check
    text: test
  event.stabilize.name:
    source: stabilize
    text: stabilisation
  event.first_aid.name:
    source: first aid
    text: premiers soins
  event.wake.name:
    source: wake
    text: réveil
  event.damage.name:
    source: damage
    text: dégâts
  event.heal.name:
    source: heal
    text: soins
  event.turn_start.name:
    source: turn start
    text: début du tour
  event.die.name:
    source: die
    text: mort
  event.resurrect.name:
    source: resurrect
    text: résurrection
  event.dropped.name:
    source: dropped
    text: chute
  event.stabilized.name:
    source: stabilized
    text: état stabilisé
  event.found_stable.name:
    source: found stable
    text: arrivée en état stable
  event.relapsed.name:
    source: relapsed
    text: rechute
  event.revived.name:
    source: revived
    text: rétablissement
  event.died.name:
    source: died
    text: décès
  event.resting.name:
    source: resting
    text: début du repos
  event.rested.name:
    source: rested
    text: fin du repos
  event.treat_injury.name:
    source: treat injury
    text: traitement d’une blessure
  event.grant_temp_hp.name:
    source: grant temp hp
    text: octroi de points de vie temporaires
  value.ability.str:
    source: Strength
    text: Force
  value.ability.dex:
    source: Dexterity
    text: Dextérité
  value.ability.con:
    source: Constitution
    text: Constitution
  value.ability.int:
    source: Intelligence
    text: Intelligence
  value.ability.wis:
    source: Wisdom
    text: Sagesse
  value.ability.cha:
    source: Charisma
    text: Charisme
  value.condition.flat_footed:
    source: flat-footed
    text: pris au dépourvu
  value.condition.immobile:
    source: immobile
    text: immobile
  value.condition.incapacitated:
    source: incapacitated
    text: neutralisé
  value.condition.unconscious:
    source: unconscious
    text: inconscient
  value.rest_kind.short:
    source: short
    text: court
  value.rest_kind.long:
    source: long
    text: long
  value.rest_kind.extended:
    source: extended
    text: prolongé
  value.spell_power.ordinary:
    source: ordinary
    text: ordinaire
  value.spell_power.miracle:
    source: miracle
    text: miracle
  value.spell_power.wish:
    source: wish
    text: souhait
  value.role.character:
    source: character
    text: personnage
  value.role.villain:
    source: villain
    text: antagoniste
  value.role.npc:
    source: npc
    text: PNJ
  value.role.monster:
    source: monster
    text: monstre
  value.life.up:
    source: up
    text: debout
  value.life.dying:
    source: dying
    text: à l’agonie
  value.life.stable:
    source: stable
    text: stable
  value.life.dead:
    source: dead
    text: sans vie
  value.option.defenses.rounding.down:
    source: down
    text: à l’inférieur
  value.option.defenses.rounding.up:
    source: up
    text: au supérieur
  value.option.defenses.order.halve_first:
    source: halve first
    text: diviser d’abord
  value.option.defenses.order.cancel:
    source: cancel
    text: annulation
  value.option.dying.damage_ticks.none:
    source: none
    text: aucune
  value.option.dying.damage_ticks.per_hit:
    source: per hit
    text: par coup
  value.option.dying.damage_ticks.per_point:
    source: per point
    text: par point
  value.option.dying.relapse.restart:
    source: restart
    text: recommencer
  value.option.dying.relapse.resume:
    source: resume
    text: reprendre
  value.option.temp_hp.keep.higher:
    source: higher
    text: la plus haute
  value.option.temp_hp.keep.newer:
    source: newer
    text: la plus récente
  value.option.temp_hp.keep.ask:
    source: ask
    text: au choix
  value.check.kind.check:
    source: check
    text: test
  value.check.kind.save:
    source: save
    text: sauvegarde
  value.check.kind.melee:
    source: melee
    text: corps à corps
  value.check.kind.ranged:
    source: ranged
    text: distance
  unit.day:
    source: "{count} days"
    text: "{count, plural, one {# jour} other {# jours}}"
  unit.hour:
    source: "{count} hours"
    text: "{count, plural, one {# heure} other {# heures}}"
  unit.minute:
    source: "{count} minutes"
    text: "{count, plural, one {# minute} other {# minutes}}"
  unit.second:
    source: "{count} seconds"
    text: "{count, plural, one {# seconde} other {# secondes}}"
  unit.round:
    source: "{count} rounds"
    text: "{count, plural, one {# round} other {# rounds}}"
  section.bleedout.rolls.title:
    source: Abilities and checks
    text: Caractéristiques et tests
  section.bleedout.rolls.about:
    source: A d20 and a bonus against a DC.
    text: Un d20 et un bonus contre un DD.
  section.bleedout.damage.title:
    source: Damage and healing
    text: Dégâts et soins
  section.bleedout.damage.about:
    source: At 0 hit points a creature falls.
    text: À 0 point de vie, une créature tombe.
  section.bleedout.defenses.title:
    source: Damage types and defenses
    text: Types de dégâts et défenses
  section.bleedout.defenses.about:
    source: Each type is resisted by itself.
    text: Chaque type se compte à part.
  section.bleedout.dying.title:
    source: Dying
    text: Agonie
  section.bleedout.dying.about:
    source: The fallen bleed out, unless someone saves them.
    text: Qui tombe se vide de son sang, à moins qu’on ne le sauve.
  field.abilities.label:
    source: abilities
    text: caractéristiques
  field.abilities.about:
    source: The six ability scores.
    text: Les six valeurs de caractéristique.
  field.saves.label:
    source: saves
    text: sauvegardes
  field.saves.about:
    source: The whole bonus to each save. Left out, it is the ability's modifier.
    text: Le bonus total de chaque sauvegarde. Par défaut, le modificateur de la caractéristique.
  field.edited-scores.first_scores.label:
    source: first scores
    text: valeurs initiales
  field.edited-scores.first_scores.about:
    source: Its scores as it entered play.
    text: Ses valeurs à son entrée en jeu.
  field.edited-scores.first_saves.label:
    source: first saves
    text: sauvegardes initiales
  field.edited-scores.first_saves.about:
    source: Its saves as it entered play.
    text: Ses sauvegardes à son entrée en jeu.
  field.classes.label:
    source: classes
    text: classes
  field.classes.about:
    source: The levels and hit die of each class.
    text: Les niveaux et le dé de vie de chaque classe.
  field.level.label:
    source: level
    text: niveau
  field.level.about:
    source: Its level, or for a monster its number of hit dice.
    text: Son niveau ou, pour un monstre, son nombre de dés de vie.
  field.hit_die.label:
    source: hit die
    text: dé de vie
  field.hit_die.about:
    source: The sides of its hit die.
    text: Les faces de son dé de vie.
  field.edited-classes.class_total.label:
    source: class total
    text: total des classes
  field.edited-classes.class_total.about:
    source: What its classes added up to as it entered play.
    text: La somme de ses classes à son entrée en jeu.
  field.resist.label:
    source: Resistances
    text: résistances
  field.resist.about:
    source: Damage that it takes less of.
    text: Les dégâts qui l’affectent moins.
  field.vulnerable.label:
    source: Vulnerabilities
    text: vulnérabilités
  field.vulnerable.about:
    source: Damage that it takes more of.
    text: Les dégâts qui l’affectent davantage.
  field.immune.label:
    source: Immunities
    text: immunités
  field.immune.about:
    source: Damage that it takes none of.
    text: Les dégâts qui ne l’affectent pas.
  field.role.label:
    source: role
    text: rôle
  field.role.about:
    source: Its part in the story.
    text: Sa place dans l’histoire.
  field.speed.label:
    source: speed
    text: vitesse
  field.speed.about:
    source: Feet that it moves in a round when nothing hinders it.
    text: Les pieds parcourus en un round sans entrave.
  field.save_dc.label:
    source: Save DC
    text: DD de sauvegarde
  field.save_dc.about:
    source: The DC of saves against what it does.
    text: Le DD des sauvegardes contre ses effets.
  field.spell_attack.label:
    source: spell attack
    text: attaque de sort
  field.spell_attack.about:
    source: Its bonus to spell attacks.
    text: Son bonus aux attaques de sort.
  field.casting_ability.label:
    source: casting ability
    text: caractéristique d’incantation
  field.casting_ability.about:
    source: The ability that it casts spells with.
    text: La caractéristique qui lui sert à lancer des sorts.
  field.undead.label:
    source: undead
    text: mort-vivant
  field.undead.about:
    source: Whether it is an undead kind of creature.
    text: Indique s’il s’agit d’un mort-vivant.
  field.death_boxes.label:
    source: death boxes
    text: cases d’agonie
  field.death_boxes.about:
    source: Boxes ticked so far.
    text: Les cases déjà cochées.
  field.max_hp.label:
    source: Maximum hit points
    text: points de vie maximum
  field.max_hp.about:
    source: Its hit points at full health.
    text: Ses points de vie en pleine santé.
  field.hp.label:
    source: Hit points
    text: points de vie
  field.hp.about:
    source: The hit points that it has left.
    text: Les points de vie qui lui restent.
  field.life.label:
    source: life
    text: état vital
  field.life.about:
    source: How it stands between life and death.
    text: Où elle en est entre la vie et la mort.
  field.injuries.label:
    source: injuries
    text: blessures
  field.injuries.about:
    source: Its untreated injuries.
    text: Ses blessures non traitées.
  field.temp_hp.label:
    source: Temporary hit points
    text: points de vie temporaires
  field.temp_hp.about:
    source: What is left of its temporary hit points.
    text: Ce qui reste de ses points de vie temporaires.
  field.conditions.label:
    source: conditions
    text: états
  field.conditions.about:
    source: The conditions that it is under now.
    text: Les états qui l’affectent en ce moment.
  rule.dying.helpless:
    source: A creature at 0 hit points is incapacitated.
    text: Une créature à 0 point de vie est neutralisée.
  rule.hit_points.senseless:
    source: The dying and the stable are unconscious.
    text: Les créatures à l’agonie ou stables sont inconscientes.
  field.current_speed.label:
    source: current speed
    text: vitesse actuelle
  field.current_speed.about:
    source: Feet that it can move in a round now.
    text: Les pieds qu’elle peut parcourir en un round en ce moment.
  field.current_max_hp.label:
    source: Current maximum
    text: maximum actuel
  field.current_max_hp.about:
    source: The most hit points that it can have now.
    text: Le plus de points de vie qu’elle puisse avoir en ce moment.
  field.hp_to_fall.label:
    source: hp to fall
    text: points avant la chute
  field.hp_to_fall.about:
    source: The damage that would fell it, temporary hit points aside.
    text: Les dégâts qui la feraient tomber, hors points de vie temporaires.
  field.is_down.label:
    source: is down
    text: à terre
  field.is_down.about:
    source: Whether it has too little left to stand. Left alone, that is when `hp_to_fall` is 0.
    text: Indique s’il lui reste trop peu pour tenir debout. Par défaut, quand `hp_to_fall` vaut 0.
  field.enters_dead.label:
    source: enters dead
    text: entre en jeu sans vie
  field.enters_dead.about:
    source: Whether it is dead if it enters play fallen, with no `life` given.
    text: Indique si elle est morte lorsqu’elle entre en jeu à terre, sans que `life` soit précisé.
  rule.monsters.found_slain:
    source: A monster or an NPC that enters play at 0 hit points is dead, unless it is said to be alive.
    text: Un monstre ou un PNJ qui entre en jeu à 0 point de vie est mort, sauf si on le dit vivant.
  field.lifeless.label:
    source: lifeless
    text: sans vie
  field.lifeless.about:
    source: Whether only resurrection can help it.
    text: Indique si seule la résurrection peut l’aider.
  option.defenses.rounding.label:
    source: rounding
    text: arrondi
  option.defenses.rounding.about:
    source: Which way half of an odd number goes.
    text: Le sens de l’arrondi pour la moitié d’un nombre impair.
  option.defenses.minimum.label:
    source: minimum
    text: minimum
  option.defenses.minimum.about:
    source: The least that halving leaves of an amount above 0.
    text: Le minimum que la division laisse d’un montant supérieur à 0.
  option.defenses.order.says.halve_first:
    source: With both resistance and vulnerability, damage is halved and then doubled.
    text: Avec à la fois résistance et vulnérabilité, les dégâts sont divisés par deux, puis doublés.
  option.defenses.order.says.cancel:
    source: Resistance and vulnerability to the same damage cancel out.
    text: Résistance et vulnérabilité aux mêmes dégâts s’annulent.
  option.defenses.order.label:
    source: order
    text: ordre
  option.defenses.order.about:
    source: With both resistance and vulnerability, whether damage is halved and then doubled, or left alone.
    text: Avec résistance et vulnérabilité, indique si les dégâts sont divisés puis doublés, ou laissés tels quels.
  option.defenses.divisor.label:
    source: divisor
    text: diviseur
  option.defenses.divisor.about:
    source: What resistance divides by.
    text: Ce par quoi la résistance divise.
  option.defenses.multiplier.label:
    source: multiplier
    text: multiplicateur
  option.defenses.multiplier.about:
    source: What vulnerability multiplies by.
    text: Ce par quoi la vulnérabilité multiplie.
  option.dying.boxes.label:
    source: boxes
    text: cases
  option.dying.boxes.about:
    source: Rounds from falling to death.
    text: Les rounds entre la chute et la mort.
  option.dying.damage_ticks.says.none:
    source: Harm to a creature that is already dying ticks no boxes.
    text: Blesser une créature déjà à l’agonie ne coche aucune case.
  option.dying.damage_ticks.label:
    source: damage ticks
    text: cases par dégâts
  option.dying.damage_ticks.about:
    source: The boxes that harm ticks on a creature that is already dying.
    text: Les cases que les dégâts cochent chez une créature déjà à l’agonie.
  option.dying.relapse.says.resume:
    source: A stable creature that is hurt takes up its countdown where it left off.
    text: Une créature stable qui est blessée reprend son compte à rebours là où il s’était arrêté.
  option.dying.relapse.label:
    source: relapse
    text: rechute
  option.dying.relapse.about:
    source: Whether a stable creature that is hurt starts its countdown afresh, or where it left off.
    text: Indique si une créature stable qui est blessée recommence son compte à rebours ou le reprend.
  option.dying.first_aid_dc.label:
    source: first aid dc
    text: DD des premiers soins
  option.dying.first_aid_dc.about:
    source: The Medicine total that stabilizes.
    text: Le total de Médecine qui stabilise.
  option.dying.wake_after.label:
    source: wake after
    text: délai de réveil
  option.dying.wake_after.about:
    source: How long a stable creature stays down.
    text: Le temps qu’une créature stable reste à terre.
  option.dying.wake_hp.label:
    source: wake hp
    text: points de vie au réveil
  option.dying.wake_hp.about:
    source: The hit points that it wakes with.
    text: Les points de vie qu’elle a en se réveillant.
  option.hit_points.resurrection_hp.label:
    source: resurrection hp
    text: points de vie à la résurrection
  option.hit_points.resurrection_hp.about:
    source: Hit points on coming back to life.
    text: Les points de vie au retour à la vie.
  option.temp_hp.keep.label:
    source: keep
    text: réserve gardée
  option.temp_hp.keep.about:
    source: Which pool stays when a creature that has one is granted another.
    text: La réserve qui reste quand une créature en reçoit une seconde.
  event.wait.about:
    source: Time passes, and timers fall due.
    text: Le temps passe, et les délais arrivent à terme.
  event.wait.says:
    source: "{target} waits {for}"
    text: "{target} attend {for}"
  event.wait.for.label:
    source: for
    text: durée
  event.wait.for.about:
    source: How long.
    text: Combien de temps.
  rule.hit_points.no_time:
    source: The dying can neither wait nor rest.
    text: Une créature à l’agonie ne peut ni attendre ni se reposer.
  rule.hit_points.no_time.refusal:
    source: "{target} is dying, so play those turns out first"
    text: "{target} est à l’agonie : jouez d’abord ses tours"
  event.created.about:
    source: A creature meets these rules for the first time.
    text: Une créature rencontre ces règles pour la première fois.
  event.created.says:
    source: "{target} enters play"
    text: "{target} entre en jeu"
  rule.levels.add_up:
    source: With classes, the level is their sum, and the hit die is that of the class with most levels.
    text: Avec des classes, le niveau est leur somme, et le dé de vie est celui de la classe qui a le plus de niveaux.
  rule.levels.add_up.warning:
    source: the classes of {target} make level {level} with a d{hit_die}, so `level` and `hit_die` are ignored
    text: "les classes de {target} donnent le niveau {level} avec un d{hit_die} : le niveau et le dé de vie indiqués sont ignorés"
  rule.hit_points.found_dead:
    source: A creature that enters play dead has no hit points.
    text: Une créature qui entre en jeu morte n’a aucun point de vie.
  rule.hit_points.found_stable:
    source: A creature may enter play already stable.
    text: Une créature peut entrer en jeu déjà stable.
  event.check.about:
    source: Rolls an ability check, a save or an attack.
    text: Lance un test de caractéristique, une sauvegarde ou une attaque.
  event.check.says:
    source: "{target} rolls against DC {dc}: {ability} {kind}"
    text: "{target} fait {kind, select, check {un test} save {une sauvegarde} melee {une attaque au corps à corps} other {une attaque à distance}} {ability, select, int {d’} other {de }}{ability} contre un DD de {dc}"
  event.check.ability.label:
    source: ability
    text: caractéristique
  event.check.ability.about:
    source: The ability that the roll depends on.
    text: La caractéristique dont dépend le jet.
  event.check.kind.label:
    source: kind
    text: genre
  event.check.kind.about:
    source: The kind of roll.
    text: Le genre de jet.
  event.check.dc.label:
    source: DC
    text: DD
  event.check.dc.about:
    source: The total to reach.
    text: Le total à atteindre.
  event.check.bonus.label:
    source: bonus
    text: bonus
  event.check.bonus.about:
    source: The whole bonus. Left out it is the save bonus or the modifier.
    text: Le bonus total. Par défaut, le bonus de sauvegarde ou le modificateur.
  event.check.passed.label:
    source: passed
    text: réussite
  event.check.passed.about:
    source: Whether the total reached the DC.
    text: Indique si le total atteint le DD.
  event.check.total.label:
    source: total
    text: total
  event.check.total.about:
    source: The die and the bonus together.
    text: Le dé et le bonus réunis.
  event.check.disadvantage.label:
    source: disadvantage
    text: désavantage
  event.check.disadvantage.about:
    source: Whether it kept the lower of two dice.
    text: Indique si le plus bas de deux dés a été gardé.
  rule.checks.living_only:
    source: The dead roll nothing.
    text: Les morts ne font aucun jet.
  rule.checks.roll_check:
    source: A d20 plus the bonus must reach the DC. With disadvantage, the lower of two d20 counts.
    text: Un d20 plus le bonus doit atteindre le DD. Avec un désavantage, le plus bas de deux d20 compte.
  rule.checks.roll_check.roll:
    source: "{ability} {if_kind, select, true {save} other {check}}"
    text: "{if_kind, select, true {Jet de sauvegarde} other {Test}} ({ability})"
  text.a_success:
    source: a success
    text: une réussite
  text.a_failure:
    source: a failure
    text: un échec
  rule.checks.roll_check.note:
    source: "A bonus of {bonus} makes {total}: {outcome}"
    text: "Un bonus de {bonus} donne {total} : {outcome}"
  event.stabilize.about:
    source: Makes a dying creature stable with no roll, as a spell does.
    text: Stabilise sans jet une créature à l’agonie, comme le fait un sort.
  event.stabilize.says:
    source: "{target} is stabilized"
    text: On stabilise {target}
  rule.first-aid.living_only:
    source: The dead are past help.
    text: On ne peut plus rien pour les morts.
  rule.first-aid.dying_only:
    source: Only the dying can be stabilized.
    text: Seule une créature à l’agonie peut être stabilisée.
  rule.first-aid.dying_only.refusal:
    source: "{target} is not dying"
    text: "{target} n’est pas à l’agonie"
  rule.first-aid.settle:
    source: A stabilized creature is no longer dying, though it still has no hit points.
    text: Une créature stabilisée n’est plus à l’agonie, mais n’a toujours aucun point de vie.
  event.first_aid.about:
    source: Someone tries to stabilize a dying creature with a Medicine check.
    text: Quelqu’un tente de stabiliser une créature à l’agonie par un test de Médecine.
  event.first_aid.says:
    source: "{target} is given first aid"
    text: "{target} reçoit les premiers soins"
  event.first_aid.check.label:
    source: check
    text: test
  event.first_aid.check.about:
    source: The Medicine total, or the dice to roll for it.
    text: Le total de Médecine, ou les dés à lancer pour l’obtenir.
  event.first_aid.by.label:
    source: by
    text: par
  event.first_aid.by.about:
    source: The helper. Left out, someone fit is assumed.
    text: Le soigneur. Par défaut, on suppose quelqu’un de valide.
  event.first_aid.dc.label:
    source: dc
    text: DD
  event.first_aid.dc.about:
    source: The total to reach.
    text: Le total à atteindre.
  rule.first-aid.fit_helper:
    source: First aid must come from another creature, and a conscious one.
    text: Les premiers soins doivent venir d’une autre créature, et consciente.
  rule.first-aid.fit_helper.refusal:
    source: "{target} needs first aid from someone else"
    text: "{target} a besoin des premiers soins de quelqu’un d’autre"
  rule.first-aid.fit_helper.refusal_2:
    source: "{by} is in no state to help"
    text: "{by} n’est pas en état d’aider"
  rule.dying.first_aid_dc:
    source: First aid is DC {first_aid_dc}.
    text: Les premiers soins ont un DD de {first_aid_dc}.
  rule.first-aid.attempt:
    source: First aid that reaches its DC stabilizes, and a failure changes nothing.
    text: Des premiers soins qui atteignent leur DD stabilisent, et un échec ne change rien.
  rule.first-aid.attempt.roll:
    source: Medicine check
    text: Test de Médecine
  rule.first-aid.attempt.note:
    source: Medicine {total} reaches DC {dc}
    text: Un total de {total} en Médecine atteint le DD {dc}
  rule.first-aid.attempt.note_2:
    source: Medicine {total} falls short of DC {dc}
    text: Un total de {total} en Médecine manque le DD {dc}
  event.wake.about:
    source: A stable creature comes round by itself.
    text: Une créature stable revient à elle toute seule.
  event.wake.says:
    source: "{target} comes round"
    text: "{target} reprend connaissance"
  rule.dying.wake_up:
    source: A creature that comes round has {wake_hp} hp.
    text: Une créature qui reprend connaissance a {wake_hp, plural, one {# point} other {# points}} de vie.
  event.damage.about:
    source: One hit, from an attack, a spell or a hazard.
    text: Un coup, venu d’une attaque, d’un sort ou d’un danger.
  event.damage.says:
    source: "{target} takes {amount}{if_by, select, true {} other { from {by}}}"
    text: "{target} subit {amount}{if_by, select, true {} other { de la part de {by}}}"
  event.damage.amount.label:
    source: amount
    text: montant
  event.damage.amount.about:
    source: What the hit deals, such as 2d6+3 slashing + 1d6 fire.
    text: Ce que le coup inflige, par exemple 2d6+3 slashing + 1d6 fire.
  event.damage.tags.label:
    source: tags
    text: sources
  event.damage.tags.about:
    source: The sources of the whole hit, such as silver or spell.
    text: Les sources du coup entier, comme l’argent ou un sort.
  event.damage.by.label:
    source: by
    text: par
  event.damage.by.about:
    source: The attacker.
    text: L’attaquant.
  event.damage.dc.label:
    source: DC
    text: DD
  event.damage.dc.about:
    source: The DC of the effect behind the hit.
    text: Le DD de l’effet à l’origine du coup.
  event.damage.taken.label:
    source: taken
    text: dégâts subis
  event.damage.taken.about:
    source: The damage left after defenses.
    text: Les dégâts restant après les défenses.
  event.damage.absorbed.label:
    source: absorbed
    text: dégâts absorbés
  event.damage.absorbed.about:
    source: How much of it temporary hit points took.
    text: La part prise par les points de vie temporaires.
  event.damage.lost.label:
    source: lost
    text: points perdus
  event.damage.lost.about:
    source: How much of it came off hit points.
    text: La part retirée des points de vie.
  event.damage.parts.label:
    source: parts
    text: parts
  event.damage.parts.about:
    source: The rolled amount as it stands so far.
    text: Le montant lancé, dans son état actuel.
  event.damage.harm.label:
    source: harm
    text: préjudice
  event.damage.harm.about:
    source: What was taken and whatever else the hit cost.
    text: Les dégâts subis et tout ce que le coup a coûté d’autre.
  event.damage.was.label:
    source: was
    text: état antérieur
  event.damage.was.about:
    source: How the target stood before the hit.
    text: L’état de la cible avant le coup.
  rule.hit_points.living_only:
    source: The dead take no damage, no healing and no turns.
    text: Les morts ne subissent pas de dégâts, ne reçoivent pas de soins et ne jouent pas.
  rule.hit_points.fit_doer:
    source: Damage or healing from a creature that is dying, stable or dead brings a warning.
    text: Des dégâts ou des soins venant d’une créature à l’agonie, stable ou morte donnent un avertissement.
  rule.hit_points.roll_damage:
    source: Damage is rolled, and parts of one type are added together.
    text: On lance les dégâts, et on additionne les parts d’un même type.
  rule.hit_points.roll_damage.roll:
    source: Damage
    text: Dégâts
  rule.hit_points.sources:
    source: The sources of a hit belong to every part of it.
    text: Les sources d’un coup valent pour chacune de ses parts.
  rule.defenses.immune:
    source: Immunity stops all damage that it matches.
    text: L’immunité arrête tous les dégâts concernés.
  rule.defenses.resist:
    source: Resistance divides each type that it matches by {divisor}, rounding {rounding}.
    text: La résistance divise chaque type concerné par {divisor}, en arrondissant {rounding}.
  rule.defenses.resist.note:
    source: Resistance leaves {left} of {part}{if_earlier, select, true {} other {, counted with the {earlier} before it}}
    text: La résistance laisse {left} sur {part}{if_earlier, select, true {} other {, en comptant les {earlier} précédents}}
  rule.defenses.vulnerable:
    source: Vulnerability multiplies each type that it matches by {multiplier}.
    text: La vulnérabilité multiplie chaque type concerné par {multiplier}.
  rule.defenses.vulnerable.note:
    source: Vulnerability raises {part} to {value}
    text: La vulnérabilité porte {part} à {value}
  rule.hit_points.total:
    source: What gets past the defenses is the damage taken.
    text: Ce qui passe les défenses constitue les dégâts subis.
  rule.temp_hp.absorb:
    source: Temporary hit points take damage first, though it still counts as taken.
    text: Les points de vie temporaires encaissent en premier, mais ces dégâts comptent comme subis.
  rule.temp_hp.absorb.note:
    source: Temporary hit points absorb {absorbed} of {taken}
    text: Les points de vie temporaires absorbent {absorbed} sur {taken}
  rule.hit_points.lose:
    source: Damage comes off hit points, which stop at 0.
    text: Les dégâts se retirent des points de vie, qui s’arrêtent à 0.
  rule.monsters.slain:
    source: A monster or an NPC dies on reaching 0 hit points.
    text: Un monstre ou un PNJ meurt en tombant à 0 point de vie.
  text.no_hit_points_left:
    source: no hit points left
    text: plus aucun point de vie
  rule.hit_points.drop:
    source: A creature that reaches 0 hit points is dying.
    text: Une créature qui tombe à 0 point de vie est à l’agonie.
  rule.hit_points.drop.note:
    source: "{target} falls and is dying"
    text: "{target} tombe, à l’agonie"
  rule.hit_points.relapse:
    source: Any harm makes a stable creature dying again.
    text: La moindre blessure remet une créature stable à l’agonie.
  rule.hit_points.relapse.note:
    source: "{target} was stable, and is dying again"
    text: "{target} était stable, et se retrouve à l’agonie"
  rule.dying.struck:
    source: Each {if_damage_ticks, select, true {point of harm to} other {hit that harms}} the dying ticks a box.
    text: Chaque {if_damage_ticks, select, true {point de dégâts infligé à} other {coup qui blesse}} une créature à l’agonie coche une case.
  event.heal.about:
    source: Gives back hit points.
    text: Rend des points de vie.
  event.heal.says:
    source: "{target} is healed for {amount}"
    text: "{target} reçoit {amount, plural, one {# point} other {# points}} de soins"
  event.heal.amount.label:
    source: amount
    text: montant
  event.heal.amount.about:
    source: Hit points, or the dice to roll for them.
    text: Des points de vie, ou les dés à lancer pour les obtenir.
  event.heal.tags.label:
    source: tags
    text: sources
  event.heal.tags.about:
    source: The sources of the healing, such as magic or spell.
    text: Les sources des soins, comme la magie ou un sort.
  event.heal.by.label:
    source: by
    text: par
  event.heal.by.about:
    source: The healer.
    text: Le guérisseur.
  event.heal.gained.label:
    source: gained
    text: points regagnés
  event.heal.gained.about:
    source: The hit points that it got back.
    text: Les points de vie récupérés.
  rule.hit_points.gain:
    source: Healing gives back hit points, up to the maximum.
    text: Les soins rendent des points de vie, jusqu’au maximum.
  rule.hit_points.gain.roll:
    source: Healing
    text: Soins
  rule.hit_points.revive:
    source: Any hit points bring the dying and the stable back up.
    text: Le moindre point de vie remet debout une créature à l’agonie ou stable.
  rule.hit_points.revive.note:
    source: "{target} is back up"
    text: "{target} se relève"
  event.turn_start.about:
    source: The creature's turn begins. No time passes.
    text: Le tour de la créature commence. Aucun temps ne passe.
  event.turn_start.says:
    source: "{target} starts a turn"
    text: "{target} commence son tour"
  event.turn_start.was.label:
    source: was
    text: état antérieur
  event.turn_start.was.about:
    source: How it stood as the turn began.
    text: Son état au début du tour.
  rule.dying.tick:
    source: A dying creature ticks a box each round, and dies on box {boxes}.
    text: Une créature à l’agonie coche une case par round, et meurt à la case {boxes}.
  event.die.about:
    source: Kills the creature outright.
    text: Tue la créature sur le coup.
  event.die.says:
    source: "{target} dies: {cause}"
    text: "{target} meurt : {cause}"
  text.slain:
    source: slain
    text: mort violente
  event.die.cause.label:
    source: cause
    text: cause
  event.die.cause.about:
    source: What killed it.
    text: Ce qui l’a tuée.
  rule.hit_points.perish:
    source: Death takes all hit points, and ends whatever the creature was waiting for.
    text: La mort retire tous les points de vie, et met fin à tout ce que la créature attendait.
  event.resurrect.about:
    source: Brings the dead back to life.
    text: Ramène un mort à la vie.
  event.resurrect.says:
    source: "{target} is resurrected"
    text: "{target} revient à la vie"
  event.resurrect.spell.label:
    source: spell
    text: sort
  event.resurrect.spell.about:
    source: The magic that is used.
    text: La magie employée.
  rule.hit_points.dead_only:
    source: Only the dead can be resurrected.
    text: Seuls les morts peuvent être ressuscités.
  rule.hit_points.dead_only.refusal:
    source: "{target} is not dead"
    text: "{target} est encore en vie"
  rule.hit_points.raise:
    source: Resurrection brings a creature back with {resurrection_hp} hp.
    text: La résurrection ramène une créature avec {resurrection_hp, plural, one {# point} other {# points}} de vie.
  rule.dying.clear:
    source: Healing or resurrection ends the countdown and clears its boxes.
    text: Des soins ou une résurrection arrêtent le compte à rebours et effacent ses cases.
  event.dropped.about:
    source: The creature has just fallen to 0 hit points, and is dying.
    text: La créature vient de tomber à 0 point de vie, et est à l’agonie.
  event.dropped.by.label:
    source: by
    text: par
  event.dropped.by.about:
    source: The attacker.
    text: L’attaquant.
  event.dropped.dc.label:
    source: dc
    text: DD
  event.dropped.dc.about:
    source: The DC of the effect that felled it.
    text: Le DD de l’effet qui l’a abattue.
  rule.dying.fall:
    source: A creature that falls starts the countdown with no boxes ticked.
    text: Une créature qui tombe commence le compte à rebours sans case cochée.
  rule.dying.fall.note:
    source: "{target} has {boxes} rounds to live"
    text: Il reste {boxes, plural, one {# round} other {# rounds}} à vivre à {target}
  event.stabilized.about:
    source: The creature has just become stable.
    text: La créature vient de devenir stable.
  rule.injuries.injure:
    source: A creature that becomes stable rolls on the injury table.
    text: Une créature qui devient stable fait un jet sur la table des blessures.
  rule.injuries.injure.roll:
    source: Injury
    text: Blessure
  rule.injuries.injure.note:
    source: "{target} is left with {injury}"
    text: "{target} s’en tire avec {injury}"
  rule.dying.come_round:
    source: Left alone, a stable creature wakes after {wake_after}.
    text: Laissée à elle-même, une créature stable se réveille après {wake_after}.
  rule.dying.come_round.roll:
    source: Time to come round
    text: Délai avant le réveil
  event.found_stable.about:
    source: The creature was stable as it entered play.
    text: La créature était stable à son entrée en jeu.
  event.relapsed.about:
    source: The creature was stable, and is dying again.
    text: La créature était stable, et se retrouve à l’agonie.
  rule.dying.relapse:
    source: A stable creature that is hurt no longer comes round by itself.
    text: Une créature stable qui est blessée ne se réveille plus toute seule.
  rule.dying.restart:
    source: A stable creature that is hurt starts the countdown afresh.
    text: Une créature stable qui est blessée recommence le compte à rebours.
  event.revived.about:
    source: The creature was down, and has hit points again.
    text: La créature était à terre, et a de nouveau des points de vie.
  event.died.about:
    source: The creature has just died.
    text: La créature vient de mourir.
  event.died.cause.label:
    source: cause
    text: cause
  event.died.cause.about:
    source: What killed it.
    text: Ce qui l’a tuée.
  rule.temp_hp.fade:
    source: Death ends temporary hit points.
    text: La mort met fin aux points de vie temporaires.
  event.resting.about:
    source: The creature is settling down to a rest that nothing will spoil.
    text: La créature entame un repos que rien ne troublera.
  event.resting.kind.label:
    source: kind
    text: genre
  event.resting.kind.about:
    source: The kind of rest.
    text: Le genre de repos.
  event.rested.about:
    source: The creature has finished a rest that counts. Spells and class features return here.
    text: La créature a terminé un repos qui compte. Sorts et capacités de classe reviennent alors.
  event.rested.says:
    source: "{target} is rested"
    text: "{target} termine son repos"
  event.rested.kind.label:
    source: kind
    text: genre
  event.rested.kind.about:
    source: The kind of rest.
    text: Le genre de repos.
  event.rested.care.label:
    source: care
    text: assistance
  event.rested.care.about:
    source: Whether someone tended it.
    text: Indique si quelqu’un a pris soin d’elle.
  event.treat_injury.about:
    source: Treats one injury, by whatever means the game master accepts.
    text: Traite une blessure, par tout moyen que le meneur de jeu accepte.
  event.treat_injury.says:
    source: "{target} is treated for an injury"
    text: On traite une blessure de {target}
  event.treat_injury.injury.label:
    source: injury
    text: blessure
  event.treat_injury.injury.about:
    source: The injury to treat. Left out, it is the oldest.
    text: La blessure à traiter. Par défaut, la plus ancienne.
  rule.injuries.living_only:
    source: The dead are past treating.
    text: Les morts ne se soignent plus.
  rule.injuries.treat:
    source: An injury stays until it is treated.
    text: Une blessure reste tant qu’elle n’est pas traitée.
  rule.injuries.treat.refusal:
    source: "{target} has no injuries"
    text: "{target} n’a aucune blessure"
  rule.injuries.treat.refusal_2:
    source: '{target} has no injury called "{injury}", only {injuries}'
    text: "{target} n’a pas de blessure appelée « {injury} », seulement {injuries}"
  event.grant_temp_hp.about:
    source: Grants temporary hit points.
    text: Octroie des points de vie temporaires.
  event.grant_temp_hp.says:
    source: "{target} is granted {amount} temporary hit points"
    text: "{target} reçoit {amount, plural, one {# point de vie temporaire} other {# points de vie temporaires}}"
  event.grant_temp_hp.amount.label:
    source: amount
    text: montant
  event.grant_temp_hp.amount.about:
    source: How many, or the dice to roll for them.
    text: Leur nombre, ou les dés à lancer pour l’obtenir.
  event.grant_temp_hp.offered.label:
    source: offered
    text: réserve offerte
  event.grant_temp_hp.offered.about:
    source: The new pool.
    text: La nouvelle réserve.
  rule.temp_hp.living_only:
    source: The dead gain no temporary hit points.
    text: Les morts ne gagnent pas de points de vie temporaires.
  rule.temp_hp.roll_pool:
    source: A grant of temporary hit points is rolled, if it has dice.
    text: Les points de vie temporaires octroyés se lancent, s’il y a des dés.
  rule.temp_hp.roll_pool.roll:
    source: Temporary hit points
    text: Points de vie temporaires
  rule.temp_hp.keep_higher:
    source: "Temporary hit points never add up: a creature keeps the higher pool."
    text: "Les points de vie temporaires ne se cumulent jamais : la créature garde la plus haute réserve."
  rule.temp_hp.keep_higher.note:
    source: "{target} keeps the {temp_hp} already held"
    text: "{target} garde sa réserve de {temp_hp}"
  rule.temp_hp.keep_newer:
    source: "Temporary hit points never add up: a new pool replaces the old one."
    text: "Les points de vie temporaires ne se cumulent jamais : la nouvelle réserve remplace l’ancienne."
  rule.temp_hp.keep_chosen:
    source: "Temporary hit points never add up: the player chooses which pool to keep."
    text: "Les points de vie temporaires ne se cumulent jamais : le joueur choisit la réserve à garder."
  rule.temp_hp.keep_chosen.prompt:
    source: Keep which temporary hit points?
    text: Quels points de vie temporaires garder ?
  record.class_levels.levels.label:
    source: levels
    text: niveaux
  record.class_levels.levels.about:
    source: Levels in this class.
    text: Les niveaux dans cette classe.
  record.class_levels.hit_die.label:
    source: hit die
    text: dé de vie
  record.class_levels.hit_die.about:
    source: The sides of this class's hit die.
    text: Les faces du dé de vie de cette classe.
  text.a_ruined_eye:
    source: a ruined eye
    text: un œil perdu
  text.a_crushed_hand:
    source: a crushed hand
    text: une main broyée
  text.a_shattered_knee:
    source: a shattered knee
    text: un genou fracassé
  text.a_cracked_skull:
    source: a cracked skull
    text: un crâne fêlé
  text.a_broken_arm:
    source: a broken arm
    text: un bras cassé
  text.broken_ribs:
    source: broken ribs
    text: des côtes cassées
  text.a_torn_shoulder:
    source: a torn shoulder
    text: une épaule déchirée
  text.a_twisted_ankle:
    source: a twisted ankle
    text: une cheville tordue
  text.missing_teeth:
    source: missing teeth
    text: des dents en moins
  text.a_livid_scar:
    source: a livid scar
    text: une cicatrice livide
  text.deep_bruises:
    source: deep bruises
    text: de profondes ecchymoses
  table.injuries.title:
    source: Injuries
    text: Blessures
  table.injuries.about:
    source: Houserule's own table, since the game's text has none. Its rows describe, and have no effects.
    text: Table propre à Houserule, car le texte du jeu n’en a pas. Ses lignes décrivent, et n’ont pas d’effet.
  table.injuries.label:
    source: Injury
    text: Blessure
  function.turn_away_the_dead.refusal:
    source: "{target} is {life}"
    text: "{target} est {life}"
  function.ability_modifier.name:
    source: ability modifier
    text: modificateur de caractéristique
  function.after_immunity.note:
    source: Immunity leaves none of {part}
    text: L’immunité ne laisse rien de {part}
  text.bled_out:
    source: bled out
    text: hémorragie
  function.warn_if_fallen.warning:
    source: this is done by {doer}, who is {life}
    text: c’est le fait de {doer}, qui est {life}
  text.a_group_matches_each_of_its_types_and_a_4v6d:
    source: a group matches each of its types, and a spell is magic
    text: un groupe couvre chacun de ses types, et un sort est magique
  text.down_and_up_again_pq3e:
    source: down, and up again
    text: à terre, puis debout
  text.a_wound_unsettles_the_stable_and_the_dyi_otws:
    source: a wound unsettles the stable, and the dying cannot wait
    text: une blessure fait rechuter, et l’agonie n’attend pas
  text.only_resurrection_helps_the_dead:
    source: only resurrection helps the dead
    text: seule la résurrection aide les morts
  text.they_never_add_up_and_damage_takes_them_d8ge:
    source: they never add up, and damage takes them first
    text: ils ne se cumulent pas, et partent les premiers
  text.a_newer_pool_may_replace_a_larger_one_an_zcb9:
    source: a newer pool may replace a larger one, and death ends it
    text: une réserve récente peut en remplacer une plus grande, et la mort y met fin
  text.the_player_may_be_asked_which_to_keep:
    source: the player may be asked which to keep
    text: on peut demander au joueur laquelle garder
  text.each_type_is_halved_doubled_or_stopped_b_spmq:
    source: each type is halved, doubled or stopped by itself
    text: chaque type est divisé, doublé ou arrêté séparément
  text.a_monster_dies_where_a_villain_falls:
    source: a monster dies where a villain falls
    text: un monstre meurt là où un antagoniste tombe
  text.so_it_is_with_those_who_enter_play_at_0_wg3o:
    source: so it is with those who enter play at 0, unless told otherwise
    text: de même pour ceux qui entrent en jeu à 0, sauf mention contraire
  text.a_fall_a_round_and_a_rescue_pfgw:
    source: a fall, a round, and a rescue
    text: une chute, un round et un sauvetage
  text.the_tenth_box_kills:
    source: the tenth box kills
    text: la dixième case tue
  text.saved_hurt_again_saved_again_and_awake_l0yn:
    source: saved, hurt again, saved again, and awake
    text: sauvetage, rechute, second sauvetage et réveil
  text.an_injury_lasts_until_it_is_treated:
    source: an injury lasts until it is treated
    text: une blessure dure jusqu’à son traitement
  text.the_dead_are_past_treating:
    source: the dead are past treating
    text: les morts ne se soignent plus
  text.first_aid_takes_a_fit_helper:
    source: first aid takes a fit helper
    text: les premiers soins exigent un soigneur valide
  text.only_the_dying_can_be_stabilized:
    source: only the dying can be stabilized
    text: seule une créature à l’agonie peut être stabilisée
  text.a_save_uses_its_own_bonus_and_a_tie_succ_qxtm:
    source: a save uses its own bonus, and a tie succeeds
    text: une sauvegarde a son propre bonus, et l’égalité suffit
  text.the_dead_roll_nothing:
    source: the dead roll nothing
    text: les morts ne font aucun jet
  text.classes_add_up_and_a_tie_goes_to_the_lar_lirl:
    source: classes add up, and a tie goes to the larger die
    text: les classes s’additionnent, et l’égalité va au plus grand dé
  story.event.unworded:
    source: "{target}: {event}"
    text: "{target} : {event}"
  story.event.later:
    source: After {elapsed}, {event}
    text: Après {elapsed}, {event}
  story.event.undone:
    source: "Undone: {event}"
    text: "Annulé : {event}"
  story.event.remarks:
    source: "{event} ({remarks})"
    text: "{event} ({remarks})"
  story.event.called_off:
    source: it goes on like this and gets nowhere, so it is called off; only what was new has been told
    text: cela continue ainsi sans mener nulle part, on en reste donc là ; seul ce qui était nouveau a été raconté
  story.event.pass:
    source: pass {pass}
    text: passage {pass}
  story.event.result:
    source: "Result: {values}"
    text: "Résultat : {values}"
  story.event.refused:
    source: "Refused: {reason}"
    text: "Refusé : {reason}"
  story.event.stopped:
    source: the event ends here
    text: l’événement s’arrête ici
  story.event.elsewhere:
    source: "{creature}: {text}"
    text: "{creature} : {text}"
  story.rule.warning:
    source: "Warning: {text}"
    text: "Attention : {text}"
  story.rule.options:
    source: with {options}
    text: avec {options}
  story.rule.option:
    source: "{option} = {value}"
    text: "{option} = {value}"
  story.rule.ruling:
    source: "{option} = {value} (a ruling)"
    text: "{option} = {value} (un arbitrage)"
  story.rule.skipped:
    source: "skipped: needs `{condition}`"
    text: "ignorée : il faut `{condition}`"
  story.rule.skipped_because:
    source: "skipped: needs `{condition}`, but {facts}"
    text: "ignorée : il faut `{condition}`, mais {facts}"
  story.rule.fact:
    source: "{source} is {value}"
    text: "{source} vaut {value}"
  story.rule.both:
    source: "{first} and {second}"
    text: "{first} et {second}"
  story.roll.with_note:
    source: "{note} ({roll})"
    text: "{note} ({roll})"
  story.roll.face:
    source: "rolled {dice}: {total}"
    text: "jet de {dice} : {total}"
  story.roll.modified:
    source: "rolled {dice}: {face}, making {total}"
    text: "jet de {dice} : {face}, soit {total}"
  story.roll.faces:
    source: "rolled {dice}: {faces} = {total}"
    text: "jet de {dice} : {faces} = {total}"
  story.roll.explained:
    source: "rolled {dice}: {faces} ({effects}) = {total}"
    text: "jet de {dice} : {faces} ({effects}) = {total}"
  story.roll.pool:
    source: "rolled {dice}: {faces}"
    text: "jet de {dice} : {faces}"
  story.roll.explained_pool:
    source: "rolled {dice}: {faces} ({effects}), leaving {pool}"
    text: "jet de {dice} : {faces} ({effects}), reste {pool}"
  story.roll.drawn:
    source: drew {items}
    text: "tirage : {items}"
  story.dice.dropped:
    source: dropped {faces}
    text: sans {faces}
  story.dice.rerolled:
    source: "rerolled on {on}: {rerolls}"
    text: "relance sur {on} : {rerolls}"
  story.dice.reroll:
    source: "{before} -> {after}"
    text: "{before} -> {after}"
  story.dice.not_rerolled:
    source: no {on} to reroll
    text: aucun {on} à relancer
  story.dice.exploded:
    source: exploded on {on}, adding {waves}
    text: explosion sur {on}, qui ajoute {waves}
  story.dice.not_exploded:
    source: no {on} to explode
    text: aucun {on} pour exploser
  story.dice.wave:
    source: "{earlier}, then {faces}"
    text: "{earlier}, puis {faces}"
  story.dice.raised:
    source: raised {faces} to {bound}
    text: "{faces} porté à {bound}"
  story.dice.lowered:
    source: lowered {faces} to {bound}
    text: "{faces} ramené à {bound}"
  story.dice.counted:
    source: "counted each {on}: {faces}"
    text: "on compte chaque {on} : {faces}"
  story.dice.not_counted:
    source: no {on} to count
    text: aucun {on} à compter
  story.dice.keep_highest:
    source: keep the highest {count}
    text: "gardez {count, plural, one {le plus haut} other {les # plus hauts}}"
  story.dice.keep_lowest:
    source: keep the lowest {count}
    text: "gardez {count, plural, one {le plus bas} other {les # plus bas}}"
  story.dice.drop_highest:
    source: drop the highest {count}
    text: "écartez {count, plural, one {le plus haut} other {les # plus hauts}}"
  story.dice.drop_lowest:
    source: drop the lowest {count}
    text: "écartez {count, plural, one {le plus bas} other {les # plus bas}}"
  story.dice.raise:
    source: each die counts for at least {bound}
    text: chaque dé vaut au moins {bound}
  story.dice.lower:
    source: each die counts for at most {bound}
    text: chaque dé vaut au plus {bound}
  story.dice.reroll_once:
    source: reroll each {on} once
    text: relancez une fois chaque {on}
  story.dice.reroll_always:
    source: reroll each {on} until it goes
    text: relancez chaque {on} jusqu’à ce qu’il disparaisse
  story.dice.explode:
    source: each {on} brings in another die, up to {times} in a row
    text: chaque {on} ajoute un dé, jusqu’à {times} de suite
  story.dice.compound:
    source: each {on} is rolled again and added to itself, up to {times} in a row
    text: chaque {on} se relance et s’additionne, jusqu’à {times} fois de suite
  story.dice.count:
    source: count each {on}
    text: comptez chaque {on}
  story.dice.either:
    source: "{first} or {second}"
    text: "{first} ou {second}"
  story.dice.at_least:
    source: "{face} or more"
    text: "{face} ou plus"
  story.dice.at_most:
    source: "{face} or less"
    text: "{face} ou moins"
  story.choice.made:
    source: "{prompt} {who} chooses {answer}"
    text: "{prompt} {who} choisit {answer}"
  story.choice.game_master:
    source: The game master
    text: Le meneur de jeu
  story.timer.set:
    source: "Timer set: {event} in {after}"
    text: "Délai lancé : {event} dans {after}"
  story.timer.set_repeating:
    source: "Timer set: {event} every {after}"
    text: "Délai lancé : {event} à intervalles de {after}"
  story.timer.canceled:
    source: "Timer canceled: {event}"
    text: "Délai annulé : {event}"
  story.timer.pending:
    source: "{event} in {after}"
    text: "{event} dans {after}"
  story.timer.pending_repeating:
    source: "{event} in {after}, and then every {every}"
    text: "{event} dans {after}, puis à intervalles de {every}"
  story.change.number:
    source: "{label} {before} -> {after}"
    text: "{label} {before} -> {after}"
  story.change.value:
    source: "{label}: {before} -> {after}"
    text: "{label} : {before} -> {after}"
  story.change.added:
    source: "{label}: added {items}"
    text: "{label} : {items} en plus"
  story.change.removed:
    source: "{label}: removed {items}"
    text: "{label} : {items} en moins"
  story.change.member:
    source: "{label} ({item}): {member}"
    text: "{label} ({item}) : {member}"
  story.change.entry:
    source: "{label} ({key})"
    text: "{label} ({key})"
  story.value.yes:
    source: yes
    text: oui
  story.value.no:
    source: no
    text: non
  story.value.none:
    source: none
    text: aucun
  story.value.nothing:
    source: nothing
    text: rien
  story.value.empty:
    source: empty
    text: vide
  story.value.not:
    source: not {label}
    text: pas {label}
  story.value.beside_label:
    source: "{label} {value}"
    text: "{label} {value}"
  story.value.after_label:
    source: "{label}: {value}"
    text: "{label} : {value}"
  story.value.out_of:
    source: "{label} {value} of {full}"
    text: "{label} {value} sur {full}"
  story.opening.details:
    source: ({game}, seed {seed})
    text: ({game}, graine {seed})
  story.ending.creatures:
    source: At the end
    text: À la fin
  story.ending.report:
    source: Report
    text: Bilan
  story.ending.blank:
    source: nothing to show
    text: rien à signaler
  story.ending.step:
    source: "{before} -> {after}"
    text: "{before} -> {after}"
  story.ending.because:
    source: "{effect}, because: {sentence}"
    text: "{effect}, car : {sentence}"
  story.digest.nth:
    source: "{event} {number}: {heading}"
    text: "{event} {number} : {heading}"
  handout.title.rules:
    source: Rules
    text: Règles
  handout.title.other_rules:
    source: Other rules
    text: Autres règles
  handout.title.house_rules:
    source: House rules
    text: Règles maison
  handout.title.examples:
    source: Worked examples
    text: Exemples
  handout.title.left_out:
    source: Left out
    text: Laissé de côté
  handout.title.dice:
    source: Reading the dice
    text: Lire les dés
  handout.title.credits:
    source: Credits
    text: Crédits
  handout.byline.version:
    source: Version {version}
    text: Version {version}
  handout.byline.authors:
    source: By {authors}
    text: Par {authors}
  handout.byline.license:
    source: "License: {license}"
    text: "Licence : {license}"
  handout.byline.machine_made:
    source: This translation is machine-made
    text: Cette traduction a été faite par une machine
  handout.mark.ruling:
    source: Ruling
    text: Arbitrage
  handout.mark.house_rule:
    source: House rule
    text: Règle maison
  handout.mark.was:
    source: Was
    text: Avant
  handout.mark.not_used:
    source: Not used
    text: Écarté
  handout.mark.legend:
    source: The game's text is silent or unclear here, and this is how we read it.
    text: Le texte du jeu est muet ou obscur sur ce point, et voici notre lecture.
  handout.rules.label:
    source: "{label}:"
    text: "{label} :"
  handout.rules.also:
    source: "Also: {rules}"
    text: "Aussi : {rules}"
  handout.rules.see_also:
    source: "See also: {titles}."
    text: "Voir aussi : {titles}."
  handout.rules.was:
    source: (was {value})
    text: (au lieu de {value})
  handout.rules.types:
    source: Types
    text: Types
  handout.rules.other_tags:
    source: Other tags
    text: Autres mots-clés
  handout.since.changes:
    source: We play {title}, with only these changes.
    text: Nous jouons à {title}, avec ces seuls changements.
  handout.since.no_changes:
    source: We play {title}, with no changes.
    text: Nous jouons à {title}, sans changement.
  handout.since.replaces:
    source: This takes the place of {title}.
    text: Ceci remplace {title}.
  handout.since.table:
    source: The table {title}.
    text: La table {title}.
  handout.table.key:
    source: For
    text: Pour
  handout.table.result:
    source: Result
    text: Résultat
  handout.table.any:
    source: any
    text: tout
  handout.table.at_least:
    source: "{from} or more"
    text: "{from} ou plus"
  handout.table.at_most:
    source: "{to} or less"
    text: "{to} ou moins"
  handout.table.between:
    source: "{from} to {to}"
    text: "{from} à {to}"
  handout.example.unnamed:
    source: Example
    text: Exemple
  handout.example.named:
    source: "Example: {name}"
    text: "Exemple : {name}"
  handout.example.gap:
    source: "And so on, until:"
    text: "Et ainsi de suite, jusqu’à ce que :"
  handout.example.and:
    source: "{first} and {last}"
    text: "{first} et {last}"
  handout.example.has:
    source: "{who} starts with {facts}"
    text: "{who} commence avec {facts}"
  handout.example.is:
    source: "{who} is {states}"
    text: "{who} est {states}"
  handout.example.is_and_has:
    source: "{who} is {states}, and starts with {facts}"
    text: "{who} est {states}, et commence avec {facts}"
  handout.example.not:
    source: not {label}
    text: pas {label}
  handout.example.amount:
    source: "{value} {label}"
    text: "{value} {label}"
  handout.example.fact:
    source: "{label} ({value})"
    text: "{label} ({value})"
  handout.example.event:
    source: “{event}” happens to {who}
    text: "{who} : « {event} »"
  handout.example.face:
    source: The {dice} shows {total}
    text: Le {dice} donne {total}
  handout.example.faces:
    source: The {dice} shows {faces}, for {total}
    text: Le {dice} donne {faces}, soit {total}
  handout.example.pool:
    source: The {dice} shows {faces}
    text: Le {dice} donne {faces}
  handout.example.drawn:
    source: The draw gives {items}
    text: Le tirage donne {items}
  handout.example.choice:
    source: Asked “{prompt}”, {who} chooses {answer}
    text: À la question « {prompt} », {who} choisit {answer}
  handout.example.game_master:
    source: the game master
    text: le meneur de jeu
  handout.example.timer:
    source: That means {after}
    text: Cela fait {after}
  handout.example.refused:
    source: "That is not allowed: {reason}"
    text: "Ce n’est pas permis : {reason}"
  handout.example.result:
    source: "The outcome is: {values}"
    text: "Le résultat est : {values}"
  handout.example.step:
    source: from {before} to {after}
    text: de {before} à {after}
  handout.example.goes:
    source: "{who} goes {moves}"
    text: "{who} passe {moves}"
  handout.example.move:
    source: from {before} to {after} {label}
    text: de {before} à {after} en {label}
  handout.example.becomes:
    source: "{who} is now {state}"
    text: "{who} est maintenant {state}"
  handout.example.ceases:
    source: "{who} is no longer {state}"
    text: "{who} n’est plus {state}"
  handout.example.changes:
    source: "{who} changes {label} from {before} to {after}"
    text: Pour {label}, {who} passe de {before} à {after}
  handout.example.adds:
    source: "{who} notes {items} under {label}"
    text: "{who} note {items} dans ses {label}"
  handout.example.removes:
    source: "{who} crosses {items} off {label}"
    text: "{who} raye {items} de ses {label}"
  summary.target:
    source: the creature
    text: la créature
  summary.event_value:
    source: the {name}
    text: « {name} »
  summary.target_value:
    source: its {name}
    text: sa valeur de {name}
  summary.part:
    source: "{whole}'s {name}"
    text: "{name} de {whole}"
  summary.either:
    source: "{first} or {second}"
    text: "{first} ou {second}"
  diff.heading:
    source: From {first} to {second}
    text: De {first} à {second}
  diff.same:
    source: Nothing differs.
    text: Aucune différence.
  diff.breaks_creatures:
    source: This would break saved creatures
    text: Ceci rendrait illisibles des créatures enregistrées
  diff.breaks_files:
    source: This would break files that were written for {ruleset}
    text: Ceci rendrait invalides des fichiers écrits pour {ruleset}
  diff.breaks_nothing:
    source: Nothing here would break a saved creature or someone's file.
    text: Rien ici ne compromet une créature enregistrée ni le fichier de quelqu’un.
  diff.found:
    source: The shortest scenario found that ends differently has {steps}
    text: Le plus court scénario trouvé qui finit autrement compte {steps}
  diff.not_found:
    source: No scenario was found that ends differently, in {scenarios} of up to {steps} that both rulesets can play.
    text: Aucun scénario ne finit autrement, sur {scenarios} d’au plus {steps} que les deux jeux peuvent jouer.
  diff.further:
    source: "`--effort` looks further."
    text: "`--effort` cherche plus loin."
  diff.result:
    source: Result
    text: Résultat
  diff.one_step:
    source: 1 step
    text: 1 étape
  diff.steps:
    source: "{count} steps"
    text: "{count} étapes"
  diff.one_scenario:
    source: 1 scenario
    text: 1 scénario
  diff.scenarios:
    source: "{count} scenarios"
    text: "{count} scénarios"
  diff.change.added:
    source: added
    text: ajout
  diff.change.removed:
    source: removed
    text: retrait
  diff.change.changed:
    source: changed
    text: modification
  diff.change.renamed:
    source: renamed
    text: nouveau nom
  diff.change.was:
    source: was {name}
    text: anciennement {name}
  diff.kind.ruleset:
    source: ruleset
    text: jeu
  diff.kind.slot:
    source: slot
    text: module
  diff.kind.option:
    source: option
    text: option
  diff.kind.setting:
    source: setting
    text: réglage
  diff.kind.field:
    source: field
    text: champ
  diff.kind.derived:
    source: derived
    text: calcul
  diff.kind.type:
    source: type
    text: type
  diff.kind.member:
    source: member
    text: membre
  diff.kind.value:
    source: value
    text: valeur
  diff.kind.unit:
    source: unit
    text: unité
  diff.kind.event:
    source: event
    text: événement
  diff.kind.parameter:
    source: parameter
    text: paramètre
  diff.kind.result:
    source: result
    text: résultat
  diff.kind.phase:
    source: phase
    text: phase
  diff.kind.table:
    source: table
    text: table
  diff.kind.function:
    source: function
    text: fonction
  diff.kind.rule:
    source: rule
    text: règle
  diff.kind.order:
    source: order
    text: ordre
  show.none:
    source: none
    text: aucun
  show.true:
    source: "true"
    text: vrai
  show.false:
    source: "false"
    text: faux
  odds.exact:
    source: exact
    text: exact
  odds.decimals:
    source: every path counted, in decimals
    text: tous les chemins comptés, en décimales
  odds.simulated:
    source: "simulated: {plays}, seed {seed}, 95% intervals"
    text: "simulation : {plays}, graine {seed}, intervalles à 95 %"
  odds.partly_simulated:
    source: "simulated where marked ±: {plays}, seed {seed}, 95% intervals"
    text: "simulation là où figure ± : {plays}, graine {seed}, intervalles à 95 %"
  odds.one_play:
    source: 1 play
    text: 1 partie
  odds.fewest_plays:
    source: at least {count} plays
    text: au moins {count} parties
  odds.plays:
    source: "{count} plays"
    text: "{count} parties"
  odds.mean:
    source: mean
    text: moyenne
  odds.deviation:
    source: standard deviation {figure}
    text: écart type {figure}
  odds.chances:
    source: Chances
    text: Chances
  odds.averages:
    source: On average
    text: En moyenne
  odds.replay:
    source: To watch one play
    text: Pour voir une partie
  odds.passes:
    source: Passes until {test}
    text: Passages jusqu’à {test}
  odds.endless:
    source: Endless repeats
    text: Répétitions sans fin
  odds.never_ends:
    source: never ends
    text: ne finit jamais
  odds.no_end:
    source: no end in sight
    text: pas de fin en vue
  odds.unended:
    source: A play with no end counts toward no other figure, whatever happened in it.
    text: Une partie sans fin ne compte dans aucun autre chiffre, quoi qu’il s’y soit passé.
  odds.skipped:
    source: Where a {event} is skipped, its results count as none or 0.
    text: Quand une étape {event} est sautée, ses résultats comptent pour rien ou 0.
  odds.result_left_out:
    source: The result of {event} is left out, since {later} comes after it.
    text: Le résultat de {event} est omis, car {later} vient après.
  odds.last_alone:
    source: "These are of the last {event} alone: {headings}."
    text: "Ces chiffres ne valent que pour la dernière étape {event} : {headings}."
  odds.others:
    source: "{count} others"
    text: "{count} autres"
  odds.creature:
    source: creature
    text: créature
  odds.creatures:
    source: Creatures
    text: Créatures
  odds.changed:
    source: changed
    text: changement
  odds.some_change:
    source: it changes for {count} of {all} creatures; {flag} shows them all
    text: cela change pour {count} créatures sur {all} ; {flag} les montre toutes
  odds.change:
    source: it changes for {count} of {all} creatures
    text: cela change pour {count} créatures sur {all}
  odds.from_to:
    source: From {first} to {second}
    text: De {first} à {second}
  odds.same:
    source: The slots, options, rules and tables are the same.
    text: Les modules, options, règles et tables sont les mêmes.
  odds.added:
    source: "added: {what}"
    text: "ajout : {what}"
  odds.removed:
    source: "removed: {what}"
    text: "retrait : {what}"
  odds.rewritten:
    source: "changed: {what}"
    text: "modification : {what}"
  odds.slot:
    source: slot
    text: module
  odds.rule:
    source: rule
    text: règle
  odds.option:
    source: option
    text: option
  odds.table:
    source: table
    text: table
  request.draw:
    source: Roll {dice} to draw {count} of {all}
    text: Lancez {dice} pour en tirer {count} sur {all}
  request.more:
    source: Roll {more} more for {dice}
    text: Lancez encore {more} pour {dice}
  request.roll:
    source: Roll {dice}
    text: Lancez {dice}
  rule.levels.add_up.ruling:
    source: Between classes with as many levels, the larger hit die is used.
    text: Entre classes de même niveau, on prend le plus grand dé de vie.
  rule.defenses.resist.ruling:
    source: Several entries that match count as one, and any numbers on them are ignored.
    text: Plusieurs résistances concernées comptent pour une, et leurs valeurs sont ignorées.
  rule.dying.fall.ruling:
    source: "The boxes are a counter of their own: hit points stay at 0, and healing starts from there."
    text: "Les cases forment un compteur à part : les points de vie restent à 0, et les soins partent de là."
  rule.dying.tick.ruling:
    source: The box is ticked as its turn starts, but not on a turn when ongoing damage fells or unsettles it.
    text: La case se coche au début de son tour, sauf si des dégâts continus la font tomber ou rechuter à ce tour.
  rule.dying.tick.ruling_2:
    source: The text's death checks are this countdown, so a creature cannot stabilize itself.
    text: "Les jets contre la mort du texte sont ce compte à rebours : une créature ne peut pas se stabiliser seule."
  rule.dying.come_round.ruling:
    source: The wait starts on becoming stable, so one that enters play stable stays down until it is healed.
    text: "L’attente commence à la stabilisation : une créature qui entre en jeu stable reste à terre jusqu’à ce qu’on la soigne."
  rule.hit_points.no_time.ruling:
    source: Their turns must be played out before any time passes.
    text: Ses tours doivent être joués avant que le temps ne passe.
  rule.injuries.injure.ruling:
    source: It rolls once each time that it becomes stable, and not at all if it is healed outright.
    text: Elle fait un jet chaque fois qu’elle devient stable, et aucun si elle est soignée directement.
  function.ability_modifier:
    source: Half the distance from 10, rounded down.
    text: La moitié de l’écart à 10, arrondie à l’inférieur.
