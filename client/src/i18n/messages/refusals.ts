/** These messages say why something was refused, and are keyed by the server's `details.reason`. */
export const refusals = {
  "refusal.unreachable": [
    "The server does not answer. Try again in a moment.",
    "Le serveur ne répond pas. Réessaie dans un instant.",
  ],
  "refusal.bad_token": [
    "This link opens no seat at this table. It may have been cut short.",
    "Ce lien n’ouvre aucune place à cette table. Il a peut-être été tronqué.",
  ],
  "refusal.bad_invite": [
    "This invite does not open this table. Ask the GM to send it again.",
    "Cette invitation n’ouvre pas cette table. Demande au MJ de la renvoyer.",
  ],
  "refusal.malformed": [
    "The field “{field}” is empty, too long or out of bounds.",
    "Le champ « {field} » est vide, trop long ou hors limites.",
  ],
  "refusal.too_large": [
    "This is larger than the limit of {megabytes} MB.",
    "Cela dépasse la limite de {megabytes} Mo.",
  ],
  "refusal.not_an_image": [
    "This file is not a readable PNG, JPEG, WebP, GIF, AVIF, HEIC or TIFF image. If it is a PDF, an SVG or an EPS, export it as PNG.",
    "Ce fichier n’est pas une image PNG, JPEG, WebP, GIF, AVIF, HEIC ou TIFF lisible. Si c’est un PDF, un SVG ou un EPS, exporte-le en PNG.",
  ],
  "refusal.too_many_pixels": [
    "This image has more than {megapixels} million pixels.",
    "Cette image dépasse {megapixels} millions de pixels.",
  ],
  "refusal.illegal_sheet": [
    "This sheet cannot be saved: {problems}. The GM can enter it anyway.",
    "Cette fiche ne peut pas être enregistrée : {problems}. Le MJ peut la saisir quand même.",
  ],
  "refusal.needs_place": ["Say where, on the map.", "Indique où, sur la carte."],
  "refusal.not_on_oneself": ["Not on oneself.", "Pas sur soi-même."],
  "refusal.needs_target": ["Say which target.", "Indique quelle cible."],
  "refusal.wrong_answer": ["That does not answer this question.", "Cela ne répond pas à cette question."],
  "refusal.wrong_price": ["This costs exactly {price}.", "Cela coûte exactement {price}."],
  "refusal.unknown_effect": [
    "The table has no condition called {effect}.",
    "La table n’a pas de condition nommée {effect}.",
  ],
  "refusal.fight_running": ["A fight is already running.", "Un combat est déjà en cours."],
  "refusal.already_in_fight": ["This character is in the fight.", "Ce personnage est dans le combat."],
  "refusal.still_hidden": [
    "The players cannot see this combatant. Show it to them first.",
    "Les joueurs ne voient pas ce combattant. Montre-le-leur d’abord.",
  ],
  "refusal.not_an_npc": ["Heroes are always seen.", "Les héros sont toujours visibles."],
  "refusal.not_a_hero": ["This is for heroes only.", "C’est réservé aux héros."],
  "refusal.not_an_extra": [
    "Only a bystander or an object can be rescued.",
    "Seul un passant ou un objet peut être secouru.",
  ],
  "refusal.no_such": ["Not found: {what}.", "Introuvable : {what}."],
  "refusal.no_fight": ["No fight is running.", "Aucun combat n’est en cours."],
  "refusal.nothing_to_undo": ["There is nothing to undo.", "Il n’y a rien à annuler."],
  "refusal.gm_only": ["Only the GM can do this.", "Seul le MJ peut faire cela."],
  "refusal.not_yours": ["Someone else plays this character.", "Quelqu’un d’autre joue ce personnage."],
  "refusal.undo_showed_a_secret": [
    "This has shown something that was secret, so only the GM can undo it.",
    "Cela a révélé un secret : seul le MJ peut l’annuler.",
  ],
  "refusal.undo_spent": [
    "{name} has since spent the points that this would take back. Lower the sheet first.",
    "{name} a dépensé depuis les points que cela reprendrait. Baisse d’abord sa fiche.",
  ],
  "refusal.undo_binned": [
    "{name} has since been put in the bin. Take them out of it first.",
    "{name} est depuis dans la corbeille. Restaure d’abord ce personnage.",
  ],
  "refusal.undo_deleted": [
    "This needs a character who has since been deleted for good.",
    "Cela demande un personnage qui a été supprimé définitivement depuis.",
  ],
  "refusal.cannot_undo": [
    "Something has followed it: only the GM can undo it now.",
    "Il s’est passé autre chose depuis : seul le MJ peut l’annuler.",
  ],
  "refusal.sheet_in_fight": [
    "During a fight only the GM changes a sheet.",
    "Pendant un combat, seul le MJ modifie une fiche.",
  ],
  "refusal.stale_prompt": [
    "Too late: this question is no longer open.",
    "Trop tard : cette question n’est plus ouverte.",
  ],
  "refusal.stale_entry": [
    "Something else has happened since: undo that first.",
    "Il s’est passé autre chose depuis : annule-le d’abord.",
  ],
  "refusal.not_in_its_turn": [
    "A draft holds only what is done in this combatant’s own turn.",
    "Un brouillon ne contient que ce qui se fait pendant sa propre phase d’action.",
  ],
  "refusal.draft_too_long": [
    "This draft is too long: take out a step, or name fewer combatants.",
    "Ce brouillon est trop long : retire une étape, ou désigne moins de combattants.",
  ],
  "refusal.not_your_turn": ["It is not this combatant’s turn.", "Ce n’est pas sa phase d’action."],
  "refusal.action_pending": ["An action is still waiting for answers.", "Une action attend encore des réponses."],
  "refusal.already_acted": [
    "Waiting is only possible before any action.",
    "La mise en attente n’est possible qu’avant toute action.",
  ],
  "refusal.nothing_to_counter": ["No action has been interrupted.", "Aucune action n’a été interrompue."],
  "refusal.no_group": [
    "No other NPC of this kind can play now.",
    "Aucun autre PNJ de ce type ne peut jouer maintenant.",
  ],
  "refusal.not_waiting": ["This combatant is not waiting.", "Ce combattant n’est pas en attente."],
  "refusal.condition": [
    "{condition}: {range, select, true {not possible at range} other {not possible}}.",
    "{condition} : {range, select, true {impossible à distance} other {impossible}}.",
  ],
  "refusal.power_lost": ["This power has been taken away.", "Ce pouvoir a été retiré."],
  "refusal.power_unfit": ["This power cannot do that.", "Ce pouvoir ne le permet pas."],
  "refusal.actor_out": ["This combatant is out of the fight.", "Ce combattant est hors combat."],
  "refusal.target_out": ["The target is out of the fight.", "La cible est hors combat."],
  "refusal.cannot_assist": [
    "This combatant cannot step in here, or has already answered.",
    "Ce combattant ne peut pas intervenir ici, ou a déjà répondu.",
  ],
  "refusal.no_second_wind": ["A second wind needs healing first.", "Un second souffle demande d’abord des soins."],
  "refusal.already_targeted": ["Already attacked this turn.", "Déjà attaqué dans cette phase d’action."],
  "refusal.movement_spent": ["This turn’s movement is used up.", "Le déplacement est déjà utilisé."],
  "refusal.too_many": [
    "The limit of {limit} is reached: {what}.{bin, select, true { The GM can make room by emptying the bin.} other {}}",
    "La limite de {limit} est atteinte : {what}.{bin, select, true { Le MJ peut faire de la place en vidant la corbeille.} other {}}",
  ],
  "refusal.stress_full": ["This hero can take no more stress.", "Ce héros ne peut plus prendre de stress."],
  "refusal.already_done": ["This is already so.", "C’est déjà le cas."],
  "refusal.too_far": ["Out of reach ({limit, number} m at most).", "Hors de portée : {limit, number} m au plus."],
  "refusal.not_enough_energy": [
    "Costs {price}, and the reserve holds {reserve}.",
    "Coûte {price}, et la réserve en contient {reserve}.",
  ],
  "refusal.at_least": [
    "Needs at least {price, plural, one {# token} other {# tokens}}.",
    "Il faut au moins {price, plural, one {# jeton} other {# jetons}}.",
  ],
  "refusal.not_saved": ["The server could not save this. Try again.", "Le serveur n’a pas pu enregistrer. Réessaie."],
  "refusal.server_fault": ["The server failed on this. Nothing changed.", "Le serveur a échoué. Rien n’a changé."],
  "thing.table": ["table", "table"],
  "thing.seat": ["seat", "place"],
  "thing.character": ["character", "personnage"],
  "thing.combatant": ["combatant", "combattant"],
  "thing.power": ["power", "pouvoir"],
  "thing.terrain": ["terrain", "terrain"],
  "thing.objective": ["objective", "objectif"],
  "thing.effect": ["effect", "effet"],
  "thing.image": ["image", "image"],
  "thing.route": ["address", "adresse"],
  "thing.stress": ["Stress", "Stress"],
  "thing.savings": ["Savings", "Économies"],
  "refusal.empty_file": ["This file is empty.", "Ce fichier est vide."],
  "refusal.not_json": [
    "This file is not JSON, or is cut short, at line {line}.",
    "Ce fichier n’est pas du JSON, ou il est tronqué, à la ligne {line}.",
  ],
  "refusal.missing_field": ["The file has no field “{field}”.", "Il manque le champ « {field} » dans le fichier."],
  "refusal.unknown_field": [
    "The file’s field “{field}” is not one that we know. Is it misspelled?",
    "Le champ « {field} » du fichier est inconnu. Une faute de frappe ?",
  ],
  "refusal.field_twice": [
    "The file gives the field “{field}” twice, with different values.",
    "Le fichier donne deux valeurs différentes au champ « {field} ».",
  ],
  "refusal.bad_value": [
    "The value of the file’s field “{field}” cannot be read.",
    "La valeur du champ « {field} » du fichier est illisible.",
  ],
  "refusal.bad_value.minimum": [
    "The file’s field “{field}” is out of range: it must be at least {minimum, number}.",
    "Le champ « {field} » du fichier est hors limites : il doit valoir au moins {minimum, number}.",
  ],
  "refusal.bad_value.maximum": [
    "The file’s field “{field}” is out of range: it must be at most {maximum, number}.",
    "Le champ « {field} » du fichier est hors limites : il doit valoir au plus {maximum, number}.",
  ],
  "refusal.bad_value.longest": [
    "The file’s field “{field}” is too long: the limit is {longest, number}.",
    "Le champ « {field} » du fichier est trop long : la limite est de {longest, number}.",
  ],
  "refusal.wrong_file": ["This is not a {what} file.", "Ce fichier n’est pas du type attendu : {what}."],
  "refusal.newer_file": [
    "This file (format {format}) comes from a newer Energy Table: upgrade this one.",
    "Ce fichier (format {format}) vient d’un Energy Table plus récent : mets celui-ci à jour.",
  ],
  "refusal.only_gm_alters": [
    "This hero has been played: only the GM can change what “{field}” does.",
    "Ce héros a déjà été joué : seul le MJ peut changer ce que fait « {field} ».",
  ],
  "refusal.area_spares": [
    "An area strikes everyone inside, and {name} stands among these targets.",
    "Une zone frappe tous ceux qui s’y trouvent, et {name} est au milieu de ces cibles.",
  ],
  "refusal.no_length": [
    "The two ends are in the same place. Draw it again.",
    "Les deux extrémités sont au même endroit. Trace de nouveau.",
  ],
  "refusal.not_willing": [
    "A foe is no passenger: moving them takes an attack.",
    "Un adversaire n’est pas un passager : il faut une attaque pour le déplacer.",
  ],
  "refusal.wall_between": ["Something solid stands in the way.", "Un obstacle solide barre le passage."],
  "refusal.only_growth": [
    "This hero has been played: only the GM can lower or change “{field}”.",
    "Ce héros a déjà joué : seul le MJ peut baisser ou changer « {field} ».",
  ],
  "refusal.broken": ["A broken hero has to be brought back first.", "Un héros brisé doit d’abord être ramené."],
  "refusal.switched_off": ["This table has switched this off.", "Cette table a désactivé cette règle."],
  "refusal.no_cure": ["There is nothing that this would cure.", "Cela ne soignerait rien."],
  "refusal.scene_stress": [
    "The GM gives a hero at most {limit} stress in a scene.",
    "Le MJ donne au plus {limit} de stress à un héros par scène.",
  ],
  "refusal.once_a_session": [
    "{name} has already had this in this game session.",
    "{name} en a déjà profité pendant cette séance.",
  ],
  "refusal.not_enough_experience": ["A point takes {price} experience.", "Un point demande {price} d’expérience."],
  "refusal.skill_point_cap": [
    "Experience gives at most {limit} skill points.",
    "L’expérience donne au plus {limit} points d’aptitude.",
  ],
  "refusal.not_enough_savings": [
    "This costs {price}, and the savings are {savings}.",
    "Cela coûte {price}, pour {savings} d’économies.",
  ],
  "thing.debts": ["Debts", "Dettes"],
  "thing.hero": ["hero", "héros"],
  "thing.campaign": ["campaign", "campagne"],
  "thing.trait": ["trait", "trait"],
  "thing.challenge": ["challenge", "défi"],
  "thing.relationship": ["Relationship", "Relation"],
  "thing.fame": ["Fame in costume", "Notoriété costumée"],
  "thing.civilian_fame": ["Civilian fame", "Notoriété civile"],
  "thing.morality": ["Morality", "Moralité"],
  "thing.heroic_xp": ["Heroic experience", "Expérience héroïque"],
  "thing.skill_xp": ["Skill experience", "Expérience d’aptitude"],
  "thing.hero_points_gained": ["Hero points gained", "Points de héros gagnés"],
  "thing.skill_points_gained": ["Skill points gained", "Points d’aptitude gagnés"],
  "thing.energy": ["Energy", "Énergie"],
  "thing.recovery": ["Recovery", "Récupération"],
  "thing.vigour": ["Vigour", "Vigueur"],
  "thing.rank": ["Rank", "Rang"],
  "thing.maturity": ["Maturity", "Maturité"],
  "thing.lifestyle": ["Lifestyle", "Niveau de vie"],
  "refusal.own_defence": ["Everyone answers with their own tokens.", "Chacun répond avec ses propres jetons."],
  "refusal.not_a_copy": [
    "This needs a duplicate. Only offensive duplicates of one original attack together.",
    "Il faut un double. Seuls les doubles offensifs d’un même original attaquent ensemble.",
  ],
  "refusal.not_controlled": ["That mind is not under control.", "Cet esprit n’est pas sous contrôle."],
  "refusal.copy_of_a_copy": ["A duplicate cannot make duplicates.", "Un double ne peut pas créer de doubles."],
  "refusal.revoked": [
    "This link has been withdrawn, or its table deleted. Ask the GM.",
    "Ce lien a été retiré, ou sa table supprimée. Demande au MJ.",
  ],
  "refusal.bad_password": [
    "This needs the server’s password. Ask whoever runs it.",
    "Il faut le mot de passe du serveur. Demande-le à qui l’héberge.",
  ],
  "refusal.too_fast": [
    "Too much at once. Try again in {seconds} s.",
    "Trop de choses à la fois. Réessaie dans {seconds} s.",
  ],
  "refusal.too_many_at_once": [
    "The server is busy with too many of these. Try again shortly.",
    "Le serveur en traite déjà trop à la fois. Réessaie bientôt.",
  ],
  "refusal.locked": ["The GM has locked this table.", "Le MJ a verrouillé cette table."],
  "refusal.too_slow": [
    "The sending stopped for {seconds} s. Try again.",
    "L’envoi s’est arrêté pendant {seconds} s. Réessaie.",
  ],
  "refusal.too_heavy": [
    "This needs more time or memory than the server gives it.",
    "Cela demande plus de temps ou de mémoire que le serveur n’en accorde.",
  ],
  "refusal.proxy_limit": [
    "The proxy in front of the server refuses a file of this size.",
    "Le proxy placé devant le serveur refuse un fichier de cette taille.",
  ],
  "refusal.owner_only": [
    "Only the GM who owns the table can do this.",
    "Seul le MJ propriétaire de la table peut faire cela.",
  ],
  "refusal.only_watching": ["A spectator only watches.", "Un spectateur ne fait que regarder."],
  "refusal.table_full": [
    "This table has used its {megabytes} MB. Export it and import it again to go on.",
    "Cette table a utilisé ses {megabytes} Mo. Exporte-la puis réimporte-la pour continuer.",
  ],
  "refusal.images_full": [
    "This table holds {megabytes} MB of images. Those no longer shown go after an hour.",
    "Cette table contient {megabytes} Mo d’images. Celles qui ne servent plus partent au bout d’une heure.",
  ],
  "refusal.server_full": [
    "This server has no room for more. Tell whoever runs it.",
    "Ce serveur n’a plus de place. Préviens qui l’héberge.",
  ],
  "refusal.damaged": [
    "This table’s data cannot be read. Whoever runs the server can restore it from a backup.",
    "Les données de cette table sont illisibles. Qui héberge le serveur peut la restaurer depuis une sauvegarde.",
  ],
  "refusal.newer_table": [
    "This table was saved by a newer Energy Table: the server needs upgrading.",
    "Cette table vient d’une version plus récente d’Energy Table : il faut mettre le serveur à jour.",
  ],
  "refusal.stale_rehearsal": [
    "The table has changed since this rehearsal. Rehearse again.",
    "La table a changé depuis cette répétition. Relance-la.",
  ],
  "refusal.too_far_back": [
    "A rewind goes back at most {limit, number} commands.",
    "On ne peut revenir que {limit, number} commandes en arrière.",
  ],
  "thing.plan": ["prepared encounter", "rencontre préparée"],
  "thing.encounter": ["fight", "combat"],
  "thing.session": ["game session", "séance"],
  "thing.entry": ["journal entry", "entrée du journal"],
  "refusal.session_closed": [
    "That game session is closed. A rewind stays within the present one.",
    "Cette séance est close. On ne peut revenir en arrière que dans la séance en cours.",
  ],
} as const;
