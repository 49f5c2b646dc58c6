/** These messages are about the days between two evenings, and coming back for the next. */
export const returning = {
  "menu.link_and_phrase": ["My personal link and phrase", "Mon lien et ma phrase"],
  "phrase.ask": ["Keep your seat on another device.", "Garde ta place sur un autre appareil."],
  "phrase.see": ["See my phrase", "Voir ma phrase"],
  "phrase.own": ["My phrase", "Ma phrase"],
  "phrase.text": [
    "These words open your seat on any device, even if the table’s address changes. Note them down, and keep them to yourself.",
    "Ces mots ouvrent ta place sur tout appareil, même si l’adresse de la table change. Note-les, et garde-les pour toi.",
  ],
  "phrase.elsewhere": [
    "Your seat has a phrase, which this browser does not know. If you have lost it, ask for a new one.",
    "Ta place a une phrase, que ce navigateur ne connaît pas. Si tu l’as perdue, demandes-en une nouvelle.",
  ],
  "phrase.renew": ["New phrase", "Nouvelle phrase"],
  "phrase.renew.sure": [
    "Your present phrase will stop working. Your devices keep their seat.",
    "Ta phrase actuelle cessera de fonctionner. Tes appareils gardent leur place.",
  ],
  "phrase.have": ["I have my phrase", "J’ai ma phrase"],
  "phrase.field": ["Your phrase", "Ta phrase"],
  "phrase.hint": ["Four words", "Quatre mots"],
  "phrase.enter": ["Open my seat", "Ouvrir ma place"],
  "phrase.none": [
    "No phrase? Pick your name, and the GM lets you in. Not listed, as at an imported table? Press “I am new here”, then pick your hero.",
    "Pas de phrase ? Choisis ton prénom, et le MJ te fera entrer. Il n’y est pas, comme à une table importée ? Touche « Je suis nouveau ici », puis reprends ton héros.",
  ],
  "returns.ask": ["Waiting to come back: {people}", "Attendent de revenir : {people}"],
  "returns.accept": ["Let them all in", "Faire entrer tout le monde"],
  "returns.each": ["One by one", "Un par un"],
  "kept.closed": [
    "The table does not answer: the GM’s computer may be off. This page goes back to it by itself. If the GM sends a new link, open that one.",
    "La table ne répond pas : l’ordinateur du MJ est peut-être éteint. Cette page y retournera toute seule. Si le MJ envoie un nouveau lien, ouvre-le.",
  ],
  "kept.date": ["Read-only copy of {date}", "Copie en lecture seule du {date}"],
  "refusal.bad_phrase": [
    "This phrase opens no seat here. Check its words and their order, or ask the GM to let you in from the invite. If the campaign was imported, join as someone new.",
    "Cette phrase n’ouvre aucune place ici. Vérifie ses mots et leur ordre, ou demande au MJ de te faire entrer depuis l’invitation. Si la campagne a été importée, rejoins-la comme un nouveau joueur.",
  ],
  "refusal.not_a_phrase": [
    "A phrase is {words} words that the table gave you. One is missing, extra or misspelt.",
    "Une phrase, c’est {words} mots donnés par la table. Il y en a un en moins, en trop ou mal écrit.",
  ],
  "refusal.too_many_guesses": [
    "Too many wrong phrases. Pick your name from the invite and the GM lets you in, or wait {minutes} min.",
    "Trop de phrases fausses. Choisis ton prénom depuis l’invitation et le MJ te fera entrer, ou attends {minutes} min.",
  ],
  "refusal.no_phrase": [
    "The GM’s seat and the shared screen have no phrase.",
    "La place du MJ et l’écran partagé n’ont pas de phrase.",
  ],
  "refusal.phrase_needs_invite": [
    "On this server, open the invite first and give your phrase there.",
    "Sur ce serveur, ouvre d’abord l’invitation et donnes-y ta phrase.",
  ],
} as const;
