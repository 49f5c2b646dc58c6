/** These messages about the server and its operator can be needed on any screen. */
export const hosting = {
  "offline.long": ["If the GM has sent a new link, open that one.", "Si le MJ a envoyé un nouveau lien, ouvre-le."],
  "refusal.damaged_backup": [
    "This backup is damaged or cut short. Nothing was changed: try another.",
    "Cette sauvegarde est abîmée ou incomplète. Rien n’a changé : essaies-en une autre.",
  ],
  "link.loopback.operator": [
    "This link works on this computer only, until you open the table to your friends.",
    "Ce lien ne marche que sur cet ordinateur, tant que tu n’as pas ouvert la table à tes amis.",
  ],
  "front.shared": [
    "This address leads to a GM’s own computer, where only they can create a table.",
    "Cette adresse mène à l’ordinateur d’un MJ, qui seul peut y créer une table.",
  ],
  "thing.backup": ["backup", "sauvegarde"],
  "refusal.not_the_operator": [
    "Only the computer’s owner can do this. Start Energy Table again: it opens a page that can.",
    "Seul le propriétaire de l’ordinateur peut faire cela. Relance Energy Table : la page qui s’ouvre le pourra.",
  ],
  "refusal.shared": [
    "This computer is open to friends, so only its owner can create or import a table.",
    "Cet ordinateur est ouvert à des amis : seul son propriétaire peut y créer ou importer une table.",
  ],
  "refusal.not_a_backup": [
    "This is not a backup, whose name ends in .db. A campaign’s file is imported from the front page.",
    "Ce n’est pas une sauvegarde, dont le nom finit par .db. Le fichier d’une campagne s’importe depuis l’accueil.",
  ],
  "refusal.backup_failed": [
    "This failed, and nothing was changed: {cause}",
    "Cela a échoué, et rien n’a changé : {cause}",
  ],
  "refusal.restore_when_stopped": [
    "Other servers may use this database. Stop them all, then run “energy-table restore”.",
    "D’autres serveurs peuvent utiliser cette base. Arrête-les tous, puis lance « energy-table restore ».",
  ],
} as const;
