import { isGm, send, tacticOf, view } from "../../connection/current";
import { t } from "../../i18n";
import type { CharacterView } from "../../protocol";
import { Check, Select, type Option } from "../../ui/controls";

type Style = NonNullable<CharacterView["tactic"]>;
export const STYLES: Style[] = ["cautious", "aggressive", "focused", "guardian", "searching"];

export const handOver = (characters: string[], style: Style | null): unknown =>
  send({ type: "set_tactic", characters, tactic: style });

interface StyleProps {
  label: string;
  /** These are the present styles of all those whom the choice covers. */
  styles: (Style | undefined)[];
  onPick: (style: Style | null) => unknown;
}

export function StyleSelect({ label, styles, onPick }: StyleProps) {
  const [style = "", ...others] = new Set(styles);
  const options = STYLES.map((each): Option<Style> => [each, t("computer.style", { style: t(`style.${each}`) })]);
  return (
    <Select<Style | "" | "mixed">
      label={label}
      value={others.length ? "mixed" : style}
      options={[...(others.length ? [["mixed", "…"] as Option<"mixed">] : []), ["", t("computer.none")], ...options]}
      onChange={(picked) => picked !== "mixed" && onPick(picked || null)}
    />
  );
}

export function TacticChoice({ label, character }: { label: string; character: string }) {
  const fighting = Object.entries(view().encounter?.combatants ?? {}).filter(([, its]) => its.character === character);
  const styles = fighting.length ? fighting.map(([id]) => tacticOf(id)) : [view().characters[character]?.tactic];
  return <StyleSelect label={label} styles={styles} onPick={(style) => handOver([character], style)} />;
}

/** The switch is its owner's. The GM only reads it, and only while the computer has the hero. */
export function StressSwitch({ character }: { character: string }) {
  const { kind, seat, tactic, name = "", computer_may_stress: allowed = false } = view().characters[character] ?? {};
  if (kind !== "hero") return null;
  if (seat ? seat !== view().you.seat : !isGm())
    return isGm() && tactic ? <small>{t("computer.stress.theirs", { allowed, name })}</small> : null;
  return (
    <Check
      label={t("computer.stress", { name })}
      hint={t("computer.stress.hint")}
      value={allowed}
      onChange={(on) => send({ type: "allow_stress", character, allowed: on })}
    />
  );
}
