import { t, translator } from "../i18n";
import { ruleTexts } from "../i18n/messages/ruleTexts";
import { Dialog } from "./dialogs";

const say = translator(ruleTexts);

const TOPICS = [
  "round",
  "attack",
  "defence",
  "half",
  "bonus",
  "assist",
  "wait",
  "move",
  "engaged",
  "area",
  "upkeep",
  "support",
  "terrain",
  "control",
  "duplicates",
  "theft",
  "invisibility",
  "portals",
  "lift",
  "luck",
  "foresight",
  "team",
  "stress",
  "challenge",
  "experience",
] as const;
export type Topic = (typeof TOPICS)[number];

export function RulesDialog({ topic }: { topic?: Topic }) {
  if (topic)
    return (
      <Dialog title={t(`rule.${topic}.title`)}>
        <p>{say(`rule.${topic}`)}</p>
      </Dialog>
    );
  return (
    <Dialog title={t("menu.rules")} wide>
      {TOPICS.map((each) => (
        <section key={each}>
          <h3>{t(`rule.${each}.title`)}</h3>
          <p>{say(`rule.${each}`)}</p>
        </section>
      ))}
      <small>{t("credit")}</small>
    </Dialog>
  );
}
