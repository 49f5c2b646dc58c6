/** These messages are for objectives, the scenery's attacks and cues. The GM's forms bring their own. */
export const scenery = {
  "refusal.still_secret": ["Reveal this objective first.", "Révèle d’abord cet objectif."],
  "refusal.round_passed": [
    "This is round {round}: pick round {earliest} or later.",
    "C’est le tour {round} : choisis le tour {earliest} ou un suivant.",
  ],
  "refusal.empty_cue": [
    "A cue needs a reminder, a wave or an attack.",
    "Il faut à un déclencheur un rappel, une vague ou une attaque.",
  ],
  "refusal.needs_challenge": [
    "A hero must first pass this objective’s challenge.",
    "Un héros doit d’abord réussir le défi de cet objectif.",
  ],
  "refusal.needs_power": ["This needs another kind of power.", "Il faut un autre genre de pouvoir."],
  "refusal.too_late": ["Too late: its deadline has passed.", "Trop tard : le délai est écoulé."],
  "thing.cue": ["cue", "déclencheur"],
  "event.objective_missed": ["Time is up: <b>{name}</b>", "Le délai est écoulé : <b>{name}</b>"],
  "event.objective_unlocked": ["Anyone can now work on <b>{name}</b>", "Tout le monde peut avancer <b>{name}</b>"],
  "event.objective_amended": ["The GM changes <b>{name}</b>", "Le MJ modifie <b>{name}</b>"],
  "event.cue_added": ["Cue added", "Déclencheur ajouté"],
  "event.cue_cancelled": ["Cue put away", "Déclencheur retiré"],
  "event.cue_fired": ["Cue", "Déclencheur"],
  "event.hazard_stopped": ["<b>{name}</b> stops", "<b>{name}</b> cesse"],
  "objective.secret": ["Secret", "Secret"],
  "objective.lost": ["The fight is lost", "Le combat est perdu"],
  "objective.achieved": ["achieved", "atteint"],
  "objective.missed": ["Too late", "Trop tard"],
  "objective.rounds_left": [
    "{count, plural, one {Last round} other {# rounds left}}",
    "{count, plural, one {Dernier tour} other {Encore # tours}}",
  ],
  "objective.of": ["{progress} of {needed}", "{progress} sur {needed}"],
  "objective.left": [
    "{count, plural, one {round left} other {rounds left}}",
    "{count, plural, one {tour restant} other {tours restants}}",
  ],
  "add.hazard": ["Scenery attack", "Attaque du décor"],
  "hazard.unnamed": ["The scenery", "Le décor"],
  "add.cue": ["Cue", "Déclencheur"],
  cues: ["Cues", "Déclencheurs"],
  "hazard.already_out": [
    "Already down in the area: {names}. The GM says what comes of it.",
    "Déjà à terre dans la zone : {names}. Le MJ décide des conséquences.",
  ],
  "event.destroyed": ["<v>{actor} is destroyed.</v>", "<v>Objet détruit : {actor}.</v>"],
  "hazard.each_round": ["each round", "à chaque tour"],
  "verb.move_and_work": ["Move, then work", "S’approcher, puis agir"],
  "end.objectives": ["Objectives", "Objectifs"],
  "end.rescued": ["Rescued", "Mis à l’abri"],
  "end.won.but": ["No foe is left, but the clock runs", "Plus d’adversaire, mais le temps presse"],
  "end.play_on": ["Play on. Still to do: {name}.", "Continue de jouer. Reste à faire : {name}."],
  "plan.names_nobody": [
    "A cue, an attack or a rescue names someone who is no longer in this encounter.",
    "Un déclencheur, une attaque ou un sauvetage désigne quelqu’un qui n’est plus dans cette rencontre.",
  ],
  "rehearsal.met": [
    "{name}: met in {count} of {total} fights",
    "{name} : atteint dans {count, plural, one {# combat} other {# combats}} sur {total}",
  ],
  "rehearsal.spared": [
    "{name}: nobody down in {count} of {total} fights",
    "{name} : personne à terre dans {count, plural, one {# combat} other {# combats}} sur {total}",
  ],
  "rescue.result": [
    "{name} ×{count}: {rescued} rescued{fallen, plural, =0 {} other {, # down}}",
    "{name} ×{count} : {rescued} à l’abri{fallen, plural, =0 {} other {, # à terre}}",
  ],
  "rescue.of_one": [
    "{name}: {fate, select, rescued {rescued} fallen {down} other {not rescued}}",
    "{name} : {fate, select, rescued {à l’abri} fallen {à terre} other {pas à l’abri}}",
  ],
} as const;
