import { useEffect, useState } from "preact/hooks";
import type { Acceptance, Ahead, AskPreview, PlaceInDraft, Preview, Previewed } from "../protocol";
import { session, view } from "./current";

type Question = Omit<AskPreview, "type" | "id">;

/** One action brings several updates in a row, and what is for a turn to come can wait for the last of them. */
const LULL_MS = 250;

/**
 * This hook asks at once when its `gist` changes, and again whenever something that it `follows` does. It keeps the
 * previous answer meanwhile so that the screen does not flicker, and `fresh` says whether that is for this gist.
 */
function useAnswer(question: Question | undefined, gist: unknown, follows: unknown[], canWait: boolean) {
  const [last, setLast] = useState<{ asked: string; answer: Previewed }>();
  const asked = JSON.stringify(gist);
  const fresh = last?.asked === asked;
  useEffect(() => {
    if (!question) return;
    let current = true;
    const ask = () =>
      void session()
        .preview(question)
        .then((answer) => current && answer && setLast({ asked, answer }));
    const timer = canWait && fresh ? setTimeout(ask, LULL_MS) : void ask();
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [asked, ...follows]);
  return { answer: last?.answer, fresh };
}

/** With a place in a `draft`, the commands are priced as a step of it, and only the steps before change that price. */
export function usePreviews(
  commands: Question["commands"],
  draft?: PlaceInDraft,
  canWait = false,
): { previews: Preview[]; fresh: boolean } {
  const question = commands.length ? { commands, draft } : undefined;
  const { answer, fresh } = useAnswer(question, [commands, draft?.before ?? []], [view()], canWait);
  return { previews: answer?.previews.length === commands.length ? answer.previews : [], fresh };
}

/** What a turn offers at a place in its draft does not depend on anyone else's draft. */
export function useAhead(draft: PlaceInDraft): { ahead?: Ahead; fresh: boolean } {
  const { encounter, characters, private: own, table } = view();
  const { answer, fresh } = useAnswer({ commands: [], draft }, draft.before, [encounter, characters, own, table], true);
  return { ahead: answer?.ahead, fresh };
}

/** This asks how a combatant would accept a call. An answer made from an earlier draft of its own is not given. */
export function useAcceptance(call: string, actor: string): Acceptance | undefined {
  const accepting = { call, actor };
  const gist = [accepting, view().intentions[actor]?.commands];
  const { answer, fresh } = useAnswer({ commands: [], accepting }, gist, [view()], true);
  return fresh ? answer?.acceptance : undefined;
}
