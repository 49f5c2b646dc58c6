"""Why a command is refused. Programs read the code; the page words `details.reason` in the user's language."""

from enum import Enum
from functools import cached_property
from typing import Any

from typing_extensions import TypedDict


class Refusal(TypedDict):
    code: str
    message: str
    details: dict[str, Any]


class Reason(Enum):
    BAD_TOKEN = "unauthenticated", "This token opens no seat at this table."
    REVOKED = "unauthenticated", "This link has been withdrawn, or its table deleted."
    BAD_PASSWORD = "unauthenticated", "This server needs its operator's password to create or import a table."
    NOT_THE_OPERATOR = "unauthenticated", "This needs the key that the server opened its operator's browser with."
    SHARED = "unauthenticated", "While this server is open to friends, only its operator creates or imports tables."
    BAD_PHRASE = "unauthenticated", "This phrase opens no seat here."
    TOO_MANY_GUESSES = "rate_limited", "Too many wrong phrases: ask the GM to let you in, or wait {minutes} min."
    TOO_FAST = "rate_limited", "Too much at once: try again in {seconds} s."
    TOO_MANY_AT_ONCE = "rate_limited", "At most {limit} of these can be open at once."
    LOCKED = "forbidden", "The GM has locked this table."
    BAD_INVITE = "forbidden", "This invite does not open this table."

    MALFORMED = "invalid", "{field}: {problem}"
    TOO_LARGE = "invalid", "This is larger than the limit of {megabytes} MB."
    TOO_SLOW = "invalid", "Nothing arrived for {seconds} s."
    TOO_HEAVY = "invalid", "This needs more time or memory than the server gives it."
    NOT_AN_IMAGE = "invalid", "This is not a readable PNG, JPEG, WebP, GIF, AVIF, HEIC, TIFF or other bitmap image."
    MAP_WITHOUT_IMAGE = "invalid", "This Universal VTT file holds no readable picture."
    NOT_A_PHRASE = "invalid", "A phrase is {words} words that the table gave you, and these are not."
    TOO_MANY_PIXELS = "invalid", "This image has more than {megapixels} million pixels."
    ILLEGAL_SHEET = "invalid", "This sheet breaks the rules of creation; the GM may enter it anyway."
    NEEDS_PLACE = "invalid", "On a map, say where."
    NOT_ON_ONESELF = "invalid", "This cannot be done to oneself."
    NEEDS_TARGET = "invalid", "Several are attacked: say which one to protect."
    WRONG_ANSWER = "invalid", "This command does not answer this kind of prompt."
    OWN_DEFENCE = "invalid", "A prompt is answered with one's own tokens: it takes no `payer`."
    NOT_A_COPY = "invalid", "This needs a duplicate; only offensive ones of one original attack together."
    WRONG_PRICE = "invalid", "This costs exactly {price}."
    UNKNOWN_EFFECT = "invalid", "There is no effect or condition called {effect}."
    FIGHT_RUNNING = "invalid", "A fight is already running."
    ALREADY_IN_FIGHT = "invalid", "This character is in the fight."
    NOT_IN_BIN = "invalid", "{name} has been taken out of the bin."
    STILL_HIDDEN = "invalid", "The players cannot see this combatant. Show it to them first."
    NOT_AN_NPC = "invalid", "Heroes are always seen."
    NOT_A_HERO = "invalid", "This is for heroes only."
    NOT_AN_EXTRA = "invalid", "Only a bystander or an object can be marked rescued."
    EMPTY_FILE = "invalid", "This file is empty."
    UNSURE_TEXT = "invalid", "This file is not valid UTF-8: save it as such, or give the `encoding` that reads right."
    NOT_JSON = "invalid", "This file is not JSON, or is cut short, at line {line}."
    MISSING_FIELD = "invalid", "The field {field} is missing."
    UNKNOWN_FIELD = "invalid", "The field {field} is not one that this file can have."
    FIELD_TWICE = "invalid", "The field {field} is given twice, with different values."
    BAD_VALUE = "invalid", "The field {field} has a value that cannot be read: {problem}"
    NOT_A_BACKUP = "invalid", "This is not a backup. A campaign's file is imported as a new table."
    DAMAGED_BACKUP = "invalid", "This backup is damaged or cut short."
    BACKUP_FAILED = "invalid", "Nothing was changed: {cause}"
    RESTORE_WHEN_STOPPED = "invalid", "Other servers may use this database: stop them all, then run `restore`."
    WRONG_FILE = "invalid", "This is not a {what} file."
    NOT_IN_FILE = "invalid", "The field {field} names “{name}”, which is not in the file."
    TOO_MUCH_TEXT = "invalid", "An adventure holds at most {megabytes} MB, apart from its pictures."
    ADVENTURE_FULL = "limit_reached", "An adventure holds at most {limit} in its `{field}`: split this scenario."
    NEWER_FILE = "invalid", "This file's `format` is {format}, from a newer Energy Table: upgrade this one."
    ONLY_GROWTH = "invalid", "Once a hero has been played, only the GM can lower or remove {field}."
    ONLY_GM_ALTERS = "invalid", "Once a hero has been played, only the GM can change what {field} does."
    AREA_SPARES = "invalid", "An area strikes everyone inside, and {name} stands among these targets."
    STILL_SECRET = "invalid", "The players do not know of this objective. Reveal it first."
    ROUND_PASSED = "invalid", "This is round {round}: the earliest that can be given is round {earliest}."
    EMPTY_CUE = "invalid", "A cue needs a reminder, a wave, an attack or an objective to complete."
    NOT_A_FOE = "invalid", "This call points at a foe or an objective."
    NOT_TIED = "invalid", "Only a teammate who is tied in the order, before either has acted, can be let first."
    NO_LENGTH = "invalid", "The two ends are the same place."

    NO_SUCH = "not_found", "There is no such {what}."
    NO_MAP = "not_found", "This fight has no map."
    NOT_YOUR_LINE = "forbidden", "Only the GM erases what someone else has drawn."
    NOT_EXPLORING = "not_found", "No map is laid out."
    NO_FIGHT = "not_found", "No fight is running."
    EMPTY_STAGE = "not_found", "No scene is on stage."
    NOTHING_TO_UNDO = "not_found", "There is nothing to undo."

    GM_ONLY = "forbidden", "Only the GM may do this."
    OWNER_ONLY = "forbidden", "Only the GM who owns the table may do this, and not to their own seat."
    NO_PHRASE = "forbidden", "The owner's seat and the shared screen have no phrase."
    PHRASE_NEEDS_INVITE = "forbidden", "On this server, open the invite first and give your phrase there."
    ONLY_WATCHING = "forbidden", "A spectator only watches."
    NOT_YOURS = "forbidden", "This seat does not play this character."
    UNDO_SHOWED_A_SECRET = "forbidden", "This has shown something that was secret, so only the GM can undo it."
    CANNOT_UNDO = "forbidden", "A player may undo only their own last command, while nobody has answered it."
    SHEET_IN_FIGHT = "forbidden", "During a fight only the GM changes a sheet."

    STALE_PROMPT = "stale_prompt", "This question is no longer open."
    STALE_CALL = "stale_prompt", "This call does not stand, or does not ask this combatant."
    STALE_ENTRY = "stale_prompt", "Something else has happened since: it has to be undone first."
    EDIT_CLASH = "stale_prompt", "Someone else has changed this meanwhile: see `fields`."
    CALENDAR_MOVED = "stale_prompt", "This {what} is not the present one: someone has already ended it."
    STALE_REHEARSAL = "stale_prompt", "The table has changed since this rehearsal: run it again."
    NOT_IN_ITS_TURN = "not_your_turn", "A draft holds only what is done in the turn of its own combatant."
    NOT_YOUR_TURN = "not_your_turn", "It is not this combatant's turn."
    ACTION_PENDING = "not_your_turn", "An action is still waiting for answers."
    ALREADY_ACTED = "not_your_turn", "Waiting is only possible before any action, and once a turn."
    NO_GROUP = "not_your_turn", "No other NPC of this kind can take its turn with this one."
    NOTHING_TO_COUNTER = "not_your_turn", "A counter needs an interrupted action."
    NOT_WAITING = "not_waiting", "This combatant is not waiting."

    CONDITION = "prevented", "Being {condition} forbids this."
    NOT_CONTROLLED = "prevented", "The payer does not control this combatant's mind."
    COPY_OF_A_COPY = "prevented", "A duplicate cannot make duplicates."
    POWER_LOST = "prevented", "This power has been taken away."
    POWER_UNFIT = "prevented", "This power cannot do that."
    NEEDS_CHALLENGE = "prevented", "Someone must first pass the challenge of {name}."
    NEEDS_POWER = "prevented", "{name} needs another kind of power."
    TOO_LATE = "prevented", "The deadline of {name} has passed."
    NOT_WILLING = "prevented", "A foe is no passenger: moving them takes an attack."
    WALL_BETWEEN = "prevented", "Something solid stands in the way."
    TERRAIN_BETWEEN = "prevented", "{name} is in the way."
    NO_PLACEMENT = "prevented", "Only a hero on a map is placed freely, before anyone acts and if the GM allows it."
    ACTOR_OUT = "prevented", "This combatant is out of the fight."
    TARGET_OUT = "prevented", "The target is out of the fight."
    CANNOT_ASSIST = "prevented", "This combatant cannot step in here."
    CANNOT_CALL = "prevented", "Calls are for heroes, and for revealed NPCs whom a player plays."
    NO_SECOND_WIND = "prevented", "A second wind needs a knocked-out hero who has been healed."
    BROKEN = "prevented", "A broken hero cannot be played, or calmed, until brought back."
    SWITCHED_OFF = "prevented", "This table has switched this off."
    NO_CURE = "prevented", "This remedy cures nothing here."

    ALREADY_TARGETED = "already_targeted", "Each opponent is attacked once a turn."
    MOVEMENT_SPENT = "movement_spent", "No movement of this kind is left this turn."
    DRAFT_TOO_LONG = "limit_reached", "This draft is too long: take out a step, or name fewer combatants."
    TOO_MANY = "limit_reached", "A table holds at most {limit} of these ({what})."
    FOG_FULL = "limit_reached", "Fog takes at most {limit} strokes: cover or uncover the whole map to start again."
    TABLE_FULL = "limit_reached", "This table has used its {megabytes} MB. Export it and import it again to go on."
    IMAGES_FULL = "limit_reached", "This table holds {megabytes} MB of images. Unused ones make room once an hour old."
    SERVER_FULL = "limit_reached", "This server has no room for more: tell its operator."
    STAGE_FULL = "limit_reached", "The stage holds at most {limit} people."
    PAGE_FULL = "limit_reached", "A page holds {characters} characters on {lines} lines: go on in another."
    STRESS_FULL = "limit_reached", "This hero can take no more stress."
    ALREADY_DONE = "limit_reached", "This is already so."
    SCENE_STRESS = "limit_reached", "The GM gives a hero at most {limit} stress in a scene."
    ONCE_A_SESSION = "limit_reached", "{name} has already had this in this game session."
    NOT_ENOUGH_EXPERIENCE = "limit_reached", "A point takes {price} experience."
    SKILL_POINT_CAP = "limit_reached", "Experience gives at most {limit} skill points."
    UNDO_SPENT = "limit_reached", "{name} has since spent the points that this would take back: lower the sheet first."
    UNDO_BINNED = "limit_reached", "{name} has since been put in the bin: take them out of it first."
    UNDO_DELETED = "limit_reached", "This needs a character who has since been deleted for good."
    SESSION_CLOSED = "limit_reached", "A rewind stays within the game session."
    TOO_FAR_BACK = "limit_reached", "A rewind goes back at most {limit} commands."
    NOT_ENOUGH_SAVINGS = "not_enough_savings", "This costs {price} and the savings are {savings}."
    TOO_FAR = "out_of_range", "This is {distance} m away; the limit is {limit} m."
    NOT_ENOUGH_ENERGY = "not_enough_energy", "This costs {price} and the reserve holds {reserve}."
    AT_LEAST = "not_enough_energy", "This needs at least {price} energy."

    NOT_SAVED = "unavailable", "This could not be saved. It is safe to send again."
    DAMAGED = "unavailable", "This table's data cannot be read. The operator can restore it from a backup."
    NEWER_TABLE = "unavailable", "This table was saved by a newer Energy Table: this server needs upgrading."
    SERVER_FAULT = "unavailable", "The server failed on this command. Nothing changed."

    def refusal(self, **details: Any) -> Refusal:
        code, message = self.value
        return {"code": code, "message": message.format(**details), "details": {"reason": self.name.lower(), **details}}


class Refused(Exception):
    """This exception ends a command early. The layer that raised it turns it into a plain `Refusal` for its callers."""

    def __init__(self, reason: Reason, /, **details: Any) -> None:
        self._reason, self._details = reason, details
        self.code: str = reason.value[0]

    @cached_property
    def refusal(self) -> Refusal:
        """Offers and previews meet many refusals that nobody reads, so this is worded only on demand."""
        return self._reason.refusal(**self._details)

    @property
    def shortfall(self) -> int:
        """Returns how many tokens are missing, or 0 if it is refused for another reason."""
        return int(self._details["price"] - self._details["reserve"]) if self._reason is Reason.NOT_ENOUGH_ENERGY else 0

    def __str__(self) -> str:
        return self.refusal["message"]

    @classmethod
    def again(cls, details: dict[str, Any]) -> "Refused":
        """Rebuilds the exception from the details of a `Refusal`."""
        return cls(Reason[details["reason"].upper()], **details)
