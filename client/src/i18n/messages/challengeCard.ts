/** These load with a challenge's answers, and so are not among the page's other messages. */
export const challengeCard = {
  other_skill: ["Another skill…", "Autre aptitude…"],
  or_propose: ["Or propose to the GM", "Ou propose au MJ"],
  propose: ["Propose: {score}", "Proposer : {score}"],
  price: [
    "costs {count, plural, one {# token} other {# tokens}}",
    "coûte {count, plural, one {# jeton} other {# jetons}}",
  ],
  enough: ["Enough", "Suffisant"],
  short: ["Not enough", "Insuffisant"],
  proposes: ["{name} proposes", "{name} propose"],
  score: ["score {score}", "score {score}"],
  answer_for: ["Answer for", "Répondre pour"],
  accept: ["Accept", "Accepter"],
  decline: ["Decline", "Refuser"],
  waiting: ["The GM is weighing your proposal.", "Le MJ étudie ta proposition."],
  change: ["Change the answer", "Changer de réponse"],
  declined: ["The GM declines: answer again.", "Le MJ refuse : réponds autrement."],
} as const;
