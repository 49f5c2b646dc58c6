import { Check, Equal, X } from "lucide-preact";
import { translator } from "../../i18n";
import { challengeCard } from "../../i18n/messages/challengeCard";
import type { ChallengeSettled } from "../../protocol";
import "./result.css";

const say = translator(challengeCard);

export function Result({ outcome, score }: ChallengeSettled) {
  const Icon = { success: Check, failure: X, tie: Equal }[outcome];
  return (
    <span class={`challenge-result is-${outcome}`} role="img" aria-label={say(outcome, { score: score.total })}>
      <Icon size={14} strokeWidth={3.5} aria-hidden />
      {score.total}
    </span>
  );
}

export const ResultOf = (result: ChallengeSettled) => (
  <span class="challenge-results__one">
    {result.name} <Result {...result} />
  </span>
);
