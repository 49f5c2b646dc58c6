/** These messages say what a choice would lead to. Each is a promise, so it also says what it cannot know. */
export const forecasts = {
  "foresight.certain": [
    "{damage, plural, =0 {May do no damage} other {At least # damage}}",
    "{damage, plural, =0 {Peut ne faire aucun dégât} one {Au moins # dégât} other {Au moins # dégâts}}",
  ],
  "foresight.barring": [
    "{barring, select, help {, barring help} powers {, barring unshown powers} both {, barring help or unshown powers} other {}}",
    "{barring, select, help {, sauf aide} powers {, sauf pouvoir caché} both {, sauf aide ou pouvoir caché} other {}}",
  ],
  "foresight.helpers": [
    "{names} {count, plural, one {is} other {are}} able to step in.",
    "{names} {count, plural, one {pourrait} other {pourraient}} intervenir.",
  ],
  "foresight.safe": ["You can block all damage this round.", "Tu peux bloquer tous les dégâts de ce tour."],
  "foresight.worst": [
    "{damage, plural, =0 {You can block all known damage.} other {At worst you lose <v># vigour</v>, if you defend.}}",
    "{damage, plural, =0 {Tu peux bloquer les dégâts connus.} other {Au pire tu perds <v># de vigueur</v>, si tu te défends.}}",
  ],
  "foresight.falls": [
    "At worst you are <v>knocked out</v>, even if you defend.",
    "Au pire tu es <v>hors combat</v>, même si tu te défends.",
  ],
  "foresight.worst_known": [
    "{damage, plural, =0 {You can block all known damage} other {Known attacks can cost you <v># vigour</v>}}, but <b>{unknown, plural, one {# foe with secret energy is} other {# foes with secret energy are}} not counted</b>.",
    "{damage, plural, =0 {Tu peux bloquer les dégâts connus} other {Les attaques connues peuvent te coûter <v># de vigueur</v>}}, <b>sans compter {unknown, plural, one {# adversaire} other {# adversaires}} à l’énergie secrète</b>.",
  ],
  "foresight.unshown": [
    "{names} may have powers that {count, plural, one {it has} other {they have}} not shown.",
    "{names} {count, plural, one {peut} other {peuvent}} cacher d’autres pouvoirs.",
  ],
  "foresight.felled": ["That counts {name}, who should fall.", "Cela compte {name}, qui devrait tomber."],
  "foresight.scenery": ["The scenery may do more.", "Le décor peut faire pire."],
  "foresight.beyond": [
    "That counts indirect harm, such as a push into terrain.",
    "Cela compte les coups indirects, comme une projection dans le décor.",
  ],
  "foresight.strengths": [
    "{count, plural, one {# known attack} other {# known attacks}} may still come, of strength up to {strengths}.",
    "Encore {count, plural, one {# attaque connue} other {# attaques connues}}, de force {strengths} au plus.",
  ],
  "foresight.sheltered": ["With no other defence:", "Sans autre défense :"],
  "foresight.open_sheet": ["Show players all its powers", "Montrer tous ses pouvoirs aux joueurs"],
  "foresight.open_sheet.hint": [
    "Their forecasts then count every power on this sheet.",
    "Leurs prévisions comptent alors tous les pouvoirs de cette fiche.",
  ],
  "foresight.sheet_open": ["The GM shows all its powers.", "Le MJ montre tous ses pouvoirs."],
  "rule.foresight.title": ["Foresight", "Prévisions"],
} as const;
