/** These load with the notebook's panel, "Previously" and the chronicle, and so are not among the page's other messages. */
export const memory = {
  "tab.notebook": ["Notes", "Notes"],
  "tab.people": ["People met", "Personnes"],
  "tab.sessions": ["Game sessions", "Séances"],

  "people.search": ["Search the people met", "Chercher parmi les personnages"],
  "people.none": [
    "Everyone who comes on stage will be remembered here.",
    "Tous ceux qui entrent en scène seront retenus ici.",
  ],
  "people.no_match": ["Nobody matches this search.", "Personne ne correspond à cette recherche."],
  more: ["Show {count} more", "En voir {count} de plus"],
  "people.on_stage": ["On stage", "En scène"],

  previously: ["Previously…", "Précédemment…"],
  "previously.tonight": ["Tonight…", "Ce soir…"],
  "previously.field": ["Previously", "Précédemment"],
  "previously.seen": ["Players see this", "Vu des joueurs"],
  "previously.drafting": ["Drafting it from the journal…", "Rédaction à partir du journal…"],
  "previously.empty": [
    "There is nothing to recall yet, so the players see nothing. Edit it to write your own.",
    "Il n’y a encore rien à rappeler, et les joueurs ne voient donc rien. Modifie-le pour écrire le tien.",
  ],
  "previously.edit": ["Edit", "Modifier"],
  "previously.start": ["On with the story", "Place à la suite"],
  "previously.keep": [
    "Leave it up to open the next game session.",
    "Laisse-le affiché pour ouvrir la prochaine séance.",
  ],
  "previously.show": ["Show to everyone", "Montrer à tous"],
  "previously.hint": [
    "Everyone reads this once you save it. It stays on their screens until the next scene. Markdown works.",
    "Tout le monde le lit dès que tu l’enregistres. Il reste sur leurs écrans jusqu’à la prochaine scène. Le Markdown fonctionne.",
  ],
  "previously.redraft": ["Draft it again", "Refaire le brouillon"],
  "previously.replaced": ["the text before the new draft", "le texte d’avant le nouveau brouillon"],
  "previously.unsaved": [
    "Your changes to this text are not saved yet.",
    "Tes modifications de ce texte ne sont pas encore enregistrées.",
  ],

  "session.name": ["Name of the game session", "Nom de la séance"],
  "session.present": ["Under way", "En cours"],
  "session.no_text": ["Nothing was written about this one.", "Rien n’a été écrit sur celle-ci."],
  "session.forgotten": [
    "Game session {number} was last played on {time, date, long}, and is still open. Closing it gives out its experience and shows everyone its “Previously”.",
    "La séance {number}, jouée en dernier le {time, date, long}, est encore ouverte. La clore distribue son expérience et montre à tous son « Précédemment ».",
  ],
  "session.keep_open": ["Keep it open", "La laisser ouverte"],

  // In a French sentence a title or a common noun would need an article, so names come after a colon.
  "draft.met": [
    "The heroes met {count, plural, other {{names}}}.",
    "{count, plural, one {Un nouveau visage} other {De nouveaux visages}} : {names}.",
  ],
  "draft.again": ["They saw {names} again.", "De retour : {names}."],
  "draft.clues": [
    "{count, plural, one {A clue} other {Clues}}: {names}.",
    "{count, plural, one {Un indice} other {Des indices}} : {names}.",
  ],
  "draft.passed": [
    "{count, plural, one {A challenge} other {Challenges}} met: {names}.",
    "{count, plural, one {Un défi relevé} other {Des défis relevés}} : {names}.",
  ],
  "draft.failed": [
    "{count, plural, one {A challenge} other {Challenges}} not met: {names}.",
    "{count, plural, one {Un défi manqué} other {Des défis manqués}} : {names}.",
  ],
  "draft.fight": ["A fight", "Un combat"],
  "draft.outcome": [
    "{outcome, select, victory {The heroes won} defeat {The heroes lost} other {The heroes fought}}{count, plural, =0 {} other { against {names}}}.",
    "{outcome, select, victory {Les héros l’ont emporté} defeat {Les héros ont perdu} other {Les héros se sont battus}}{count, plural, =0 {} other {. Face à eux : {names}}}.",
  ],
  "draft.fell": ["Knocked out: {names}.", "Hors combat : {names}."],
  "draft.achieved": ["Achieved: {names}.", "Accompli : {names}."],
  "undo.take_back": ["Take back {name} from {names}", "Reprendre {name} à {names}"],
  "undo.earlier": ["Or leave it, and undo what came before:", "Ou laisse ce document, et annule ce qui précède :"],
  "undo.growth_stays": [
    "Undo leaves sheets as they are ({names}). To take back what was bought, the GM edits the sheet.",
    "Annuler ne touche pas aux fiches ({names}). Pour reprendre un achat, le MJ modifie la fiche.",
  ],
  "undo.instead": ["It would undo what came before:", "Cela annulerait ce qui précède :"],
  "undo.my_action": ["Undo my action", "Annuler mon action"],
  "undo.that": ["Undo that", "Annuler cette étape"],
  "draft.missed": ["Left undone: {names}.", "Resté inachevé : {names}."],
  "draft.rescued": ["Rescued: {names}.", "Sauvetage : {names}."],
  "draft.some": [
    "{name}{count, plural, =1 {} other { ({rescued} of #)}}",
    "{name}{count, plural, =1 {} other { ({rescued} sur #)}}",
  ],
  "draft.growth": ["The heroes grew", "Les héros ont progressé"],
  "draft.gains": ["{names}: {gains}.", "{names} : {gains}."],

  "chronicle.sums": ["With every move and its sum", "Avec chaque geste et son calcul"],
  "chronicle.hint": [
    "Otherwise the file tells only the story, by game session, scene and fight.",
    "Sinon, le fichier ne raconte que l’histoire, par séance, scène et combat.",
  ],
  "chronicle.in_short": ["In short", "En bref"],
  "chronicle.fight": ["Fight {number}", "Combat {number}"],
  "chronicle.scene": ["A new scene", "Nouvelle scène"],
  "chronicle.after": ["After the fight", "Après le combat"],
  "chronicle.closing": ["At the end of the game session", "En fin de séance"],
  "chronicle.heroes": [
    "{names} {count, plural, one {joins} other {join}} the heroes.",
    "{names} {count, plural, one {rejoint} other {rejoignent}} les héros.",
  ],
  "chronicle.with": ["With {names}.", "Avec {names}."],
  "chronicle.clue": ["Clue: {name}", "Indice : {name}"],
  "chronicle.clue.to": ["shown only to {names}", "montré seulement à {names}"],
  "chronicle.clue.by": ["passed on by {name}", "transmis par {name}"],
  "chronicle.challenge": ["Challenge", "Défi"],
  "chronicle.titled": ["Challenge: {name}", "Défi : {name}"],
} as const;
