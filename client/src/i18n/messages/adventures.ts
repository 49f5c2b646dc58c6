/** These messages are about adventures, which are scenarios as files. */
export const adventures = {
  adventures: ["Adventures", "Aventures"],
  "adventures.about": [
    "An adventure is a whole scenario, with its cast, maps and handouts. It is added beside what you have, and players see nothing of it until you show it.",
    "Une aventure est un scénario entier, avec ses personnages, ses cartes et ses documents. Elle s’ajoute à ce que tu as déjà, et les joueurs n’en voient que ce que tu leur montres.",
  ],
  "adventures.ready": ["Ready to run", "Prêtes à jouer"],
  "adventures.contents": [
    "{scenes, plural, one {# scene} other {# scenes}} · {fights, plural, one {# fight} other {# fights}} · {handouts, plural, one {# handout} other {# handouts}}",
    "{scenes, plural, one {# scène} other {# scènes}} · {fights, plural, one {# combat} other {# combats}} · {handouts, plural, one {# document} other {# documents}}",
  ],
  "adventures.again": [
    "You already have it: this adds a second copy.",
    "Tu l’as déjà : ceci en ajoute un second exemplaire.",
  ],
  "adventures.adding": ["Adding the adventure…", "Ajout de l’aventure…"],
  "adventures.added": [
    "The adventure is in your outline. Start with its first scene.",
    "L’aventure est dans ton déroulé. Commence par sa première scène.",
  ],
  "adventures.files": ["From one table to another", "D’une table à l’autre"],
  "adventures.import": ["Import an adventure", "Importer une aventure"],
  "adventures.export": ["Export “{name}”", "Exporter « {name} »"],
  "adventures.export.hint": [
    "The file holds your notes. It holds no hero, and nothing that has been played.",
    "Le fichier contient tes notes. Il ne contient aucun héros, et rien de ce qui a été joué.",
  ],
  "thing.condition": ["condition", "condition"],
  "thing.adventure": ["scenario or adventure", "scénario ou aventure"],
  "refusal.not_in_file": [
    "The field {field} names “{name}”, which is not in the file.",
    "Le champ {field} nomme « {name} », qui n’est pas dans le fichier.",
  ],
  "refusal.too_much_text": [
    "An adventure holds at most {megabytes} MB, apart from its pictures.",
    "Une aventure contient au plus {megabytes} Mo, sans compter ses images.",
  ],
  "refusal.adventure_full": [
    "An adventure holds at most {limit, number} {field, select, cast {NPCs} people {people} handouts {handouts} image_megabytes {MB of pictures} other {steps}}: split this scenario.",
    "Une aventure contient au plus {limit, number} {field, select, cast {PNJ} people {personnes} handouts {documents} image_megabytes {Mo d’images} other {étapes}} : scinde ce scénario.",
  ],
} as const;
