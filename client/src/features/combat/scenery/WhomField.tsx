import type { Whom } from "../../../protocol";
import { Choice, toggled } from "../../../ui/controls";
import { NOBODY, type Setting } from "./setting";
import { say } from "./words";

type Crowd = NonNullable<Whom["crowd"]>;

interface Props {
  label: string;
  whom: Whom;
  onChange: (whom: Whom) => void;
  setting: Setting;
  /** The first is taken when the last name is unpicked, because there must be someone. */
  crowds: [Crowd, ...Crowd[]];
}

export function WhomField({ label, whom, onChange, setting, crowds }: Props) {
  const ids = setting.idsOf(whom);
  function toggle(id: string) {
    const picked = toggled(ids, id);
    onChange(picked.length ? setting.naming(picked) : { ...NOBODY, crowd: crowds[0] });
  }
  return (
    <div class="stack" role="group" aria-label={label}>
      <Choice
        label={label}
        options={crowds.map((crowd) => [crowd, say(`group.${crowd}`)])}
        chosen={[whom.crowd]}
        onPick={(crowd) => onChange({ ...NOBODY, crowd })}
      />
      {setting.named.length > 0 && (
        <Choice
          several
          label={say("whom.or")}
          options={setting.named.map(({ id, name }) => [id, name])}
          chosen={ids}
          hint={setting.caveat?.(whom)}
          onPick={toggle}
        />
      )}
    </div>
  );
}
