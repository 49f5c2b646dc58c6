// Generated from shared/energy_protocol by 'make types'. Do not edit.

/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Reason".
 */
export type Reason =
  | "bad_token"
  | "revoked"
  | "bad_password"
  | "not_the_operator"
  | "shared"
  | "bad_phrase"
  | "too_many_guesses"
  | "too_fast"
  | "too_many_at_once"
  | "locked"
  | "bad_invite"
  | "malformed"
  | "too_large"
  | "too_slow"
  | "too_heavy"
  | "not_an_image"
  | "map_without_image"
  | "not_a_phrase"
  | "too_many_pixels"
  | "illegal_sheet"
  | "needs_place"
  | "not_on_oneself"
  | "needs_target"
  | "wrong_answer"
  | "own_defence"
  | "not_a_copy"
  | "wrong_price"
  | "unknown_effect"
  | "fight_running"
  | "already_in_fight"
  | "not_in_bin"
  | "still_hidden"
  | "not_an_npc"
  | "not_a_hero"
  | "not_an_extra"
  | "empty_file"
  | "unsure_text"
  | "not_json"
  | "missing_field"
  | "unknown_field"
  | "field_twice"
  | "bad_value"
  | "not_a_backup"
  | "damaged_backup"
  | "backup_failed"
  | "restore_when_stopped"
  | "wrong_file"
  | "not_in_file"
  | "too_much_text"
  | "adventure_full"
  | "newer_file"
  | "only_growth"
  | "only_gm_alters"
  | "area_spares"
  | "still_secret"
  | "round_passed"
  | "empty_cue"
  | "not_a_foe"
  | "not_tied"
  | "no_length"
  | "no_such"
  | "no_map"
  | "not_your_line"
  | "not_exploring"
  | "no_fight"
  | "empty_stage"
  | "nothing_to_undo"
  | "gm_only"
  | "owner_only"
  | "no_phrase"
  | "phrase_needs_invite"
  | "only_watching"
  | "not_yours"
  | "undo_showed_a_secret"
  | "cannot_undo"
  | "sheet_in_fight"
  | "stale_prompt"
  | "stale_call"
  | "stale_entry"
  | "edit_clash"
  | "calendar_moved"
  | "stale_rehearsal"
  | "not_in_its_turn"
  | "not_your_turn"
  | "action_pending"
  | "already_acted"
  | "no_group"
  | "nothing_to_counter"
  | "not_waiting"
  | "condition"
  | "not_controlled"
  | "copy_of_a_copy"
  | "power_lost"
  | "power_unfit"
  | "needs_challenge"
  | "needs_power"
  | "too_late"
  | "not_willing"
  | "wall_between"
  | "terrain_between"
  | "no_placement"
  | "actor_out"
  | "target_out"
  | "cannot_assist"
  | "cannot_call"
  | "no_second_wind"
  | "broken"
  | "switched_off"
  | "no_cure"
  | "already_targeted"
  | "movement_spent"
  | "draft_too_long"
  | "too_many"
  | "fog_full"
  | "table_full"
  | "images_full"
  | "server_full"
  | "stage_full"
  | "page_full"
  | "stress_full"
  | "already_done"
  | "scene_stress"
  | "once_a_session"
  | "not_enough_experience"
  | "skill_point_cap"
  | "undo_spent"
  | "undo_binned"
  | "undo_deleted"
  | "session_closed"
  | "too_far_back"
  | "not_enough_savings"
  | "too_far"
  | "not_enough_energy"
  | "at_least"
  | "not_saved"
  | "damaged"
  | "newer_table"
  | "server_fault";

export interface Contract {
  command:
    | Attack
    | AreaAttack
    | Guard
    | Move
    | Place
    | Counter
    | Heal
    | GiveEnergy
    | RaiseTerrain
    | ClearTerrain
    | WorkOn
    | FreeAction
    | BecomeImmune
    | Vanish
    | Link
    | Arrange
    | Duplicate
    | ExtendDefence
    | Sustain
    | AnswerChallenge
    | GroupTurn
    | TryObjective
    | Dismiss
    | Release
    | TakeTurn
    | Wait
    | EndTurn
    | Stunt
    | SecondWind
    | Defend
    | Interpose
    | Pass
    | TakePower
    | Interrupt
    | Hold
    | AnswerMany
    | DefendAll
    | Intend
    | Call
    | StartEncounter
    | EndEncounter
    | AddCombatant
    | AddExtras
    | RemoveCombatant
    | Reveal
    | ShowEntrance
    | OpenSheet
    | Adjust
    | Mark
    | UseMap
    | Gather
    | Shift
    | RuleNext
    | AmendAction
    | ForgetRulings
    | AddEffect
    | RemoveEffect
    | AddTerrain
    | AdjustTerrain
    | AddObjective
    | AdjustObjective
    | SceneryAttack
    | AddCue
    | CancelCue
    | Undo
    | Rewind
    | ChangeSettings
    | SetBackground
    | AnswerReturn
    | SetRole
    | RemoveSeat
    | ChangeInvite
    | ChangeAccess
    | SetPreferences
    | Say
    | AddCharacter
    | QuickNpc
    | CreateHero
    | ClaimHero
    | AnswerClaim
    | ReleaseHero
    | GiveHero
    | EditCharacter
    | SetPortrait
    | BinCharacter
    | EmptyBin
    | SetOrders
    | SetTactic
    | SetOpposition
    | AllowStress
    | PauseComputer
    | CopyCharacter
    | LendCharacter
    | SaveScenario
    | OpenScenario
    | DeleteScenario
    | SaveItem
    | MoveItem
    | DeleteItem
    | SavePerson
    | DeletePerson
    | StageScene
    | ClearStage
    | BringPerson
    | SaveHandout
    | DeleteHandout
    | ShowHandout
    | TakeBackHandout
    | PutAwayHandout
    | SaveSession
    | ShowPreviously
    | NameFight
    | SavePlan
    | DeletePlan
    | StartPlan
    | Challenge
    | AskChallenge
    | AnswerProposal
    | CancelChallenge
    | MarkComplication
    | GiveStress
    | RelieveStress
    | Afflict
    | Cure
    | AdjustCharacter
    | NewScene
    | NewScenario
    | CloseSession
    | ConvertExperience
    | SetRelationship
    | EndRelationship
    | Purchase
    | Borrow
    | Repay
    | WritePage
    | BinPage
    | DeletePage
    | Explore
    | StopExploring
    | MovePawns
    | AddPawn
    | AdjustPawn
    | PaintFog
    | Draw
    | Erase;
  priced_command:
    | Attack
    | AreaAttack
    | Guard
    | Move
    | Place
    | Counter
    | Heal
    | GiveEnergy
    | RaiseTerrain
    | ClearTerrain
    | WorkOn
    | FreeAction
    | BecomeImmune
    | Vanish
    | Link
    | Arrange
    | Duplicate
    | ExtendDefence
    | Sustain
    | AnswerChallenge
    | GroupTurn
    | TryObjective;
  sheet_command: CreateHero | EditCharacter;
  client_frame: Hello | Ping | PointAt | AskPreview;
  server_frame: Snapshot | Update | Accepted | RefusedFrame | Previewed | Presence | Pointed | Pong;
  body: NewTable | NewSeat | AskReturn | WithInvite;
  grant: TableGrant | ReturnGrant | SeatGrant | ReturnStatus;
  answer: ServerInfo | Door | Invitation | JournalPage | Uploaded | SheetCheck;
  phrase: AskPhrase | PhraseAtDoor | OwnPhrase | PhraseGrant;
  contents: Contents;
  handout: FoundHandouts;
  tiles: AskTiles | Tiles;
  queue: QueuePlace;
  adventure: Adventure | AdventureAdded;
  study:
    | RehearsalBegun
    | Pairing
    | RehearsalEnded
    | Replay
    | PastEncounters
    | RewindLosses
    | Suggestion
    | AskRehearsalReplay;
  balances: AskBalances | Balances;
  tuning: AskTuning | TuningProgress | TuningProposal | TuningEnded;
  operating: Share | SharingStatus | StoredTables | Restored;
  reason: Reason;
}
/**
 * `effect` may also be "push" or "lift" (`to` a place, or with no map over `metres`), "disarm" or "steal".
 *
 * `steal` is the power lost; with `choose`, a theft that names none asks for it once the attack has hit.
 * Offensive duplicates in `joined_by` add their reserves to the actor's to pay `tokens`.
 *
 * With `approach`, an attacker who is too far first makes the moves that it takes. The attack is paid for once they
 * are over, and is dropped if someone interrupts, or if its price, its strength or anyone's place has changed.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Attack".
 */
export interface Attack {
  id?: string | null;
  type: "attack";
  actor: string;
  turn?: string | null;
  power?: string | null;
  modifier?: number | null;
  save_bonus?: boolean;
  payer?: string | null;
  tokens: number;
  near?: boolean;
  effect?: string;
  stay_unseen?: boolean;
  target: string;
  charge?: boolean;
  to?: [number, number] | null;
  metres?: number;
  steal?: string | null;
  choose?: boolean;
  joined_by?: string[];
  approach?: boolean;
}
/**
 * On a map, `targets` stands for the smallest circle around them, and must name everyone who is seen in it.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AreaAttack".
 */
