import type { ComponentType } from "preact";
import { combatant, fight, view } from "../../../connection/current";
import { listed, t, word } from "../../../i18n";
import type { Preview, PricedCommand, Quote } from "../../../protocol";
import { nameOf, unbrokenName } from "../../../ui/names";
import { Rule } from "../../../ui/rules";
import { isSideways, isWide } from "../../../ui/screen";
import { certainText, riskText, shelteredText } from "../forecasts";
import { whyHalved } from "../words";
import { isCompact } from "./draft";
import { type Editing } from "./Fields";
import { GoButton, type GoProps } from "./GoButton";
import { Ladder, withoutMuchWaste } from "./Ladder";
import { meansName, meansNote } from "./MeansTile";
import { areaWarning, coverWarning, moveNotes, needNotes, targetWarning } from "./notes";
import { closingIn, type Means } from "./pricing";
import { topicOf } from "./topics";

interface PriceProps extends Editing {
  means: Means;
  /** This weapon would have been used, if it reached. */
  tooShort?: Means;
  quote: Quote;
  ready: boolean;
  Go?: ComponentType<GoProps>;
  onCommit: (command: PricedCommand) => unknown;
}

/** Where nothing is needed no amount is preselected, but each can still be picked. */
export function Needless({ draft, set, preview }: Editing & { preview: Preview }) {
  return (
    <>
      <p class="composer__hint" role="status">
        {preview.needed === 0 ? needNotes(draft.verb, preview) : t("needs.futile")}
      </p>
      <Ladder quotes={preview.quotes} onPick={({ tokens }) => set({ tokens })} />
    </>
  );
}

export function Price({ draft, set, context, means, tooShort, quote, ready, Go = GoButton, onCommit }: PriceProps) {
  const { actor, offer, offTurn } = context;
  const { command, preview } = means;
  if (!command || !preview) return null;
  const scaled = "tokens" in command;
  const verb = closingIn(means) ?? draft.verb;
  const effect = "effect" in command && command.effect !== "damage" ? command.effect : undefined;
  const late =
    draft.verb === "attack" &&
    !offTurn?.isNextRound &&
    view().table.conditions.includes(effect ?? "") &&
    fight().acted.includes(draft.targets[0] ?? "");
  const { strength, halves } = quote.working;
  const patients = verb === "heal" ? preview.targets : [];
  const mends = Math.min(strength, preview.needed ?? strength);
  const payer = offer.payer ?? actor;
  // Off turn, the team's forecast says what each hero risks.
  const risk = offTurn ? [] : riskText(quote, preview);
  const revives = patients.some((id) => combatant(id)?.out);
  const healed = verb === "heal" && t(revives ? "composer.revives" : "composer.heals", { count: mends });
  const result = healed || (certainText(quote, preview) ?? shelteredText(quote));
  // A healing or a gift of nothing is accepted, but nobody means it.
  const amounts = preview.quotes.filter(
    (each) => each.working.strength || each.tokens === quote.tokens || !halves?.includes("sharing"),
  );
  const misaimed = draft.verb === "attack" && targetWarning(payer, draft.targets[0]);
  const warning =
    verb === "area_attack" ? areaWarning(actor, payer, preview.targets) : misaimed || coverWarning(preview);
  const rule = <Rule topic={topicOf(draft.verb, command, quote)} />;
  const notes = [
    draft.sent && t("approach.dropped"),
    preview.fails && t("composer.fails"),
    tooShort && `${meansName(tooShort, draft.verb)} · ${meansNote(tooShort)}`,
    whyHalved(quote.working),
    ...needNotes(draft.verb, misaimed ? {} : preview, quote),
    patients.length > 1 && t("composer.patients"),
    preview.burns_bonus && t("needs.burns"),
    ...moveNotes(preview),
    late && t("composer.late", { name: nameOf(draft.targets[0]) }),
    verb === "area_attack" && t("composer.caught", { names: listed(preview.targets.map(nameOf)) || t("nobody") }),
  ].filter(Boolean);
  const legend = quote.team?.is_spare ? t("composer.spare") : quote.team ? t("composer.team") : "";
  const needed = command.type === "work_on" ? fight().objectives[command.objective]?.needed : undefined;
  const head = (
    <div class="spread composer__head">
      <span class="tag">{t(scaled ? "strength" : "price")}</span>
      <small>{[...notes, legend].join(" ").trim()}</small>
      {!isCompact(context) && rule}
    </div>
  );
  const foresight = risk.length > 0 && (
    <>
      <small class="foresight">{risk}</small>
      <Rule topic="foresight" />
    </>
  );
  // A phone's turn stands on the foot of the screen, so a text that grew below the strengths would move them.
  const isRiskAbove = !isWide.value && !isSideways.value && !offTurn && !context.prompt;
  return (
    <>
      {isRiskAbove ? (
        <div class="composer__before">
          {head}
          {foresight}
        </div>
      ) : (
        head
      )}
      {scaled && (
        <Ladder
          quotes={verb === "counter" && !isWide.value ? withoutMuchWaste(amounts, quote) : amounts}
          chosen={quote}
          needed={needed}
          vigour={combatant(draft.targets[0])?.vigour}
          onPick={({ tokens }) => set({ tokens })}
        />
      )}
      <div class="composer__after">
        <div class="spread">
          <b>
            <i class="shield" aria-hidden /> {t("composer.keeps", { count: quote.reserve })}
          </b>
          <small>{t("composer.next", { count: quote.next_reserve })}</small>
        </div>
        {!isRiskAbove && foresight}
      </div>
      <Go
        title={[t(`verb.${verb}`), draft.verb === "attack" && unbrokenName(draft.targets[0])].filter(Boolean).join(" ")}
        verb={verb}
        outcome={[warning, effect && word("effect", effect), !warning && !offTurn && result]
          .filter(Boolean)
          .join(" · ")}
        warns={!!warning}
        quote={quote}
        isScaled={scaled}
        ready={ready}
        onPress={() => onCommit(scaled ? { ...command, tokens: quote.tokens } : command)}
      />
      {!isWide.value && !offTurn && <div class="composer__rule">{rule}</div>}
    </>
  );
}
