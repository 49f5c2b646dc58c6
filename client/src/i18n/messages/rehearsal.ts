/** These load with the rehearsal's dialog, and so are not among the page's other messages. */
export const rehearsal = {
  "level.easy": ["Easy", "Facile"],
  "level.fair": ["Fair", "Équitable"],
  "level.hard": ["Hard", "Difficile"],
  "level.deadly": ["Deadly", "Mortel"],
  "level.unclear": ["No verdict", "Sans verdict"],
  "advice.easy": ["A warm-up, which costs the heroes little.", "Un échauffement, qui coûte peu aux héros."],
  "advice.fair": ["The heroes should win, and will feel it.", "Les héros devraient gagner, mais pas sans mal."],
  "advice.hard": ["The heroes must play well, or pay dearly.", "Les héros devront bien jouer, ou le payer cher."],
  "advice.deadly": ["Be ready for the heroes to lose.", "Prépare-toi à une défaite des héros."],
  "advice.unclear": [
    "Most fights have no result. Can the sides reach and hurt each other?",
    "La plupart des combats restent sans résultat. Les camps peuvent-ils s’atteindre et se blesser ?",
  ],
  party: ["With {names}", "Avec {names}"],
  so_far: [
    "{played} of {total} fights played, {won} won by the heroes",
    "Combats joués : {played} sur {total}, dont {won, plural, one {# gagné} other {# gagnés}} par les héros",
  ],
  tally: [
    "The heroes win {won}, lose {lost}{drawn, plural, =0 {} other {, draw #}}{stalemates, plural, =0 {} one {; # stalemate} other {; # stalemates}}{cut, plural, =0 {} other {; # cut off while still going}}.",
    "Héros : {won, plural, one {# victoire} other {# victoires}}, {lost, plural, one {# défaite} other {# défaites}}{drawn, plural, =0 {} one {, # nul} other {, # nuls}}{stalemates, plural, =0 {} one { ; # impasse} other { ; # impasses}}{cut, plural, =0 {} one { ; # combat écourté} other { ; # combats écourtés}}.",
  ],
  margin: [
    "{side, select, heroes {They win with {left}% of their vigour left} other {Their foes win with {left}% of their vigour left}}. About {rounds, plural, one {# round} other {# rounds}}.",
    "{side, select, heroes {Ils gagnent avec {left} % de leur vigueur} other {Leurs adversaires gagnent avec {left} % de leur vigueur}}. Environ {rounds, plural, one {# tour} other {# tours}}.",
  ],
  "cause.deadline": ["Time runs out on “{name}”", "Le temps manque pour « {name} »"],
  "cause.wave": ["The reinforcements ({name}) turn the fight", "Les renforts ({name}) font basculer le combat"],
  "cause.scenery": ["The scenery does much of the damage", "Le décor fait une bonne part des dégâts"],
  "cause.early_fall": ["{name} is knocked out early", "{name} tombe tôt"],
  "cause.most_damage": ["{name} deals the most damage", "{name} fait le plus de dégâts"],
  "cause.most_work": ["{name} does most of the work", "{name} fait le gros du travail"],
  "cause.often": [
    "{cause}, in {total, plural, one {the only} other {{fights} of the #}} {winner, select, heroes {{total, plural, one {win} other {wins}}} other {{total, plural, one {defeat} other {defeats}}}}.",
    "{cause}, dans {winner, select, heroes {{fights, plural, one {# victoire} other {# victoires}}} other {{fights, plural, one {# défaite} other {# défaites}}}} sur {total}.",
  ],
  not_the_gauge: [
    "The gauge (“{gauge}”) only adds up ranks. The verdict is what these fights cost the heroes, and a defeat costs more than any win.",
    "La jauge (« {gauge} ») ne fait qu’additionner les rangs. Le verdict mesure ce que ces combats coûtent aux héros, et une défaite coûte plus que toute victoire.",
  ],
  idle: [
    "{name} has little to do: {share}% of what the heroes do{falls, plural, =0 {} one {, and is knocked out in # fight} other {, and is knocked out in # fights}}.",
    "{name} a peu à faire : {share} % de ce que font les héros{falls, plural, =0 {} one {, et tombe dans # combat} other {, et tombe dans # combats}}.",
  ],
  details: ["Each fight, each hero", "Chaque combat, chaque héros"],
  roles: ["Who does what", "Qui fait quoi"],
  role: ["{share}%", "{share} %"],
  "did.attacks": ["attacks", "attaques"],
  "did.conditions": ["conditions", "conditions"],
  "did.healing": ["healing", "soins"],
  "did.cover": ["cover", "protection"],
  "did.support": ["support", "support"],
  "did.work": ["objectives", "objectifs"],
  "cell.stalemate": ["Stuck", "Impasse"],
  "cell.cut_off": ["Cut off", "Écourté"],
  "fight.won": [
    "{winner, select, heroes {The heroes win} other {The opposition wins}} in round {rounds}.",
    "{winner, select, heroes {Les héros} other {Les adversaires}} gagnent au tour {rounds}.",
  ],
  "fight.margin": [
    "{winner, select, heroes {They keep {left}% of their vigour{down, plural, =0 {} other {, with # down}}} other {It keeps {left}% of its vigour}}.",
    "{winner, select, heroes {Il leur reste {left} % de leur vigueur{down, plural, =0 {} other {, avec # héros à terre}}} other {Il leur reste {left} % de leur vigueur}}.",
  ],
  "ending.decided": ["Both sides are down in round {rounds}.", "Les deux camps sont à terre au tour {rounds}."],
  "ending.stalemate": [
    "A stalemate: by round {rounds} nothing changes any more, although both sides take every risk.",
    "Une impasse : au tour {rounds}, plus rien ne change, alors que les deux camps prennent tous les risques.",
  ],
  "ending.cut_off": [
    "The rehearsal reaches its limit in round {rounds}, with the fight still going.",
    "La répétition atteint sa limite au tour {rounds}, alors que le combat continue.",
  ],
  unused: ["Powers that the computer never used", "Pouvoirs dont l’ordinateur ne s’est pas servi"],
  limits: [
    "The heroes know every objective, and put those with a deadline first. Nobody talks, flees or improvises, so inventive players will do better.",
    "Les héros connaissent tous les objectifs, et font passer d’abord ceux qui ont un délai. Personne ne parle, ne fuit ni n’improvise : des joueurs inventifs feront mieux.",
  ],
  stale: [
    "The encounter or the party has changed since this rehearsal.",
    "La rencontre ou l’équipe a changé depuis cette répétition.",
  ],
  again: ["Rehearse again", "Répéter à nouveau"],
  tune: ["Tune it to be", "Ajuster pour un combat"],
  "tune.only_plans": [
    "Only a prepared encounter can be tuned, since this fight has already begun.",
    "Seule une rencontre préparée peut être ajustée : ce combat a déjà commencé.",
  ],
  "tune.hint": [
    "It tries small changes, and makes none until you apply one.",
    "De petits changements sont essayés, et aucun n’est fait sans toi.",
  ],
  "tune.starting": ["Looking for changes", "Recherche de changements"],
  "tune.trying": ["Trying · {change}", "Essai · {change}"],
  "tune.stop": ["Stop", "Arrêter"],
  "tune.stopped": [
    "The search was stopped. Tap a level to start again.",
    "Recherche arrêtée. Touche un niveau pour la relancer.",
  ],
  "tune.apply": ["Apply", "Appliquer"],
  "tune.applied": ["Applied", "Appliqué"],
  "tune.revert": ["Put it back", "Annuler"],
  "tune.already_right": ["It is already at that level.", "C’est déjà son niveau."],
  "tune.nothing_to_change": [
    "There is nothing small to change: no minion, wave or deadline, and no quick NPC that only this encounter uses.",
    "Il n’y a aucun petit changement à faire : ni sbire, ni renfort, ni délai, ni PNJ rapide propre à cette rencontre.",
  ],
  "tune.nothing_small": [
    "No single small change gets there ({tried} tried). {far, select, true {Aim at a nearer level first, apply a change, then tune again.} other {Add or remove a foe yourself, then rehearse again.}}",
    "Aucun petit changement n’y suffit ({tried, plural, one {# essai} other {# essais}}). {far, select, true {Vise d’abord un niveau plus proche, applique un changement, puis recommence.} other {Ajoute ou retire toi-même un adversaire, puis répète à nouveau.}}",
  ],
  "tune.out_of_work": [
    "The likeliest changes do not get there ({tried} tried), and the search stops here. {far, select, true {Aim at a nearer level first, apply a change, then tune again.} other {Add or remove a foe yourself, then rehearse again.}}",
    "Les changements les plus prometteurs n’y suffisent pas ({tried, plural, one {# essai} other {# essais}}), et la recherche s’arrête là. {far, select, true {Vise d’abord un niveau plus proche, applique un changement, puis recommence.} other {Ajoute ou retire toi-même un adversaire, puis répète à nouveau.}}",
  ],
  "change.count": [
    "{name}: {after, plural, =0 {none} other {#}} instead of {before}",
    "{name} : {after} au lieu de {before}",
  ],
  "change.rank": [
    "{name}: rank {after} on its sheet instead of {before}",
    "{name} : rang {after} sur sa fiche au lieu de {before}",
  ],
  "change.wave": [
    "{name}: enters in round {after} instead of {before}",
    "{name} : entre au tour {after} au lieu de {before}",
  ],
  "change.deadline": [
    "“{name}”: by round {after} instead of {before}",
    "« {name} » : jusqu’au tour {after} au lieu de {before}",
  ],
} as const;
