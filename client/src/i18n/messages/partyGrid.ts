/** These load with the party's grid and a hero's strip, and so are not among the page's other messages. */
export const partyGrid = {
  party: ["Party", "Équipe"],
  best: ["best", "meilleur"],
  traits: ["Traits", "Traits"],
  ask: ["{skill}: ask for a challenge", "{skill} : proposer un défi"],
  asked: ["{skill}, called for: ask for a challenge", "{skill}, en jeu : proposer un défi"],
  give: ["Give {name} 1 stress", "Donner 1 de stress à {name}"],
  given: ["No more stress for {name} in this scene", "Plus de stress possible pour {name} dans cette scène"],
  outlet: ["Relieve {name} of 1 stress: outlet", "Retirer 1 de stress à {name} : exutoire"],
  correct: ["Relieve {name} of 1 stress: correction", "Retirer 1 de stress à {name} : correction"],
  mark: ["{complication}: counts for tonight’s experience", "{complication} : compte pour l’expérience de ce soir"],
  settings: ["Orders and portrait", "Consignes et portrait"],
} as const;
