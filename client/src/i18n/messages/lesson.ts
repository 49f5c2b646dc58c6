/** These messages are for the lesson, which is a guided fight. */
export const lesson = {
  lesson: ["Guided fight", "Combat guidé"],
  "lesson.start": ["Learn in five minutes", "Apprendre en cinq minutes"],
  "lesson.reserve": ["Reserve", "Réserve"],
  "lesson.defence": ["Defence", "Défense"],
  "lesson.half": ["Half success", "Demi-succès"],
  "lesson.interrupt": ["Interrupt", "Interruption"],
  "lesson.learnt": ["Learnt", "Acquis"],
  "lesson.leave": ["Finish the lesson", "Terminer la leçon"],
  "tip.stage": [
    "This is the <b>stage</b>. Tap a foe’s face to make it your <b>target</b>.",
    "Voici la <b>scène</b>. Touche le visage d’un adversaire pour en faire ta <b>cible</b>.",
  ],
  "tip.attack": [
    "Each <b>strength</b> shows its price, paid from your <b>reserve</b> of amber chips. Attack, but <b>keep {keep}</b>.",
    "Chaque <b>force</b> a son prix, pris sur ta <b>réserve</b> de jetons ambre. Attaque, mais <b>gardes-en {keep}</b>.",
  ],
  "tip.end_turn": [
    "Your <b>reserve</b> also defends you, and you only regain {recovery} a round. Press <b>End turn</b>.",
    "Ta <b>réserve</b> te défend aussi, et tu ne regagnes que {recovery} jetons par tour. Touche <b>Terminer</b>.",
  ],
  "tip.spent": [
    "You have no token left to defend with. Press <b>End turn</b>.",
    "Tu n’as plus de jeton pour te défendre. Touche <b>Terminer</b>.",
  ],
  "tip.empty": [
    "With no token left, you cannot add to your defence. You regain {recovery} next round.",
    "Sans jeton, tu ne peux plus renforcer ta défense. Tu en regagnes {recovery} au prochain tour.",
  ],
  "tip.watch": [
    "No dice: the attacker commits tokens first, and the target answers knowing the strength.",
    "Pas de dés : l’attaquant engage ses jetons, puis la cible répond en connaissant la force.",
  ],
  "tip.defence": [
    "This <b>card</b> prices each answer: tap one. Each token of <b>defence</b> stops 1 point.",
    "Cette <b>carte</b> chiffre chaque réponse : touches-en une. Un jeton de <b>défense</b> arrête 1 point.",
  ],
  "tip.lasting": [
    "A <b>defence</b> lasts the round, less 1 for each attack. Block now, or keep your tokens?",
    "Une <b>défense</b> dure le tour, moins 1 par attaque. Bloquer, ou garder tes jetons ?",
  ],
  "tip.half": [
    "Against a mental attack you defend at <b>half success</b>: 2 tokens for 1 point. Worth it?",
    "Contre le mental, tu te défends en <b>demi-succès</b> : 2 jetons pour 1 point. Rentable ?",
  ],
  "tip.wait": [
    "This time, press <b>Wait</b>. For 1 token you play later, even inside an attack.",
    "Cette fois, touche <b>Attendre</b>. Pour 1 jeton, tu joueras plus tard, même en pleine attaque.",
  ],
  "tip.waiting": ["Let them commit their tokens first…", "Laisse-les d’abord engager leurs jetons…"],
  "tip.interrupt": [
    "Its tokens are committed. Press <b>Interrupt</b>, and act before the blow lands!",
    "Ses jetons sont engagés. Touche <b>Interrompre</b> pour agir avant le coup !",
  ],
  "tip.counter": [
    "The attack is paused. <b>Counter</b> it, or <b>attack</b> its author, whose tokens are committed.",
    "L’attaque est suspendue. <b>Contre</b>-la, ou <b>attaque</b> son auteur : ses jetons sont engagés.",
  ],
  "tip.late": [
    "This is the turn that you waited for. <b>Attack</b> whoever has the fewest tokens.",
    "Voici le moment que tu attendais. <b>Attaque</b> celui qui a le moins de jetons.",
  ],
  "tip.resume": [
    "Press <b>End turn</b> when you are done: play goes on from where it stopped.",
    "Touche <b>Terminer</b> quand tu as fini : le jeu reprend où il s’était arrêté.",
  ],
  "tip.last_call": [
    "Everyone else has acted: this is your last chance to play in this round.",
    "Tous les autres ont agi : c’est ta dernière chance de jouer dans ce tour.",
  ],
  "tip.upkeep": [
    "This is the <b>upkeep</b>: pay for what you want to keep, or let it go.",
    "C’est l’<b>entretien</b> : paie ce que tu veux garder, ou laisse-le finir.",
  ],
  "tip.moment": [
    "Each blow plays as a <b>comic panel</b>. You never have to wait for it.",
    "Chaque coup a sa <b>case de BD</b>. Tu n’as jamais à l’attendre.",
  ],
  "tip.sheet": [
    "Tap your chips to open your <b>sheet</b> and read your powers.",
    "Touche tes jetons pour ouvrir ta <b>fiche</b> et relire tes pouvoirs.",
  ],
  "tip.journal": [
    "The <b>journal</b>, {wide, select, true {under the stage} other {at the bottom right}}, spells out every sum.",
    "Le <b>journal</b>, {wide, select, true {sous la scène} other {en bas à droite}}, détaille chaque calcul.",
  ],
  "tip.draft": [
    "With friends, <b>plan</b> your turn while they play. They see your draft.",
    "Entre amis, prépare ton <b>plan</b> pendant qu’ils jouent : ils le voient.",
  ],
  "tip.done": [
    "That is the heart of the game. Knock them out, or stop here.",
    "Voilà le cœur du jeu. Mets-les K.-O., ou arrête-toi ici.",
  ],
  "tip.victory": ["Both foes are down!", "Tes deux adversaires sont à terre !"],
  "tip.defeat": ["You have no vigour left.", "Tu n’as plus de vigueur."],
  "lesson.read": ["Next", "Suite"],
  "lesson.stop": ["Stop here", "Arrêter"],
  "lesson.untried": ["Not tried yet", "Pas encore essayé"],
  "lesson.score": ["{count} of {all} lessons learnt", "{count, plural, one {# leçon} other {# leçons}} sur {all}"],
  "lesson.reserve.rule": [
    "One <b>reserve</b> pays for attack and defence.",
    "Une seule <b>réserve</b> paie l’attaque et la défense.",
  ],
  "lesson.defence.rule": ["A token of <b>defence</b> stops 1 point.", "Un jeton de <b>défense</b> arrête 1 point."],
  "lesson.half.rule": [
    "With no fitting power, it takes 2: a <b>half success</b>.",
    "Sans pouvoir adapté, il en faut 2 : c’est un <b>demi-succès</b>.",
  ],
  "lesson.interrupt.rule": [
    "Whoever waits can <b>interrupt</b> an attack.",
    "Qui attend peut <b>interrompre</b> une attaque.",
  ],
  "lesson.sights": ["Around the screen", "Te repérer à l’écran"],
  "lesson.next": [
    "<b>Next:</b> open your GM’s invite link and pick a hero. Or finish here, and create a table of your own.",
    "<b>Et maintenant :</b> ouvre l’invitation de ton MJ et choisis un héros. Ou termine ici, et crée ta table.",
  ],
  "lesson.retry": ["You can start again to try the rest.", "Tu peux recommencer pour essayer le reste."],
  "lesson.lost": [
    "Losing costs nothing here. Next time, keep tokens to block.",
    "Ici, perdre ne coûte rien. La prochaine fois, garde des jetons pour bloquer.",
  ],
  "lesson.again": ["Start again", "Recommencer"],
} as const;