export interface AreaAttack {
  id?: string | null;
  type: "area_attack";
  actor: string;
  turn?: string | null;
  power?: string | null;
  modifier?: number | null;
  save_bonus?: boolean;
  payer?: string | null;
  tokens: number;
  near?: boolean;
  effect?: string;
  stay_unseen?: boolean;
  centre?: [number, number] | null;
  diameter?: number | null;
  targets?: string[] | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Guard".
 */
export interface Guard {
  id?: string | null;
  type: "guard";
  actor: string;
  turn?: string | null;
  power?: string | null;
  modifier?: number | null;
  save_bonus?: boolean;
  payer?: string | null;
  tokens: number;
  near?: boolean;
}
/**
 * With no map there is no `to`, and `crossing` names the terrain on the way.
 *
 * A `long` move is as many moves as it takes, priced as one. Each is paid for as it starts, and those that are left
 * are dropped if someone interrupts, or if their price or their terrain changes.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Move".
 */
export interface Move {
  id?: string | null;
  type: "move";
  actor: string;
  turn?: string | null;
  power?: string | null;
  modifier?: number | null;
  save_bonus?: boolean;
  payer?: string | null;
  to?: [number, number] | null;
  step?: boolean;
  carry?: string[];
  crossing?: string[];
  leave_portal?: boolean;
  long?: boolean;
}
/**
 * Until someone acts, a hero is placed for free within its circle of the view's `placement`, in any turn.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Place".
 */
export interface Place {
  id?: string | null;
  type: "place";
  actor: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  to: [number, number];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Counter".
 */
export interface Counter {
  id?: string | null;
  type: "counter";
  actor: string;
  turn?: string | null;
  power: string;
  modifier?: number | null;
  save_bonus?: boolean;
  payer?: string | null;
  tokens: number;
  near?: boolean;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Heal".
 */
export interface Heal {
  id?: string | null;
  type: "heal";
  actor: string;
  turn?: string | null;
  power: string;
  modifier?: number | null;
  save_bonus?: boolean;
  payer?: string | null;
  tokens: number;
  near?: boolean;
  target: string;
  also?: string[];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "GiveEnergy".
 */
export interface GiveEnergy {
  id?: string | null;
  type: "give_energy";
  actor: string;
  turn?: string | null;
  power: string;
  modifier?: number | null;
  save_bonus?: boolean;
  payer?: string | null;
  tokens: number;
  near?: boolean;
  target: string;
  also?: string[];
}
/**
 * A `sustained` element needs its price again at each upkeep. A portal always does.
 *
 * The element has the nature of the power that makes it: `nature` counts only from the GM.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "RaiseTerrain".
 */
export interface RaiseTerrain {
  name: string;
  kind: "harmful" | "hindering" | "solid" | "dampening" | "portal";
  nature?: string;
  shape?: Circle | Wall | null;
  inside?: string[];
  id?: string | null;
  type: "raise_terrain";
  actor: string;
  turn?: string | null;
  power?: string | null;
  modifier?: number | null;
  save_bonus?: boolean;
  payer?: string | null;
  tokens: number;
  near?: boolean;
  sustained?: boolean;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Circle".
 */
export interface Circle {
  /**
   * @minItems 2
   * @maxItems 2
   */
  centre: [number, number];
  diameter: number;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Wall".
 */
export interface Wall {
  /**
   * @minItems 2
   * @maxItems 2
   */
  start: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  end: [number, number];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ClearTerrain".
 */
export interface ClearTerrain {
  id?: string | null;
  type: "clear_terrain";
  actor: string;
  turn?: string | null;
  power?: string | null;
  modifier?: number | null;
  save_bonus?: boolean;
  payer?: string | null;
  tokens: number;
  near?: boolean;
  terrain: string;
}
/**
 * With `approach`, an actor who is too far from the objective's place first moves there, as for an attack.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "WorkOn".
 */
export interface WorkOn {
  id?: string | null;
  type: "work_on";
  actor: string;
  turn?: string | null;
  power?: string | null;
  modifier?: number | null;
  save_bonus?: boolean;
  payer?: string | null;
  tokens: number;
  near?: boolean;
  objective: string;
  approach?: boolean;
}
/**
 * This is any action that has no command of its own. Each target after the first costs 1 more token.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "FreeAction".
 */
export interface FreeAction {
  id?: string | null;
  type: "free_action";
  actor: string;
  turn?: string | null;
  power?: string | null;
  modifier?: number | null;
  save_bonus?: boolean;
  payer?: string | null;
  tokens: number;
  near?: boolean;
  name: string;
  half?: boolean;
  lasting?: boolean;
  targets?: string[];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "BecomeImmune".
 */
export interface BecomeImmune {
  id?: string | null;
  type: "become_immune";
  actor: string;
  turn?: string | null;
  power?: string | null;
  modifier?: number | null;
  save_bonus?: boolean;
  payer?: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Vanish".
 */
export interface Vanish {
  id?: string | null;
  type: "vanish";
  actor: string;
  turn?: string | null;
  power: string;
  modifier?: number | null;
  save_bonus?: boolean;
  payer?: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Link".
 */
export interface Link {
  id?: string | null;
  type: "link";
  actor: string;
  turn?: string | null;
  power: string;
  modifier?: number | null;
  save_bonus?: boolean;
  payer?: string | null;
  allies: string[];
  near?: boolean;
}
/**
 * The actor arranges a small event, described in `name`, which happens later.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Arrange".
 */
export interface Arrange {
  id?: string | null;
  type: "arrange";
  actor: string;
  turn?: string | null;
  power: string;
  modifier?: number | null;
  save_bonus?: boolean;
  payer?: string | null;
  name: string;
}
/**
 * The duplicate appears `at` a place on the map, or else beside its original.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Duplicate".
 */
export interface Duplicate {
  id?: string | null;
  type: "duplicate";
  actor: string;
  turn?: string | null;
  power: string;
  modifier?: number | null;
  save_bonus?: boolean;
  payer?: string | null;
  tokens: number;
  near?: boolean;
  at?: [number, number] | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ExtendDefence".
 */
export interface ExtendDefence {
  id?: string | null;
  type: "extend_defence";
  actor: string;
  turn?: string | null;
  power?: string | null;
  modifier?: number | null;
  save_bonus?: boolean;
  payer?: string | null;
  tokens: number;
  near?: boolean;
  allies: string[];
  prompt?: string | null;
  determination?: boolean;
}
/**
 * With no map, `near` says whether the effect's victim is within 5 m. By default it is as in the first attack.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Sustain".
 */
export interface Sustain {
  id?: string | null;
  type: "sustain";
  actor: string;
  turn?: string | null;
  prompt: string;
  tokens: number;
  modifier?: number | null;
  save_bonus?: boolean;
  near?: boolean | null;
  stay_unseen?: boolean;
}
/**
 * For a proposal the result is `pending`. Until the GM answers it, another answer replaces it.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AnswerChallenge".
 */
export interface AnswerChallenge {
  id?: string | null;
  type: "answer_challenge";
  character: string;
  skill?:
    | (
        | "art"
        | "athletics"
        | "fast_talk"
        | "roguery"
        | "medicine"
        | "nature"
        | "occult"
        | "exact_sciences"
        | "humanities"
        | "technology"
        | "vehicles"
        | "vigilance"
      )
    | null;
  trait?: string | null;
  backfires?: boolean;
  power?: string | null;
  passenger?: boolean;
  push?: boolean;
  challenge: string;
}
/**
 * Each member of the actor's `group`, as its offer lists them, moves, attacks and ends its turn.
 *
 * They gather around `to`. They share out the `targets`, and charge or close in if they are too far. Each
 * pays `tokens`, or what it has left. With neither `to` nor `targets`, they only end their turns.
 *
 * These are ordinary turns and actions, one after another. The rest is dropped, unpaid, as soon as one of them would
 * differ from what was priced.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "GroupTurn".
 */
export interface GroupTurn {
  id?: string | null;
  type: "group_turn";
  actor: string;
  turn?: string | null;
  to?: [number, number] | null;
  targets?: string[];
  power?: string | null;
  tokens?: number;
}
/**
 * The actor takes on an objective's challenge. With a `skill` it answers at once, and otherwise it is asked.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "TryObjective".
 */
export interface TryObjective {
  id?: string | null;
  type: "try_objective";
  actor: string;
  turn?: string | null;
  objective: string;
  skill?:
    | (
        | "art"
        | "athletics"
        | "fast_talk"
        | "roguery"
        | "medicine"
        | "nature"
        | "occult"
        | "exact_sciences"
        | "humanities"
        | "technology"
        | "vehicles"
        | "vigilance"
      )
    | null;
  push?: boolean;
}
/**
 * The actor, which must be a duplicate, leaves the fight.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Dismiss".
 */
export interface Dismiss {
  id?: string | null;
  type: "dismiss";
  actor: string;
  turn?: string | null;
}
/**
 * The actor ends an effect that it holds.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Release".
 */
export interface Release {
  id?: string | null;
  type: "release";
  actor: string;
  turn?: string | null;
  effect: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "TakeTurn".
 */
export interface TakeTurn {
  id?: string | null;
  type: "take_turn";
  actor: string;
  turn?: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Wait".
 */
export interface Wait {
  id?: string | null;
  type: "wait";
  actor: string;
  turn?: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "EndTurn".
 */
export interface EndTurn {
  id?: string | null;
  type: "end_turn";
  actor: string;
  turn?: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Stunt".
 */
export interface Stunt {
  id?: string | null;
  type: "stunt";
  actor: string;
  turn?: string | null;
  power: string;
  category: "off_c" | "off_d" | "def" | "mov" | "sup";
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SecondWind".
 */
export interface SecondWind {
  id?: string | null;
  type: "second_wind";
  actor: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Defend".
 */
export interface Defend {
  id?: string | null;
  type: "defend";
  actor: string;
  turn?: string | null;
  power?: string | null;
  modifier?: number | null;
  save_bonus?: boolean;
  payer?: string | null;
  tokens: number;
  near?: boolean;
  prompt: string;
  determination?: boolean;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Interpose".
 */
export interface Interpose {
  id?: string | null;
  type: "interpose";
  actor: string;
  turn?: string | null;
  power?: string | null;
  modifier?: number | null;
  save_bonus?: boolean;
  payer?: string | null;
  tokens: number;
  near?: boolean;
  prompt: string;
  target?: string | null;
  determination?: boolean;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Pass".
 */
export interface Pass {
  id?: string | null;
  type: "pass";
  actor: string;
  turn?: string | null;
  prompt: string;
}
/**
 * It answers a `theft` prompt with the power that is stolen. A `pass` takes the first.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "TakePower".
 */
export interface TakePower {
  id?: string | null;
  type: "take_power";
  actor: string;
  prompt: string;
  power: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Interrupt".
 */
export interface Interrupt {
  id?: string | null;
  type: "interrupt";
  actor: string;
  turn?: string | null;
  prompt?: string | null;
}
/**
 * "Hold on!": the action waits for this combatant's answer, whatever the grace time.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Hold".
 */
export interface Hold {
  id?: string | null;
  type: "hold";
  actor: string;
  action: string;
}
/**
 * This sends several answers as one command. Either all are accepted, or none is.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AnswerMany".
 */
export interface AnswerMany {
  id?: string | null;
  type: "answer_many";
  answers: (Defend | Interpose | ExtendDefence | Pass | Sustain)[];
}
/**
 * It answers a prompt's whole `volley`, with at most `tokens` in all, placed where they help most.
 *
 * The defender is asked again after an interrupt, or if an attack would end worse than the prompt said.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "DefendAll".
 */
export interface DefendAll {
  id?: string | null;
  type: "defend_all";
  actor: string;
  prompt: string;
  tokens: number;
}
/**
 * This sets the draft of the actor's next turn, and `[]` clears it. It changes nothing in the fight.
 *
 * A step leaves the draft when it is sent as an ordinary command, and the rest go when that turn ends.
 * In the actor's own turn, what it is `choosing` stands for the draft until it next acts.
 * Nobody else sees a `private` draft.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Intend".
 */
export interface Intend {
  id?: string | null;
  type: "intend";
  actor: string;
  commands: (
    | Attack
    | AreaAttack
    | Guard
    | Move
    | Counter
    | Heal
    | GiveEnergy
    | RaiseTerrain
    | ClearTerrain
    | WorkOn
    | FreeAction
    | BecomeImmune
    | Vanish
    | Link
    | Arrange
    | Duplicate
    | ExtendDefence
    | Dismiss
    | Release
    | TakeTurn
    | Wait
    | EndTurn
    | Stunt
  )[];
  choosing?:
    | (
        | Attack
        | AreaAttack
        | Guard
        | Move
        | Counter
        | Heal
        | GiveEnergy
        | RaiseTerrain
        | ClearTerrain
        | WorkOn
        | FreeAction
        | BecomeImmune
        | Vanish
        | Link
        | Arrange
        | Duplicate
        | ExtendDefence
        | Dismiss
        | Release
        | TakeTurn
        | Wait
        | EndTurn
        | Stunt
      )
    | null;
  private?: boolean;
}
/**
 * The actor calls to its side, or takes back its call with `withdraw`. It is outside undo.
 *
 * `cover_me` names nobody. `focus` and `waiting` name a foe as their `target`, or an `objective`. `you_first` names a
 * tied teammate, and a `promise` one who has called for cover: the table waits for the actor when they are struck.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Call".
 */
export interface Call {
  id?: string | null;
  type: "call";
  actor: string;
  kind: "cover_me" | "focus" | "waiting" | "you_first" | "promise";
  target?: string | null;
  objective?: string | null;
  withdraw?: boolean;
}
/**
 * With `map`, whoever has no `at` is given a place.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "StartEncounter".
 */
export interface StartEncounter {
  id?: string | null;
  type: "start_encounter";
  combatants: Entrance[];
  map?: boolean;
}
/**
 * `size` is only how large its pawn is drawn. Distances run from centre to centre.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Entrance".
 */
export interface Entrance {
  character: string;
  at?: [number, number] | null;
  visibility?: ("hidden" | "masked" | "energy" | "revealed") | null;
  side?: string | null;
  size?: "small" | "normal" | "large" | "huge";
}
/**
 * `outcome` is the heroes'. It is null for a fight that they neither won nor lost.
 *
 * `fight` is the `id` of the one that ends. The command is refused if another is running.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "EndEncounter".
 */
export interface EndEncounter {
  id?: string | null;
  type: "end_encounter";
  fight?: string | null;
  wounded?: string[];
  danger_remains?: boolean;
  outcome?: ("victory" | "defeat") | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AddCombatant".
 */
export interface AddCombatant {
  character: string;
  at?: [number, number] | null;
  visibility?: ("hidden" | "masked" | "energy" | "revealed") | null;
  side?: string | null;
  size?: "small" | "normal" | "large" | "huge";
  id?: string | null;
  type: "add_combatant";
  count?: number;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AddExtras".
 */
export interface AddExtras {
  id?: string | null;
  type: "add_extras";
  kind: "bystander" | "object";
  name: string;
  count?: number;
  vigour?: number;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "RemoveCombatant".
 */
export interface RemoveCombatant {
  id?: string | null;
  type: "remove_combatant";
  combatant: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Reveal".
 */
export interface Reveal {
  id?: string | null;
  type: "reveal";
  visibility: "hidden" | "masked" | "energy" | "revealed";
  combatants?: string[] | null;
}
/**
 * This shows a combatant's entrance on every screen, with the line that it speaks. It changes nothing in play.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ShowEntrance".
 */
export interface ShowEntrance {
  id?: string | null;
  type: "show_entrance";
  combatant: string;
  line?: string;
}
/**
 * This shows the players every power of an NPC, so that their forecasts need not allow for unshown ones.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "OpenSheet".
 */
export interface OpenSheet {
  id?: string | null;
  type: "open_sheet";
  character: string;
  open?: boolean;
}
/**
 * The GM corrects a combatant, and no rule limits the change.
 *
 * `unseen` keeps a hidden NPC hidden when it acts on someone.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Adjust".
 */
export interface Adjust {
  id?: string | null;
  type: "adjust";
  combatant: string;
  reserve?: number | null;
  defence?: number | null;
  vigour?: number | null;
  at?: [number, number] | null;
  side?: string | null;
  waiting?: boolean | null;
  acted?: boolean | null;
  engaged_by?: string[] | null;
  unseen?: boolean | null;
  size?: ("small" | "normal" | "large" | "huge") | null;
}
/**
 * Players mark their own heroes, and any bystander or object as rescued.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Mark".
 */
export interface Mark {
  id?: string | null;
  type: "mark";
  combatant: string;
  airborne?: boolean | null;
  in_cover?: boolean | null;
  rescued?: boolean | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "UseMap".
 */
export interface UseMap {
  id?: string | null;
  type: "use_map";
  map: boolean;
}
/**
 * This brings everyone into a rectangle that is centred on the origin, as a background is. Terrain stays.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Gather".
 */
export interface Gather {
  id?: string | null;
  type: "gather";
  width_metres: number;
  height_metres: number;
}
/**
 * This moves several combatants by the same distance, for free and as one step of undo.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Shift".
 */
export interface Shift {
  id?: string | null;
  type: "shift";
  combatants: string[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  by: [number, number];
}
/**
 * The GM rules on a combatant's next action. `allow` waives range, movement, repetition and conditions.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "RuleNext".
 */
export interface RuleNext {
  id?: string | null;
  type: "rule_next";
  combatant: string;
  allow?: boolean;
  modifier?: number;
  success?: ("full" | "half") | null;
}
/**
 * This changes a pending action. `defence_modifier` and `opposed` concern `target`, and `opposed` is remembered.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AmendAction".
 */
export interface AmendAction {
  id?: string | null;
  type: "amend_action";
  action: string;
  modifier?: number | null;
  success?: ("full" | "half") | "usual" | null;
  target?: string | null;
  defence_modifier?: number | null;
  opposed?: boolean | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ForgetRulings".
 */
export interface ForgetRulings {
  id?: string | null;
  type: "forget_rulings";
  character: string;
}
/**
 * `effect` is one of the view's `table.effects`, and ends at the next upkeep unless `kept`.
 *
 * The target loses `power` while it lasts.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AddEffect".
 */
export interface AddEffect {
  id?: string | null;
  type: "add_effect";
  target: string;
  effect: string;
  label?: string | null;
  kept?: boolean;
  power?: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "RemoveEffect".
 */
export interface RemoveEffect {
  id?: string | null;
  type: "remove_effect";
  effect: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AddTerrain".
 */
export interface AddTerrain {
  name: string;
  kind: "harmful" | "hindering" | "solid" | "dampening" | "portal";
  nature?: string;
  shape?: Circle | Wall | null;
  inside?: string[];
  id?: string | null;
  type: "add_terrain";
  rank: number;
}
/**
 * A rank of 0 removes the element. A `shape` puts it on the map, or moves it.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AdjustTerrain".
 */
export interface AdjustTerrain {
  id?: string | null;
  type: "adjust_terrain";
  terrain: string;
  rank?: number | null;
  inside?: string[] | null;
  shape?: Circle | Wall | null;
}
/**
 * `deadline_round` is the last round in which it can be met. Work on one that is `at` a place needs reach.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AddObjective".
 */
export interface AddObjective {
  at?: [number, number] | null;
  anywhere?: boolean;
  secret?: boolean;
  challenge?: NeededChallenge | null;
  power?: NeededPower | null;
  deadline_round?: number | null;
  consequence?: Consequence | null;
  rescues?: Whom | null;
  id?: string | null;
  type: "add_objective";
  name: string;
  needed: number;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "NeededChallenge".
 */
export interface NeededChallenge {
  difficulty: number;
  skills?: (
    | "art"
    | "athletics"
    | "fast_talk"
    | "roguery"
    | "medicine"
    | "nature"
    | "occult"
    | "exact_sciences"
    | "humanities"
    | "technology"
    | "vehicles"
    | "vigilance"
  )[];
}
/**
 * With neither field, any power will do.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "NeededPower".
 */
export interface NeededPower {
  category?: ("off_c" | "off_d" | "def" | "mov" | "sup") | null;
  nature?: string | null;
}
/**
 * This follows a missed deadline: everyone reads the `text`, the scenery attacks, and the fight may be lost.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Consequence".
 */
export interface Consequence {
  text?: string;
  attack?: Hazard | null;
  defeat?: boolean;
}
/**
 * An attack by the scenery. An `area` strikes everyone inside, or only those inside whom the other fields name.
 *
 * `effect` is "damage" or one of the table's conditions. With `each_round`, it strikes again as the turns of each
 * later round begin, until its cue is cancelled.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Hazard".
 */
export interface Hazard {
  targets?: string[];
  parts?: string[];
  heroes?: string[];
  crowd?: ("heroes" | "foes" | "bystanders" | "everyone") | null;
  name: string;
  strength: number;
  nature?: string;
  effect?: string;
  area?: Circle | null;
  each_round?: boolean;
}
/**
 * This is everyone whom any of the fields names.
 *
 * A plan has no combatants yet, so it cannot use `targets`: `parts` are keys of its `cast` and `extras`, and `heroes`
 * are characters. A part or a hero that is not in the fight names nobody.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Whom".
 */
export interface Whom {
  targets?: string[];
  parts?: string[];
  heroes?: string[];
  crowd?: ("heroes" | "foes" | "bystanders" | "everyone") | null;
}
/**
 * Only the fields given change, and a null takes a term away. A new deadline reopens a missed objective.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AdjustObjective".
 */
export interface AdjustObjective {
  at?: [number, number] | null;
  anywhere?: boolean;
  secret?: boolean;
  challenge?: NeededChallenge | null;
  power?: NeededPower | null;
  deadline_round?: number | null;
  consequence?: Consequence | null;
  rescues?: Whom | null;
  id?: string | null;
  type: "adjust_objective";
  objective: string;
  progress?: number | null;
  remove?: boolean;
}
/**
 * The scenery attacks, at any point of a fight, and is defended against like anyone.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SceneryAttack".
 */
export interface SceneryAttack {
  targets?: string[];
  parts?: string[];
  heroes?: string[];
  crowd?: ("heroes" | "foes" | "bystanders" | "everyone") | null;
  name: string;
  strength: number;
  nature?: string;
  effect?: string;
  area?: Circle | null;
  each_round?: boolean;
  id?: string | null;
  type: "scenery_attack";
}
/**
 * This adds a cue to the fight that is running. Its `wave` enters when it fires.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AddCue".
 */
export interface AddCue {
  round?: number | null;
  falls?: Whom | null;
  last?: boolean;
  reminder?: string;
  attack?: Hazard | null;
  met?: string | null;
  unless?: string | null;
  completes?: string | null;
  id?: string | null;
  type: "add_cue";
  wave?: Part[];
}
/**
 * A part is `count` combatants of one character, placed around `at`.
 *
 * With a `round` after the first, it is a wave that enters then. With the key of a `cue`, it waits for that instead.
 * A plan leaves it out when there are fewer heroes than `min_heroes`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Part".
 */
export interface Part {
  character: string;
  count?: number;
  at?: [number, number] | null;
  visibility?: "hidden" | "masked" | "energy" | "revealed";
  side?: string;
  round?: number;
  key?: string | null;
  size?: "small" | "normal" | "large" | "huge";
  cue?: string | null;
  min_heroes?: number;
}
/**
 * This drops a cue with its wave, stops an attack that repeats, or puts away a reminder that has fired.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "CancelCue".
 */
export interface CancelCue {
  id?: string | null;
  type: "cancel_cue";
  cue: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Undo".
 */
export interface Undo {
  id?: string | null;
  type: "undo";
  entry?: string | null;
}
/**
 * This restores the game as it stood after a journal entry. `undo` can take it back like any other command.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Rewind".
 */
export interface Rewind {
  id?: string | null;
  type: "rewind";
  entry: string;
}
/**
 * Only the settings given are changed. `base` holds what the sender read in them, so that edits are merged.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ChangeSettings".
 */
export interface ChangeSettings {
  id?: string | null;
  type: "change_settings";
  name?: string | null;
  settings?: Settings;
  base?: SettingsBase | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Settings".
 */
export interface Settings {
  reaction_grace_seconds?: number | null;
  grace_for_gm?: boolean;
  turn_timer_seconds?: number | null;
  bonus_after_halving?: boolean;
  counter_before_halving?: boolean;
  second_wind?: boolean;
  regeneration_in_upkeep?: boolean;
  foresight?: boolean;
  intentions?: boolean;
  intentions_for_gm?: boolean;
  problem_reminder?: boolean;
  computer_pace_seconds?: number;
  placement_metres?: number;
  hero_rank?: number;
  rank_cap?: number | null;
  reputation?: boolean;
  relationships?: boolean;
  money?: boolean;
  conditions?: Condition[];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Condition".
 */
export interface Condition {
  name: string;
  forbids?: ("ranged" | "attack" | "move" | "support" | "spend")[];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SettingsBase".
 */
export interface SettingsBase {
  name?: string | null;
  settings?: Settings;
}
/**
 * With `covered`, the whole map goes under fog, so that the players see none of the picture.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SetBackground".
 */
export interface SetBackground {
  id?: string | null;
  type: "set_background";
  image: string | null;
  width_metres?: number;
  covered?: boolean;
}
/**
 * This gives a seat back to someone who lost their link, or turns them away. A co-GM's is for the owner to give.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AnswerReturn".
 */
export interface AnswerReturn {
  id?: string | null;
  type: "answer_return";
  seat: string;
  code: string;
  accept: boolean;
}
/**
 * A co-GM sees and runs the game as the GM does. A spectator sees what a player sees, and sends nothing.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SetRole".
 */
export interface SetRole {
  id?: string | null;
  type: "set_role";
  seat: string;
  role: "co_gm" | "player" | "spectator";
}
/**
 * The seat's links stop working, and its heroes can be claimed again.
 *
 * `change_invite` does as the command of that name, and also withdraws the returns that this seat confirmed.
 * `change_screen` withdraws every link to the shared screen.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "RemoveSeat".
 */
export interface RemoveSeat {
  id?: string | null;
  type: "remove_seat";
  seat: string;
  change_invite?: boolean;
  change_screen?: boolean;
}
/**
 * Every invite given so far stops working. Those who are seated stay.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ChangeInvite".
 */
export interface ChangeInvite {
  id?: string | null;
  type: "change_invite";
}
/**
 * A `locked` table seats nobody new. `address` is where friends reach this server; "" forgets it.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ChangeAccess".
 */
export interface ChangeAccess {
  id?: string | null;
  type: "change_access";
  locked?: boolean | null;
  address?: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SetPreferences".
 */
export interface SetPreferences {
  id?: string | null;
  type: "set_preferences";
  ask?: ("always" | "allies" | "fitting" | "waiting" | "never") | null;
  always_wait?: boolean | null;
}
/**
 * With `to`, it is a whisper: to "gm", to "heroes" (the players on that side), or to a hero's character id.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Say".
 */
export interface Say {
  id?: string | null;
  type: "say";
  text: string;
  to?: string | null;
}
/**
 * `npc` takes the place of `count`. A hero ignores both.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AddCharacter".
 */
export interface AddCharacter {
  id?: string | null;
  type: "add_character";
  sheet: Sheet;
  seat?: string | null;
  hero?: boolean;
  record?: Record | null;
  count?: number;
  portrait?: string | null;
  orders?: Orders;
  npc?: NpcDetails | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Sheet".
 */
export interface Sheet {
  name: string;
  rank: number;
  energy: number;
  recovery: number;
  vigour: number;
  powers?: Power[];
  emblem?: string | null;
  face?: Face | null;
  maturity?: "teenager" | "adult" | "veteran";
  lifestyle?: number;
  skills?: {
    [k: string]: number;
  };
  traits?: Trait[];
  complications?: string[];
  outlets?: string[];
  identity?: Identity | null;
}
/**
 * `effects` are those that its attacks are made for, the usual one first. Only a `gadget` is lost for good.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Power".
 */
export interface Power {
  id: string;
  name: string;
  category: "off_c" | "off_d" | "def" | "mov" | "sup";
  modifier?: number;
  nature?: string;
  opposes?: string[];
  interposes?: boolean;
  extends?: boolean;
  carries?: boolean;
  gadget?: boolean;
  immunity?: Immunity | null;
  effects?: string[];
  abilities?: (
    "vanish" | "duplicate" | "link" | "arrange" | "portal" | "regenerate" | "absorb" | "reach" | "overpass"
  )[];
  notes?: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Immunity".
 */
export interface Immunity {
  price?: number;
  exceptions?: string[];
}
/**
 * `colour` is the costume's, and the one that marks a hero's actions.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Face".
 */
export interface Face {
  head: "grin" | "freckles" | "lips" | "sharp" | "square" | "beard" | "moustache" | "stone" | "robot" | "fossil";
  skin: "pale" | "peach" | "tan" | "brown" | "dark" | "lilac" | "green" | "blue" | "grey" | "bone";
  hair:
    | "none"
    | "short"
    | "spikes"
    | "wind"
    | "bob"
    | "long"
    | "curls"
    | "bun"
    | "braids"
    | "crest"
    | "flames"
    | "leaves"
    | "moss"
    | "hood"
    | "cap"
    | "hat";
  hair_colour:
    | "blue"
    | "sky"
    | "teal"
    | "mint"
    | "green"
    | "gold"
    | "orange"
    | "red"
    | "pink"
    | "violet"
    | "brown"
    | "white"
    | "silver"
    | "grey"
    | "slate"
    | "black";
  mask:
    | "none"
    | "domino"
    | "goggles"
    | "paper"
    | "crown"
    | "visor"
    | "glasses"
    | "cowl"
    | "bandana"
    | "third_eye"
    | "helmet"
    | "diver"
    | "bell";
  mask_colour:
    | "blue"
    | "sky"
    | "teal"
    | "mint"
    | "green"
    | "gold"
    | "orange"
    | "red"
    | "pink"
    | "violet"
    | "brown"
    | "white"
    | "silver"
    | "grey"
    | "slate"
    | "black";
  costume:
    | "bolt"
    | "star"
    | "scarf"
    | "paper"
    | "cape"
    | "armour"
    | "robe"
    | "vines"
    | "coat"
    | "overalls"
    | "rock"
    | "spikes";
  colour:
    | "blue"
    | "sky"
    | "teal"
    | "mint"
    | "green"
    | "gold"
    | "orange"
    | "red"
    | "pink"
    | "violet"
    | "brown"
    | "white"
    | "silver"
    | "grey"
    | "slate"
    | "black";
}
/**
 * A trait is a speciality, or a peculiarity, which can also work against its bearer.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Trait".
 */
export interface Trait {
  id: string;
  name: string;
  bonus: number;
  peculiarity?: boolean;
}
/**
 * While it is `secret`, only the character's owner and the GM get `civilian` and `origin`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Identity".
 */
export interface Identity {
  civilian?: string;
  look?: string;
  origin?: string;
  secret?: boolean;
}
/**
 * A record is what play has changed in a hero.
 *
 * Experience is all that was ever earned, and `*_gained` are the points made from it. `points_in_rank` are the
 * hero points gained that `starting_rank` already includes, because the GM has set the rank since.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Record".
 */
export interface Record {
  starting_rank?: number | null;
  heroic_xp?: number;
  skill_xp?: number;
  hero_points_gained?: number;
  skill_points_gained?: number;
  points_in_rank?: number;
  stress?: number;
  injury?: "none" | "wounded" | "incapacitated";
  exhausted?: boolean;
  lifestyle?: number | null;
  savings?: number;
  debts?: number;
  fame?: number;
  civilian_fame?: number;
  morality?: number;
  notes?: string;
  relationships?: Bond[];
  growth?: Step[];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Bond".
 */
export interface Bond {
  name: string;
  score?: number;
  by_gm?: boolean;
}
/**
 * This is one step in a hero's growth. In a view, `session` is 0 if the step came with the hero's file.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Step".
 */
export interface Step {
  session: number;
  gains: Gain[];
}
/**
 * `what` is an attribute, "rank", "power", "trait", a skill, or a kind of experience or of points.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Gain".
 */
export interface Gain {
  what: string;
  name?: string | null;
  before?: number | null;
  after: number;
}
/**
 * Orders say how the server answers an attack for a character.
 *
 * `tokens` is the most that `block` spends, or the reserve that `keep` holds back.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Orders".
 */
export interface Orders {
  defence?: "ask" | "block" | "stay_up" | "keep" | "never";
  tokens?: number;
}
/**
 * This is what the GM has prepared for an NPC, beside its sheet. A hero's file has none.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "NpcDetails".
 */
export interface NpcDetails {
  count?: number;
  alias?: string;
  notes?: string;
  visibility?: "hidden" | "masked" | "energy" | "revealed";
}
/**
 * `power_names` names the profile's powers, by id, in the table's language.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "QuickNpc".
 */
export interface QuickNpc {
  id?: string | null;
  type: "quick_npc";
  name: string;
  rank: number;
  profile: "brawler" | "shooter" | "guard" | "psychic" | "mystic";
  count?: number;
  emblem?: string | null;
  face?: Face | null;
  power_names?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[^\x00]*$".
     */
    [k: string]: string;
  };
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "CreateHero".
 */
export interface CreateHero {
  id?: string | null;
  type: "create_hero";
  sheet: Sheet;
  record?: Record | null;
  portrait?: string | null;
  orders?: Orders;
}
/**
 * For a hero who has a past, the result is `pending` and the GM decides, with `answer_claim` or `give_hero`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ClaimHero".
 */
export interface ClaimHero {
  id?: string | null;
  type: "claim_hero";
  character: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AnswerClaim".
 */
export interface AnswerClaim {
  id?: string | null;
  type: "answer_claim";
  character: string;
  seat: string;
  accept: boolean;
}
/**
 * This gives a hero back, or withdraws a claim that the GM has not answered.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ReleaseHero".
 */
export interface ReleaseHero {
  id?: string | null;
  type: "release_hero";
  character: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "GiveHero".
 */
export interface GiveHero {
  id?: string | null;
  type: "give_hero";
  character: string;
  seat: string | null;
}
/**
 * `alias` is the name by which players know an NPC; "" removes it.
 *
 * `visibility` is how an NPC enters a fight, unless its entrance says otherwise.
 *
 * `base` holds what the sender read in the fields that it changes, so that edits are merged.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "EditCharacter".
 */
export interface EditCharacter {
  id?: string | null;
  type: "edit_character";
  character: string;
  sheet?: SheetChanges;
  count?: number | null;
  notes?: string | null;
  alias?: string | null;
  attendance?: ("present" | "absent" | "retired") | null;
  visibility?: ("hidden" | "masked" | "energy" | "revealed") | null;
  base?: CharacterBase | null;
}
/**
 * Only the fields given are replaced, so that two people can edit different parts of one sheet.
 *
 * A null changes nothing, except that a null `face` removes the face that the command's `base` gives.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SheetChanges".
 */
export interface SheetChanges {
  name?: string | null;
  rank?: number | null;
  energy?: number | null;
  recovery?: number | null;
  vigour?: number | null;
  powers?: Power[] | null;
  emblem?: string | null;
  face?: Face | null;
  maturity?: ("teenager" | "adult" | "veteran") | null;
  lifestyle?: number | null;
  skills?: {
    [k: string]: number;
  } | null;
  traits?: Trait[] | null;
  complications?: string[] | null;
  outlets?: string[] | null;
  identity?: Identity | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "CharacterBase".
 */
export interface CharacterBase {
  sheet?: SheetChanges;
  notes?: string | null;
  alias?: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SetPortrait".
 */
export interface SetPortrait {
  id?: string | null;
  type: "set_portrait";
  character: string;
  image: string | null;
}
/**
 * This puts a character in the bin, or takes it out again. A player may bin their own hero until it is played.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "BinCharacter".
 */
export interface BinCharacter {
  id?: string | null;
  type: "bin_character";
  character: string;
  binned?: boolean;
}
/**
 * This deletes characters that are in the bin, for good. They are named, so that none goes unseen.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "EmptyBin".
 */
export interface EmptyBin {
  id?: string | null;
  type: "empty_bin";
  characters: string[];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SetOrders".
 */
export interface SetOrders {
  id?: string | null;
  type: "set_orders";
  characters: string[];
  orders: Orders;
}
/**
 * Only the GM hands characters to the computer. With no `tactic`, the GM or their player takes them back.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SetTactic".
 */
export interface SetTactic {
  id?: string | null;
  type: "set_tactic";
  characters: string[];
  tactic: ("cautious" | "aggressive" | "focused" | "guardian" | "searching") | null;
}
/**
 * The computer plays every foe until the fight ends, later arrivals too. With no `tactic`, it plays none.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SetOpposition".
 */
export interface SetOpposition {
  id?: string | null;
  type: "set_opposition";
  tactic: ("cautious" | "aggressive" | "focused" | "guardian" | "searching") | null;
}
/**
 * A hero's owner lets the computer take stress for it. The GM decides only for a hero who has no player.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AllowStress".
 */
export interface AllowStress {
  id?: string | null;
  type: "allow_stress";
  character: string;
  allowed: boolean;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PauseComputer".
 */
export interface PauseComputer {
  id?: string | null;
  type: "pause_computer";
  paused: boolean;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "CopyCharacter".
 */
export interface CopyCharacter {
  id?: string | null;
  type: "copy_character";
  character: string;
  name: string;
}
/**
 * The seat plays it, without owning it or reading its notes. With no seat, the loan ends.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "LendCharacter".
 */
export interface LendCharacter {
  id?: string | null;
  type: "lend_character";
  character: string;
  seat: string | null;
}
/**
 * This changes the scenario named, or adds one, which becomes the current one.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SaveScenario".
 */
export interface SaveScenario {
  id?: string | null;
  type: "save_scenario";
  scenario?: string | null;
  content: Scenario;
  base?: Scenario | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Scenario".
 */
export interface Scenario {
  name: string;
  notes?: string;
}
/**
 * This makes a scenario the current one. The calendar moves only with `new_scenario`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "OpenScenario".
 */
export interface OpenScenario {
  id?: string | null;
  type: "open_scenario";
  scenario: string;
}
/**
 * Its outline goes with it. People, handouts and prepared encounters belong to the campaign, and stay.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "DeleteScenario".
 */
export interface DeleteScenario {
  id?: string | null;
  type: "delete_scenario";
  scenario: string;
}
/**
 * This changes the item named, or adds one to `scenario`, before the item `before` or else at the end.
 *
 * The default is the current scenario. In a campaign that has none, one is made and named after the table.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SaveItem".
 */
export interface SaveItem {
  id?: string | null;
  type: "save_item";
  item?: string | null;
  content: Scene | PreparedChallenge | PreparedEncounter;
  base?: (Scene | PreparedChallenge | PreparedEncounter) | null;
  scenario?: string | null;
  before?: string | null;
}
/**
 * Players get the name, backdrop, text and people of the scene on stage. `handouts` are those to keep at hand.
 *
 * An `alternative` is played instead of the scene above it in the outline, as one ending is instead of another.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Scene".
 */
export interface Scene {
  kind: "scene";
  name: string;
  backdrop?: string | null;
  text?: string;
  notes?: string;
  people?: string[];
  handouts?: string[];
  alternative?: boolean;
}
/**
 * It is asked by `ask_challenge`, with its id as `item`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PreparedChallenge".
 */
export interface PreparedChallenge {
  kind: "challenge";
  name: string;
  difficulty?: number;
  hidden?: boolean;
  skills?: (
    | "art"
    | "athletics"
    | "fast_talk"
    | "roguery"
    | "medicine"
    | "nature"
    | "occult"
    | "exact_sciences"
    | "humanities"
    | "technology"
    | "vehicles"
    | "vigilance"
  )[];
  notes?: string;
}
/**
 * It is started by `start_plan`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PreparedEncounter".
 */
export interface PreparedEncounter {
  kind: "encounter";
  plan: string;
}
/**
 * The item goes before another of its outline, or else to the end. A scene takes the challenges that follow it.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "MoveItem".
 */
export interface MoveItem {
  id?: string | null;
  type: "move_item";
  item: string;
  before?: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "DeleteItem".
 */
export interface DeleteItem {
  id?: string | null;
  type: "delete_item";
  item: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SavePerson".
 */
export interface SavePerson {
  id?: string | null;
  type: "save_person";
  person?: string | null;
  content: Person;
  base?: Person | null;
}
/**
 * A person needs no sheet. Players read `about` once they have met them, and never `notes` or `character`.
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[^\x00]*$".
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Person".
 */
export interface Person {
  name: string;
  about?: string;
  notes?: string;
  portrait?: string | null;
  face?: Face | null;
  character?: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "DeletePerson".
 */
export interface DeletePerson {
  id?: string | null;
  type: "delete_person";
  person: string;
}
/**
 * This shows a scene to everyone, and is the rules' new scene.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "StageScene".
 */
export interface StageScene {
  id?: string | null;
  type: "stage_scene";
  item: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ClearStage".
 */
export interface ClearStage {
  id?: string | null;
  type: "clear_stage";
}
/**
 * A person comes on stage, or leaves it. The scene stays as it was prepared.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "BringPerson".
 */
export interface BringPerson {
  id?: string | null;
  type: "bring_person";
  person: string;
  present?: boolean;
}
/**
 * This adds a handout, or replaces the one named. Whoever has been shown it reads the new version.
 *
 * With `base`, which holds what the sender read, only the differences between it and `content` are made.
 *
 * A new handout that `restores` a deleted one takes its place in the scenes and scenarios that still name it.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SaveHandout".
 */
export interface SaveHandout {
  id?: string | null;
  type: "save_handout";
  handout?: string | null;
  content: Handout;
  base?: Handout | null;
  restores?: string | null;
}
/**
 * `text` is Markdown. The `face` is drawn only if there is no `image`.
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[^\x00]*$".
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Handout".
 */
export interface Handout {
  name: string;
  text?: string;
  image?: string | null;
  face?: Face | null;
}
/**
 * A handout that has been shown is first taken back from every shelf.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "DeleteHandout".
 */
export interface DeleteHandout {
  id?: string | null;
  type: "delete_handout";
  handout: string;
}
/**
 * Without `to` it is shown to everyone, and goes on stage. A player may pass on a handout that they were shown.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ShowHandout".
 */
export interface ShowHandout {
  id?: string | null;
  type: "show_handout";
  handout: string;
  to?: string[] | null;
}
/**
 * The handout leaves every shelf, or only those of the `heroes` who were shown it in private.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "TakeBackHandout".
 */
export interface TakeBackHandout {
  id?: string | null;
  type: "take_back_handout";
  handout: string;
  heroes?: string[] | null;
}
/**
 * The handout leaves the stage, and stays on the shelves.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PutAwayHandout".
 */
export interface PutAwayHandout {
  id?: string | null;
  type: "put_away_handout";
  handout: string;
}
/**
 * This changes the fields that `content` gives, in a past game session or by default in the present one.
 *
 * A field that `base` gives is changed only if it still holds that. A `draft` is a `previously` that nobody has
 * edited: it is taken only if there is none, and is dropped if its game session is reopened and closed again.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SaveSession".
 */
export interface SaveSession {
  id?: string | null;
  type: "save_session";
  session?: number | null;
  content: SessionWords;
  base?: SessionWords | null;
  draft?: boolean;
}
/**
 * Everyone reads the name, and `previously`, which is Markdown, once the game session is closed.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SessionWords".
 */
export interface SessionWords {
  name?: string | null;
  previously?: string | null;
}
/**
 * This shows everyone a closed game session's "Previously", or with null puts it away.
 *
 * Closing a game session shows its own. The next scene, fight, map or handout for everyone puts it away.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ShowPreviously".
 */
export interface ShowPreviously {
  id?: string | null;
  type: "show_previously";
  session?: number | null;
}
/**
 * This names a past fight, or by default the running one. Everyone reads the name, and an empty one removes it.
 *
 * With `base`, the name is changed only if it is still that.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "NameFight".
 */
export interface NameFight {
  id?: string | null;
  type: "name_fight";
  fight?: string | null;
  name: string;
  base?: string | null;
}
/**
 * This adds a plan, or replaces the one named. Players see nothing of it.
 *
 * With `base`, which holds what the sender read, only the differences between it and `content` are made.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SavePlan".
 */
export interface SavePlan {
  id?: string | null;
  type: "save_plan";
  plan?: string | null;
  content: Plan;
  base?: Plan | null;
}
/**
 * A `key` tells an item of a list from the others while several people edit it. Saving gives one to each.
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[^\x00]*$".
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Plan".
 */
export interface Plan {
  name: string;
  notes?: string;
  cast?: Part[];
  terrain?: PlannedTerrain[];
  objectives?: PlannedObjective[];
  map?: boolean;
  heroes_at?: [number, number] | null;
  background?: string | null;
  fog?: PlannedFogStroke[];
  width_metres?: number;
  strokes?: PlannedStroke[];
  extras?: PlannedExtra[];
  cues?: PlannedCue[];
}
/**
 * `inside` is ignored, since nobody is in a fight that has not begun.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PlannedTerrain".
 */
export interface PlannedTerrain {
  name: string;
  kind: "harmful" | "hindering" | "solid" | "dampening" | "portal";
  nature?: string;
  shape?: Circle | Wall | null;
  inside?: string[];
  rank: number;
  key?: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PlannedObjective".
 */
export interface PlannedObjective {
  at?: [number, number] | null;
  anywhere?: boolean;
  secret?: boolean;
  challenge?: NeededChallenge | null;
  power?: NeededPower | null;
  deadline_round?: number | null;
  consequence?: Consequence | null;
  rescues?: Whom | null;
  name: string;
  needed: number;
  key?: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PlannedFogStroke".
 */
export interface PlannedFogStroke {
  covers: boolean;
  shape?: Circle | Rectangle | Brush | null;
  key?: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Rectangle".
 */
export interface Rectangle {
  /**
   * @minItems 2
   * @maxItems 2
   */
  corners: [[number, number], [number, number]];
}
/**
 * A round brush is drawn along the points. It is never wider than half of the background.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Brush".
 */
export interface Brush {
  points: [number, number][];
  diameter: number;
}
/**
 * This freehand line is on the map, for everyone, when the fight starts.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PlannedStroke".
 */
export interface PlannedStroke {
  points: [number, number][];
  key?: string | null;
}
/**
 * These are `count` bystanders or objects, placed around `at`. A bystander with no `face` gets an everyday one.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PlannedExtra".
 */
export interface PlannedExtra {
  kind: "bystander" | "object";
  name: string;
  count?: number;
  vigour?: number;
  at?: [number, number] | null;
  size?: "small" | "normal" | "large" | "huge";
  key?: string | null;
  face?: Face | null;
}
/**
 * Its wave is the parts of the cast whose `cue` is this `key`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PlannedCue".
 */
export interface PlannedCue {
  round?: number | null;
  falls?: Whom | null;
  last?: boolean;
  reminder?: string;
  attack?: Hazard | null;
  met?: string | null;
  unless?: string | null;
  completes?: string | null;
  key?: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "DeletePlan".
 */
export interface DeletePlan {
  id?: string | null;
  type: "delete_plan";
  plan: string;
}
/**
 * By default, `heroes` is every hero who is present and fit.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "StartPlan".
 */
export interface StartPlan {
  id?: string | null;
  type: "start_plan";
  plan: string;
  heroes?: string[] | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Challenge".
 */
export interface Challenge {
  id?: string | null;
  type: "challenge";
  character: string;
  skill?:
    | (
        | "art"
        | "athletics"
        | "fast_talk"
        | "roguery"
        | "medicine"
        | "nature"
        | "occult"
        | "exact_sciences"
        | "humanities"
        | "technology"
        | "vehicles"
        | "vigilance"
      )
    | null;
  trait?: string | null;
  backfires?: boolean;
  power?: string | null;
  passenger?: boolean;
  push?: boolean;
  difficulty: number;
}
/**
 * With no difficulty it is opposed, between exactly two characters. Success settles the `objective`, if any.
 *
 * If it names `skills`, a player's answer with a power or another skill is a proposal, for the GM to accept.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AskChallenge".
 */
export interface AskChallenge {
  id?: string | null;
  type: "ask_challenge";
  name?: string | null;
  characters: string[];
  difficulty?: number | null;
  hidden?: boolean;
  objective?: string | null;
  skills?: (
    | "art"
    | "athletics"
    | "fast_talk"
    | "roguery"
    | "medicine"
    | "nature"
    | "occult"
    | "exact_sciences"
    | "humanities"
    | "technology"
    | "vehicles"
    | "vigilance"
  )[];
  item?: string | null;
}
/**
 * An accepted proposal is the character's answer. A declined one costs nothing, and the player answers again.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AnswerProposal".
 */
export interface AnswerProposal {
  id?: string | null;
  type: "answer_proposal";
  proposal: string;
  accept: boolean;
}
/**
 * A player can cancel only a challenge that their own hero took on with `try_objective`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "CancelChallenge".
 */
export interface CancelChallenge {
  id?: string | null;
  type: "cancel_challenge";
  challenge: string;
}
/**
 * This notes that one of a hero's complications came into play. The marks go when the game session closes.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "MarkComplication".
 */
export interface MarkComplication {
  id?: string | null;
  type: "mark_complication";
  character: string;
  complication: string;
  marked?: boolean;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "GiveStress".
 */
export interface GiveStress {
  id?: string | null;
  type: "give_stress";
  character: string;
  amount: number;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "RelieveStress".
 */
export interface RelieveStress {
  id?: string | null;
  type: "relieve_stress";
  characters: string[];
  through: "outlet" | "team";
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Afflict".
 */
export interface Afflict {
  id?: string | null;
  type: "afflict";
  character: string;
  state: "exhausted" | "wounded";
}
/**
 * Sleep ends exhaustion, the infirmary or a healing power treats an injury, and a rescue restores a broken hero.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Cure".
 */
export interface Cure {
  id?: string | null;
  type: "cure";
  character: string;
  remedy: "sleep" | "infirmary" | "power" | "rescue";
}
/**
 * The GM corrects a record, and no rule limits the change.
 *
 * Experience is all that was ever earned, converted or not. Points that it no longer pays for are taken back.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AdjustCharacter".
 */
export interface AdjustCharacter {
  id?: string | null;
  type: "adjust_character";
  character: string;
  stress?: number | null;
  injury?: ("none" | "wounded" | "incapacitated") | null;
  exhausted?: boolean | null;
  savings?: number | null;
  debts?: number | null;
  lifestyle?: number | null;
  fame?: number | null;
  civilian_fame?: number | null;
  morality?: number | null;
  heroic_xp?: number | null;
  skill_xp?: number | null;
}
/**
 * `scene` is the one that ends. The command is refused if it is not the present one.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "NewScene".
 */
export interface NewScene {
  id?: string | null;
  type: "new_scene";
  scene?: number | null;
}
/**
 * `scenario` is the one that ends. The command is refused if it is not the present one.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "NewScenario".
 */
export interface NewScenario {
  id?: string | null;
  type: "new_scenario";
  scenario?: number | null;
}
/**
 * `session` is the one that ends. The command is refused if it is not the present one.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "CloseSession".
 */
export interface CloseSession {
  id?: string | null;
  type: "close_session";
  session?: number | null;
  heroes: Reckoning[];
  ends_scenario?: boolean;
}
/**
 * This is one hero's line of the closing checklist. `relationships` shifts scores, by relationship id.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Reckoning".
 */
export interface Reckoning {
  character: string;
  survived?: boolean;
  milestone?: boolean;
  high_risk?: boolean;
  contribution?: boolean;
  used_skills?: boolean;
  learned?: boolean;
  complication?: boolean;
  afflictions?: ("exhausted" | "wounded")[];
  remedies?: ("sleep" | "infirmary" | "power" | "rescue")[];
  fame?: number;
  civilian_fame?: number;
  morality?: number;
  relationships?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[^\x00]*$".
     */
    [k: string]: number;
  };
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ConvertExperience".
 */
export interface ConvertExperience {
  id?: string | null;
  type: "convert_experience";
  character: string;
  kind: "heroic" | "skill";
}
/**
 * This adds a relationship, or changes the one named. Those that the GM adds fill the GM's three slots.
 *
 * With `by_gm` false, the GM adds one of the player's instead.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SetRelationship".
 */
export interface SetRelationship {
  id?: string | null;
  type: "set_relationship";
  character: string;
  relationship?: string | null;
  name: string;
  score?: number;
  by_gm?: boolean | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "EndRelationship".
 */
export interface EndRelationship {
  id?: string | null;
  type: "end_relationship";
  relationship: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Purchase".
 */
export interface Purchase {
  id?: string | null;
  type: "purchase";
  character: string;
  level: number;
  name?: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Borrow".
 */
export interface Borrow {
  id?: string | null;
  type: "borrow";
  character: string;
  amount?: number;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Repay".
 */
export interface Repay {
  id?: string | null;
  type: "repay";
  character: string;
  amount?: number;
}
/**
 * With no `page` this starts one, which needs a `name`. Writing in a page takes it out of the bin.
 *
 * `base` holds what the sender read, and only the lines that differ from it are changed. Where two people changed the
 * same line, both versions stay. So an empty `base.text` adds `text` at the end.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "WritePage".
 */
export interface WritePage {
  id?: string | null;
  type: "write_page";
  page?: string | null;
  name?: string | null;
  text?: string | null;
  base?: PageBase;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PageBase".
 */
export interface PageBase {
  name?: string | null;
  text?: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "BinPage".
 */
export interface BinPage {
  id?: string | null;
  type: "bin_page";
  page: string;
  binned?: boolean;
}
/**
 * This deletes a page that is in the bin, for good.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "DeletePage".
 */
export interface DeletePage {
  id?: string | null;
  type: "delete_page";
  page: string;
}
/**
 * This shows everyone a map outside a fight: a prepared encounter's, or a new `image`.
 *
 * With neither, it is the table's map as it was left. If it is `covered`, it opens wholly under fog.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Explore".
 */
export interface Explore {
  id?: string | null;
  type: "explore";
  plan?: string | null;
  image?: string | null;
  width_metres?: number;
  covered?: boolean;
}
/**
 * The map keeps its pawns and its fog, for the next `explore`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "StopExploring".
 */
export interface StopExploring {
  id?: string | null;
  type: "stop_exploring";
}
/**
 * The first pawn goes `to` a place, and the others keep their distance from it. This is outside undo.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "MovePawns".
 */
export interface MovePawns {
  id?: string | null;
  type: "move_pawns";
  pawns: string[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  to: [number, number];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AddPawn".
 */
export interface AddPawn {
  id?: string | null;
  type: "add_pawn";
  character: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  count?: number;
  hidden?: boolean;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AdjustPawn".
 */
export interface AdjustPawn {
  id?: string | null;
  type: "adjust_pawn";
  pawn: string;
  hidden?: boolean | null;
  size?: ("small" | "normal" | "large" | "huge") | null;
  remove?: boolean;
}
/**
 * Fog belongs to the table's map, in a fight or outside one.
 *
 * `picture` is the background of the map that is meant, or empty if it has none. The command is refused on another.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PaintFog".
 */
export interface PaintFog {
  covers: boolean;
  shape?: Circle | Rectangle | Brush | null;
  id?: string | null;
  type: "paint_fog";
  picture?: string | "" | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Draw".
 */
export interface Draw {
  id?: string | null;
  type: "draw";
  points: [number, number][];
}
/**
 * A player erases only their own lines. A line that has already gone is passed over.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Erase".
 */
export interface Erase {
  id?: string | null;
  type: "erase";
  strokes: string[];
}
/**
 * With `as_player`, the GM is sent what a player with no hero sees.
 *
 * With `prices`, snapshots and updates also price the usual attacks of a turn that this seat plays.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Hello".
 */
export interface Hello {
  type: "hello";
  token: string;
  protocol?: 1;
  as_player?: boolean;
  prices?: boolean;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Ping".
 */
export interface Ping {
  type: "ping";
}
/**
 * This shows everyone a spot on the map. It is not stored.
 *
 * With a `span`, a width and a height, the GM also asks the players' maps to show that much around the spot.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PointAt".
 */
export interface PointAt {
  type: "point";
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  span?: [number, number] | null;
}
/**
 * This prices each command at every amount of tokens, or tries a sheet, and changes nothing.
 *
 * With `draft`, each is priced as a step of a turn to come. If there is none, the answer says what is `ahead` at that
 * step. With `accepting`, the answer has the `acceptance` of a call.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AskPreview".
 */
export interface AskPreview {
  type: "preview";
  id: string;
  commands: (
    | Attack
    | AreaAttack
    | Guard
    | Move
    | Place
    | Counter
    | Heal
    | GiveEnergy
    | RaiseTerrain
    | ClearTerrain
    | WorkOn
    | FreeAction
    | BecomeImmune
    | Vanish
    | Link
    | Arrange
    | Duplicate
    | ExtendDefence
    | Sustain
    | AnswerChallenge
    | GroupTurn
    | TryObjective
    | CreateHero
    | EditCharacter
  )[];
  draft?: PlaceInDraft | null;
  accepting?: Accepting | null;
}
/**
 * The commands to price would be one step of `actor`'s draft, between the steps `before` and `after`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PlaceInDraft".
 */
export interface PlaceInDraft {
  actor: string;
  before?: (
    | Attack
    | AreaAttack
    | Guard
    | Move
    | Counter
    | Heal
    | GiveEnergy
    | RaiseTerrain
    | ClearTerrain
    | WorkOn
    | FreeAction
    | BecomeImmune
    | Vanish
    | Link
    | Arrange
    | Duplicate
    | ExtendDefence
    | Dismiss
    | Release
    | TakeTurn
    | Wait
    | EndTurn
    | Stunt
  )[];
  after?: (
    | Attack
    | AreaAttack
    | Guard
    | Move
    | Counter
    | Heal
    | GiveEnergy
    | RaiseTerrain
    | ClearTerrain
    | WorkOn
    | FreeAction
    | BecomeImmune
    | Vanish
    | Link
    | Arrange
    | Duplicate
    | ExtendDefence
    | Dismiss
    | Release
    | TakeTurn
    | Wait
    | EndTurn
    | Stunt
  )[];
}
/**
 * `call` is a key of the view's `calls`, and `actor` one of those whom it `asks`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Accepting".
 */
export interface Accepting {
  call: string;
  actor: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Snapshot".
 */
export interface Snapshot {
  type: "snapshot";
  protocol: number;
  now: number;
  view: View;
  prices?: Prices;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "View".
 */
export interface View {
  table: TableView;
  seats: {
    [k: string]: SeatView;
  };
  handouts: {
    [k: string]: HandoutView;
  };
  handout_on_stage: string | null;
  characters: {
    [k: string]: CharacterView;
  };
  encounter: EncounterView | null;
  story: StoryView;
  exploration?: ExplorationView;
  fog?: FogView;
  memory: MemoryView;
  campaign: CampaignView;
  notebook: {
    [k: string]: number;
  };
  you: You;
  prompts: PromptView[];
  offers: {
    [k: string]: Offer;
  };
  threats: {
    [k: string]: Threat;
  };
  private: Private;
  shelf?: {
    [k: string]: HandoutView;
  };
  answered?: string[];
  intentions: {
    [k: string]: IntentionView;
  };
  forecast?: TeamForecast;
  calls?: {
    [k: string]: CallView;
  };
  can_call?: {
    [k: string]: CallOffer;
  };
}
/**
 * Any attack may inflict one of `conditions`; the GM may put one of `effects` on anyone.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "TableView".
 */
export interface TableView {
  name: string;
  settings: Settings;
  conditions: string[];
  effects: string[];
  verbs: {
    [k: string]: VerbForm;
  };
  attack_effects: {
    [k: string]: AttackEffectView;
  };
  background: Background | null;
  returns: ReturnRequest[];
  locked: boolean;
  computer_paused: boolean;
  distances: MapView;
  address?: string;
}
/**
 * `fixed` is the part of the command that never changes. The actor chooses the `tokens` of a `scaled` verb.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "VerbForm".
 */
export interface VerbForm {
  fixed: {
    [k: string]: string | boolean;
  };
  scaled: boolean;
  fields: VerbField[];
  options?: ("step" | "leave_portal" | "joined_by" | "stay_unseen" | "determination")[];
}
/**
 * The actor may name itself in a field that is `with_self`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "VerbField".
 */
export interface VerbField {
  name: string;
  kind:
    | "foe"
    | "allies"
    | "recipients"
    | "text"
    | "flag"
    | "place"
    | "area"
    | "ground"
    | "mouths"
    | "terrain"
    | "crossing"
    | "objective"
    | "effect"
    | "near";
  optional?: boolean;
  with_self?: boolean;
}
/**
 * Every attack offers a `usual` effect, and the others need a power made for them. Some also go `over_area`.
 *
 * One that is `by_contact` needs a contact power. One that asks for a place may move its victim `most_metres`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AttackEffectView".
 */
export interface AttackEffectView {
  usual: boolean;
  over_area: boolean;
  asks?: "place" | "power";
  by_contact?: boolean;
  most_metres?: number;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Background".
 */
export interface Background {
  image: string;
  width_metres: number;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ReturnRequest".
 */
export interface ReturnRequest {
  seat: string;
  code: string;
}
/**
 * These distances are in metres. The page draws its range rings from them.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "MapView".
 */
export interface MapView {
  reach: number;
  move: number;
  widest_area: number;
  wall_thickness: number;
}
/**
 * `claims` are the heroes that the seat has asked for, until the GM answers.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SeatView".
 */
export interface SeatView {
  name: string;
  role: "gm" | "co_gm" | "player" | "spectator";
  ask: "always" | "allies" | "fitting" | "waiting" | "never";
  always_wait: boolean;
  claims?: string[];
}
/**
 * The text is fetched from `/texts/handouts`, and again whenever `revision` changes.
 *
 * `shown` tells when it was last shown to everyone or, on a `shelf`, to one of this seat's heroes. Only the GM gets
 * `order`, which grows with each new handout, and the `heroes` who were shown it in private.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "HandoutView".
 */
export interface HandoutView {
  name: string;
  revision: number;
  has_text?: boolean;
  image?: string;
  face?: Face;
  shown?: Shown;
  order?: number;
  heroes?: string[];
}
/**
 * `by` names whoever passed it on. With `alone`, it was shown to this hero only, on that occasion.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Shown".
 */
export interface Shown {
  time: number;
  by?: string;
  alone?: boolean;
}
/**
 * `sheet` is there for heroes, and for the GM. `next_state` is the one that 1 more stress would bring.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "CharacterView".
 */
export interface CharacterView {
  name: string;
  kind: "hero" | "npc" | "bystander" | "object";
  emblem: string | null;
  face?: Face;
  portrait: string | null;
  stress: number | null;
  states: string[];
  savings: number | null;
  seat?: string | null;
  sheet?: Sheet;
  problems?: Problem[];
  known_powers?: KnownPower[];
  sheet_open?: boolean;
  orders?: Orders;
  tactic?: "cautious" | "aggressive" | "focused" | "guardian" | "searching";
  computer_may_stress?: boolean;
  count?: number;
  injury?: "none" | "wounded" | "incapacitated";
  next_state?: string;
  carried_vigour?: number[];
  rulings?: RulingView[];
  binned?: boolean;
  record?: RecordView;
  attendance?: "present" | "absent" | "retired";
  lent_to?: string;
  alias?: string;
  visibility?: "hidden" | "masked" | "energy" | "revealed";
  notes?: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Problem".
 */
export interface Problem {
  code:
    | "over_hero_budget"
    | "over_skill_budget"
    | "recovery_above_energy"
    | "skill_above_five"
    | "rank_above_table"
    | "rank_above_cap"
    | "rank_not_earned"
    | "points_without_experience";
  field: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "KnownPower".
 */
export interface KnownPower {
  id: string;
  name: string;
  category: "off_c" | "off_d" | "def" | "mov" | "sup";
  nature: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "RulingView".
 */
export interface RulingView {
  against: string;
  opposed: boolean;
}
/**
 * `prices` is what a purchase costs in savings, by level. `remedies` are those that would cure something.
 *
 * Once a hero has been `played`, its player can only make the sheet grow. `points_in_rank` is as in
 * `Record`, and `points_in_new_rank` is what it becomes if the GM changes the rank.
 *
 * Only the GM gets the `reliefs` that `relieve_stress` would accept, and whether a challenge `can_be_asked` of it.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "RecordView".
 */
export interface RecordView {
  played: boolean;
  starting_rank: number;
  points_in_rank: number;
  points_in_new_rank: number;
  hero_points: Budget;
  skill_points: Budget;
  heroic: Experience;
  skill: Experience;
  scene_stress_left: number;
  relieved: string[];
  remedies: ("sleep" | "infirmary" | "power" | "rescue")[];
  fell: boolean;
  fit: boolean;
  lifestyle: number;
  debts: number;
  prices: number[];
  fame: number;
  civilian_fame: number;
  morality: number;
  marked_complications?: string[];
  reliefs?: ("outlet" | "team")[];
  can_be_asked?: boolean;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Budget".
 */
export interface Budget {
  spent: number;
  budget: number;
}
/**
 * `left` has not been converted into points yet.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Experience".
 */
export interface Experience {
  earned: number;
  left: number;
  gained: number;
  convertible: boolean;
}
/**
 * `stack` runs from what is paused longest to what is running. Times are seconds since 1970.
 *
 * Play is `awaiting` some, and others `may_step_in` until the grace time ends. Null there is the GM.
 * `placement` is there until someone acts in a fight on a map, and says where each hero may be placed for free.
 * Nobody in sight has been hurt for so many whole `quiet_rounds`.
 *
 * Only the GM is told which side is `beaten`, and the `likely_outcome` if the fight were ended now.
 * `outcome_reason` says why that is likely, or why none is. The GM also has the fight's `id`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "EncounterView".
 */
export interface EncounterView {
  round: number;
  phase: "upkeep" | "actions";
  active: string | null;
  turn: string | null;
  order: string[];
  acted: string[];
  combatants: {
    [k: string]: CombatantView;
  };
  stack: (TurnFrame | ActionFrame)[];
  awaiting: (string | null)[];
  may_step_in: (string | null)[];
  grace_ends: number | null;
  last_call: boolean;
  effects: {
    [k: string]: EffectView;
  };
  terrain: {
    [k: string]: TerrainView;
  };
  objectives: {
    [k: string]: ObjectiveView;
  };
  map: MapView | null;
  waves?: Part[];
  cues?: CueView[];
  hazards?: HazardView[];
  time_to_reveal?: boolean;
  quiet_rounds?: number;
  opposition?: OppositionView;
  placement?: {
    [k: string]: Circle;
  };
  strokes?: {
    [k: string]: StrokeView;
  };
  beaten?: "heroes" | "foes";
  likely_outcome?: "victory" | "defeat";
  outcome_reason?:
    | "heroes_beaten"
    | "lost_to_a_deadline"
    | "deadline_missed"
    | "deadline_running"
    | "foes_beaten"
    | "objectives_met"
    | "most_objectives_met"
    | "objectives_open";
  id?: string;
}
/**
 * `bonus_ready` is each known power's reinforcement that is still to be used this round.
 *
 * Whoever `fell` has been out in this fight. `facts` are there once its energy is shown. `size` is that of its pawn,
 * and is left out if it is normal. Whoever is hidden only by fog comes out of it as `fogged_as` says,
 * and is `lost_from_sight` if the players have seen it in this fight.
 * The GM gets the key of the plan's `part` that it came from. A bystander in a group has a `face` of their own.
 * Of those whom its extended defence `covers`, the `uncovered` get nothing from it for now, as when they are too far.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "CombatantView".
 */
export interface CombatantView {
  name: string;
  character: string;
  side: string;
  visibility: "hidden" | "masked" | "energy" | "revealed";
  reserve: number | null;
  defence: number | null;
  vigour: number | null;
  energy: number | null;
  recovery: number | null;
  max_vigour: number | null;
  at: [number, number] | null;
  waiting: boolean;
  out: boolean;
  conditions: string[];
  engaged_by?: string[];
  covers?: string[];
  uncovered?: string[];
  marks?: ("airborne" | "in_cover" | "rescued" | "determined" | "unseen")[];
  bonus_ready?: {
    [k: string]: number;
  };
  copy?: CopyView;
  next_action?: NextAction;
  face?: Face;
  fell?: boolean;
  shown?: ShownView;
  part?: string;
  size?: "small" | "normal" | "large" | "huge";
  fogged_as?: "hidden" | "masked" | "energy" | "revealed";
  lost_from_sight?: boolean;
  facts?: Facts;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "CopyView".
 */
export interface CopyView {
  of: string | null;
  mould: "offensive_copy" | "defensive_copy" | "support_copy";
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "NextAction".
 */
export interface NextAction {
  allow: boolean;
  modifier: number;
  success: ("full" | "half") | null;
}
/**
 * A masked NPC has `attacked` with so much in this round, and `blocked` so much. The rest are its best rounds.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ShownView".
 */
export interface ShownView {
  most_attacked: number;
  most_blocked: number;
  attacked: number;
  blocked: number;
}
/**
 * `bonuses` holds, by power, the reinforcement or weakening that is still to apply this round.
 *
 * Whoever has `immune_except` is immune to every other nature. The categories in `halved` count at half.
 * `allowed`, `modifier` and `full_success` are the GM's ruling on the next action. An NPC may have `unshown` powers.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Facts".
 */
export interface Facts {
  powers: PowerFacts[];
  bonuses: {
    [k: string]: number;
  };
  forbidden?: ("ranged" | "attack" | "move" | "support" | "spend")[];
  halved?: ("off_c" | "off_d" | "def" | "mov" | "sup")[];
  immune_except?: string[];
  invisible?: boolean;
  determined?: boolean;
  can_stress?: boolean;
  rulings?: RulingFacts[];
  allowed?: boolean;
  modifier?: number;
  full_success?: boolean;
  unshown?: boolean;
}
/**
 * This is a power that can be used now. One that a stunt has given a second category is listed twice.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PowerFacts".
 */
export interface PowerFacts {
  id: string;
  category: "off_c" | "off_d" | "def" | "mov" | "sup";
  nature: string;
  opposes: string[];
  interposes?: boolean;
  extends?: boolean;
  effects?: string[];
  abilities?: (
    "vanish" | "duplicate" | "link" | "arrange" | "portal" | "regenerate" | "absorb" | "reach" | "overpass"
  )[];
}
/**
 * The GM has said whether this combatant opposes one `power` of the character `attacker`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "RulingFacts".
 */
export interface RulingFacts {
  attacker: string;
  power: string | null;
  opposed: boolean;
}
/**
 * `started` is there while the table has a turn timer.
 *
 * An NPC whose energy is shown has `attacked` these heroes in this turn, and so may not attack them again.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "TurnFrame".
 */
export interface TurnFrame {
  frame: "turn";
  actor: string | null;
  delayed: boolean;
  attacked?: string[];
  started?: number;
}
/**
 * `interposers` maps a target to who stands before it. `crossing` is the terrain on a move's way.
 * `defences` is by whoever takes the blow, and players get it for heroes only.
 * An attack in upkeep is a contest, and names the effect that it `sustains`.
 *
 * An attack's `nature` is left out when it is physical, and its `effect` when it is damage.
 * The `strength` of a masked NPC's duplication is null, since it is the duplicate's energy and vigour.
 *
 * A paused action that is `lost` has become impossible. `coming` holds the attacks that the actor's group has still
 * to make.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ActionFrame".
 */
export interface ActionFrame {
  frame: "action";
  id: string;
  actor: string | null;
  deed:
    | "attack"
    | "move"
    | "heal"
    | "give_energy"
    | "raise_terrain"
    | "clear_terrain"
    | "work_on"
    | "duplicate"
    | "free_action"
    | "become_immune"
    | "vanish"
    | "link"
    | "arrange";
  targets: string[];
  strength: number | null;
  payer?: string;
  power?: string;
  name?: string;
  nature?: string;
  effect?: string;
  sustains?: string;
  area?: Circle | Wall;
  in_sight?: (Circle | Wall | Patch)[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  to?: [number, number];
  crossing?: string[];
  working?: Working;
  interposers?: {
    [k: string]: string;
  };
  modifier?: number;
  success?: "full" | "half";
  defences?: {
    [k: string]: DefenceRuling;
  };
  lost?: boolean;
  coming?: ComingAttack[];
}
/**
 * This is what is in sight of a circle: whatever is inside an odd number of `outlines`, as `at` is.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Patch".
 */
export interface Patch {
  outlines: [number, number][][];
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
}
/**
 * A working shows how tokens became strength.
 *
 * `early` terms are added before the halving, and `late` ones after it.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Working".
 */
export interface Working {
  tokens: number;
  early?: {
    [k: string]: number;
  };
  halves?: ("no_power" | "support" | "area" | "engaged" | "forced" | "sharing" | "chosen" | "gm" | "copy" | "unseen")[];
  late?: {
    [k: string]: number;
  };
  strength: number;
}
/**
 * Once a hero who is a target has answered, `chosen` says what that answer does to the blow.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "DefenceRuling".
 */
export interface DefenceRuling {
  opposed: boolean;
  modifier: number;
  chosen?: "block" | "partial" | "take";
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ComingAttack".
 */
export interface ComingAttack {
  actor: string;
  target: string;
  strength: number;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "EffectView".
 */
export interface EffectView {
  effect: string;
  label: string | null;
  target: string;
  owner: string | null;
  kept: boolean;
}
/**
 * If it is partly under fog, players get what is `in_sight` and no `shape`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "TerrainView".
 */
export interface TerrainView {
  name: string;
  kind: "harmful" | "hindering" | "solid" | "dampening" | "portal";
  rank: number;
  nature: string;
  shape: Circle | Wall | null;
  inside: string[];
  in_sight?: (Circle | Wall | Patch)[];
}
/**
 * `rounds_left` counts the present round. `challenge` and `power` are there until the challenge is passed.
 *
 * A `missed` objective may mean `defeat`, and has an `aftermath`, which is its consequence's text.
 * Only the GM gets a `secret` or `fogged` objective, a `consequence` and `rescues`.
 * Everyone is told whom it `saves`: those in sight whom work on it has yet to rescue.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ObjectiveView".
 */
export interface ObjectiveView {
  name: string;
  needed: number;
  progress: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at?: [number, number];
  anywhere?: boolean;
  challenge?: NeededChallenge;
  power?: NeededPower;
  deadline_round?: number;
  rounds_left?: number;
  missed?: boolean;
  defeat?: boolean;
  aftermath?: string;
  secret?: boolean;
  fogged?: boolean;
  consequence?: Consequence;
  rescues?: Whom;
  saves?: string[];
}
/**
 * A cue that has `fired` stays for its reminder, until the GM puts it away.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "CueView".
 */
export interface CueView {
  id: string;
  content: Cue;
  fired?: boolean;
}
/**
 * A cue fires once: as the turns of its `round` begin, when someone whom `falls` names is knocked out, or when the
 * objective `met` is.
 *
 * With `last`, it waits until all of them are out. Only the GM sees its `reminder`. It `completes` an objective that
 * is still open. Once the objective `unless` is met, the cue is dropped, and so is its reminder if it has fired,
 * except where that objective is the one that fires it or that it has completed.
 * A fight names an objective by its id, and a plan by its key. One that is not there is never met.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Cue".
 */
export interface Cue {
  round?: number | null;
  falls?: Whom | null;
  last?: boolean;
  reminder?: string;
  attack?: Hazard | null;
  met?: string | null;
  unless?: string | null;
  completes?: string | null;
}
/**
 * This attack by the scenery has struck, and will again each round. `id` is that of its cue.
 *
 * It is `due` while it has yet to strike in the present round. One with no area has `targets`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "HazardView".
 */
export interface HazardView {
  id: string;
  name: string;
  strength: number;
  nature: string;
  effect: string;
  due?: boolean;
  targets?: string[];
  area?: Circle;
  in_sight?: (Circle | Wall | Patch)[];
}
/**
 * The `tactic` of `set_opposition` holds for these `combatants`, in place of their characters' own.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "OppositionView".
 */
export interface OppositionView {
  tactic: ("cautious" | "aggressive" | "focused" | "guardian" | "searching") | null;
  combatants: string[];
}
/**
 * `seat` is null for a line that came with an imported campaign.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "StrokeView".
 */
export interface StrokeView {
  points: [number, number][];
  seat: string | null;
}
/**
 * Players get only the stage and the people whom they have met. `plan` is that of the running fight.
 *
 * `fought` is the outline's item for the latest fight, until another scene is staged.
 * `handouts` are those that the current scenario's scenes list, or that came with its file.
 * Texts and notes are read from `/texts`, and have changed when the `revision` of their holder has.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "StoryView".
 */
export interface StoryView {
  stage: StageView | null;
  people: {
    [k: string]: PersonView;
  };
  scenario: string | null;
  scenarios: {
    [k: string]: ScenarioView;
  };
  outline: {
    [k: string]: ItemView;
  };
  plan: string | null;
  fought?: string;
  handouts?: string[];
}
/**
 * `number` counts the scenes of its scenario in their order of play. The last three are the GM's.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "StageView".
 */
export interface StageView {
  number: number;
  name: string;
  backdrop: string | null;
  text: string;
  people: string[];
  item?: string;
  notes?: string;
  handouts?: string[];
}
/**
 * `met` is the game session in which the players first saw them, and `met_in` the name of that scene.
 *
 * Whoever has been given no looks has an everyday `face`. The last three are the GM's, who gets `notes` only while
 * the person is on stage.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PersonView".
 */
export interface PersonView {
  name: string;
  about?: string;
  portrait?: string;
  face?: Face;
  met?: number;
  met_in?: string;
  revision?: number;
  character?: string;
  notes?: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ScenarioView".
 */
export interface ScenarioView {
  name: string;
  order: number;
  revision: number;
}
/**
 * An encounter has its plan's name. `passed` and `failed` are the names of those who have tried a challenge.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ItemView".
 */
export interface ItemView {
  kind: "scene" | "challenge" | "encounter";
  scenario: string;
  order: number;
  revision: number;
  name?: string;
  backdrop?: string;
  alternative?: boolean;
  difficulty?: number;
  hidden?: boolean;
  skills?: (
    | "art"
    | "athletics"
    | "fast_talk"
    | "roguery"
    | "medicine"
    | "nature"
    | "occult"
    | "exact_sciences"
    | "humanities"
    | "technology"
    | "vehicles"
    | "vigilance"
  )[];
  plan?: string;
  played?: boolean;
  passed?: string[];
  failed?: string[];
  outcome?: "victory" | "defeat";
}
/**
 * Only the GM gets a map that is not `open`, and the `plan` that was laid out.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ExplorationView".
 */
export interface ExplorationView {
  open: boolean;
  plan?: string;
  pawns: {
    [k: string]: PawnView;
  };
  extras: StandingExtra[];
  objectives: PlacedObjective[];
  terrain: {
    [k: string]: DrawnTerrain;
  };
  strokes: {
    [k: string]: StrokeView;
  };
}
/**
 * `seat` is the player who may move it. Only the GM gets a pawn that is `hidden` or `fogged`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PawnView".
 */
export interface PawnView {
  name: string;
  character: string;
  kind: "hero" | "npc" | "bystander" | "object";
  emblem: string | null;
  face?: Face;
  portrait: string | null;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  side: string;
  size: "small" | "normal" | "large" | "huge";
  seat: string | null;
  hidden?: boolean;
  fogged?: boolean;
}
/**
 * A bystander or an object stands where the plan puts it, until the fight starts.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "StandingExtra".
 */
export interface StandingExtra {
  name: string;
  kind: "hero" | "npc" | "bystander" | "object";
  size: "small" | "normal" | "large" | "huge";
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  face: Face | null;
}
/**
 * The plan's objective is marked at its place, and takes no work until the fight starts.
 *
 * Only the GM gets one that is `secret` or `fogged`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PlacedObjective".
 */
export interface PlacedObjective {
  name: string;
  needed: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  secret?: boolean;
  fogged?: boolean;
}
/**
 * If it is partly under fog, players get what is `in_sight` and no `shape`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "DrawnTerrain".
 */
export interface DrawnTerrain {
  name: string;
  kind: "harmful" | "hindering" | "solid" | "dampening" | "portal";
  rank: number;
  shape: Circle | Wall | null;
  in_sight?: (Circle | Wall | Patch)[];
}
/**
 * `mask` is a base64 PNG that is white where there is fog. It is a square of `metres`, centred on the origin.
 *
 * `beyond` says whether there is fog outside that square. Players get no `table.background` under fog: they get the
 * name of its `picture` and its `width_metres`, and fetch what is uncovered as tiles.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "FogView".
 */
export interface FogView {
  mask: string;
  metres: number;
  beyond: boolean;
  width_metres: number;
  picture?: string;
}
/**
 * `sessions` are keyed by number. Those that have neither a name nor a text are absent, as are unnamed fights.
 *
 * `fight` is the key of the running fight, and `previously` is what is being shown to everyone.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "MemoryView".
 */
export interface MemoryView {
  sessions: {
    [k: string]: SessionView;
  };
  fights: {
    [k: string]: FightView;
  };
  fight: string | null;
  previously: PreviouslyView | null;
}
/**
 * `revision` changes with the game session's "Previously", whose text is read from `/texts/sessions`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SessionView".
 */
export interface SessionView {
  name: string;
  revision: number;
}
/**
 * `withheld`, for the GM, is the name of its prepared encounter, which might have told the players a secret.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "FightView".
 */
export interface FightView {
  name: string;
  withheld?: string;
}
/**
 * `text` is null until it has been drafted or written.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PreviouslyView".
 */
export interface PreviouslyView {
  session: number;
  text: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "CampaignView".
 */
export interface CampaignView {
  scenario: number;
  session: number;
  scene: number;
  challenges: {
    [k: string]: ChallengeView;
  };
  relationships: {
    [k: string]: RelationshipView;
  };
  growth: {
    [k: string]: Step[];
  };
  plans: {
    [k: string]: PlanView;
  };
}
/**
 * `difficulty` is null when it is hidden, or opposed. A `voluntary` one can be cancelled by its hero's player.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ChallengeView".
 */
export interface ChallengeView {
  name: string | null;
  difficulty: number | null;
  hidden: boolean;
  opposed: boolean;
  objective: string | null;
  contenders: Contender[];
  skills?: (
    | "art"
    | "athletics"
    | "fast_talk"
    | "roguery"
    | "medicine"
    | "nature"
    | "occult"
    | "exact_sciences"
    | "humanities"
    | "technology"
    | "vehicles"
    | "vigilance"
  )[];
  item?: string;
  voluntary?: boolean;
}
/**
 * `character` is null for an NPC that the players do not play. `declined` is about its last proposal.
 *
 * An answer has its `result` at once, unless the challenge is opposed.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Contender".
 */
export interface Contender {
  character: string | null;
  name: string;
  answered: boolean;
  proposal?: ProposalView;
  declined?: boolean;
  result?: ChallengeResult;
}
/**
 * Players get `means` only for a hero against a difficulty. Only the GM gets `score`, and not if it is opposed.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ProposalView".
 */
export interface ProposalView {
  id: string;
  means?: Means;
  score?: number;
}
/**
 * `name` is a skill's id, or a power's name.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Means".
 */
export interface Means {
  of: "skill" | "power";
  name: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ChallengeResult".
 */
export interface ChallengeResult {
  score: number;
  outcome: "success" | "failure";
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "RelationshipView".
 */
export interface RelationshipView {
  character: string;
  name: string;
  score: number;
  by_gm: boolean;
}
/**
 * `balance` and the number of `foes` are those that the present party would meet.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PlanView".
 */
export interface PlanView {
  content: Plan;
  balance: Balance;
  foes: number;
}
/**
 * These are the total ranks of each side.
 *
 * While `foes` is at most `edge`, the heroes have the advantage of a fifth that the book suggests.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Balance".
 */
export interface Balance {
  heroes: number;
  foes: number;
  edge: number;
  verdict: "edge" | "even" | "hard";
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "You".
 */
export interface You {
  seat: string | null;
  role: "gm" | "co_gm" | "player" | "spectator";
}
/**
 * An `assist` prompt lists what the actor `can` do, and prices interposing once it `blocks`. In a crowd,
 * its `choices` name only the first of its `targets`, and hold just as well for each of the others.
 *
 * In upkeep, `saving_bonus` stands for `quotes` when the answer has `save_bonus`. `near` and `stay_unseen` are
 * there when those options of `sustain` matter: the first holds its default, and the second its price.
 * `needed` and `burns_bonus` are as in a `Preview`.
 *
 * Stepping in is `useful` if it could spare an ally a blow that is not blocked, or cut in on a foe.
 *
 * The actor has `committed` so many tokens to what follows its move. That is dropped if its answer leaves fewer.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PromptView".
 */
export interface PromptView {
  id: string;
  kind: "defend" | "assist" | "last_call" | "sustain" | "keep_wait" | "regenerate" | "theft";
  actor: string;
  about: About;
  blocks: boolean;
  can?: ("interpose" | "extend_defence" | "interrupt")[];
  useful?: boolean;
  committed?: number;
  choices?: DefenceChoice[];
  volley?: Volley;
  targets?: string[];
  quotes?: Quote[];
  saving_bonus?: Quote[];
  needed?: number;
  burns_bonus?: boolean;
  near?: boolean;
  stay_unseen?: number;
  stunts?: StuntChoice[];
  powers?: StealablePower[];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "About".
 */
export interface About {
  attacker?: string | null;
  target?: string | null;
  strength?: number;
  nature?: string;
  effect?: string;
  label?: string | null;
}
/**
 * The choices that have a `label` are the ones to show first.
 *
 * A duplicate's wound is also its original's, who is left with `original_vigour`. If the choice leaves enough for
 * what the prompt says is `committed`, `then_left` is the reserve once that is paid, and `next_reserve` counts it.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "DefenceChoice".
 */
export interface DefenceChoice {
  answer: DefenceAnswer;
  against: DefenceWorking;
  blocked: boolean;
  damage: number;
  vigour: number;
  original_vigour?: number;
  reserve: number;
  then_left?: number;
  next_reserve: number;
  label?: "block" | "partial" | "take" | "determination";
}
/**
 * This is the command to send, without its `id`, `prompt` and `actor`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "DefenceAnswer".
 */
export interface DefenceAnswer {
  type: "defend" | "interpose" | "pass";
  tokens?: number;
  power?: string;
  target?: string;
  determination?: boolean;
  save_bonus?: boolean;
}
/**
 * This is the defence against one attack: the defender's own tokens, plus what protectors extend over them.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "DefenceWorking".
 */
export interface DefenceWorking {
  own: Working;
  extended?: number;
  total: number;
}
/**
 * These are the `strengths` of the attacks that a group has aimed at the defender, the pending one first.
 *
 * The first of the `choices` loses the least, and the last spends nothing.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Volley".
 */
export interface Volley {
  strengths: number[];
  choices: VolleyChoice[];
}
/**
 * This is what `defend_all` with so many `tokens` leads to. The `blows` stop at the one that knocks out.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "VolleyChoice".
 */
export interface VolleyChoice {
  tokens: number;
  blows: VolleyBlow[];
  vigour: number;
  original_vigour?: number;
  reserve: number;
  next_reserve: number;
}
/**
 * This is one attack of a volley, the `tokens` that the defender adds, and the `defence` that it then meets.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "VolleyBlow".
 */
export interface VolleyBlow {
  strength: number;
  tokens: number;
  defence: number;
  damage: number;
}
/**
 * A quote is one amount that the command would be accepted with. `paid` adds the fees to `tokens`,
 * and the price of the moves of an `approach`.
 *
 * The least amount that does the job is `enough`. A `wasteful` one does no more than a smaller one, or than nothing.
 *
 * Foresight adds the damage that is `certain` against the target's best defence, and the `worst` that the payer could
 * then lose this round by defending with all it has. Both hold unless a foe has a power that it has not shown.
 * `unless_helped` is the damage if none of the preview's `helpers` steps in. `worst_known` stands for `worst` while
 * `unknown` foes are left out. With `falls`, that worst would knock the payer out.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Quote".
 */
export interface Quote {
  tokens: number;
  paid: number;
  reserve: number;
  next_reserve: number;
  working: Working;
  approach?: number;
  wasteful?: boolean;
  enough?: boolean;
  certain?: number;
  unless_helped?: number;
  worst?: number;
  worst_known?: number;
  falls?: boolean;
  sheltered?: Sheltered[];
  team?: TeamTotal;
}
/**
 * This is what the pending attack would do to one `target` under an extended defence, if it adds nothing more.
 *
 * A protector whom the attack also strikes is one of them.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Sheltered".
 */
export interface Sheltered {
  target: string;
  blocked: boolean;
  damage: number;
}
/**
 * With the team's drafts, the command's targets lose this `total` at least, or its objective reaches it.
 *
 * It `settles` the matter if they all fall, or if the objective is met. A step that `is_spare` comes after the others
 * have made it needless or impossible.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "TeamTotal".
 */
export interface TeamTotal {
  total: number;
  settles: boolean;
  is_spare: boolean;
}
/**
 * Making this `power` a defence, for 1 stress, would allow the answer `then`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "StuntChoice".
 */
export interface StuntChoice {
  power: string;
  name: string;
  then: DefenceChoice;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "StealablePower".
 */
export interface StealablePower {
  id: string;
  name: string;
  category: "off_c" | "off_d" | "def" | "mov" | "sup";
}
/**
 * An offer is what one combatant may do now.
 *
 * Its `verbs` need no power, `wait` is the price of waiting, and `second_wind` is the vigour that it would regain.
 *
 * A duplicate, or someone whose mind a `payer` controls, acts in the turn of whoever it is `led_by`.
 * A `group` can take its turns in one `group_turn`. A `spent` turn has nothing left but `end_turn` and `guard`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Offer".
 */
export interface Offer {
  act?: boolean;
  spent?: boolean;
  group?: string[];
  led_by?: string;
  payer?: string;
  joiners?: string[];
  stay_unseen?: number;
  release?: Held[];
  dismiss?: boolean;
  verbs?: (
    | (
        | "attack"
        | "move"
        | "heal"
        | "give_energy"
        | "raise_terrain"
        | "clear_terrain"
        | "work_on"
        | "duplicate"
        | "free_action"
        | "become_immune"
        | "vanish"
        | "link"
        | "arrange"
      )
    | ("area_attack" | "charge" | "guard" | "extend_defence" | "counter" | "open_portal")
  )[];
  powers?: PowerOffer[];
  barred?: Barred[];
  targeted?: string[];
  wait?: number;
  take_turn?: boolean;
  interrupt?: boolean;
  stunt?: boolean;
  determination?: boolean;
  second_wind?: number;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Held".
 */
export interface Held {
  id: string;
  effect: string;
  label: string | null;
  target: string;
}
/**
 * `bonus` is the reinforcement or weakening that its next use would get.
 *
 * The `barred_verbs` are open to another power, and would be refused with this one. A preview says why.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PowerOffer".
 */
export interface PowerOffer {
  id: string;
  name: string;
  category: "off_c" | "off_d" | "def" | "mov" | "sup";
  bonus: number;
  verbs: (
    | (
        | "attack"
        | "move"
        | "heal"
        | "give_energy"
        | "raise_terrain"
        | "clear_terrain"
        | "work_on"
        | "duplicate"
        | "free_action"
        | "become_immune"
        | "vanish"
        | "link"
        | "arrange"
      )
    | ("area_attack" | "charge" | "guard" | "extend_defence" | "counter" | "open_portal")
  )[];
  barred_verbs?: (
    | (
        | "attack"
        | "move"
        | "heal"
        | "give_energy"
        | "raise_terrain"
        | "clear_terrain"
        | "work_on"
        | "duplicate"
        | "free_action"
        | "become_immune"
        | "vanish"
        | "link"
        | "arrange"
      )
    | ("area_attack" | "charge" | "guard" | "extend_defence" | "counter" | "open_portal")
  )[];
  carries?: boolean;
  effects?: string[];
  leaves_portal?: boolean;
  stolen?: boolean;
}
/**
 * These verbs would be refused now, and `why` holds the details of that refusal.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Barred".
 */
export interface Barred {
  verbs: (
    | (
        | "attack"
        | "move"
        | "heal"
        | "give_energy"
        | "raise_terrain"
        | "clear_terrain"
        | "work_on"
        | "duplicate"
        | "free_action"
        | "become_immune"
        | "vanish"
        | "link"
        | "arrange"
      )
    | ("area_attack" | "charge" | "guard" | "extend_defence" | "counter" | "open_portal")
  )[];
  why: {
    [k: string]: unknown;
  };
}
/**
 * These are the attacks that a hero may still meet this round, and the most `damage` that its best defence leaves.
 *
 * `unknown` counts the foes whose reserve is secret, and who are left out. Those in `unshown` may have other powers.
 * Only the scenery's attacks that are in the view count. `scenery` warns that it is about to act, and may do more.
 * With `falls`, that damage would knock the hero out.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Threat".
 */
export interface Threat {
  strengths: number[];
  damage: number;
  unknown: number;
  falls?: boolean;
  scenery?: boolean;
  unshown?: string[];
}
/**
 * These fuller views are for this seat alone: its own heroes with their notes, and the NPCs lent to it.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Private".
 */
export interface Private {
  characters?: {
    [k: string]: CharacterView;
  };
  combatants?: {
    [k: string]: CombatantView;
  };
}
/**
 * There is one of `steps` for each of `commands`. `dropped` counts those left out for naming someone who is gone.
 *
 * A draft is `private` if its side does not see it, whatever the reason.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "IntentionView".
 */
export interface IntentionView {
  commands: (
    | Attack
    | AreaAttack
    | Guard
    | Move
    | Counter
    | Heal
    | GiveEnergy
    | RaiseTerrain
    | ClearTerrain
    | WorkOn
    | FreeAction
    | BecomeImmune
    | Vanish
    | Link
    | Arrange
    | Duplicate
    | ExtendDefence
    | Dismiss
    | Release
    | TakeTurn
    | Wait
    | EndTurn
    | Stunt
  )[];
  steps: StepView[];
  choosing?: ChoiceView;
  dropped?: number;
  private?: boolean;
  next_round?: boolean;
}
/**
 * A step has a `price`, after the steps before it, or else a `refusal`. `reserve` is what its payer has left.
 *
 * `was` is its price when it was drafted, if that has changed since. One that `fails` would be paid for and lost.
 * `path` runs from where the actor stands through each of its stops. `power` is the name of the power used.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "StepView".
 */
export interface StepView {
  targets: string[];
  price?: StepPrice;
  refusal?: Refusal;
  reserve?: number;
  was?: StepPrice;
  fails?: boolean;
  path?: [number, number][];
  area?: Circle | Wall;
  power?: string;
}
/**
 * Only a step that has an amount has a `strength`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "StepPrice".
 */
export interface StepPrice {
  paid: number;
  strength?: number;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Refusal".
 */
export interface Refusal {
  code: string;
  message: string;
  details: {
    [k: string]: unknown;
  };
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ChoiceView".
 */
export interface ChoiceView {
  command:
    | Attack
    | AreaAttack
    | Guard
    | Move
    | Counter
    | Heal
    | GiveEnergy
    | RaiseTerrain
    | ClearTerrain
    | WorkOn
    | FreeAction
    | BecomeImmune
    | Vanish
    | Link
    | Arrange
    | Duplicate
    | ExtendDefence
    | Dismiss
    | Release
    | TakeTurn
    | Wait
    | EndTurn
    | Stunt;
  step: StepView;
}
/**
 * This is what the drafts of those in `order` do together. `threats` is what each hero could suffer afterwards.
 *
 * Allies who are `caught` by one of the attacks are taken not to defend.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "TeamForecast".
 */
export interface TeamForecast {
  order: string[];
  targets: TargetForecast[];
  objectives: ObjectiveForecast[];
  threats: {
    [k: string]: Threat;
  };
  unknowns: Unknowns;
  skipped: SkippedStep[];
  caught: string[];
  next_round?: boolean;
}
/**
 * The target loses at least `loss`. While its `vigour` is a secret, it may have less than that to lose.
 *
 * `shared` is the part of the loss that comes through its duplicates.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "TargetForecast".
 */
export interface TargetForecast {
  target: string;
  vigour: number | null;
  loss: number;
  falls: boolean;
  blows: ForecastBlow[];
  shared?: number;
}
/**
 * This is one attack, in the target's best defence: it pays `tokens`, and meets the attack with `defence`.
 *
 * Its standing defence has been `worn` by so many points before. `effect` is left out when it is damage.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ForecastBlow".
 */
export interface ForecastBlow {
  actor: string;
  strength: number;
  tokens: number;
  defence: number;
  worn: number;
  damage: number;
  effect?: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ObjectiveForecast".
 */
export interface ObjectiveForecast {
  objective: string;
  progress: number;
  met: boolean;
  by: string[];
}
/**
 * These name what a forecast cannot know.
 *
 * The defence of the `masked` is a secret, and the `unshown` may have other powers. The `waiting` may cut in, those
 * `between` play before the last draft, and `helpers` stand near enough to step in. The `unsettled` may have been
 * moved, disarmed or knocked out on the way, so that only what is sure is counted after it. The scenery will have
 * `struck` some drafters before they play, and their drafts are counted all the same.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Unknowns".
 */
export interface Unknowns {
  masked: string[];
  unshown: string[];
  waiting: string[];
  between: string[];
  helpers: string[];
  unsettled: string[];
  struck?: string[];
}
/**
 * This step of `actor`'s draft could not be done after the drafts before it.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SkippedStep".
 */
export interface SkippedStep {
  actor: string;
  index: number;
  refusal: Refusal;
}
/**
 * The call was made at this `time`, and stands at most until the end of its `last_round`.
 *
 * Those in `promised` have promised cover. It `asks` some of this seat's combatants to accept it.
 *
 * `unable` says why some of those who promised give no cover: against the blow that comes for the caller, or else
 * as things stand. One who has `answered` that blow did so without covering the caller.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "CallView".
 */
export interface CallView {
  kind: "cover_me" | "focus" | "waiting" | "you_first";
  actor: string;
  time: number;
  last_round: number;
  target?: string;
  objective?: string;
  promised?: string[];
  unable?: {
    [k: string]: "too_far" | "no_way" | "answered";
  };
  asks?: string[];
}
/**
 * A combatant can call for cover, point at a standing foe or an open objective, and let those `tied` go first.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "CallOffer".
 */
export interface CallOffer {
  tied: string[];
}
/**
 * Prices stand until a later frame has others. Many targets share one of the `ladders`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Prices".
 */
export interface Prices {
  attacks: PricedAttack[];
  ladders: Quote[][];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PricedAttack".
 */
export interface PricedAttack {
  attack: UsualAttack;
  targets: {
    [k: string]: TargetPrice;
  };
}
/**
 * These are the fields of an `attack`, without its `type`, `turn`, `target` and `tokens`. Defaults are left out.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "UsualAttack".
 */
export interface UsualAttack {
  actor: string;
  power?: string;
  effect?: string;
  charge?: boolean;
  approach?: boolean;
  choose?: boolean;
}
/**
 * This is what a `preview` of the attack on one target would answer, but for its quotes.
 *
 * Those are the `ladder` of that index, each with the `marks` of its own place laid over it.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "TargetPrice".
 */
export interface TargetPrice {
  preview: Preview;
  ladder?: number;
  marks?: QuoteMarks[];
}
/**
 * Either `quotes` or `group_quotes` holds something, or a challenge has its `score`, or `refusal` says why not.
 *
 * A sheet that would be saved has none of the three.
 *
 * An action that `fails` would be accepted, paid for and lost. `helpers`, `unknown`, `unshown` and `scenery` are
 * what the quotes' forecasts cannot know, as in a `Threat`.
 *
 * `needed` is the strength that does the job, where the job has a size that the seat can see. An action that
 * `burns_bonus` uses up a reinforcement that is meant for something else, which `save_bonus` would keep.
 * A `far_fetched` power is accepted for the job, but another is likelier to suit the story.
 * A move `harms` if terrain would attack the mover, and `forecloses` if it rules out the moves of a movement power.
 * A long one counts its `moves`. The moves before an attack end at its `stops`.
 * An action `abandons` those whom its actor covers or has promised to cover, if it ends too far from them.
 * It `leaves` those who cover its actor or have promised to, if it takes the actor out of their reach.
 *
 * An answer to a challenge is `enough` or not where the seat sees the difficulty, and may be only a `proposal`.
 * In a fight a challenge has a `price`, in tokens.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Preview".
 */
export interface Preview {
  quotes: Quote[];
  targets: string[];
  crossing: string[];
  fails?: boolean;
  needed?: number;
  burns_bonus?: boolean;
  far_fetched?: boolean;
  harms?: boolean;
  forecloses?: boolean;
  moves?: number;
  stops?: [number, number][];
  abandons?: string[];
  leaves?: string[];
  helpers?: string[];
  unknown?: number;
  scenery?: boolean;
  unshown?: string[];
  group_quotes?: GroupQuote[];
  score?: Score;
  enough?: boolean;
  proposal?: boolean;
  price?: number;
  refusal?: Refusal;
}
/**
 * With foresight, `defences` holds what each target can do at best with its own tokens and no stress.
 *
 * It leaves out the attacks of members whom the terrain harms.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "GroupQuote".
 */
export interface GroupQuote {
  tokens: number;
  members: MemberQuote[];
  defences: {
    [k: string]: VolleyChoice;
  };
}
/**
 * This is one member's part in a group's turn. It ends up `at` a place if it moves or charges.
 *
 * `refusal` says why it does not do all that was asked. If it does nothing for another reason than its
 * reserve, it `keeps_turn`. Terrain that `harms` attacks it on the way, and may stop it. It `falls`
 * there if the `reserve` that it keeps is too little to save it.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "MemberQuote".
 */
export interface MemberQuote {
  actor: string;
  paid: number;
  reserve: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at?: [number, number];
  target?: string;
  strength?: number;
  crossing?: string[];
  refusal?: Refusal;
  harms?: boolean;
  falls?: boolean;
  keeps_turn?: boolean;
}
/**
 * This is a challenge's score, with the terms that add up to it.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Score".
 */
export interface Score {
  terms: Term[];
  total: number;
}
/**
 * `name` is the skill's id, or the name of the trait or the power.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Term".
 */
export interface Term {
  of: "skill" | "trait" | "rank" | "power" | "passenger" | "stress" | "push";
  name?: string;
  amount: number;
}
/**
 * These are the fields of a `Quote` that differ from one target to the next.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "QuoteMarks".
 */
export interface QuoteMarks {
  certain?: number;
  unless_helped?: number;
}
/**
 * `entry` is the journal entry that the events belong to.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Update".
 */
export interface Update {
  type: "update";
  patch: Operation[];
  events: (
    | TableNews
    | HeroChangedHands
    | Said
    | Called
    | HandoutShown
    | HandoutWithdrawn
    | SettingsChanged
    | Undone
    | Rewound
    | Milestone
    | EncounterEnded
    | EntranceShown
    | RoundStarted
    | PhaseStarted
    | Happened
    | ReserveChanged
    | DefenceChanged
    | VigourChanged
    | ActionDeclared
    | Answered
    | Interposed
    | DefenceRaised
    | AttackResolved
    | ActionCountered
    | ActionLost
    | Moved
    | WallMet
    | EffectChanged
    | SceneChanged
    | MapChanged
    | FogPainted
    | PawnChanged
    | ObjectiveNews
    | CueChanged
    | HazardStopped
    | StressSpent
    | Revealed
    | SheetOpened
    | StatusChanged
    | RecordChanged
    | Grew
    | TimePassed
    | SceneStaged
    | StageChanged
    | PreviouslyShown
    | ChallengeChanged
    | ChallengeSettled
    | ProposalChanged
    | ComplicationMarked
    | Ruled
  )[];
  entry?: Stamp;
  prices?: Prices;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Operation".
 */
export interface Operation {
  op: "add" | "remove" | "replace";
  path: string;
  value?: unknown;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "TableNews".
 */
export interface TableNews {
  type: "seat_joined" | "seat_removed" | "hero_joined" | "rulings_forgotten";
  name: string;
}
/**
 * `player` is who gains or loses the hero, and is null for the GM.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "HeroChangedHands".
 */
export interface HeroChangedHands {
  type: "hero_claimed" | "hero_given" | "hero_released" | "hero_taken_back";
  name: string;
  player: string | null;
}
/**
 * A whisper is for a `side`, or else `to` a hero, or to the GM if that is null.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Said".
 */
export interface Said {
  type: "said";
  name: string | null;
  text: string;
  whisper?: boolean;
  to?: string | null;
  side?: string;
}
/**
 * Only those who hear the subject's side are told. `name` is that of the objective that it points at.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Called".
 */
export interface Called {
  type: "called";
  subject: Who;
  kind: "cover_me" | "focus" | "waiting" | "you_first" | "promise";
  targets: Who[];
  name?: string;
}
/**
 * This includes the name, so that the journal can still show it after the combatant has left.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Who".
 */
export interface Who {
  id: string;
  name: string;
}
/**
 * Only the GM, the sender and those to whom it is shown get this. `to` names heroes, and `by` who passed it on.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "HandoutShown".
 */
export interface HandoutShown {
  type: "handout_shown";
  handout: string;
  name: string;
  text: string;
  image: string | null;
  face?: Face;
  to?: string[];
  by?: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "HandoutWithdrawn".
 */
export interface HandoutWithdrawn {
  type: "handout_taken_back" | "handout_put_away";
  handout: string;
  name: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SettingsChanged".
 */
export interface SettingsChanged {
  type: "settings_changed";
  settings: string[];
}
/**
 * With `showed_a_secret`, only the GM may undo what came before these entries.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Undone".
 */
export interface Undone {
  type: "undone";
  entries: string[];
  showed_a_secret?: boolean;
}
/**
 * `time` is when the restored entry was made. The journal's pages say which entries are now `undone`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Rewound".
 */
export interface Rewound {
  type: "rewound";
  time: number;
}
/**
 * `fight` is the key of a fight that starts. Before fights had names, it was the id of this event's entry.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Milestone".
 */
export interface Milestone {
  type: "encounter_started" | "vigour_carried_over" | "map_opened" | "map_closed";
  fight?: string;
}
/**
 * There is no `outcome` if the heroes neither won nor lost. Only the GM gets `secret_objectives`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "EncounterEnded".
 */
export interface EncounterEnded {
  type: "encounter_ended";
  outcome?: "victory" | "defeat";
  objectives?: ObjectiveResult[];
  secret_objectives?: ObjectiveResult[];
  rescues?: RescueResult[];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ObjectiveResult".
 */
export interface ObjectiveResult {
  name: string;
  progress: number;
  needed: number;
  missed?: boolean;
}
/**
 * Of the `count` bystanders or objects of this name, so many were `rescued`, and so many others have `fallen`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "RescueResult".
 */
export interface RescueResult {
  name: string;
  count: number;
  rescued: number;
  fallen: number;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "EntranceShown".
 */
export interface EntranceShown {
  type: "entrance_shown";
  subject: Who;
  line: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "RoundStarted".
 */
export interface RoundStarted {
  type: "round_started";
  round: number;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PhaseStarted".
 */
export interface PhaseStarted {
  type: "phase_started";
  phase: "upkeep" | "actions";
}
/**
 * An object that is `knocked_out` is `destroyed`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Happened".
 */
export interface Happened {
  type:
    | "combatant_added"
    | "combatant_removed"
    | "turn_started"
    | "turn_ended"
    | "turn_taken"
    | "interrupted"
    | "wait_dropped"
    | "knocked_out"
    | "got_up"
    | "wounded"
    | "placed"
    | "resized"
    | "took_position"
    | "rule_waived"
    | "defence_spared"
    | "copy_appeared"
    | "copy_vanished"
    | "asked_again";
  subject: Who;
  destroyed?: boolean;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ReserveChanged".
 */
export interface ReserveChanged {
  type: "recovered" | "waited" | "wait_kept" | "challenge_paid" | "energy_received" | "reserve_adjusted" | "pooled";
  subject: Who;
  /**
   * @minItems 2
   * @maxItems 2
   */
  reserve?: [number, number];
  gained?: number;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "DefenceChanged".
 */
export interface DefenceChanged {
  type: "defence_worn" | "defence_adjusted";
  subject: Who;
  /**
   * @minItems 2
   * @maxItems 2
   */
  defence: [number, number];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "VigourChanged".
 */
export interface VigourChanged {
  type: "healed" | "vigour_adjusted" | "wound_shared";
  subject: Who;
  /**
   * @minItems 2
   * @maxItems 2
   */
  vigour?: [number, number];
}
/**
 * `subject` is null for terrain and for an attacker who stays unseen. `name` is that of the thing acted on.
 *
 * With a `payer`, `reserve` is theirs. An attack by the `scenery` has no subject either, and `name` is its own.
 * Those in its area who are `already_out` are not attacked.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ActionDeclared".
 */
export interface ActionDeclared {
  type: "action_declared";
  subject: Who | null;
  payer?: Who;
  deed:
    | (
        | "attack"
        | "move"
        | "heal"
        | "give_energy"
        | "raise_terrain"
        | "clear_terrain"
        | "work_on"
        | "duplicate"
        | "free_action"
        | "become_immune"
        | "vanish"
        | "link"
        | "arrange"
      )
    | ("counter" | "sustain" | "regenerate");
  targets: Who[];
  strength?: number;
  power?: string;
  name?: string;
  effect?: string;
  manner?: "area" | "charge" | "step" | "sustained";
  crossing?: string[];
  scenery?: boolean;
  already_out?: Who[];
  working?: Working;
  fee?: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  reserve?: [number, number];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Answered".
 */
export interface Answered {
  type: "answered";
  subject: Who;
  answer?: "defend" | "interpose" | "extend_defence" | "pass";
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Interposed".
 */
export interface Interposed {
  type: "interposed";
  subject: Who;
  targets: Who[];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "DefenceRaised".
 */
export interface DefenceRaised {
  type: "defence_raised" | "defence_extended";
  subject: Who;
  payer?: Who;
  targets: Who[];
  power?: string;
  working?: Working;
  fee?: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  reserve?: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  defence?: [number, number];
}
/**
 * `secretly_against` stands for `against` when it holds the defence of a protector who is not revealed.
 *
 * `carried` is the part of the margin that went into carrying the subject off.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AttackResolved".
 */
export interface AttackResolved {
  type: "attack_resolved";
  subject: Who;
  strength: number;
  outcome: "hit" | "blocked" | "immune";
  against?: DefenceWorking;
  secretly_against?: DefenceWorking;
  attacker?: Who;
  carried?: number;
  damage?: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  vigour?: [number, number];
}
/**
 * The players are not told of it if the `deed` makes a duplicate whose numbers are secret.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ActionCountered".
 */
export interface ActionCountered {
  type: "action_countered";
  subject: Who | null;
  /**
   * @minItems 2
   * @maxItems 2
   */
  strength: [number, number];
  deed?:
    | "attack"
    | "move"
    | "heal"
    | "give_energy"
    | "raise_terrain"
    | "clear_terrain"
    | "work_on"
    | "duplicate"
    | "free_action"
    | "become_immune"
    | "vanish"
    | "link"
    | "arrange";
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ActionLost".
 */
export interface ActionLost {
  type: "action_lost";
  subject: Who | null;
  cause:
    | "stumbled"
    | "countered"
    | "target_gone"
    | "out"
    | "control_lost"
    | "hindered"
    | "out_of_reach"
    | "no_strength"
    | "barred";
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Moved".
 */
export interface Moved {
  type: "moved" | "pushed";
  subject: Who;
  metres?: number;
}
/**
 * The subject is stopped by the solid terrain of this `name`, which fog hid.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "WallMet".
 */
export interface WallMet {
  type: "wall_met";
  subject: Who;
  name: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "EffectChanged".
 */
export interface EffectChanged {
  type: "effect_started" | "effect_ended";
  subject: Who;
  effect: string;
  label: string | null;
  by_gm?: boolean;
}
/**
 * `amount` is a terrain's rank, or an objective's progress toward `needed`. Only the GM hears of the `secret`.
 *
 * An objective that a cue has completed has `scenery`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SceneChanged".
 */
export interface SceneChanged {
  type: "terrain_changed" | "objective_changed" | "objective_added" | "objective_removed";
  name: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  amount: [number, number];
  kind?: "harmful" | "hindering" | "solid" | "dampening" | "portal";
  needed?: number;
  secret?: boolean;
  by_gm?: boolean;
  scenery?: boolean;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "MapChanged".
 */
export interface MapChanged {
  type: "map_laid_out" | "map_put_away";
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "FogPainted".
 */
export interface FogPainted {
  type: "fog_painted";
  covers: boolean;
  everything: boolean;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PawnChanged".
 */
export interface PawnChanged {
  type: "pawn_changed";
  name: string;
  change: "added" | "removed" | "hidden" | "shown" | "resized";
}
/**
 * `text` is what a missed deadline brings about. Only the GM is told of an objective that is `secret`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ObjectiveNews".
 */
export interface ObjectiveNews {
  type: "objective_missed" | "objective_unlocked" | "objective_amended";
  name: string;
  text?: string;
  defeat?: boolean;
  secret?: boolean;
}
/**
 * Only the GM is told. `text` is the cue's reminder, or else the name of its attack.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "CueChanged".
 */
export interface CueChanged {
  type: "cue_added" | "cue_cancelled" | "cue_fired";
  text: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "HazardStopped".
 */
export interface HazardStopped {
  type: "hazard_stopped";
  name: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "StressSpent".
 */
export interface StressSpent {
  type: "stress_spent";
  subject: Who;
  on: "determination" | "stunt" | "second_wind";
  /**
   * @minItems 2
   * @maxItems 2
   */
  stress: [number, number];
  power?: string;
  category?: "off_c" | "off_d" | "def" | "mov" | "sup";
}
/**
 * `appears` is true if the subject was hidden until now.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Revealed".
 */
export interface Revealed {
  type: "revealed";
  subject: Who;
  visibility: "hidden" | "masked" | "energy" | "revealed";
  appears?: boolean;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SheetOpened".
 */
export interface SheetOpened {
  type: "sheet_opened" | "npc_sheet_opened";
  name: string;
  open: boolean;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "StatusChanged".
 */
export interface StatusChanged {
  type: "status_changed" | "secret_changed";
  subject: Who;
  status: "side" | "waiting" | "acted" | "engaged_by" | "unseen" | "airborne" | "in_cover" | "rescued";
  value: boolean | string;
}
/**
 * `changes` holds [before, after] by field. `item` is what was bought, or whom a relationship is with.
 *
 * `changes` counts all the experience ever earned, and `unspent` counts what the sheet shows.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "RecordChanged".
 */
export interface RecordChanged {
  type: "record_changed" | "npc_record_changed";
  name: string;
  cause:
    | "correction"
    | "ordeal"
    | "outlet"
    | "team"
    | "scenario"
    | "push"
    | "affliction"
    | "sleep"
    | "infirmary"
    | "power"
    | "rescue"
    | "session"
    | "conversion"
    | "purchase"
    | "loan"
    | "repayment"
    | "arrival";
  changes: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [number | boolean | string, number | boolean | string];
  };
  item?: string;
  unspent?: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [number, number];
  };
}
/**
 * `renamed` holds [before, after] for each trait that a player has renamed. `gains` may then be empty.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Grew".
 */
export interface Grew {
  type: "grew";
  name: string;
  gains: Gain[];
  renamed?: [string, string][];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "TimePassed".
 */
export interface TimePassed {
  type: "scene_started" | "session_closed" | "scenario_started";
  number: number;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SceneStaged".
 */
export interface SceneStaged {
  type: "scene_staged";
  name: string;
  number: number;
  people: string[];
  text: string;
}
/**
 * `name` is the person's, or that of the scene which was put away.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "StageChanged".
 */
export interface StageChanged {
  type: "person_entered" | "person_left" | "stage_cleared";
  name: string;
}
/**
 * `session` is null if it was put away.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PreviouslyShown".
 */
export interface PreviouslyShown {
  type: "previously_shown";
  session: number | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ChallengeChanged".
 */
export interface ChallengeChanged {
  type: "challenge_asked" | "challenge_answered" | "challenge_cancelled" | "npc_challenge_changed";
  title: string | null;
  names: string[];
  skills?: (
    | "art"
    | "athletics"
    | "fast_talk"
    | "roguery"
    | "medicine"
    | "nature"
    | "occult"
    | "exact_sciences"
    | "humanities"
    | "technology"
    | "vehicles"
    | "vigilance"
  )[];
}
/**
 * This is one character's result. A hidden difficulty is in `hidden_difficulty`, which only the GM gets.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ChallengeSettled".
 */
export interface ChallengeSettled {
  type: "challenge_settled" | "npc_challenge_settled";
  title: string | null;
  name: string;
  score: Score;
  outcome: "success" | "failure" | "tie";
  difficulty?: number;
  hidden_difficulty?: number;
  opponent?: string;
  character?: string;
}
/**
 * `means` is there only for a hero against a difficulty.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ProposalChanged".
 */
export interface ProposalChanged {
  type: "challenge_proposed" | "challenge_proposal_accepted" | "challenge_proposal_declined";
  title: string | null;
  name: string;
  means?: Means;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ComplicationMarked".
 */
export interface ComplicationMarked {
  type: "complication_marked";
  name: string;
  complication: string;
  marked: boolean;
}
/**
 * The GM has ruled on the subject's next action, on its pending action, or on its defence against one.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Ruled".
 */
export interface Ruled {
  type: "next_action_ruled" | "action_amended" | "defence_ruled";
  subject: Who | null;
  allow?: boolean;
  modifier?: number;
  success?: ("full" | "half") | "usual";
  opposed?: boolean;
}
/**
 * `by` is the seat whose command it was, or "computer", on entries that `undo` can take back.
 *
 * On a player's own entry, `played` is the combatant or the character that they must still play to undo it.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Stamp".
 */
export interface Stamp {
  id: string;
  time: number;
  by?: string;
  played?: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Accepted".
 */
export interface Accepted {
  type: "accepted";
  id: string | null;
  result: Result;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Result".
 */
export interface Result {
  character?: string;
  combatant?: string;
  pawns?: string[];
  combatants?: string[];
  terrain?: string;
  objective?: string;
  cue?: string;
  plan?: string;
  scenario?: string;
  item?: string;
  person?: string;
  handout?: string;
  challenge?: string;
  relationship?: string;
  page?: string;
  score?: number;
  success?: boolean;
  pending?: boolean;
  stroke?: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "RefusedFrame".
 */
export interface RefusedFrame {
  code: string;
  message: string;
  details: {
    [k: string]: unknown;
  };
  type: "refused";
  id: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Previewed".
 */
export interface Previewed {
  type: "previewed";
  id: string;
  previews: Preview[];
  ahead?: Ahead;
  acceptance?: Acceptance;
}
/**
 * This is the turn at that place in the draft: the `offers` of all who act in it, their `reserves` and places.
 *
 * The drafter `may_go_first` if a leading `take_turn` would put it before someone with whom it is tied.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Ahead".
 */
export interface Ahead {
  offers: {
    [k: string]: Offer;
  };
  reserves: {
    [k: string]: number;
  };
  at: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [number, number];
  };
  next_round: boolean;
  may_go_first?: boolean;
}
/**
 * This is how one combatant accepts a call: it has already (`done`), or it cannot (`refusal`), or else it can.
 *
 * It takes `commands` as its draft, if that has to change, and makes a `promise` if the call is for cover.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Acceptance".
 */
export interface Acceptance {
  commands?: (
    | Attack
    | AreaAttack
    | Guard
    | Move
    | Counter
    | Heal
    | GiveEnergy
    | RaiseTerrain
    | ClearTerrain
    | WorkOn
    | FreeAction
    | BecomeImmune
    | Vanish
    | Link
    | Arrange
    | Duplicate
    | ExtendDefence
    | Dismiss
    | Release
    | TakeTurn
    | Wait
    | EndTurn
    | Stunt
  )[];
  done?: boolean;
  refusal?: Refusal;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Presence".
 */
export interface Presence {
  type: "presence";
  online: string[];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Pointed".
 */
export interface Pointed {
  type: "pointed";
  seat: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  span?: [number, number];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Pong".
 */
export interface Pong {
  type: "pong";
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "NewTable".
 */
export interface NewTable {
  name: string;
  settings?: Settings;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "NewSeat".
 */
export interface NewSeat {
  invite: string;
  name: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AskReturn".
 */
export interface AskReturn {
  invite: string;
  seat: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "WithInvite".
 */
export interface WithInvite {
  invite: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "TableGrant".
 */
export interface TableGrant {
  seat: string;
  token: string;
  table: string;
  invite: string;
}
/**
 * The token opens the seat once the GM, who is shown the same code, has agreed.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ReturnGrant".
 */
export interface ReturnGrant {
  seat: string;
  token: string;
  code: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SeatGrant".
 */
export interface SeatGrant {
  seat: string;
  token: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ReturnStatus".
 */
export interface ReturnStatus {
  status: "waiting" | "accepted";
}
/**
 * With `password`, creating or importing a table needs the operator's password as its bearer token.
 *
 * While the server is `shared` through a tunnel of its own and has no password, only its operator can do so.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ServerInfo".
 */
export interface ServerInfo {
  version: string;
  password: boolean;
  shared: boolean;
}
/**
 * Whoever holds the invite sees this before sitting down: by seat, the name of everyone who may ask to return.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Door".
 */
export interface Door {
  name: string;
  players: {
    [k: string]: string;
  };
  locked: boolean;
}
/**
 * `public` has the address of the server's own tunnel and its public URL, as far as it has them.
 *
 * `addresses` has those too, and then, if there is no public URL, those at which the local network reaches it.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Invitation".
 */
export interface Invitation {
  invite: string;
  public: string[];
  addresses: string[];
}
/**
 * The entries come oldest first.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "JournalPage".
 */
export interface JournalPage {
  entries: Entry[];
  more: boolean;
}
/**
 * An entry is `undone` if an undo or a rewind has taken it back.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Entry".
 */
export interface Entry {
  id: string;
  time: number;
  by?: string;
  played?: string;
  events: (
    | TableNews
    | HeroChangedHands
    | Said
    | Called
    | HandoutShown
    | HandoutWithdrawn
    | SettingsChanged
    | Undone
    | Rewound
    | Milestone
    | EncounterEnded
    | EntranceShown
    | RoundStarted
    | PhaseStarted
    | Happened
    | ReserveChanged
    | DefenceChanged
    | VigourChanged
    | ActionDeclared
    | Answered
    | Interposed
    | DefenceRaised
    | AttackResolved
    | ActionCountered
    | ActionLost
    | Moved
    | WallMet
    | EffectChanged
    | SceneChanged
    | MapChanged
    | FogPainted
    | PawnChanged
    | ObjectiveNews
    | CueChanged
    | HazardStopped
    | StressSpent
    | Revealed
    | SheetOpened
    | StatusChanged
    | RecordChanged
    | Grew
    | TimePassed
    | SceneStaged
    | StageChanged
    | PreviouslyShown
    | ChallengeChanged
    | ChallengeSettled
    | ProposalChanged
    | ComplicationMarked
    | Ruled
  )[];
  undone?: boolean;
}
/**
 * `width_metres` is the width of a map whose file gives its scale.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Uploaded".
 */
export interface Uploaded {
  image: string;
  width_metres?: number;
}
/**
 * `rank` is the one that the points spent have earned.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SheetCheck".
 */
export interface SheetCheck {
  sheet: Sheet;
  record?: Record;
  rank: number;
  hero_points: Budget;
  skill_points: Budget;
  problems: Problem[];
}
/**
 * A seat that has no phrase gets one, and with `renew` so does one that has. `known` is what it last saw.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AskPhrase".
 */
export interface AskPhrase {
  language?: "en" | "fr";
  renew?: boolean;
  known?: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PhraseAtDoor".
 */
export interface PhraseAtDoor {
  phrase: string;
  invite: string;
}
/**
 * Only its hash is stored, so `phrase` is null unless it is new, or was given as `known`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "OwnPhrase".
 */
export interface OwnPhrase {
  phrase: string | null;
}
/**
 * `phrase` is spelt as it was first given.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PhraseGrant".
 */
export interface PhraseGrant {
  seat: string;
  token: string;
  table: string;
  phrase: string;
}
/**
 * This is the `content` of each kind of text.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Contents".
 */
export interface Contents {
  handouts: Handout;
  notebook: NotebookPage;
  sessions: SessionText;
  scenarios: Scenario;
  outline: Scene | PreparedChallenge | PreparedEncounter;
  people: Person;
}
/**
 * `by` last wrote in it, at `time`, and is null for the GM. `erased` holds what edits took out, newest first.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "NotebookPage".
 */
export interface NotebookPage {
  name: string;
  text: string;
  by: string | null;
  time: number;
  binned: boolean;
  erased: string[];
}
/**
 * `previously` is null until it has been drafted or written.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SessionText".
 */
export interface SessionText {
  previously: string | null;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "FoundHandouts".
 */
export interface FoundHandouts {
  handouts: string[];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AskTiles".
 */
export interface AskTiles {
  have?: string[];
}
/**
 * These are the tiles of a `picture` that are not wholly under fog. Their covered pixels are gone.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Tiles".
 */
export interface Tiles {
  picture: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  size: [number, number];
  tiles: Tile[];
}
/**
 * `box` is left, top, width and height, in pixels. `webp` is base64, and is left out if the asker has the `key`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Tile".
 */
export interface Tile {
  key: string;
  /**
   * @minItems 4
   * @maxItems 4
   */
  box: [number, number, number, number];
  webp?: string;
}
/**
 * `ahead` counts the jobs that must end before this one starts. It is 0 for one that is running, or unknown.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "QueuePlace".
 */
export interface QueuePlace {
  ahead: number;
}
/**
 * Every id in an adventure is one of its own keys. A table that imports it gives each thing a new id.
 *
 * The table gains those of the `conditions` that it lacks.
 *
 * Its file adds `format`, and `images`, which holds each picture in base64 under its id.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Adventure".
 */
export interface Adventure {
  name: string;
  notes?: string;
  cast?: {
    [k: string]: CastMember;
  };
  people?: {
    [k: string]: Person;
  };
  handouts?: {
    [k: string]: Handout;
  };
  plans?: {
    [k: string]: Plan;
  };
  conditions?: Condition[];
  outline: (Scene | PreparedChallenge | PreparedEncounter)[];
}
/**
 * This is an NPC as the GM prepared it, without anything that play has done to it.
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[^\x00]*$".
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "CastMember".
 */
export interface CastMember {
  sheet: Sheet;
  count?: number;
  portrait?: string | null;
  orders?: Orders;
  tactic?: ("cautious" | "aggressive" | "focused" | "guardian" | "searching") | null;
  alias?: string;
  notes?: string;
  visibility?: "hidden" | "masked" | "energy" | "revealed";
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AdventureAdded".
 */
export interface AdventureAdded {
  scenario: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "RehearsalBegun".
 */
export interface RehearsalBegun {
  type: "begun";
  pairings: number;
  digest: string;
  balance: Balance;
}
/**
 * `vigour` holds the total of the heroes' side and of the others, at the start and after each round.
 *
 * In a `stalemate` nothing changed any more, although both sides had grown bold. A `cut_off` met the limit of rounds
 * or of steps. A fight that is `decided` has no winner if both sides fell.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Pairing".
 */
export interface Pairing {
  type: "pairing";
  heroes: "cautious" | "aggressive" | "focused" | "guardian" | "searching";
  npcs: "cautious" | "aggressive" | "focused" | "guardian" | "searching";
  winner: "heroes" | "npcs" | "none";
  rounds: number;
  first_to_fall: string | null;
  vigour: [number, number][];
  ending: "decided" | "stalemate" | "cut_off";
  margin: Margin;
  causes: Cause[];
  objectives?: ObjectiveResult[];
  rescues?: RescueResult[];
}
/**
 * `heroes` and `npcs` are the percentages of their full vigour that the sides end with.
 *
 * `heroes` and `heroes_down` leave out the NPCs who fight beside a hero.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Margin".
 */
export interface Margin {
  heroes: number;
  npcs: number;
  heroes_down: number;
}
/**
 * This decided a fight. `name` is a character's, or for a `deadline` an objective's. The `scenery` has none.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Cause".
 */
export interface Cause {
  kind: "deadline" | "wave" | "scenery" | "early_fall" | "most_damage" | "most_work";
  name: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "RehearsalEnded".
 */
export interface RehearsalEnded {
  type: "ended";
  unused: Unused[];
  verdict: Verdict;
  causes: CommonCause[];
  roles: HeroRole[];
}
/**
 * These are a character's powers that no pairing used.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Unused".
 */
export interface Unused {
  name: string;
  powers: string[];
}
/**
 * `danger` is the mean cost of the fights, on which `level` is read. It is "unclear" if most have no result.
 *
 * `rounds` is the median. `vigour_left` is the mean percentage that the winners keep, by side, if that side ever wins.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Verdict".
 */
export interface Verdict {
  level: ("easy" | "fair" | "hard" | "deadly") | "unclear";
  danger: number;
  won: number;
  lost: number;
  all_fell: number;
  stalemates: number;
  cut_offs: number;
  rounds: number;
  vigour_left: {
    [k: string]: number;
  };
}
/**
 * It decided so many of the `fights` that this side won.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "CommonCause".
 */
export interface CommonCause {
  kind: "deadline" | "wave" | "scenery" | "early_fall" | "most_damage" | "most_work";
  name: string;
  winner: "heroes" | "npcs" | "none";
  fights: number;
}
/**
 * `share` is this hero's percentage of all that the heroes did, and `did` names its kinds, the largest first.
 *
 * The hero was knocked out in so many fights (`falls`), and is `idle` with under half of an even share.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "HeroRole".
 */
export interface HeroRole {
  name: string;
  share: number;
  did: ("attacks" | "conditions" | "healing" | "cover" | "support" | "work")[];
  falls: number;
  idle: boolean;
}
/**
 * The first step's patch is empty, because `view` is the view after that step.
 *
 * `images` holds, as base64 WebP, the images that the replay shows and the table no longer does.
 * `cut_at` is the limit on commands, if the fight went on beyond it.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Replay".
 */
export interface Replay {
  view: View;
  steps: ReplayStep[];
  images: {
    [k: string]: string;
  };
  cut_at?: number;
}
/**
 * `entry` is the journal's, and is missing where no rewind can go: in a rehearsal, or before an import.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "ReplayStep".
 */
export interface ReplayStep {
  patch: Operation[];
  events: (
    | TableNews
    | HeroChangedHands
    | Said
    | Called
    | HandoutShown
    | HandoutWithdrawn
    | SettingsChanged
    | Undone
    | Rewound
    | Milestone
    | EncounterEnded
    | EntranceShown
    | RoundStarted
    | PhaseStarted
    | Happened
    | ReserveChanged
    | DefenceChanged
    | VigourChanged
    | ActionDeclared
    | Answered
    | Interposed
    | DefenceRaised
    | AttackResolved
    | ActionCountered
    | ActionLost
    | Moved
    | WallMet
    | EffectChanged
    | SceneChanged
    | MapChanged
    | FogPainted
    | PawnChanged
    | ObjectiveNews
    | CueChanged
    | HazardStopped
    | StressSpent
    | Revealed
    | SheetOpened
    | StatusChanged
    | RecordChanged
    | Grew
    | TimePassed
    | SceneStaged
    | StageChanged
    | PreviouslyShown
    | ChallengeChanged
    | ChallengeSettled
    | ProposalChanged
    | ComplicationMarked
    | Ruled
  )[];
  entry?: string;
  time: number;
}
/**
 * The encounters come newest first.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PastEncounters".
 */
export interface PastEncounters {
  encounters: PastEncounter[];
}
/**
 * `fight` is its key in the view's `memory` and in `name_fight`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PastEncounter".
 */
export interface PastEncounter {
  id: string;
  fight: string;
  time: number;
}
/**
 * A rewind would take back so many `commands` and later `fights`, and would change these `records`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "RewindLosses".
 */
export interface RewindLosses {
  commands: number;
  fights: number;
  records: RecordChanged[];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Suggestion".
 */
export interface Suggestion {
  command:
    | Attack
    | AreaAttack
    | Guard
    | Move
    | Place
    | Counter
    | Heal
    | GiveEnergy
    | RaiseTerrain
    | ClearTerrain
    | WorkOn
    | FreeAction
    | BecomeImmune
    | Vanish
    | Link
    | Arrange
    | Duplicate
    | ExtendDefence
    | Sustain
    | AnswerChallenge
    | GroupTurn
    | TryObjective
    | Dismiss
    | Release
    | TakeTurn
    | Wait
    | EndTurn
    | Stunt
    | SecondWind
    | Defend
    | Interpose
    | Pass
    | TakePower
    | Interrupt
    | Hold
    | AnswerMany
    | DefendAll
    | Intend
    | Call
    | StartEncounter
    | EndEncounter
    | AddCombatant
    | AddExtras
    | RemoveCombatant
    | Reveal
    | ShowEntrance
    | OpenSheet
    | Adjust
    | Mark
    | UseMap
    | Gather
    | Shift
    | RuleNext
    | AmendAction
    | ForgetRulings
    | AddEffect
    | RemoveEffect
    | AddTerrain
    | AdjustTerrain
    | AddObjective
    | AdjustObjective
    | SceneryAttack
    | AddCue
    | CancelCue
    | Undo
    | Rewind
    | ChangeSettings
    | SetBackground
    | AnswerReturn
    | SetRole
    | RemoveSeat
    | ChangeInvite
    | ChangeAccess
    | SetPreferences
    | Say
    | AddCharacter
    | QuickNpc
    | CreateHero
    | ClaimHero
    | AnswerClaim
    | ReleaseHero
    | GiveHero
    | EditCharacter
    | SetPortrait
    | BinCharacter
    | EmptyBin
    | SetOrders
    | SetTactic
    | SetOpposition
    | AllowStress
    | PauseComputer
    | CopyCharacter
    | LendCharacter
    | SaveScenario
    | OpenScenario
    | DeleteScenario
    | SaveItem
    | MoveItem
    | DeleteItem
    | SavePerson
    | DeletePerson
    | StageScene
    | ClearStage
    | BringPerson
    | SaveHandout
    | DeleteHandout
    | ShowHandout
    | TakeBackHandout
    | PutAwayHandout
    | SaveSession
    | ShowPreviously
    | NameFight
    | SavePlan
    | DeletePlan
    | StartPlan
    | Challenge
    | AskChallenge
    | AnswerProposal
    | CancelChallenge
    | MarkComplication
    | GiveStress
    | RelieveStress
    | Afflict
    | Cure
    | AdjustCharacter
    | NewScene
    | NewScenario
    | CloseSession
    | ConvertExperience
    | SetRelationship
    | EndRelationship
    | Purchase
    | Borrow
    | Repay
    | WritePage
    | BinPage
    | DeletePage
    | Explore
    | StopExploring
    | MovePawns
    | AddPawn
    | AdjustPawn
    | PaintFog
    | Draw
    | Erase;
  why: Why;
}
/**
 * This is the point of a move. `who` is whom it is done to or for, and `ally` is who gains by it.
 *
 * `name` is that of an objective, a terrain or a hazard, and `effect` is what an attack inflicts.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Why".
 */
export interface Why {
  kind:
    | "knocks_out"
    | "hurts"
    | "wears"
    | "drains"
    | "hits_many"
    | "hinders"
    | "counters"
    | "stunt"
    | "heals"
    | "feeds"
    | "covers"
    | "interposes"
    | "vanishes"
    | "shelters"
    | "duplicates"
    | "dismisses"
    | "holds_out"
    | "works"
    | "heads_for"
    | "walls"
    | "saps"
    | "clears"
    | "portal"
    | "closes_in"
    | "goes_round"
    | "breaks_away"
    | "backs_off"
    | "escapes"
    | "carries"
    | "rescues"
    | "joins"
    | "waits"
    | "keeps"
    | "spent"
    | "blocks"
    | "softens"
    | "takes_it"
    | "lets_it_be"
    | "cuts_in"
    | "last_call"
    | "sustains"
    | "lets_go"
    | "gets_up"
    | "other";
  who?: string;
  ally?: string;
  name?: string;
  effect?: string;
}
/**
 * `digest` is the rehearsal's, and is refused as stale if the table has changed since.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AskRehearsalReplay".
 */
export interface AskRehearsalReplay {
  plan?: string | null;
  party?: string[] | null;
  heroes: "cautious" | "aggressive" | "focused" | "guardian" | "searching";
  npcs: "cautious" | "aggressive" | "focused" | "guardian" | "searching";
  digest: string;
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AskBalances".
 */
export interface AskBalances {
  party: string[];
}
/**
 * This is the balance of each plan against the party that was asked about.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Balances".
 */
export interface Balances {
  plans: {
    [k: string]: Balance;
  };
}
/**
 * `digest` and `danger` come from the plan's rehearsal, which is refused as stale if the table has changed since.
 * Both are opaque: the scale of `danger` may change in any release.
 *
 * `power_names` names the powers that a quick NPC may gain with a rank, as in `quick_npc`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "AskTuning".
 */
export interface AskTuning {
  plan: string;
  party?: string[] | null;
  wanted: "easy" | "fair" | "hard" | "deadly";
  digest: string;
  danger: number;
  power_names?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[^\x00]*$".
     */
    [k: string]: string;
  };
}
/**
 * `percent` is how much of the allowed work is done. The search may end sooner.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "TuningProgress".
 */
export interface TuningProgress {
  type: "trying";
  change: PlanChange;
  percent: number;
}
/**
 * A number goes from `before` to `after`: an NPC's count, its rank, its wave's round or a deadline.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "PlanChange".
 */
export interface PlanChange {
  kind: "count" | "rank" | "wave" | "deadline";
  name: string;
  before: number;
  after: number;
}
/**
 * `verdict` is that of a whole rehearsal of the changed plan. `apply` makes the change and `revert` unmakes it.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "TuningProposal".
 */
export interface TuningProposal {
  type: "proposal";
  change: PlanChange;
  verdict: Verdict;
  apply:
    | Attack
    | AreaAttack
    | Guard
    | Move
    | Place
    | Counter
    | Heal
    | GiveEnergy
    | RaiseTerrain
    | ClearTerrain
    | WorkOn
    | FreeAction
    | BecomeImmune
    | Vanish
    | Link
    | Arrange
    | Duplicate
    | ExtendDefence
    | Sustain
    | AnswerChallenge
    | GroupTurn
    | TryObjective
    | Dismiss
    | Release
    | TakeTurn
    | Wait
    | EndTurn
    | Stunt
    | SecondWind
    | Defend
    | Interpose
    | Pass
    | TakePower
    | Interrupt
    | Hold
    | AnswerMany
    | DefendAll
    | Intend
    | Call
    | StartEncounter
    | EndEncounter
    | AddCombatant
    | AddExtras
    | RemoveCombatant
    | Reveal
    | ShowEntrance
    | OpenSheet
    | Adjust
    | Mark
    | UseMap
    | Gather
    | Shift
    | RuleNext
    | AmendAction
    | ForgetRulings
    | AddEffect
    | RemoveEffect
    | AddTerrain
    | AdjustTerrain
    | AddObjective
    | AdjustObjective
    | SceneryAttack
    | AddCue
    | CancelCue
    | Undo
    | Rewind
    | ChangeSettings
    | SetBackground
    | AnswerReturn
    | SetRole
    | RemoveSeat
    | ChangeInvite
    | ChangeAccess
    | SetPreferences
    | Say
    | AddCharacter
    | QuickNpc
    | CreateHero
    | ClaimHero
    | AnswerClaim
    | ReleaseHero
    | GiveHero
    | EditCharacter
    | SetPortrait
    | BinCharacter
    | EmptyBin
    | SetOrders
    | SetTactic
    | SetOpposition
    | AllowStress
    | PauseComputer
    | CopyCharacter
    | LendCharacter
    | SaveScenario
    | OpenScenario
    | DeleteScenario
    | SaveItem
    | MoveItem
    | DeleteItem
    | SavePerson
    | DeletePerson
    | StageScene
    | ClearStage
    | BringPerson
    | SaveHandout
    | DeleteHandout
    | ShowHandout
    | TakeBackHandout
    | PutAwayHandout
    | SaveSession
    | ShowPreviously
    | NameFight
    | SavePlan
    | DeletePlan
    | StartPlan
    | Challenge
    | AskChallenge
    | AnswerProposal
    | CancelChallenge
    | MarkComplication
    | GiveStress
    | RelieveStress
    | Afflict
    | Cure
    | AdjustCharacter
    | NewScene
    | NewScenario
    | CloseSession
    | ConvertExperience
    | SetRelationship
    | EndRelationship
    | Purchase
    | Borrow
    | Repay
    | WritePage
    | BinPage
    | DeletePage
    | Explore
    | StopExploring
    | MovePawns
    | AddPawn
    | AdjustPawn
    | PaintFog
    | Draw
    | Erase;
  revert:
    | Attack
    | AreaAttack
    | Guard
    | Move
    | Place
    | Counter
    | Heal
    | GiveEnergy
    | RaiseTerrain
    | ClearTerrain
    | WorkOn
    | FreeAction
    | BecomeImmune
    | Vanish
    | Link
    | Arrange
    | Duplicate
    | ExtendDefence
    | Sustain
    | AnswerChallenge
    | GroupTurn
    | TryObjective
    | Dismiss
    | Release
    | TakeTurn
    | Wait
    | EndTurn
    | Stunt
    | SecondWind
    | Defend
    | Interpose
    | Pass
    | TakePower
    | Interrupt
    | Hold
    | AnswerMany
    | DefendAll
    | Intend
    | Call
    | StartEncounter
    | EndEncounter
    | AddCombatant
    | AddExtras
    | RemoveCombatant
    | Reveal
    | ShowEntrance
    | OpenSheet
    | Adjust
    | Mark
    | UseMap
    | Gather
    | Shift
    | RuleNext
    | AmendAction
    | ForgetRulings
    | AddEffect
    | RemoveEffect
    | AddTerrain
    | AdjustTerrain
    | AddObjective
    | AdjustObjective
    | SceneryAttack
    | AddCue
    | CancelCue
    | Undo
    | Rewind
    | ChangeSettings
    | SetBackground
    | AnswerReturn
    | SetRole
    | RemoveSeat
    | ChangeInvite
    | ChangeAccess
    | SetPreferences
    | Say
    | AddCharacter
    | QuickNpc
    | CreateHero
    | ClaimHero
    | AnswerClaim
    | ReleaseHero
    | GiveHero
    | EditCharacter
    | SetPortrait
    | BinCharacter
    | EmptyBin
    | SetOrders
    | SetTactic
    | SetOpposition
    | AllowStress
    | PauseComputer
    | CopyCharacter
    | LendCharacter
    | SaveScenario
    | OpenScenario
    | DeleteScenario
    | SaveItem
    | MoveItem
    | DeleteItem
    | SavePerson
    | DeletePerson
    | StageScene
    | ClearStage
    | BringPerson
    | SaveHandout
    | DeleteHandout
    | ShowHandout
    | TakeBackHandout
    | PutAwayHandout
    | SaveSession
    | ShowPreviously
    | NameFight
    | SavePlan
    | DeletePlan
    | StartPlan
    | Challenge
    | AskChallenge
    | AnswerProposal
    | CancelChallenge
    | MarkComplication
    | GiveStress
    | RelieveStress
    | Afflict
    | Cure
    | AdjustCharacter
    | NewScene
    | NewScenario
    | CloseSession
    | ConvertExperience
    | SetRelationship
    | EndRelationship
    | Purchase
    | Borrow
    | Repay
    | WritePage
    | BinPage
    | DeletePage
    | Explore
    | StopExploring
    | MovePawns
    | AddPawn
    | AdjustPawn
    | PaintFog
    | Draw
    | Erase;
}
/**
 * With `out_of_work`, nothing was found, but some changes were left untried.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "TuningEnded".
 */
export interface TuningEnded {
  type: "ended";
  result: "proposed" | "already_right" | "nothing_to_change" | "nothing_small" | "out_of_work";
  tried: number;
}
/**
 * Without a `kind`, the usual one opens. With `fetch`, a missing cloudflared comes from its maker.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Share".
 */
export interface Share {
  kind?: ("ngrok" | "cloudflared") | null;
  token?: string | null;
  fetch?: boolean;
}
/**
 * `kind` is the tunnel in use, or else the usual one: ngrok for as long as its token is saved, so that one evening
 * without it does not lose the lasting link. `detail` is in the tunnel's own words.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "SharingStatus".
 */
export interface SharingStatus {
  state: "off" | "fetching" | "starting" | "checking" | "open" | "unconfirmed" | "reconnecting" | "failed";
  kind: ("ngrok" | "cloudflared") | null;
  address: string | null;
  problem?:
    | "no_token"
    | "bad_token"
    | "unverified_account"
    | "in_use"
    | "over_quota"
    | "no_sdk"
    | "no_cloudflared"
    | "not_fetched"
    | "refused"
    | "too_often"
    | "no_answer"
    | "stopped"
    | "not_saved";
  detail?: string;
  has_token: boolean;
  has_sdk: boolean;
  has_cloudflared: boolean;
}
/**
 * The newest come first. A database that other servers may share cannot be restored while this one runs.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "StoredTables".
 */
export interface StoredTables {
  tables: StoredTable[];
  backups: KeptBackup[];
  can_restore: boolean;
}
/**
 * A table that cannot be read has no `name`.
 *
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "StoredTable".
 */
export interface StoredTable {
  id: string;
  name: string | null;
  played: number;
  players: string[];
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "KeptBackup".
 */
export interface KeptBackup {
  name: string;
  time: number;
  cause: "daily" | "restore" | "upgrade";
}
/**
 * This interface was referenced by `Contract`'s JSON-Schema
 * via the `definition` "Restored".
 */
export interface Restored {
  tables: string[];
}

export const ADVENTURE_FORMAT = 1;
export const APPROACHING_CATEGORIES: readonly string[] = ["off_c"];
export const CLOSE_BAD_HELLO = 4400;
export const CLOSE_BAD_TOKEN = 4401;
export const CLOSE_REVOKED = 4403;
export const CLOSE_TRY_AGAIN = 1013;
export const EXPERIENCE_A_POINT = 10;
export const MAX_ABOUT_LENGTH = 400;
export const MAX_ADDRESS_LENGTH = 200;
export const MAX_AMOUNT = 999;
export const MAX_AREA_METRES = 20;
export const MAX_BONDS_OF_A_KIND = 40;
export const MAX_CHARACTERS = 2000;
export const MAX_CHAT_LENGTH = 2000;
export const MAX_CIVILIAN_LENGTH = 200;
export const MAX_COMBATANTS = 200;
export const MAX_CONDITIONS = 40;
export const MAX_COUNT = 30;
export const MAX_DIAMETER_METRES = 1000;
export const MAX_DIFFICULTY = 10;
export const MAX_DRAFT_BYTES = 3000;
export const MAX_DRAFT_STEPS = 8;
export const MAX_EXPERIENCE = 999999;
export const MAX_FAME = 10;
export const MAX_GM_DRAFTS = 4;
export const MAX_HANDOUTS = 5000;
export const MAX_JOURNAL_PAGE = 1000;
export const MAX_LINE_LENGTH = 500;
export const MAX_LONG_TEXT_LENGTH = 20000;
export const MAX_LOOK_LENGTH = 1000;
export const MAX_MAP_METRES = 10000;
export const MAX_MEMBERS = 12;
export const MAX_METRES = 100000;
export const MAX_MODIFIER = 2;
export const MAX_NAME_LENGTH = 80;
export const MAX_ON_STAGE = 20;
export const MAX_ORIGIN_LENGTH = 2000;
export const MAX_PAGES = 500;
export const MAX_PAGE_LENGTH = 10000;
export const MAX_PAGE_LINES = 500;
export const MAX_PHRASE_LENGTH = 200;
export const MAX_PLANNED_FOG_POINTS = 5000;
export const MAX_PLANNED_FOG_STROKES = 200;
export const MAX_PLANNED_STROKES = 50;
export const MAX_PLAYERS_DRAFTS = 12;
export const MAX_POWER_MODIFIER = 20;
export const MAX_PREVIEWS_A_FRAME = 48;
export const MAX_QUICK_RANK = 30;
export const MAX_RATING = 99;
export const MAX_REGARD = 10;
export const MAX_SESSION = 1000000000;
export const MAX_SHEET_PHRASES = 12;
export const MAX_SKILL = 5;
export const MAX_STEPS = 20000;
export const MAX_STRESS = 12;
export const MAX_STROKE_POINTS = 200;
export const MAX_TEXT_LENGTH = 4000;
export const MAX_TUNNEL_TOKEN_LENGTH = 300;
export const MOST_TEXTS_AT_ONCE = 50;
export const MOST_WORDS = 12;
export const OFFENSIVE_CATEGORIES: readonly string[] = ["off_c", "off_d"];
export const PROTOCOL = 1;
export const SHEET_FORMAT = 1;
export const STRESS_BOXES = 10;
export const USUAL_HERO_RANK = 5;
export const USUAL_LIFT_METRES = 20;
export const USUAL_MAP_METRES = 80;
