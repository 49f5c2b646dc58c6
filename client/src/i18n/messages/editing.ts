/** These messages belong to number fields, drafts, clashes between editors, and what can be brought back. */
export const editing = {
  "number.unreadable": [
    "“{typed}” is not a number. {label} stays at {value, number}.",
    "« {typed} » n’est pas un nombre. {label} reste à {value, number}.",
  ],
  "number.signed": [
    "Type the new value, without a sign. {label} stays at {value, number}.",
    "Tape la nouvelle valeur, sans signe. {label} reste à {value, number}.",
  ],
  "number.range": [
    "{typed, number} is not between {min, number} and {max, number}.",
    "{typed, number} n’est pas entre {min, number} et {max, number}.",
  ],
  "number.whole_range": [
    "{typed, number} is not a whole number from {min, number} to {max, number}.",
    "{typed, number} n’est pas un nombre entier de {min, number} à {max, number}.",
  ],
  "number.unusual": [
    "{typed, number} is above the maximum of {max, number}.",
    "{typed, number} dépasse le maximum de {max, number}.",
  ],
  "number.use": ["Make it {value, number}", "Mettre {value, number}"],
  "number.keep": ["Keep {value, number}", "Garder {value, number}"],
  "refusal.edit_clash": [
    "Someone else has just changed this. Nothing of yours is lost: choose which version stays.",
    "Quelqu’un vient de modifier cela. Tu n’as rien perdu : choisis la version à garder.",
  ],
  "refusal.calendar_moved": [
    "{what, select, map {The map has changed meanwhile, so its fog was left as it is.} other {Someone has already moved the campaign on, so this was not done a second time.}}",
    "{what, select, map {La carte a changé entre-temps : son brouillard est resté tel quel.} other {Quelqu’un a déjà fait avancer la campagne : cela n’a pas été fait une seconde fois.}}",
  ],
  "saving.done": ["Saved.", "Enregistré."],
  "saving.under_way": ["Saving…", "Enregistrement…"],
  "saving.offline": [
    "Kept in this browser until the line is back.",
    "Gardé dans ce navigateur jusqu’au retour de la connexion.",
  ],
  "saving.failed": ["Not saved yet.", "Pas encore enregistré."],
  "saving.again": ["Try again", "Réessayer"],
  "text.failed": ["The text could not be fetched.", "Le texte n’a pas pu être chargé."],
  "draft.unsaved": [
    "This is a draft: the table does not have it yet.",
    "C’est un brouillon : la table ne l’a pas encore.",
  ],
  "draft.named": ["the draft of {name}", "le brouillon de {name}"],
  "draft.found": [
    "Your draft of {time, date, medium} is not saved yet. It changes: {fields}.",
    "Ton brouillon du {time, date, medium} n’est pas encore enregistré. Il modifie : {fields}.",
  ],
  "draft.stale": [
    "The sheet has changed since, and those changes stay.",
    "La fiche a changé depuis, et ces changements sont conservés.",
  ],
  clash: ["Two versions", "Deux versions"],
  "clash.text": [
    "— this was also changed elsewhere. Yours is not saved until you choose.",
    "— ceci a aussi été modifié ailleurs. La tienne n’est pas enregistrée avant ton choix.",
  ],
  "clash.left": [
    "Your change to {name} is not saved, because it was also changed elsewhere. Open it to choose.",
    "Ta modification de {name} n’est pas enregistrée, car une autre a été faite ailleurs. Ouvre-la pour choisir.",
  ],
  "clash.mine": ["Yours", "La tienne"],
  "clash.theirs": ["The table’s", "Celle de la table"],
  "clash.keep_mine": ["Keep mine", "Garder la mienne"],
  "clash.keep_theirs": ["Keep the table’s", "Garder celle de la table"],
  "clash.keep_both": ["Keep both", "Garder les deux"],
  "clash.all_mine": ["Mine for all", "La mienne partout"],
  "clash.all_theirs": ["The table’s for all", "Celle de la table partout"],
  "clash.other": ["the other version of “{name}”", "l’autre version de « {name} »"],
  "clash.removed": ["Removed", "Supprimé"],
  "clash.kept": ["Kept, with its changes", "Conservé, avec ses modifications"],
  "clash.empty": ["(empty)", "(vide)"],
  "clash.yes": ["Yes", "Oui"],
  "clash.no": ["No", "Non"],
  "clash.number": ["{value, number}", "{value, number}"],
  "removed.restore": ["Bring back {name}", "Rétablir {name}"],
  "removed.portrait": ["the portrait", "le portrait"],
  "removed.background": ["the background", "le fond de carte"],
  "removed.forget": ["Forget {name}", "Oublier {name}"],
  "closing.done": [
    "Game session {number} has been closed. Undo reopens it, with this checklist as you left it.",
    "La séance {number} est close. Annuler la rouvre, avec cette liste telle que tu l’as laissée.",
  ],
  "text.too_long": [
    "This is {excess, plural, one {# character} other {# characters}} over the limit of {longest, number}. It can be saved once it fits.",
    "Ce texte dépasse de {excess, plural, one {# caractère} other {# caractères}} la limite de {longest, number}. Il pourra être enregistré une fois raccourci.",
  ],
} as const;
