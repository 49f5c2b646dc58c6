import { t, word } from "../../../i18n";
import {
  MAX_DIFFICULTY,
  MAX_LINE_LENGTH,
  MAX_RATING,
  type Category,
  type Consequence,
  type PlannedObjective,
  type Point,
} from "../../../protocol";
import { Check, Select, Stepper, TextField, type Option } from "../../../ui/controls";
import { BLANKS } from "../../../ui/editing/changes";
import { view } from "../../../connection/current";
import { categoryOptions, USUAL_NATURES } from "../../../widgets/sheet/choices";
import { SkillsField } from "../../../widgets/sheet/SkillsField";
import { OptionalHazard } from "./HazardFields";
import { NOBODY, type Setting } from "./setting";
import { WhomField } from "./WhomField";
import { say } from "./words";

export type Terms = Omit<PlannedObjective, "name" | "needed" | "key">;

interface Props {
  terms: Terms;
  set: (change: Terms) => void;
  setting: Setting;
}

/** The area of a consequence goes wherever its objective goes. */
export function movedTo({ consequence }: Terms, at: Point): Terms {
  const attack = consequence?.attack;
  if (!attack?.area) return { at };
  return { at, consequence: { ...consequence, attack: { ...attack, area: { ...attack.area, centre: at } } } };
}

export function TermsFields(props: Props) {
  const { terms, set } = props;
  return (
    <>
      <Whereabouts {...props} />
      <Deadline {...props} />
      <NeededChallenge {...props} />
      <NeededPower {...props} />
      <Rescues {...props} />
      <Check label={say("objective.secret")} value={!!terms.secret} onChange={(secret) => set({ secret })} />
    </>
  );
}

function Whereabouts({ terms, set, setting: { Place, middle } }: Props) {
  if (!Place) return null;
  return (
    <>
      <Check
        label={say("objective.placed")}
        value={!!terms.at}
        onChange={(on) => set(on ? movedTo(terms, middle) : { at: null })}
      />
      {terms.at && (
        <div class="stack subform">
          <Place at={terms.at} onPick={(at) => set(movedTo(terms, at))} />
          <Check
            label={say("objective.anywhere")}
            value={!!terms.anywhere}
            onChange={(anywhere) => set({ anywhere })}
          />
        </div>
      )}
    </>
  );
}

function Deadline({ terms: { deadline_round: last, consequence, at }, set, setting }: Props) {
  const follow = (change: Consequence) => set({ consequence: { ...BLANKS.consequence, ...consequence, ...change } });
  return (
    <>
      <Check
        label={say("objective.deadline")}
        value={!!last}
        onChange={(on) => set({ deadline_round: on ? Math.min(MAX_RATING, setting.round + 2) : null })}
      />
      {!!last && (
        <div class="stack subform">
          <Stepper
            label={say("objective.last_round")}
            min={setting.round}
            value={last}
            onChange={(round) => set({ deadline_round: round })}
          />
          <TextField
            label={say("objective.text")}
            hint={say("objective.text.example")}
            optional
            maxLength={MAX_LINE_LENGTH}
            value={consequence?.text ?? ""}
            onChange={(text) => follow({ text })}
          />
          <OptionalHazard
            hazard={consequence?.attack}
            anchor={at}
            setting={setting}
            onChange={(attack) => follow({ attack })}
          />
          <Check
            label={say("objective.defeat")}
            value={!!consequence?.defeat}
            onChange={(defeat) => follow({ defeat })}
          />
        </div>
      )}
    </>
  );
}

function NeededChallenge({ terms: { challenge }, set }: Props) {
  const skills = challenge?.skills ?? [];
  return (
    <>
      <Check
        label={say("objective.challenge")}
        hint={challenge ? say("objective.challenge.hint") : undefined}
        value={!!challenge}
        onChange={(on) => set({ challenge: on ? { difficulty: 4, skills: [] } : null })}
      />
      {challenge && (
        <div class="stack subform">
          <Stepper
            label={t("difficulty")}
            min={1}
            max={MAX_DIFFICULTY}
            value={challenge.difficulty}
            onChange={(difficulty) => set({ challenge: { skills, difficulty } })}
          />
          <SkillsField skills={skills} onChange={(picked) => set({ challenge: { ...challenge, skills: picked } })} />
        </div>
      )}
    </>
  );
}

function naturesAtTheTable(chosen?: string | null): Option<string>[] {
  const powers = Object.values(view().characters).flatMap(({ sheet }) => sheet?.powers ?? []);
  const natures = new Set([...USUAL_NATURES, chosen, ...powers.map(({ nature }) => nature)]);
  return [...natures].flatMap((each): Option<string>[] => (each ? [[each, word("nature", each)]] : []));
}

function NeededPower({ terms: { power, challenge }, set }: Props) {
  return (
    <>
      <Check
        label={say("objective.power")}
        hint={power && challenge ? say("objective.either") : undefined}
        value={!!power}
        onChange={(on) => set({ power: on ? { category: null, nature: null } : null })}
      />
      {power && (
        <div class="row subform">
          <Select<Category | "">
            label={say("objective.category")}
            value={power.category ?? ""}
            options={[["", say("objective.any")], ...categoryOptions()]}
            onChange={(category) => set({ power: { ...power, category: category || null } })}
          />
          <Select
            label={t("power_detail.nature")}
            value={power.nature ?? ""}
            options={[["", say("objective.any")], ...naturesAtTheTable(power.nature)]}
            onChange={(nature) => set({ power: { ...power, nature: nature || null } })}
          />
        </div>
      )}
    </>
  );
}

function Rescues({ terms: { rescues }, set, setting }: Props) {
  const named = setting.named.filter(({ isExtra }) => isExtra);
  if (!named.length && !rescues) return null;
  return (
    <>
      <Check
        label={say("objective.rescues")}
        hint={rescues ? say("objective.rescues.hint") : undefined}
        value={!!rescues}
        onChange={(on) => set({ rescues: on ? { ...NOBODY, crowd: "bystanders" } : null })}
      />
      {rescues && (
        <div class="subform">
          <WhomField
            label={say("objective.rescued")}
            crowds={["bystanders"]}
            whom={rescues}
            setting={{ ...setting, named }}
            onChange={(whom) => set({ rescues: whom })}
          />
        </div>
      )}
    </>
  );
}
