import type { ComponentChildren } from "preact";
import { MAX_LINE_LENGTH, type Cue } from "../../../protocol";
import { Check, Choice, Stepper, TextField } from "../../../ui/controls";
import { OptionalHazard } from "./HazardFields";
import { NOBODY, type Setting } from "./setting";
import { WhomField } from "./WhomField";
import { say } from "./words";

interface Props {
  cue: Cue;
  set: (change: Cue) => void;
  setting: Setting;
  earliest: number;
  /** This picks the wave, which a fight takes from the roster and a plan from its cast. */
  children: ComponentChildren;
}

export function CueFields({ cue, set, setting, earliest, children }: Props) {
  const { round, falls } = cue;
  const triggers = {
    round: { round: round ?? setting.round + 1, falls: null },
    falls: { round: null, falls: falls ?? { ...NOBODY, crowd: "foes" } },
  } satisfies Record<string, Cue>;
  return (
    <>
      <Choice
        bare
        label={say("cue.when")}
        options={(["round", "falls"] as const).map((each) => [each, say(`cue.when.${each}`)])}
        chosen={[falls ? "falls" : "round"]}
        onPick={(each) => set(triggers[each])}
      />
      {falls ? (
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
    </>
  );
}
