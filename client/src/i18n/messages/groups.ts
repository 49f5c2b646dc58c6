/** These messages are for a group's turn, and for answering all its attacks at once. */
export const groups = {
  "group.waits": ["The table is waiting for", "La table t’attend"],
  "group.as": ["You, as {name} ×{count}", "Tu joues {name} ×{count}"],
  "group.how": ["How they play", "Comment les jouer"],
  "group.together": ["Together", "Ensemble"],
  "group.apart": ["One by one", "Un par un"],
  "group.spread": ["Spread", "Répartir"],
  "group.no_attack": ["Nobody", "Aucune"],
  "group.strength": ["Strength of each", "Force de chacun"],
  "group.then": ["Then their turns end", "Ensuite, ils passent la main"],
  "group.attack": ["{count, plural, =2 {Both} other {All #}} attack", "Les {count} attaquent"],
  "group.some_attack": [
    "Only {count} {count, plural, one {attacks} other {attack}}",
    "{count, plural, one {Un seul attaque} other {Seuls # attaquent}}",
  ],
  "group.advance": [
    "{count, plural, one {Only # moves} =2 {Both move} other {All # move}}",
    "{count, plural, one {Un seul se déplace} other {Les # se déplacent}}",
  ],
  "group.each": [
    "Strength {strength}{count, plural, one {} other { each}}",
    "Force {strength}{count, plural, one {} other { chacun}}",
  ],
  "group.paid": [
    "{count, plural, =0 {free} one {# token in all} other {# tokens in all}}",
    "{count, plural, =0 {gratuit} one {# jeton en tout} other {# jetons en tout}}",
  ],
  "group.move": ["Move", "Déplacer"],
  "group.stay": ["Stay", "Rester"],
  "group.aim": [
    "Tap the map where they go. They gather around that spot.",
    "Touche la carte là où ils vont. Ils se regroupent autour.",
  ],
  "group.end": ["End turns", "Tous ont fini"],
  "group.other": ["Other…", "Autre…"],
  "group.loses": [
    "{count, plural, =0 {{name} can block it all} other {{name} loses at least #}}",
    "{count, plural, =0 {{name} peut tout bloquer} other {{name} perd au moins #}}",
  ],
  "group.knocks_out": ["{name} is knocked out", "{name} est hors combat"],
  "group.loses.hint": [
    "Best defence, no help. Each attack wears off 1.",
    "Meilleure défense, sans aide. Chaque attaque l’use de 1.",
  ],
  "group.cannot": ["{names}: {why}", "{names} : {why}"],
  "group.keeps_turn": [
    "{count, plural, one {It plays} other {They play}} afterwards.",
    "{count, plural, one {Il jouera} other {Ils joueront}} ensuite.",
  ],
  "group.closes_in": [
    "{names}: too far, only {count, plural, one {closes} other {close}} in.",
    "{names} : trop loin, {count, plural, one {ne fait} other {ne font}} qu’approcher.",
  ],
  "group.way": [
    "Getting there takes a move{count, plural, =0 {} other { through {names}}}.",
    "Il faut d’abord se déplacer{count, plural, =0 {} other { et franchir un obstacle ({names})}}.",
  ],
  "group.crossing": ["On the way: {names}.", "Sur le chemin : {names}."],
  "group.harmed": ["The terrain will attack {names}.", "Le terrain attaquera {names}."],
  "group.falls": ["The terrain will knock out {names}.", "Le terrain mettra hors combat {names}."],
  "group.fall": [
    "{count, plural, one {# falls} other {# fall}} on the way",
    "{count, plural, one {# tombe} other {# tombent}} en chemin",
  ],
  "volley.how": ["How you answer", "Comment répondre"],
  "volley.all": [
    "{count, plural, =2 {Both} other {All #}} attacks · strength {strength}",
    "Les {count} attaques · force {strength}",
  ],
  "volley.one": ["This one only", "Celle-ci seule"],
  "volley.block": ["Block them all", "Tout bloquer"],
  "volley.best": ["Best defence", "Défense au mieux"],
  "volley.take": ["Take them all", "Tout encaisser"],
  "volley.damage": [
    "Damage: {sum}{falls, select, true {, and out} other {}}",
    "Dégâts : {sum}{falls, select, true {, hors combat} other {}}",
  ],
  "volley.coming": ["Still to come: {attacks}", "À suivre : {attacks}"],
  "volley.on": [
    "{count, plural, one {# attack} other {# attacks}} on {name}, of strength {strength}",
    "{count, plural, one {# attaque} other {# attaques}} sur {name}, de force {strength}",
  ],
  "group.unmasks": ["Attacking shows them to the players.", "Attaquer les montre aux joueurs."],
  "group.blow": [
    "Strength {strength} against {defence} defence: {damage} damage.",
    "Force {strength} contre {defence} de défense : {damage} de dégâts.",
  ],
} as const;
