/** These messages show a team its intentions and its forecast. They load on demand. */
export const team = {
  mine: ["Your draft", "Ton brouillon"],
  "map.move": ["Move {metres} m", "Avance {metres} m"],
  "map.charge": [
    "{then, select, true {Then charge} other {Charge}}",
    "{then, select, true {Puis charge} other {Charge}}",
  ],
  "map.work": ["Objective +{amount}", "Objectif +{amount}"],
  "line.draft": ["Planning:", "Prépare :"],
  "line.choosing": ["Choosing:", "Choisit :"],
  "line.next_round": ["Next round:", "Prochain tour :"],
  "line.gated": ["(challenge first)", "(défi d’abord)"],
  "line.impossible": ["(impossible)", "(impossible)"],
  forecast: [
    "Team forecast{next, select, true { · next round} other {}}",
    "Prévision d’équipe{next, select, true { · prochain tour} other {}}",
  ],
  unsure: ["barring surprises", "sauf surprise"],
  nothing: ["No blow planned", "Aucun coup prévu"],
  "target.falls": ["{name} falls for certain", "{name} tombe à coup sûr"],
  "target.loses": ["{name} loses at least {loss}", "{name} perd au moins {loss}"],
  "target.or_all": ["{text}, or all that it has", "{text}, ou tout ce qui lui reste"],
  "target.may_hold": ["{name} may lose nothing", "{name} peut ne rien perdre"],
  "target.no_figure": ["{name}: loss unknown", "{name} : perte inconnue"],
  "target.secret": [
    "Its vigour is a secret: it loses at least {loss}, or all that it has.",
    "Sa vigueur est secrète : la cible perd au moins {loss}, ou tout ce qui lui reste.",
  ],
  "target.shared": ["{shared} of it through duplicates.", "Dont {shared} par ses doubles."],
  "target.or_less": ["or less", "ou moins"],
  objective: [
    "{name}: {met, select, true {will be done} other {will advance}}",
    "{name} : {met, select, true {va réussir} other {va avancer}}",
  ],
  blow: [
    "{first, select, true {} other {Then }}{name} {strength}",
    "{first, select, true {} other {Puis }}{name} {strength}",
  ],
  "blow.pays": [
    "{tokens, plural, =0 {It pays nothing} one {It can pay # token} other {It can pay # tokens}}",
    "{tokens, plural, =0 {La cible ne paie rien} one {La cible peut payer # jeton} other {La cible peut payer # jetons}}",
  ],
  "blow.worn": ["Defence worn by {worn}", "Défense usée de {worn}"],
  "blow.effect": ["{effect}, unless blocked", "{effect}, sauf parade"],
  "blow.sum": [
    "Strength {strength} against defence {defence}: {damage} damage",
    "Force {strength} contre défense {defence} : {damage, plural, one {# dégât} other {# dégâts}}",
  ],
  proviso: [
    "Against {count, plural, one {its} other {their}} best defence, if nobody steps in.",
    "Contre {count, plural, one {sa} other {leur}} meilleure défense, si personne n’intervient.",
  ],
  caught: [
    "{names} {count, plural, one {is} other {are}} caught too, and counted as not defending.",
    "Cela touche aussi {names}, {count, plural, one {dont la défense n’est pas comptée} other {dont les défenses ne sont pas comptées}}.",
  ],
  skipped: ["{name}’s step {step} is not counted.", "{name} : l’étape {step} n’est pas comptée."],
  threats: ["Then you lose, at worst", "Vos pertes ensuite, au pire"],
  caveats: ["What the forecast cannot know", "Ce que la prévision ignore"],
  "caveats.line": ["Not counted: {kinds}", "Hors calcul : {kinds}"],
  "caveat.masked": ["secret numbers", "chiffres secrets"],
  "caveat.waiting": ["a waiting foe", "adversaire en attente"],
  "caveat.between": ["a foe’s turn", "action adverse"],
  "caveat.struck": ["the scenery", "décor"],
  "caveat.helpers": ["protectors", "protecteurs"],
  "caveat.unsettled": ["upsets on the way", "imprévus"],
  "caveat.unshown": ["unseen powers", "pouvoirs cachés"],
  "caveat.scenery": ["the scenery", "décor"],
  "unknown.masked": [
    "{names} {count, plural, one {has} other {have}} secret numbers.",
    "{names} {count, plural, one {a} other {ont}} des chiffres secrets.",
  ],
  "unknown.waiting": [
    "{names} {count, plural, one {is} other {are}} waiting, and may cut in.",
    "{names} {count, plural, one {attend, et peut} other {attendent, et peuvent}} interrompre.",
  ],
  "unknown.between": [
    "{names} {count, plural, one {acts} other {act}} before the plan is over.",
    "{names} {count, plural, one {agit} other {agissent}} avant la fin du plan.",
  ],
  "unknown.struck": [
    "The scenery strikes {names} first, who {count, plural, one {has} other {have}} to get through it.",
    "Le décor frappe d’abord {names}, qui {count, plural, one {doit} other {doivent}} y résister.",
  ],
  "unknown.helpers": [
    "{names} {count, plural, one {is} other {are}} near enough to step in.",
    "{names} {count, plural, one {est} other {sont}} assez près pour intervenir.",
  ],
  "unknown.unsettled": [
    "{names} may be moved, disarmed or out on the way: only what is sure is counted.",
    "En chemin, tout peut changer pour {names} : seul ce qui est sûr est compté.",
  ],
  "unknown.unshown": [
    "{names} may have {count, plural, one {powers that it has} other {powers that they have}} not shown.",
    "{names} {count, plural, one {peut} other {peuvent}} cacher d’autres pouvoirs.",
  ],
  "unknown.energy": [
    "{count, plural, one {# foe with secret energy is} other {# foes with secret energy are}} left out of what you risk.",
    "Le risque ne compte pas {count, plural, one {# adversaire} other {# adversaires}} à l’énergie secrète.",
  ],
} as const;
