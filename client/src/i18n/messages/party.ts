/** These messages are for proposals in challenges, marked complications, identities and the notebook’s refusals. */
export const party = {
  "event.challenge_proposed": ["<b>{name}</b> makes a proposal", "<b>{name}</b> fait une proposition"],
  "event.challenge_proposal_accepted": [
    "The GM accepts <b>{name}</b>’s proposal",
    "Le MJ accepte la proposition de <b>{name}</b>",
  ],
  "event.challenge_proposal_declined": [
    "The GM declines <b>{name}</b>’s proposal",
    "Le MJ refuse la proposition de <b>{name}</b>",
  ],
  "event.complication_marked": [
    "A complication catches up with <b>{name}</b>",
    "Une complication rattrape <b>{name}</b>",
  ],
  "event.complication_unmarked": [
    "A complication of <b>{name}</b> no longer counts",
    "Une complication de <b>{name}</b> ne compte plus",
  ],
  "challenge.skills": ["Skills that apply", "Aptitudes en jeu"],
  "challenge.skills.none": [
    "With none, any skill or power will do.",
    "Sans aptitude cochée, toute aptitude et tout pouvoir conviennent.",
  ],
  "challenge.skills.some": [
    "A power or another skill is then a proposal, which you accept or decline.",
    "Un pouvoir ou une autre aptitude devient une proposition, que tu acceptes ou refuses.",
  ],
  "challenge.proposal": ["{name} makes a proposal", "{name} fait une proposition"],
  "closing.marked": ["Marked tonight: {complications}", "Marqué ce soir : {complications}"],
  "refusal.page_full": [
    "A page holds {characters, number} characters on {lines, number} lines: go on in another.",
    "Une page tient {characters, number} caractères sur {lines, number} lignes : continue sur une autre.",
  ],
  "thing.page": ["page of the notebook", "page du carnet"],
  identity: ["Identity", "Identité"],
  "thing.civilian": ["Civilian identity", "Identité civile"],
  "thing.look": ["Look", "Apparence"],
  "thing.origin": ["Origin", "Origine"],
  "thing.secret": ["Secret identity", "Identité secrète"],
  "identity.example": ["A name and a day job", "Un nom et un métier"],
  "identity.secret.hint": [
    "Only the player and the GM read the civilian identity and the origin.",
    "Seuls le joueur et le MJ lisent l’identité civile et l’origine.",
  ],
  "identity.shared.hint": ["The whole table reads this.", "Toute la table lit ceci."],
  "thing.complication": ["complication", "complication"],
} as const;
