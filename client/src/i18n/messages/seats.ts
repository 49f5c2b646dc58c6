/** These messages are about holding a seat or a hero, losing it, and getting it back. */
export const seats = {
  "door.which": ["Which seat?", "Quelle place ?"],
  "door.continue": ["Continue as {name}", "Continuer en tant que {name}"],
  "door.someone_else": ["I am someone else", "Je suis quelqu’un d’autre"],
  "door.namesake": ["Is this you?", "C’est toi ?"],
  "door.namesake.text": [
    "Someone with this name already has a seat. If it is yours, the GM can let you back in, with your heroes.",
    "Quelqu’un de ce nom a déjà une place. Si c’est la tienne, le MJ peut te la rendre, avec tes héros.",
  ],
  "door.namesake.yes": ["Yes, I am {name}", "Oui, je suis {name}"],
  "door.namesake.no": ["No, give me a new seat", "Non, je veux une nouvelle place"],
  "door.namesake.rename": ["Type another name", "Taper un autre prénom"],
  "return.asks.co_gm": [
    "{name} wants their co-GM’s seat back, with code {code}. It shows all your secrets: check the code with them.",
    "{name} veut reprendre sa place de co-MJ, avec le code {code}. Elle montre tous tes secrets : vérifiez le code ensemble.",
  ],
  "link.ask.unsaved": [
    "This browser’s storage is full or blocked: it will forget your seat when this tab closes.",
    "Le stockage de ce navigateur est plein ou bloqué : il oubliera ta place à la fermeture de cet onglet.",
  ],
  "screen.open": ["Open in a new window", "Ouvrir dans une nouvelle fenêtre"],
  "claim.asks": [
    "{player} asks to play {name}, and would read that hero’s notes, and any whispers kept for its next player.",
    "{player} demande à jouer {name}, et lirait les notes de ce héros, et les messages privés gardés pour son prochain joueur.",
  ],
  "claim.accept": ["Give {name}", "Confier {name}"],
  "claim.waiting": [
    "{name} has a past, so the GM must confirm your choice.",
    "{name} a un passé : le MJ doit confirmer ton choix.",
  ],
  "claim.asked": ["Waiting for the GM to confirm.", "En attente de l’accord du MJ."],
  "claim.declined": ["The GM has not given you {name}.", "Le MJ ne t’a pas confié {name}."],
  "hero.lost": ["The GM has taken {name} back.", "Le MJ a repris {name}."],
  "hero.lost.given": ["The GM has given {name} to {player}.", "Le MJ a confié {name} à {player}."],
  "hero.release": ["Give this hero back", "Rendre ce héros"],
  "hero.release.sure": [
    "{name} stays at the table with no player. Whoever the GM lets play this hero next will read its notes.",
    "{name} reste à la table, sans joueur. La personne à qui le MJ confiera ce héros lira ses notes.",
  ],
  "event.hero_claimed": ["<b>{player}</b> now plays <b>{name}</b>", "<b>{player}</b> joue désormais <b>{name}</b>"],
  "event.hero_given": ["The GM gives <b>{name}</b> to <b>{player}</b>", "Le MJ confie <b>{name}</b> à <b>{player}</b>"],
  "event.hero_released": ["<b>{player}</b> gives <b>{name}</b> back", "<b>{player}</b> rend <b>{name}</b>"],
  "event.hero_taken_back": [
    "The GM takes <b>{name}</b> back from <b>{player}</b>",
    "Le MJ reprend <b>{name}</b> à <b>{player}</b>",
  ],
  "remove.links": [
    "{role, select, co_gm {Their personal links and phrase stop working, and so do the invites that they gave out.} other {Their personal links and phrase stop working.}}",
    "{role, select, co_gm {Ses liens personnels et sa phrase cessent de fonctionner, ainsi que les invitations venues de sa place.} other {Ses liens personnels et sa phrase cessent de fonctionner.}}",
  ],
  "remove.invite": ["Change the invite too", "Changer aussi l’invitation"],
  "remove.invite.changed": [
    "Every invite given so far stops working. The others keep their seats{role, select, co_gm {, but a device that {name} let back in must ask again} other {}}.",
    "Toutes les invitations déjà données cessent de fonctionner. Les autres gardent leur place{role, select, co_gm {, mais un appareil que {name} a fait entrer devra redemander} other {}}.",
  ],
  "remove.invite.kept": [
    "{name} can sit down again with your invite, unless the table is locked{role, select, co_gm {, and the devices that they let back in stay in} other {}}.",
    "{name} peut se rasseoir avec ton invitation, sauf si la table est verrouillée{role, select, co_gm {, et les appareils entrés avec son accord restent} other {}}.",
  ],
  "remove.screen": ["Change the shared screen’s link too", "Changer aussi le lien de l’écran partagé"],
  "remove.screen.changed": [
    "Its link stops working, and open screens close. The menu gives a new one.",
    "Son lien cesse de fonctionner, et les écrans ouverts se ferment. Le menu en donne un nouveau.",
  ],
  "remove.screen.kept": [
    "If {name} has that link, they can still watch the game.",
    "Si {name} a ce lien, il lui permet encore de suivre la partie.",
  ],
} as const;
