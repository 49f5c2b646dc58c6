/** These messages load with the operator's panels: opening the server to friends, its tables and its backups. */
export const operator = {
  share: ["Open to my friends", "Ouvrir à mes amis"],
  "share.text": [
    "Friends who are at home need an address that leads to this computer.",
    "Tes amis qui sont chez eux ont besoin d’une adresse qui mène à cet ordinateur.",
  ],
  "share.again": ["Try again", "Réessayer"],
  "share.how": ["How should they reach you?", "Comment vont-ils te rejoindre ?"],
  "share.other_way": ["Choose another way", "Choisir un autre moyen"],
  "share.ngrok": ["A lasting address", "Une adresse durable"],
  "share.ngrok.text": [
    "The same link works every week. It takes a free ngrok account, made once.",
    "Le même lien marche chaque semaine. Il faut un compte ngrok gratuit, créé une seule fois.",
  ],
  "share.ngrok.ready": [
    "The same link works every week, through your ngrok account.",
    "Le même lien marche chaque semaine, grâce à ton compte ngrok.",
  ],
  "share.ngrok.account": [
    "Make a free account, and confirm its e-mail address.",
    "Crée un compte gratuit, et confirme son adresse e-mail.",
  ],
  "share.ngrok.account.go": ["Sign up at ngrok", "S’inscrire chez ngrok"],
  "share.ngrok.copy": ["Copy what ngrok calls “Your Authtoken”.", "Copie ce que ngrok appelle « Your Authtoken »."],
  "share.ngrok.copy.go": ["Show my token", "Afficher mon jeton"],
  "share.ngrok.paste": ["Paste the token here", "Colle le jeton ici"],
  "share.ngrok.kept": [
    "It stays on this computer, outside your tables and their backups. Your game passes through ngrok’s servers.",
    "Il reste sur cet ordinateur, hors de tes tables et de leurs sauvegardes. Ta partie passe par les serveurs de ngrok.",
  ],
  "share.ngrok.forget": ["Forget my ngrok token", "Oublier mon jeton ngrok"],
  "share.ngrok.open": [
    "This link also works next week. ngrok first shows your friends a warning: they press “Visit Site”.",
    "Ce lien marchera aussi la semaine prochaine. ngrok montre d’abord un avertissement à tes amis : ils appuient sur « Visit Site ».",
  ],
  "share.cloudflared": ["No account", "Sans compte"],
  "share.cloudflared.text": [
    "Ready in seconds, through Cloudflare, with a new link each evening.",
    "Prêt en quelques secondes, par Cloudflare, avec un nouveau lien chaque soir.",
  ],
  "share.cloudflared.fetch": [
    "A new link each evening, through Cloudflare. This first downloads its program, cloudflared, from Cloudflare’s GitHub page.",
    "Un nouveau lien chaque soir, par Cloudflare. Son programme, cloudflared, est d’abord téléchargé depuis sa page GitHub.",
  ],
  "share.cloudflared.open": [
    "This link lasts until you stop the table. Next time there is a new one, and everyone gets their seat back.",
    "Ce lien dure jusqu’à l’arrêt de la table. La prochaine fois il y en aura un nouveau, et chacun retrouvera sa place.",
  ],
  "share.state.fetching": ["Downloading cloudflared…", "Téléchargement de cloudflared…"],
  "share.state.starting": ["Opening the table to your friends…", "Ouverture de la table à tes amis…"],
  "share.state.checking": ["Checking that the address answers…", "Vérification de l’adresse…"],
  "share.state.open": ["Open to your friends", "Ouverte à tes amis"],
  "share.state.unconfirmed": ["The address does not answer from here", "L’adresse ne répond pas d’ici"],
  "share.state.reconnecting": [
    "Your friends are cut off. Reconnecting…",
    "La liaison avec tes amis est coupée. Reconnexion…",
  ],
  "share.state.off": ["Closed to your friends", "Fermée à tes amis"],
  "share.state.failed": ["Could not open", "Ouverture impossible"],
  "share.unconfirmed": [
    "The tunnel is up, and a new address can take a minute to be known everywhere. Try the link on your phone.",
    "Le tunnel est en place, et une nouvelle adresse peut mettre une minute à être connue partout. Essaie le lien sur ton téléphone.",
  ],
  "share.stop": ["Stop sharing", "Arrêter le partage"],
  "share.stop.sure": [
    "Friends who came by this address are cut off, at every table of this computer. Nothing is lost.",
    "Les amis venus par cette adresse seront coupés, à toutes les tables de cet ordinateur. Rien n’est perdu.",
  ],
  "share.problem.no_token": ["ngrok needs your account’s token.", "ngrok a besoin du jeton de ton compte."],
  "share.problem.bad_token": [
    "ngrok does not accept this token. Copy it again from your account.",
    "ngrok n’accepte pas ce jeton. Copie-le de nouveau depuis ton compte.",
  ],
  "share.problem.unverified_account": [
    "ngrok wants your e-mail address confirmed first: open the message that it sent you.",
    "ngrok veut d’abord que tu confirmes ton adresse e-mail : ouvre le message qu’il t’a envoyé.",
  ],
  "share.problem.in_use": [
    "Your ngrok address is in use by another program or computer. Close that one, or wait a minute.",
    "Ton adresse ngrok sert déjà à un autre programme ou ordinateur. Ferme-le, ou attends une minute.",
  ],
  "share.problem.over_quota": [
    "This month’s free ngrok allowance is used up. For tonight, stop sharing and choose “No account”.",
    "Le quota gratuit de ngrok est épuisé ce mois-ci. Pour ce soir, arrête le partage et choisis « Sans compte ».",
  ],
  "share.problem.no_sdk": [
    "This installation lacks the “ngrok” extra. The launcher includes it.",
    "Il manque l’option « ngrok » à cette installation. Le lanceur l’inclut.",
  ],
  "share.problem.no_cloudflared": [
    "cloudflared has to be downloaded first.",
    "Il faut d’abord télécharger cloudflared.",
  ],
  "share.problem.not_fetched": [
    "cloudflared could not be downloaded. Check this computer’s internet connection.",
    "cloudflared n’a pas pu être téléchargé. Vérifie la connexion internet de cet ordinateur.",
  ],
  "share.problem.refused": [
    "{kind} could not open the tunnel. Check this computer’s internet connection, or try the other way.",
    "{kind} n’a pas pu ouvrir le tunnel. Vérifie la connexion internet de cet ordinateur, ou essaie l’autre moyen.",
  ],
  "share.problem.no_answer": [
    "{kind} gets no answer. {kind, select, cloudflared {This network may block its port, 7844: try a lasting address.} other {Check this computer’s internet connection.}}",
    "{kind} n’obtient pas de réponse. {kind, select, cloudflared {Ce réseau bloque peut-être son port, 7844 : essaie une adresse durable.} other {Vérifie la connexion internet de cet ordinateur.}}",
  ],
  "share.problem.stopped": ["{kind} stopped, and is being started again.", "{kind} s’est arrêté, et va être relancé."],
  "share.problem.not_saved": [
    "This computer could not write a file that the tunnel needs. Is its disk full?",
    "Cet ordinateur n’a pas pu écrire un fichier dont le tunnel a besoin. Son disque est-il plein ?",
  ],
  "share.notice.off": [
    "Your friends cannot reach this table yet.",
    "Tes amis ne peuvent pas encore rejoindre cette table.",
  ],
  "share.notice.new": [
    "The table has a new address: send your friends the invite again.",
    "La table a une nouvelle adresse : renvoie l’invitation à tes amis.",
  ],
  "share.notice.sent": ["Already sent", "Déjà envoyée"],
  "share.problem.too_often": [
    "Cloudflare has had too many requests for tunnels from here. Wait a few minutes, or try the other way.",
    "Cloudflare a reçu trop de demandes de tunnel d’ici. Attends quelques minutes, ou essaie l’autre moyen.",
  ],
  "share.notice.copy": ["Copy the invite", "Copier l’invitation"],
  "share.notice.copied": [
    "Copied. Paste it in your group’s chat.",
    "C’est copié. Colle-la dans la discussion de ton groupe.",
  ],
  "share.notice.details": ["What to do", "Que faire"],
  server: ["On this computer", "Sur cet ordinateur"],
  "server.enter": ["Open as GM", "Ouvrir comme MJ"],
  "server.new_link": ["New GM link", "Nouveau lien de MJ"],
  "server.damaged": ["Cannot be read: restore a backup.", "Illisible : restaure une sauvegarde."],
  "server.backup": ["Download a backup", "Télécharger une sauvegarde"],
  "server.restore": ["Restore a backup", "Restaurer une sauvegarde"],
  "server.restore.text": [
    "The backup’s tables go back to how they were then; the others stay. The present state is backed up first, so you can come back to it here.",
    "Les tables de la sauvegarde reviennent à leur état d’alors ; les autres restent. L’état actuel est d’abord sauvegardé : tu pourras y revenir ici.",
  ],
  "server.restore.file": ["Restore from a file", "Restaurer depuis un fichier"],
  "server.restore.sure": [
    "Your tables go back to how they were on {when}.",
    "Tes tables reviennent à leur état du {when}.",
  ],
  "server.restore.go": ["Restore", "Restaurer"],
  "server.restored": [
    "{count, plural, one {# table restored.} other {# tables restored.}}",
    "{count, plural, one {# table restaurée.} other {# tables restaurées.}}",
  ],
  "server.kept": ["Made automatically", "Faites automatiquement"],
  "server.kept.daily": ["{when}", "{when}"],
  "server.kept.restore": ["{when}, before a restore", "{when}, avant une restauration"],
  "server.kept.upgrade": ["{when}, before an upgrade", "{when}, avant une mise à jour"],
} as const;
