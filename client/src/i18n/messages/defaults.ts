/** These messages keep a default or a slip from spending what nobody meant to spend. */
export const defaults = {
  "needs.strength": [
    "{verb, select, heal {{needed} vigour to heal.} give_energy {Tokens missing: {needed}.} counter {Strength {needed} cancels it.} open_portal {Strength {needed} is enough.} other {Strength {needed} finishes it.}}",
    "{verb, select, heal {{needed} de vigueur à soigner.} give_energy {Jetons manquants : {needed}.} counter {Une force de {needed} l’annule.} open_portal {Une force de {needed} suffit.} other {Force {needed} pour finir.}}",
  ],
  "needs.nothing": [
    "{verb, select, heal {There is no wound to heal.} other {No token is missing from the reserve.}}",
    "{verb, select, heal {Il n’y a aucune blessure à soigner.} other {Il ne manque aucun jeton à la réserve.}}",
  ],
  "needs.futile": [
    "This attack would have no strength. Keep the tokens, or try something else.",
    "Cette attaque n’aurait aucune force. Garde les jetons, ou essaie autre chose.",
  ],
  "needs.short": [
    "{verb, select, heal {This leaves {count}.} other {With {strength}, {count} will still be needed.}}",
    "{verb, select, heal {Il en restera {count}.} other {Avec {strength}, il manquera {count}.}}",
  ],
  "needs.burns": [
    "Uses up this power’s reinforcement for the round.",
    "Consomme le renforcement de ce pouvoir pour ce tour.",
  ],

  "move.how": ["Move {metres, number} m", "Se déplacer de {metres, number} m"],
  "move.several": ["{count} moves.", "{count} déplacements."],
  "move.harms": ["The terrain will attack.", "Le terrain attaquera."],
  "move.forecloses": ["No other move or charge this turn.", "Aucun autre déplacement ni charge ensuite."],
  "verb.move_and_charge": ["Move, then charge", "Avancer, puis charger"],
  "verb.move_and_attack": ["Move, then attack", "Avancer, puis attaquer"],
  "approach.included": ["Prices include {count} to move.", "Trajet inclus ({count})."],
  "approach.price": ["{count} to move", "{count} de trajet"],
  "choice.goes_on": [
    "What comes next then takes {count, plural, one {# token} other {# tokens}}",
    "La suite prend ensuite {count, plural, one {# jeton} other {# jetons}}",
  ],
  "choice.forfeits": [
    "Cancels what comes next, which needs {count, plural, one {# token} other {# tokens}}",
    "Annule la suite, qui demande {count, plural, one {# jeton} other {# jetons}}",
  ],
  "approach.dropped": ["The move is made, but not the action.", "Le trajet est fait, mais pas l’action."],
  "approach.move": ["Move", "Avance"],
  "approach.charge": ["Charge", "Charge"],
  "move.with": ["With {names}", "Avec {names}"],

  "placement.gm": ["Dragging is free until someone acts.", "Placement gratuit tant que personne n’a agi."],
  "placement.player": [
    "Until someone acts, drag your hero within its circle for free.",
    "Tant que personne n’a agi, place gratuitement ton héros dans son cercle.",
  ],
  "placement.left": [
    "You cannot take position there. This would be a move, which ends free placement for everyone.",
    "Tu ne peux pas te placer là. Ce serait un déplacement, qui met fin au placement gratuit pour tout le monde.",
  ],
  "placement.done": ["Done placing", "C’est placé"],
  "placement.free": ["Free placement", "Placement gratuit"],
  "placement.none": ["GM only", "MJ seulement"],
  "map.placement": ["Free placement: {metres} m", "Placement gratuit : {metres} m"],
  "setting.placement_metres": ["Free placement", "Placement gratuit"],
  "setting.placement_metres.hint": [
    "Until someone acts, players may place their hero this far from where you put it.",
    "Tant que personne n’a agi, chaque joueur peut placer son héros à cette distance de l’endroit où tu l’as mis.",
  ],
  "event.took_position": ["<b>{actor}</b> takes position", "<b>{actor}</b> prend position"],
  "refusal.no_placement": ["Free placement is over, or not allowed.", "Le placement gratuit est terminé, ou interdit."],
  "refusal.terrain_between": ["{name} is in the way.", "{name} barre le chemin."],

  "terrain.draw": ["Draw it on the map", "Le tracer sur la carte"],
  "terrain.redraw": ["Draw it again", "Le tracer de nouveau"],
  "terrain.drawing": [
    "{straight, select, true {Tap the two mouths of {name}.} other {Draw {name} with the Wall or Area tool.}}",
    "{straight, select, true {Touche les deux bouches de {name}.} other {Trace {name} avec l’outil Mur ou Zone.}}",
  ],
  "terrain.put": ["Put it here", "Le placer ici"],
  "terrain.undrawn": ["Not on the map", "Pas sur la carte"],
  "terrain.too_wide": [
    "This dampening zone is {metres, number} m wide, and a power makes at most {limit, number} m.",
    "Cette zone affaiblissante fait {metres, number} m de large, quand un pouvoir en crée au plus {limit, number} m.",
  ],
  "terrain.anyway": ["Add it anyway", "L’ajouter quand même"],
  "plan.undrawn": [
    "{name} is not drawn, and will affect nobody until you draw it.",
    "{name} n’a pas de tracé, et restera sans effet tant que tu ne l’auras pas tracé.",
  ],
  "plan.left_out": [
    "{names} {count, plural, one {is} other {are}} in the bin, and will be left out.",
    "{names} {count, plural, one {est à la corbeille, et ne participera} other {sont à la corbeille, et ne participeront}} pas.",
  ],
  "plan.no_foe": ["The fight would have no foe.", "Le combat n’aurait aucun adversaire."],
  "plan.start_anyway": ["Start anyway", "Lancer quand même"],
} as const;
