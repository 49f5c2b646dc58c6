/** These load with the notebook, and so are not among the page's other messages. */
export const notebook = {
  notebook: ["Notebook", "Carnet"],
  search: ["Search the notebook", "Chercher dans le carnet"],
  new: ["New page", "Nouvelle page"],
  empty: [
    "Suspects, leads, debts: the whole table reads and writes here.",
    "Suspects, pistes, dettes : toute la table lit et écrit ici.",
  ],
  nothing: ["No page has these words.", "Aucune page ne contient ces mots."],
  back: ["All pages", "Toutes les pages"],
  title: ["Title of the page", "Titre de la page"],
  text: ["Text of the page", "Texte de la page"],
  edit: ["Edit the page", "Modifier la page"],
  addition: ["Add to this page", "Ajouter à cette page"],
  add: ["Add", "Ajouter"],
  discard: ["Drop my changes", "Abandonner mes modifications"],
  discard_sure: ["What you typed and did not save will be lost.", "Ce que tu as tapé sans l’enregistrer sera perdu."],
  hint: ["Markdown works: **bold**, - lists, # titles.", "Le Markdown marche : **gras**, - listes, # titres."],
  meanwhile: [
    "This page has changed meanwhile. Saving keeps everyone’s words.",
    "Cette page a changé entre-temps. Enregistrer garde les mots de chacun.",
  ],
  too_long: [
    "{excess, plural, one {# character} other {# characters}} too many: go on in another page.",
    "{excess, plural, one {# caractère} other {# caractères}} de trop : continue sur une autre page.",
  ],
  deleted: [
    "This page was deleted. Saving makes a new one.",
    "Cette page a été supprimée. Enregistrer en crée une nouvelle.",
  ],
  unsaved: ["Not saved yet", "Pas encore enregistré"],
  by: ["{name}, {time, date, medium}, {time, time, short}", "{name}, {time, date, medium}, {time, time, short}"],
  gm: ["The GM", "Le MJ"],
  erased: ["Erased passages ({count})", "Passages effacés ({count})"],
  put_back: ["Put back", "Remettre"],
  bin: ["Pages in the bin ({count})", "Pages à la corbeille ({count})"],
  in_bin: ["This page is in the bin.", "Cette page est à la corbeille."],
  restore: ["Bring it back", "La restaurer"],
  delete_sure: [
    "Delete “{name}” for good? This cannot be undone.",
    "Supprimer définitivement « {name} » ? C’est irréversible.",
  ],
} as const;
