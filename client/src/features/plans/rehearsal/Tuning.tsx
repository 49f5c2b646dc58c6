import { Check, Undo2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isBusy, send } from "../../../connection/current";
import { refusalText } from "../../../i18n/refusals";
import type { AskTuning, TuningEnded, TuningProgress, TuningProposal, Verdict } from "../../../protocol";
import { Button, Choice } from "../../../ui/controls";
import { quickPowerNames } from "../../characters/quickNpc";
import { useLines } from "./useLines";
import { changeText, say, verdictText } from "./words";

type Level = AskTuning["wanted"];
const LEVELS: Level[] = ["easy", "fair", "hard", "deadly"];

interface Props {
  rehearsed: Pick<AskTuning, "plan" | "party" | "digest" | "danger">;
  level: Verdict["level"];
  isStale: boolean;
}

/** Proposals are measured on the plan as it was rehearsed. Once it changes, only the way back from one is left. */
export function Tuning({ rehearsed, level: present, isStale }: Props) {
  const { lines, isRunning, start, stop } = useLines<TuningProgress | TuningProposal | TuningEnded>("rehearsal/tuning");
  const [wanted, setWanted] = useState<Level>();
  const [applied, setApplied] = useState<TuningProposal>();
  const proposals = lines.filter((line) => line.type === "proposal");
  const trying = lines.findLast((line) => line.type === "trying");
  const last = lines.at(-1);
  const isStopped = wanted && !isRunning && last?.type !== "ended" && last?.type !== "refused";
  const isFar = present !== "unclear" && !!wanted && Math.abs(LEVELS.indexOf(wanted) - LEVELS.indexOf(present)) > 1;
  const section = useRef<HTMLElement>(null);
  useEffect(() => (isStale ? stop() : setApplied(undefined)), [isStale]);
  useEffect(() => void (wanted && section.current?.scrollIntoView({ block: "nearest" })), [wanted, !proposals.length]);

  function tune(level: Level) {
    setWanted(level);
    start({ ...rehearsed, wanted: level, power_names: quickPowerNames() });
  }
  const apply = async (proposal: TuningProposal) => (await send(proposal.apply)) && setApplied(proposal);

  if (isStale)
    return applied ? (
      <Proposal
        proposal={applied}
        isApplied
        onTap={async () => (await send(applied.revert)) && setApplied(undefined)}
      />
    ) : null;
  return (
    <section ref={section} class="stack">
      <Choice
        label={say("tune")}
        options={LEVELS.map((level) => [level, say(`level.${level}`)])}
        chosen={[wanted]}
        onPick={tune}
        hint={wanted ? undefined : say("tune.hint")}
      />
      <div class="stack" aria-live="polite">
        {proposals.map((proposal, index) => (
          <Proposal key={index} proposal={proposal} onTap={() => apply(proposal)} />
        ))}
        {last?.type === "ended" && last.result !== "proposed" && (
          <p>{say(`tune.${last.result}`, { tried: last.tried, far: isFar })}</p>
        )}
        {isStopped && <p>{say("tune.stopped")}</p>}
        {last?.type === "refused" && <p class="warning">{refusalText(last)}</p>}
      </div>
      {isRunning && (
        <div class="rehearsal__progress">
          <small>{trying ? say("tune.trying", { change: changeText(trying.change) }) : say("tune.starting")}</small>
          <progress aria-label={say("tune.starting")} value={trying?.percent ?? 0} max={100} />
          <Button onClick={stop}>{say("tune.stop")}</Button>
        </div>
      )}
    </section>
  );
}

function Proposal({
  proposal,
  isApplied,
  onTap,
}: {
  proposal: TuningProposal;
  isApplied?: true;
  onTap: () => unknown;
}) {
  const [change, { verdict }] = [changeText(proposal.change), proposal];
  return (
    <div class="panel rehearsal__proposal" role="group" aria-label={change}>
      <p>
        <b>{isApplied ? `${say("tune.applied")} · ${change}` : change}</b>
        <small>
          {say(`level.${verdict.level}`)} · {verdictText(verdict)}
        </small>
      </p>
      <Button
        look={isApplied ? undefined : "primary"}
        icon={isApplied ? Undo2 : Check}
        disabled={isBusy()}
        onClick={onTap}
      >
        {say(isApplied ? "tune.revert" : "tune.apply")}
      </Button>
    </div>
  );
}
