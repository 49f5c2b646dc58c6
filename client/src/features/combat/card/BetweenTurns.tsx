import { Zap } from "lucide-preact";
import { useState } from "preact/hooks";
import { fight, isBusy, isGm, isMineToDecide, playerOf, send, view } from "../../../connection/current";
import { usePreviews } from "../../../connection/usePreviews";
import { t } from "../../../i18n";
import { refusalText } from "../../../i18n/refusals";
import type { PromptView, Quote, Sustain } from "../../../protocol";
import { Button, Check, Fold } from "../../../ui/controls";
import { nameOf } from "../../../ui/names";
import { Rule } from "../../../ui/rules";
import { Composer } from "../composer/Composer";
import { Ladder } from "../composer/Ladder";
import { needNotes } from "../composer/notes";
import { SuggestButton } from "../suggesting/SuggestButton";
import { effectTitle, strengthSum, whyHalved } from "../words";
import { answer, passOn } from "./answers";
import { Awaiting } from "./Awaiting";

/** This card covers the upkeep, and the last call for combatants who are still waiting. */
export function BetweenTurns() {
  const { prompts, offers } = view();
  const lastCall = fight().last_call;
  const own = prompts.filter(({ actor }) => isMineToDecide(actor));
  const guards = Object.keys(offers).filter((id) => isMineToDecide(id) && offers[id]?.verbs?.includes("guard"));
  const folds = guards.map((actor) => (
    <Fold key={actor} title={t("upkeep.guard", { name: nameOf(actor) })}>
      <Composer actor={actor} />
    </Fold>
  ));
  return (
    <>
      <section class="card" aria-label={t("card")}>
        <header class="card__head">
          <div>
            <h2>{t(lastCall ? "last_call" : "phase.upkeep")}</h2>
            <p>{t(lastCall ? "last_call.text" : "upkeep.text")}</p>
          </div>
          <Rule topic={lastCall ? "wait" : "upkeep"} />
        </header>
        <Awaiting />
        <div class="card__body stack">
          {own.map((prompt) => (
            <Question key={prompt.id} prompt={prompt} />
          ))}
          {own.length > 1 && (
            <Button disabled={isBusy()} onClick={() => answer(...own.map(passOn))}>
              {t("upkeep.pass_all")}
            </Button>
          )}
          {prompts
            .filter(({ actor }) => !isMineToDecide(actor))
            .map((prompt) => (
              <Fold
                key={prompt.id}
                title={t("card.answer_for", { name: nameOf(prompt.actor), away: !!playerOf(prompt.actor)?.away })}
              >
                <Question prompt={prompt} />
              </Fold>
            ))}
        </div>
      </section>
      {isGm() && folds.length > 1 ? <Fold title={t("verb.guard")}>{folds}</Fold> : folds}
    </>
  );
}

function Question({ prompt }: { prompt: PromptView }) {
  const { id, actor, kind, about } = prompt;
  const [options, setOptions] = useState<{ save_bonus?: boolean; near?: boolean; stay_unseen?: boolean }>({});
  const spares = !!prompt.burns_bonus && !!prompt.saving_bonus?.length;
  const { save_bonus: saving = spares, near = prompt.near, stay_unseen: unseen = false } = options;
  const set = (change: typeof options) => setOptions({ ...options, ...change });
  const command: Sustain = { ...options, save_bonus: saving, type: "sustain", prompt: id, actor, tokens: 0 };
  // The prompt is priced for its own defaults, and for a saved bonus. Anything else needs a preview.
  const isUsual = near === prompt.near && !unseen;
  const {
    previews: [preview],
    fresh,
  } = usePreviews(isUsual ? [] : [command]);
  const quotes = preview?.quotes ?? (saving ? prompt.saving_bonus : prompt.quotes) ?? [];
  const waits = isBusy() || !(isUsual || fresh);
  const sustain = ({ tokens }: Quote) => send({ ...command, tokens });
  const most = quotes.at(-1)?.working;
  const [only] = quotes;
  const effect = effectTitle({ effect: "", ...about });
  const subject =
    kind === "sustain"
      ? t("upkeep.effect", { effect, own: about.target === actor, target: nameOf(about.target) })
      : t(kind === "regenerate" ? "upkeep.regenerate" : "status.waiting");
  return (
    <div class="stack upkeep" role="group" aria-label={nameOf(actor)}>
      <b class="name">
        {nameOf(actor)} · {subject}
      </b>
      <div class="upkeep__options">
        {near !== undefined && <Check label={t("target.near")} value={near} onChange={(near) => set({ near })} />}
        {!!prompt.stay_unseen && (
          <Check
            label={t("unseen.stay", { count: prompt.stay_unseen })}
            value={unseen}
            onChange={(stays) => set({ stay_unseen: stays })}
          />
        )}
        {!!prompt.saving_bonus?.length && (
          <Check label={t("upkeep.save_bonus")} value={saving} onChange={(saves) => set({ save_bonus: saves })} />
        )}
      </div>
      {preview?.refusal && <p role="status">{refusalText(preview.refusal)}</p>}
      <p class="upkeep__notes">
        {most && (quotes.length > 1 || most.strength !== most.tokens) && (
          <small>
            {quotes.length > 1 && t("upkeep.most")} {strengthSum(most)}. {whyHalved(most)}{" "}
          </small>
        )}
        {kind === "keep_wait" && <small>{t("upkeep.wait")}</small>}
        {prompt.needed !== undefined && <small>{needNotes("heal", prompt)} </small>}
        {quotes.length > 1 && <small>{t(kind === "regenerate" ? "upkeep.regenerate.hint" : "upkeep.contest")}</small>}
      </p>
      {quotes.length > 1 && (
        <Ladder quotes={quotes} chosen={quotes.find(({ enough }) => enough)} disabled={waits} onPick={sustain} />
      )}
      <div class="row">
        {kind === "last_call" && (
          <Button
            look="primary"
            icon={Zap}
            shortcut="i"
            disabled={isBusy()}
            onClick={() => send({ type: "interrupt", actor, prompt: id })}
          >
            {t("last_call.play")}
          </Button>
        )}
        {only && quotes.length === 1 && (
          <Button look={only.wasteful ? undefined : "primary"} disabled={waits} onClick={() => sustain(only)}>
            {t(kind === "regenerate" ? "verb.heal" : "upkeep.keep")} · {t("tokens.or_free", { count: only.paid })}
          </Button>
        )}
        <Button disabled={isBusy()} onClick={() => answer(passOn(prompt))}>
          {t(kind === "last_call" ? "last_call.pass" : kind === "regenerate" ? "not_now" : "upkeep.drop")}
        </Button>
        <SuggestButton actor={actor} />
      </div>
    </div>
  );
}
