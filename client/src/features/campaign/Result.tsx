import { Check, Equal, X } from "lucide-preact";
import { translator } from "../../i18n";
import { challengeCard } from "../../i18n/messages/challengeCard";
import type { ChallengeSettled } from "../../protocol";
import "./result.css";

const say = translator(challengeCard);

interface Props {
  outcome: ChallengeSettled["outcome"];
  score: number;
}

export function Result({ outcome, score }: Props) {
  const Icon = { success: Check, failure: X, tie: Equal }[outcome];
  return (
    <span class={`challenge-result is-${outcome}`} role="img" aria-label={say(outcome, { score })}>
      <Icon size={14} strokeWidth={3.5} aria-hidden />
      {score}
    </span>
  );
}

export const ResultOf = ({ name, ...result }: Props & { name: string }) => (
  <span class="challenge-results__one">
    {name} <Result {...result} />
  </span>
);
