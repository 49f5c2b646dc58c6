import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { combatant, fight, isBusy, send } from "../../../connection/current";
import { t } from "../../../i18n";
import type { ComingAttack, PromptView, Volley, VolleyChoice } from "../../../protocol";
import { Choice, classes, Fold } from "../../../ui/controls";
import { nameOf } from "../../../ui/names";
import { Chips } from "../../../ui/quantities";
import { span } from "../words";
import { DefenceHeading, LeftAfter, SharedWound } from "./Defences";

/** Whoever answers one attack of a volley by itself is shown the next one in the same way. */
const takenSingly = signal("");

/** A group's attacks can be answered in one tap. The `children` are the answers to the pending attack alone. */
export function VolleyAnswers({
  prompt,
  volley,
  children,
}: {
  prompt: PromptView;
  volley: Volley;
  children: ComponentChildren;
}) {
  const key = [fight().round, prompt.actor, combatant(prompt.about.attacker)?.character].join();
  const isSingly = takenSingly.value === key;
  const { choices } = volley;
  const shownFirst = [...new Set([choices[0], choices[Math.floor(choices.length / 2)], choices.at(-1)])].filter(
    (each) => !!each,
  );
  const others = choices.filter((each) => !shownFirst.includes(each));
  const row = (choice: VolleyChoice) => (
    <VolleyRow key={choice.tokens} prompt={prompt} choice={choice} rank={shownFirst.indexOf(choice)} />
  );
  return (
    <>
      <Choice
        bare
        label={t("volley.how")}
        options={[
          ["all", t("volley.all", { count: volley.strengths.length, strength: span(volley.strengths) })],
          ["one", t("volley.one")],
        ]}
        chosen={[isSingly ? "one" : "all"]}
        onPick={(picked) => (takenSingly.value = picked === "one" ? key : "")}
      />
      {isSingly ? (
        children
      ) : (
        <div class="stack" role="group" aria-label={t("choice.for", { name: nameOf(prompt.actor) })}>
          <DefenceHeading actor={prompt.actor} />
          {shownFirst.map(row)}
          {others.length > 0 && <Fold title={t("choice.others")}>{others.map(row)}</Fold>}
        </div>
      )}
    </>
  );
}

function VolleyRow({
  prompt: { id, actor },
  choice,
  rank,
}: {
  prompt: PromptView;
  choice: VolleyChoice;
  rank: number;
}) {
  const { tokens, blows } = choice;
  const isHurt = blows.some(({ damage }) => damage > 0);
  const title = !isHurt ? "volley.block" : !tokens ? "volley.take" : rank ? "choice.partial" : "volley.best";
  return (
    <button
      type="button"
      class="defence"
      aria-keyshortcuts={rank < 0 ? undefined : `${rank + 1}`}
      disabled={isBusy()}
      onClick={() => send({ type: "defend_all", actor, prompt: id, tokens })}
    >
      <span>
        <b class="name">{t(title)}</b>
        <b class="defence__price">
          <Chips count={tokens} /> {t("tokens.or_free", { count: tokens })}
        </b>
        <small class={classes(isHurt && "is-vigour")}>
          {t("volley.damage", { sum: blows.map(({ damage }) => damage).join(" + "), falls: !choice.vigour })}
        </small>
        <SharedWound actor={actor} left={choice} />
      </span>
      <LeftAfter actor={actor} left={choice} isHurt={isHurt} />
    </button>
  );
}

/** Those who are not asked about the whole volley still see what is to come, by target. */
export function Coming({ attacks }: { attacks: ComingAttack[] }) {
  const at = (id: string) => attacks.filter(({ target }) => target === id).map(({ strength }) => strength);
  const targets = [...new Set(attacks.map(({ target }) => target))];
  const told = targets.map((id) => t("volley.on", { name: nameOf(id), count: at(id).length, strength: span(at(id)) }));
  return <small>{t("volley.coming", { attacks: told.join(" · ") })}</small>;
}
