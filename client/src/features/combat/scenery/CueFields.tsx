import type { ComponentChildren } from "preact";
import { MAX_LINE_LENGTH, type Cue } from "../../../protocol";
import { Check, Choice, Select, Stepper, TextField, type Option } from "../../../ui/controls";
import { OptionalHazard } from "./HazardFields";
import { NOBODY, type Setting } from "./setting";
import { WhomField } from "./WhomField";
import { objectiveName, say } from "./words";

interface Props {
  cue: Cue;
  set: (change: Cue) => void;
  setting: Setting;
  earliest: number;
  /** This picks the wave, which a fight takes from the roster and a plan from its cast. */
  children: ComponentChildren;
}

export function CueFields({ cue, set, setting, earliest, children }: Props) {
  const { round, falls, met } = cue;
  const objectives = setting.objectives.map(({ id, name }): Option<string> => [id, name]);
  const kinds = ["round", "falls", ...(met || objectives.length ? (["met"] as const) : [])] as const;
  const triggers = {
    round: { round: round ?? setting.round + 1, falls: null, met: null },
    falls: { round: null, falls: falls ?? { ...NOBODY, crowd: "foes" }, met: null },
    met: { round: null, falls: null, met: met ?? setting.objectives[0]?.id },
  } satisfies Record<string, Cue>;
  return (
    <>
      <Choice
        bare
        label={say("cue.when")}
        options={kinds.map((each) => [each, say(`cue.when.${each}`)])}
        chosen={[met ? "met" : falls ? "falls" : "round"]}
        onPick={(each) => set(triggers[each])}
      />
      {met ? (
        <Select
          label={say("cue.met")}
          value={met}
          options={objectiveName(met, setting) ? objectives : [[met, "…"], ...objectives]}
          onChange={(id) => set({ met: id })}
        />
      ) : falls ? (
        <>
          <WhomField
            label={say("cue.falls")}
            crowds={["foes", "heroes", "bystanders", "everyone"]}
            whom={falls}
            setting={setting}
            onChange={(whom) => set({ falls: whom })}
          />
          <Check label={say("cue.last")} value={!!cue.last} onChange={(last) => set({ last })} />
        </>
      ) : (
        <Stepper
          label={say("cue.round")}
          min={earliest}
          value={round ?? earliest}
          onChange={(picked) => set({ round: picked })}
        />
      )}
      <TextField
        label={say("cue.reminder")}
        hint={say("cue.reminder.example")}
        optional
        maxLength={MAX_LINE_LENGTH}
        value={cue.reminder ?? ""}
        onChange={(reminder) => set({ reminder })}
      />
      {children}
      <OptionalHazard hazard={cue.attack} setting={setting} onChange={(attack) => set({ attack })} />
      {objectives.length > 0 &&
        (["completes", "unless"] as const).map((field) => (
          <Select
            key={field}
            label={say(`cue.${field}`)}
            value={objectiveName(cue[field], setting) ? (cue[field] ?? "") : ""}
            options={[["", say(`cue.${field}.none`)], ...objectives]}
            onChange={(id) => set({ [field]: id || null })}
          />
        ))}
    </>
  );
}
