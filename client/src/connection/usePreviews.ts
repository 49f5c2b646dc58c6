import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Preview } from "../protocol";
import type { Answer, Question, Tried } from "./answers";
import { isBusy, liveView, reworded, session } from "./current";

/** One action brings several updates in a row, and what holds up no button can wait for the last of them. */
const LULL_MS = 250;

const isTabHidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => (isTabHidden.value = document.hidden));

export interface Pace {
  /** Nothing is asked meanwhile. */
  isOutOfSight?: boolean;
  /** Even a new question waits for a lull. */
  canWait?: boolean;
  /** With this, an outdated answer is asked for again only once the text that it returns has changed, after a lull. */
  basisOf?: (questions: Question[], answers: Answer[]) => string;
}

/** An answer is `fresh` if it is to this very question. It may still be outdated, and is then being asked for again. */
export type Reply = Answer & { fresh: boolean };

interface Held {
  gist: string;
  answer: Answer;
  basis?: string;
}

/** The steps that follow change only the team's totals, so an answer stays fresh without them. */
const gistOf = ({ draft, ...rest }: Question) => JSON.stringify([rest, draft?.actor, draft?.before]);

/**
 * This hook asks what the session does not know yet. Each place in the list keeps its last answer meanwhile, so that
 * the screen does not flicker. A place with no question has a fresh, empty reply.
 */
export function useReplies(
  questions: (Question | undefined)[],
  { isOutOfSight, canWait, basisOf }: Pace = {},
): Reply[] {
  const { answers } = session();
  const held = useRef<(Held | undefined)[]>([]);
  const [, redraw] = useState({});
  const gists = questions.map((question) => question && gistOf(question));
  const known = questions.map((question) => question && answers.known(question));
  const kept = gists.map((gist, index) => {
    const inItsPlace = held.current.length === gists.length ? held.current[index] : undefined;
    return gist ? (held.current.find((each) => each?.gist === gist) ?? inItsPlace) : undefined;
  });
  const basis = basisOf?.(
    questions.flatMap((question) => question ?? []),
    kept.flatMap((each, index) => known[index] ?? each?.answer ?? []),
  );
  const shown = (held.current = gists.map((gist, index) =>
    gist && known[index] ? { gist, answer: known[index], basis } : kept[index],
  ));
  const replies = shown.map((each, index) => ({ ...reworded(each?.answer), fresh: each?.gist === gists[index] }));

  const isOutdated = (index: number) => !known[index] && (!basisOf || shown[index]?.basis !== basis);
  // A command that awaits its answer is about to change the table again.
  const isWanted = (index: number) => !replies[index]?.fresh || (isOutdated(index) && !isBusy());
  const wanted = isOutOfSight || isTabHidden.value ? [] : questions.filter((each, index) => each && isWanted(index));
  const waits = canWait ?? (!!basisOf && replies.every(({ fresh }) => fresh));
  const [latest, view] = [useRef(gists), liveView()];
  latest.current = gists;
  useLayoutEffect(() => {
    async function ask(question?: Question) {
      const answer = question && (await answers.ask(question));
      const gist = answer && gistOf(question);
      if (!gist || !latest.current.includes(gist)) return;
      held.current = held.current.map((each, at) => (latest.current[at] === gist ? { gist, answer, basis } : each));
      redraw({});
    }
    const askAll = () => wanted.forEach((question) => void ask(question));
    const timer = waits && wanted.length ? setTimeout(askAll, LULL_MS) : void askAll();
    return () => clearTimeout(timer);
  }, [JSON.stringify(wanted), wanted.length && view]);
  return replies;
}

/** There is a preview for each command, or else there are none. */
export function usePreviews(commands: Tried[]): { previews: Preview[]; fresh: boolean } {
  const replies = useReplies(commands.map((command) => ({ command })));
  const previews = replies.flatMap(({ preview }) => preview ?? []);
  return {
    previews: previews.length === commands.length ? previews : [],
    fresh: replies.length > 0 && replies.every(({ fresh }) => fresh),
  };
}
