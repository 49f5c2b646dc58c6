import { Check, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { isBusy, isGm, playsCharacter, send, session, view } from "../../connection/current";
import { seatPlaying } from "../../connection/roles";
import { listed, t, translator } from "../../i18n";
import { challengeCard } from "../../i18n/messages/challengeCard";
import type { ChallengeView, Contender, ProposalView } from "../../protocol";
import { Button, Fold } from "../../ui/controls";
import { Emblem } from "../../ui/Emblem";
import { Approach, approachDraft, type ApproachProps } from "./Approach";
import { ResultOf } from "./Result";
import { meansName } from "./words";
import "./answers.css";

const say = translator(challengeCard);

function isAway(character: string): boolean {
  const player = seatPlaying(view().characters[character]);
  return !!player && !session().online.value.includes(player);
}

/** This tells whom the challenge waits for, and how it went for those who have answered. */
export function Standing({ challenge }: { challenge: ChallengeView }) {
  const { contenders } = challenge;
  const proposing = contenders.filter(({ proposal }) => proposal).map(({ name }) => name);
  const awaited = contenders.filter(({ answered, proposal }) => !answered && !proposal).map(({ name }) => name);
  if (proposing.length) awaited.push(say("gm_decides", { gm: isGm(), names: listed(proposing) }));
  return (
    <div class="awaiting challenge-results">
      <p>
        <span class="label">{t("awaiting")}</span> {listed(awaited)}
      </p>
      {contenders
        .filter(({ answered }) => answered)
        .map(({ name, result }) =>
          result ? (
            <ResultOf key={name} name={name} {...result} />
          ) : (
            <small key={name}>{say("answered", { name })}</small>
          ),
        )}
    </div>
  );
}

/** This is the body of a challenge's card: the proposals that the GM has to answer, and each answer still to give. */
export function Answers({ id, challenge }: { id: string; challenge: ChallengeView }) {
  const { contenders, opposed, skills = [] } = challenge;
  const open = contenders.filter(({ answered }) => !answered);
  const mine = open.filter(({ character }) => character && playsCharacter(character));
  const playable = isGm() ? open : mine;
  const first = mine.find(({ proposal }) => !proposal) ?? mine[0];
  const [picked, setPicked] = useState<string | null>(null);
  const shown = playable.find(({ character }) => character === picked) ?? first;
  const proposing = open.filter(({ proposal }) => proposal);
  // A proposal that has been sent is no longer a draft, or it would be picked again after the GM has declined it.
  useEffect(() => {
    for (const { character } of isGm() ? [] : proposing) approachDraft(id, character ?? "").value = undefined;
  }, [proposing.map(({ proposal }) => proposal?.id).join()]);
  return (
    <div class="card__body answers stack">
      {isGm() &&
        proposing.map((each) => each.proposal && <Proposal key={each.proposal.id} by={each} {...each.proposal} />)}
      {playable.length > (first ? 1 : 0) && (
        <div class="answers__for">
          <span class="label" aria-hidden>
            {say("answer_for")}
          </span>
          {playable.map(({ character, name }) => {
            const label = t("card.answer_for", { name, away: isAway(character ?? "") });
            const isShown = character === shown?.character;
            return (
              <button
                key={character}
                type="button"
                aria-label={label}
                title={label}
                aria-pressed={isShown}
                onClick={() => setPicked(isShown ? null : character)}
              >
                <Emblem of={view().characters[character ?? ""]} />
                <span>{name}</span>
              </button>
            );
          })}
        </div>
      )}
      {shown?.character && (
        <Answer key={shown.character} {...shown} character={shown.character} challenge={id} named={skills} />
      )}
      {!isGm() && challenge.voluntary && mine.length > 0 && (
        <Button disabled={isBusy()} onClick={() => send({ type: "cancel_challenge", challenge: id })}>
          {say("withdraw")}
        </Button>
      )}
      {isGm() && (
        <Button onClick={() => send({ type: "cancel_challenge", challenge: id })}>
          {t(opposed || open.length === contenders.length ? "challenge.cancel" : "challenge.close")}
        </Button>
      )}
    </div>
  );
}

function Answer({ proposal, declined, ...approach }: Pick<Contender, "proposal" | "declined"> & ApproachProps) {
  const form = <Approach {...approach} />;
  if (isGm()) return form;
  if (proposal)
    return (
      <>
        <p class="empty" role="status">
          {proposal.means && <b class="name">{meansName(proposal.means)}</b>} {say("waiting")}
        </p>
        <Fold key={proposal.id} title={say("change")}>
          {form}
        </Fold>
      </>
    );
  return (
    <>
      {declined && (
        <p class="warning answers__declined" role="alert">
          {say("declined")}
        </p>
      )}
      {form}
    </>
  );
}

function Proposal({ by: { character, name }, id, means, score }: ProposalView & { by: Contender }) {
  const answer = (accept: boolean) => send({ type: "answer_proposal", proposal: id, accept });
  return (
    <div class="proposal" role="group" aria-label={say("proposes", { name })}>
      <Emblem of={view().characters[character ?? ""]} />
      <p>
        <small>
          {say("proposes", { name })}
          {score !== undefined && ` · ${say("score", { score })}`}
        </small>
        <b class="name">{means && meansName(means)}</b>
      </p>
      <div class="row row--tight">
        <Button look="primary" icon={Check} disabled={isBusy()} onClick={() => answer(true)}>
          {say("accept")}
        </Button>
        <Button icon={X} disabled={isBusy()} onClick={() => answer(false)}>
          {say("decline")}
        </Button>
      </div>
    </div>
  );
}
