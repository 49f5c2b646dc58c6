import { combatant, send } from "../../../connection/current";
import { signed, t } from "../../../i18n";
import { MAX_MODIFIER, type ActionFrame, type AmendAction, type NextAction } from "../../../protocol";
import { Check, Choice, type Option } from "../../../ui/controls";
import { nameOf } from "../../../ui/names";

type Success = "usual" | "full" | "half";

const MODIFIERS = Array.from({ length: 2 * MAX_MODIFIER + 1 }, (_, index) => index - MAX_MODIFIER);

const ModifierChoice = ({
  label,
  value,
  onPick,
}: {
  label: string;
  value: number;
  onPick: (modifier: number) => unknown;
}) => <Choice label={label} options={MODIFIERS.map((each) => [each, signed(each)])} chosen={[value]} onPick={onPick} />;

function SuccessChoice({ value, onPick }: { value?: Success | null; onPick: (success: Success) => unknown }) {
  const options = (["usual", "full", "half"] as const).map((each): Option<Success> => [each, t(`success.${each}`)]);
  return <Choice label={t("success")} options={options} chosen={[value ?? "usual"]} onPick={onPick} />;
}

/** The ruling applies to whatever the combatant does next, so its player sees the new prices on their own screen. */
export function NextActionRuling({ id }: { id: string }) {
  const ruled = combatant(id)?.next_action ?? { allow: false, modifier: 0, success: null };
  const set = (change: Partial<NextAction>) => send({ type: "rule_next", combatant: id, ...ruled, ...change });
  return (
    <>
      <ModifierChoice label={t("ruling.modifier")} value={ruled.modifier} onPick={(modifier) => set({ modifier })} />
      <SuccessChoice
        value={ruled.success}
        onPick={(success) => set({ success: success === "usual" ? null : success })}
      />
      <Check
        label={t("ruling.allow")}
        hint={t("ruling.allow.hint")}
        value={ruled.allow}
        onChange={(allow) => set({ allow })}
      />
    </>
  );
}

export function ActionRuling({ action }: { action: ActionFrame }) {
  const amend = (change: Partial<AmendAction>) => send({ ...change, type: "amend_action", action: action.id });
  return (
    <>
      <ModifierChoice
        label={t("ruling.modifier")}
        value={action.modifier ?? 0}
        onPick={(modifier) => amend({ modifier })}
      />
      <SuccessChoice value={action.success} onPick={(success) => amend({ success })} />
      {Object.entries(action.defences ?? {}).map(([target, { opposed, modifier }]) => (
        <div key={target} class="stack">
          <ModifierChoice
            label={t("ruling.defence", { name: nameOf(target) })}
            value={modifier}
            onPick={(picked) => amend({ target, defence_modifier: picked })}
          />
          <Check
            label={t("ruling.opposed", { name: nameOf(target) })}
            hint={t("ruling.opposed.hint")}
            value={opposed}
            onChange={(picked) => amend({ target, opposed: picked })}
          />
        </div>
      ))}
    </>
  );
}
