import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { send, view } from "../connection/current";
import { listed, t } from "../i18n";
import { USUAL_HERO_RANK, type Condition, type Settings } from "../protocol";
import { Button, Check, Choice, Form, IconButton, Stepper, TextField, toggled, type Option } from "../ui/controls";
import { Dialog } from "../ui/dialogs";
import { formDraft } from "../ui/editing/drafts";
import { keepRemoved, Removed } from "../ui/editing/Removed";
import { SavedName } from "../ui/editing/SavedName";
import type { Editable } from "../ui/editing/useEditor";

type Activity = NonNullable<Condition["forbids"]>[number];
const ACTIVITIES: Activity[] = ["attack", "ranged", "move", "support", "spend"];
const change = (settings: Settings) => send({ type: "change_settings", settings });

const TABLE_NAME: Editable<{ text: string }> = {
  name: "table-name",
  read: ({ table }) => ({ text: table.name }),
  command: (changed, base) => ({ type: "change_settings", name: changed.text, base: { name: base.text } }),
};

function Duration({
  setting,
  seconds,
}: {
  setting: "reaction_grace_seconds" | "turn_timer_seconds";
  seconds: number[];
}) {
  const value = view().table.settings[setting] ?? "none";
  const amounts = [...new Set([...seconds, ...(value === "none" ? [] : [value])])].sort((a, b) => a - b);
  const options: Option<number | "none">[] = [
    ...amounts.map((each): Option<number> => [each, t("seconds", { seconds: each })]),
    ["none", t(`setting.${setting}.none`)],
  ];
  return (
    <Choice
      label={t(`setting.${setting}`)}
      hint={t(`setting.${setting}.hint`)}
      options={options}
      chosen={[value]}
      onPick={(picked) => change({ [setting]: picked === "none" ? null : picked })}
    />
  );
}

type Switch =
  | "grace_for_gm"
  | "problem_reminder"
  | "foresight"
  | "intentions"
  | "intentions_for_gm"
  | "reputation"
  | "relationships"
  | "money"
  | "bonus_after_halving"
  | "counter_before_halving"
  | "second_wind"
  | "regeneration_in_upkeep";

const Switches = ({ of }: { of: Switch[] }) => (
  <>
    {of.map((setting) => (
      <Check
        key={setting}
        label={t(`setting.${setting}`)}
        hint={t(`setting.${setting}.hint`)}
        value={!!view().table.settings[setting]}
        onChange={(on) => change({ [setting]: on })}
      />
    ))}
  </>
);

const Part = ({ name, children }: { name: "pace" | "team" | "campaign" | "rules"; children: ComponentChildren }) => (
  <section class="panel stack">
    <h3>{t(`settings.${name}`)}</h3>
    {children}
  </section>
);

/** The dialog has no Save button, because each setting takes effect at once, even during a fight. */
export function SettingsDialog() {
  const { settings } = view().table;
  return (
    <Dialog title={t("menu.settings")} wide>
      <SavedName subject={TABLE_NAME} label={t("table.name")} />
      <Part name="pace">
        <Duration setting="reaction_grace_seconds" seconds={[0, 2, 4, 8, 15]} />
        <Switches of={["grace_for_gm"]} />
        <Duration setting="turn_timer_seconds" seconds={[30, 60, 120]} />
        <Choice
          label={t("setting.placement_metres")}
          hint={t("setting.placement_metres.hint")}
          options={[0, 5, 10, 20, 50].map((metres) => [metres, metres ? t("metres", { metres }) : t("placement.none")])}
          chosen={[settings.placement_metres]}
          onPick={(metres) => change({ placement_metres: metres })}
        />
        <Choice
          label={t("setting.computer_pace_seconds")}
          hint={t("setting.computer_pace_seconds.hint")}
          options={[0.5, 1, 2, 4, 8].map((seconds) => [seconds, t("seconds", { seconds })])}
          chosen={[settings.computer_pace_seconds]}
          onPick={(seconds) => change({ computer_pace_seconds: seconds })}
        />
        <Switches of={["problem_reminder"]} />
      </Part>
      <Part name="team">
        <Switches of={["foresight", "intentions", "intentions_for_gm"]} />
      </Part>
      <Part name="campaign">
        <Switches of={["reputation", "relationships", "money"]} />
        <Stepper
          label={t("setting.hero_rank")}
          min={1}
          value={settings.hero_rank ?? USUAL_HERO_RANK}
          onChange={(rank) => change({ hero_rank: rank })}
        />
        <small>{t("setting.hero_rank.hint")}</small>
        <Check
          label={t("setting.rank_cap")}
          hint={t("setting.rank_cap.hint")}
          value={!!settings.rank_cap}
          onChange={(on) => change({ rank_cap: on ? (settings.hero_rank ?? USUAL_HERO_RANK) + 1 : null })}
        />
        {settings.rank_cap && (
          <Stepper
            label={t("setting.rank_cap")}
            min={1}
            value={settings.rank_cap}
            onChange={(rank) => change({ rank_cap: rank })}
          />
        )}
      </Part>
      <Part name="rules">
        <Switches of={["bonus_after_halving", "counter_before_halving", "second_wind", "regeneration_in_upkeep"]} />
      </Part>
      <Conditions conditions={settings.conditions ?? []} />
    </Dialog>
  );
}

function Conditions({ conditions }: { conditions: Condition[] }) {
  const [{ name, forbids }, set, clear] = formDraft("condition", { name: "", forbids: [] as Activity[] });
  // Only the condition concerned is sent, so that one which a co-GM adds meanwhile stays.
  const replace = (old: string, ...added: Condition[]) =>
    send({
      type: "change_settings",
      settings: { conditions: added },
      base: { settings: { conditions: conditions.filter((condition) => condition.name === old) } },
    });
  const add = async () => (await replace(name.trim(), { name, forbids })) && clear();
  const remove = async (gone: Condition) => (await replace(gone.name)) && keepRemoved("conditions", gone.name, gone);
  return (
    <section class="panel stack">
      <h3>{t("setting.conditions")}</h3>
      <small>{t("setting.conditions.hint")}</small>
      {conditions.map((condition) => (
        <div key={condition.name} class="spread">
          <span>
            <b>{condition.name}</b>{" "}
            <small>{listed(condition.forbids?.map((each) => t(`activity.${each}`)) ?? [])}</small>
          </span>
          <IconButton icon={X} label={t("remove.named", { name: condition.name })} onClick={() => remove(condition)} />
        </div>
      ))}
      <Removed<Condition> place="conditions" onRestore={(condition) => replace(condition.name, condition)} />
      <Form onSubmit={add}>
        <TextField label={t("condition.name")} value={name} onChange={(typed) => set({ name: typed })} />
        <Choice
          several
          label={t("condition.forbids")}
          options={ACTIVITIES.map((each) => [each, t(`activity.${each}`)])}
          chosen={forbids}
          onPick={(each) => set({ forbids: toggled(forbids, each) })}
        />
        <Button submit>{t("condition.add")}</Button>
      </Form>
    </section>
  );
}
