/** These messages explain the rules in our own words, and load with their dialog. */
export const ruleTexts = {
  "rule.round": [
    "Recovery clears every defence and adds Recovery to each reserve, up to Energy. Upkeep pays for what lasts. Then turns go from the highest Energy down, heroes first on a tie; tied heroes choose.",
    "La récupération vide les défenses et ajoute la Récupération à chaque réserve, sans dépasser l’Énergie. L’entretien paie ce qui dure. Puis on agit de la plus haute Énergie à la plus basse, les héros d’abord à égalité ; entre eux, ils choisissent.",
  ],
  "rule.attack": [
    "Commit your tokens first, all at once; the target answers. What exceeds the defence is damage, and a tie is blocked. You may attack several opponents in a turn, each only once. Whatever you spend is not there to defend you.",
    "Engage tes jetons d’abord, en une fois ; la cible répond. Ce qui dépasse la défense devient des dégâts, et une égalité est bloquée. Tu peux viser plusieurs adversaires, chacun une seule fois. Ce que tu dépenses ne te défendra plus.",
  ],
  "rule.defence": [
    "Tokens put in defence stay for the round, and lose 1 with each attack. They count in full if you have a defence power that opposes the attack, and at half if not. Determination lifts that half for 1 stress.",
    "Les jetons placés en défense restent tout le tour, et perdent 1 à chaque attaque. Ils comptent en entier avec un pouvoir de défense opposable, en demi-succès sinon. La détermination lève ce malus pour 1 stress.",
  ],
  "rule.half": [
    "Two points are worth one, rounded down. It applies with no fitting power, to support used as a weapon, to areas, forced moves, healing and gifts. Two causes make a quarter.",
    "Deux points en valent un, arrondi en dessous. Cela vaut sans pouvoir adapté, pour un support utilisé comme arme, les zones, les déplacements forcés, les soins et les dons. Deux causes font un quart.",
  ],
  "rule.bonus": [
    "A +1 power adds 1 to one use each round, even with no token; you can save it for a later use. A −1 power loses 1 on its first use.",
    "Un pouvoir +1 ajoute 1 à un usage par tour, même sans jeton ; tu peux le garder pour plus tard. Un pouvoir −1 perd 1 à son premier usage.",
  ],
  "rule.assist": [
    "Within 5 m you can interpose and become the target: in full with a power that takes the blow, at half otherwise. Some defences extend over allies for 1 token each, and add to theirs.",
    "À 5 m ou moins, tu peux t’interposer et devenir la cible : en entier avec un pouvoir qui encaisse, en demi-succès sinon. Certaines défenses s’étendent aux alliés pour 1 jeton chacun, et s’ajoutent à la leur.",
  ],
  "rule.wait": [
    "Before doing anything, pay 1 to play your turn later, at any moment, even inside an attack. You can then counter: your points come straight off the interrupted action. An unused wait can be kept for 1 in upkeep.",
    "Avant toute action, paie 1 pour jouer plus tard, à tout moment, même au milieu d’une attaque. Tu peux alors contrer : tes points se retranchent de l’action interrompue. Une attente inutilisée se conserve pour 1 à l’entretien.",
  ],
  "rule.move": [
    "Each turn, one of: 20 m for 1 token, a free 5 m step, or a charge that ends in a contact attack. A movement power gives as many 20 m moves as you pay for. A passenger costs 1 more.",
    "À chaque phase d’action, au choix : 20 m pour 1 jeton, un pas gratuit de 5 m, ou une charge qui finit en attaque au contact. Un pouvoir de mouvement donne autant de déplacements que tu en paies. Un passager coûte 1 de plus.",
  ],
  "rule.engaged": [
    "A contact attack engages its target, hit or miss. The engaged act at half on anyone beyond 5 m, and shoot their engager at −1. Moving away ends it.",
    "Une attaque au contact engage sa cible, qu’elle touche ou non. Engagé, on agit en demi-succès au-delà de 5 m, et on tire à −1 sur son assaillant. S’éloigner y met fin.",
  ],
  "rule.area": [
    "Up to 20 m across, at half, against everyone inside: friends too. Each defends on their own.",
    "Jusqu’à 20 m de diamètre, en demi-succès, contre tous ceux qui s’y trouvent : alliés compris. Chacun se défend de son côté.",
  ],
  "rule.upkeep": [
    "An attack that beats the defence can inflict a condition instead of damage. Blinded: no ranged attacks. Immobilised: no movement. Entangled: no movement or attack. Stunned, controlled: energy for defence only. It ends at upkeep unless a new attack beats a new defence.",
    "Une attaque qui bat la défense peut infliger une condition au lieu de dégâts. Aveuglé : pas d’attaque à distance. Immobilisé : pas de déplacement. Empêtré : ni déplacement ni attaque. Sonné, contrôlé : l’énergie ne sert qu’en défense. Elle cesse à l’entretien, sauf si une nouvelle attaque bat une nouvelle défense.",
  ],
  "rule.support": [
    "Healing and gifts of energy give 1 for 2, and each further person costs 1. Acting on the scene costs at least 1, and payments toward an objective add up. The immune cannot be hurt, and can only move.",
    "Soins et dons d’énergie rendent 1 pour 2, et chaque personne en plus coûte 1. Agir sur le décor coûte au moins 1, et les paiements d’un objectif s’additionnent. Immunisé, on ne subit rien et on ne peut que se déplacer.",
  ],
  "rule.terrain": [
    "Its rank is the energy put into it. Harmful terrain attacks those who cross, hindering and solid terrain cost them tokens, and a dampening zone weakens what is done inside. As many points as its rank remove it.",
    "Son rang est l’énergie qu’on y met. Dangereux, il attaque ceux qui le traversent ; gênant ou solide, il leur coûte des jetons ; affaiblissant, il réduit ce qu’on y fait. Autant de points que son rang le dissipent.",
  ],
  "rule.stress": [
    "1 stress buys determination, a stunt, or a second wind for a fallen hero who is healed. At 10 a hero is troubled, at 11 demoralised, at 12 broken.",
    "1 stress achète la détermination, une action d’éclat, ou un second souffle pour un héros tombé que l’on soigne. À 10 un héros est troublé, à 11 démoralisé, à 12 brisé.",
  ],
  "rule.challenge": [
    "Add one skill and one trait, or use a fitting power at your rank. Matching the difficulty succeeds. Pushing adds 2 for 1 stress. Against someone, the higher score wins and a tie changes nothing. In a fight it costs 1 token.",
    "Additionne une aptitude et un trait, ou utilise un pouvoir adapté, à ton rang. Égaler la difficulté suffit. Se dépasser ajoute 2 pour 1 stress. Face à quelqu’un, le meilleur score gagne et une égalité ne change rien. En combat, cela coûte 1 jeton.",
  ],
  "rule.experience": [
    "Each game session gives up to 3 heroic and 3 skill experience, with a bonus of each kind. Ten make a point, spent at the prices of creation. Rank follows the hero points spent. Experience adds at most 24 skill points.",
    "Chaque séance donne jusqu’à 3 d’expérience héroïque et 3 d’aptitude, avec un bonus de chaque sorte. Dix font un point, dépensé aux prix de la création. Le rang suit les points de héros dépensés. L’expérience ajoute au plus 24 points d’aptitude.",
  ],
  "rule.control": [
    "Once your attack beats the defence, you play the victim in your own turn: its powers and its position, your tokens, no reinforcement. It keeps its own tokens to defend. Sustaining it is a new contest.",
    "Quand ton attaque bat la défense, tu joues ta victime pendant ta phase d’action : ses pouvoirs et sa position, tes jetons, sans renforcement. Elle garde ses jetons pour se défendre. Le maintien est une nouvelle épreuve.",
  ],
  "rule.duplicates": [
    "Each point gives a duplicate 1 energy and 1 vigour. It acts in your turn, never recovers, and what it loses you lose too. Offensive ones only attack, and add up into one attack on a target. Defensive ones interpose. Support ones have all your powers, and fight at half.",
    "Chaque point donne à un double 1 énergie et 1 vigueur. Il agit avec toi, ne récupère jamais, et ce qu’il perd, tu le perds aussi. Les offensifs ne font qu’attaquer, et se cumulent en une seule attaque par cible. Les défensifs s’interposent. Ceux de support ont tous tes pouvoirs, et combattent en demi-succès.",
  ],
  "rule.theft": [
    "An attack that beats the defence takes a power for the round: its owner cannot use it, and you can, without its reinforcement. A new contest sustains the theft. An absorbing defence that blocks everything takes the attacking power, for this round only.",
    "Une attaque qui bat la défense prend un pouvoir pour le tour : son propriétaire ne peut plus s’en servir, toi si, sans son renforcement. Une nouvelle épreuve maintient le vol. Une défense absorbante qui bloque tout prend le pouvoir de l’attaque, pour ce tour seulement.",
  ],
  "rule.invisibility": [
    "It costs 1, and 1 again at each upkeep. Whoever you attack defends at half. Attacking, defending or supporting ends it, though 1 more token keeps it through an attack. The GM says who can aim at you.",
    "Elle coûte 1, puis 1 à chaque entretien. Ceux que tu attaques se défendent en demi-succès. Attaquer, se défendre ou soutenir y met fin, mais 1 jeton de plus la conserve pendant une attaque. Le MJ dit qui peut te viser.",
  ],
  "rule.portals": [
    "A portal joins two places for as long as it is paid for in upkeep: 1 for a person, 2 or more for a vehicle. Anyone moves, charges, strikes or heals through it at no extra price: just aim at the far side.",
    "Un portail relie deux lieux tant qu’il est payé à l’entretien : 1 pour une personne, 2 ou plus pour un véhicule. Tout le monde peut y passer, charger, frapper ou soigner sans surcoût : il suffit de viser l’autre côté.",
  ],
  "rule.lift": [
    "Name where you are taking them. Each 2 points above the defence carry you both 20 m that way, and what is left is damage.",
    "Dis où tu l’emportes. Chaque tranche de 2 points au-dessus de la défense vous déplace tous deux de 20 m dans cette direction, et le reste devient des dégâts.",
  ],
  "rule.luck": [
    "The slowed regain half their Recovery at the next round. The jinxed lose 2 on their next action that has a strength. A move that is doomed to fail is still paid for. Bad luck waits until it strikes, and needs no upkeep.",
    "Ralenti, on ne regagne que la moitié de sa Récupération au tour suivant. Malchanceux, on perd 2 sur sa prochaine action qui a une force. Un déplacement voué à l’échec se paie quand même. La malchance attend son heure, sans entretien.",
  ],
  "rule.team": [
    "The team’s drafts are played in turn order, and each target answers them with the defence that loses it least over the whole sequence. A defence stays for the round, but wears with each blow, so a first attack opens the way for the next. Hatched vigour is lost whatever the target does. The forecast uses only what players see, and names what it cannot know: secret numbers, a foe who waits, one who acts in between, one who could step in. A draft commits nobody.",
    "Les brouillons de l’équipe sont joués dans l’ordre du tour, et chaque cible y répond par la défense qui lui fait perdre le moins sur toute la suite. Une défense reste pour le tour, mais s’use à chaque coup : une première attaque ouvre la voie à la suivante. La vigueur hachurée est perdue quoi que fasse la cible. La prévision n’utilise que ce que voient les joueurs, et nomme ce qu’elle ignore : des chiffres secrets, un adversaire en attente, un autre qui agit entre-temps ou qui pourrait intervenir. Un brouillon n’engage personne.",
  ],
  "rule.foresight": [
    "With no dice, some things are sure. “At least” is the damage that gets through the target’s best defence; whoever could step in is named. “At worst” is the most that you lose this round if you put all that you have left into defence at the first attack. It counts paused attacks, harmful terrain on your way, and every foe still to act as if in reach. A foe whose energy is secret is left out, and the card says so. The scenery’s attacks that repeat count in the round when they strike; its surprises, and what follows a missed deadline, are left out. The other proviso is a power that a foe has not shown yet: the GM lifts it by showing that foe’s powers.",
    "Sans dés, certaines choses sont sûres. « Au moins » donne les dégâts qui passent la meilleure défense de la cible ; ceux qui pourraient intervenir sont nommés. « Au pire » donne le plus que tu perds ce tour-ci si tu mets tout ce qui te reste en défense dès la première attaque. Ce calcul compte les attaques en pause, le terrain dangereux sur ton chemin, et chaque adversaire qui doit encore agir comme s’il était à portée. Un adversaire à l’énergie secrète n’est pas compté, et la carte le dit. Les attaques répétées du décor comptent dans le tour où elles frappent, mais pas ses surprises ni les suites d’un délai manqué. Autre exception : un pouvoir qu’un adversaire n’a pas encore montré. Le MJ la lève en montrant tous ses pouvoirs.",
  ],
} as const;
