import { useEffect, useState } from "preact/hooks";
import type { Ahead, PlaceInDraft, Preview, PricedCommand, SheetCommand } from "../protocol";
import { session, view } from "./current";

interface Answer {
  previews: Preview[];
  ahead?: Ahead;
}

/**
 * This hook asks the server to price some commands, and asks again whenever the table changes. It keeps the previous
 * answer meanwhile so that the screen does not flicker, and `fresh` says whether the answer is for these commands.
 * With a `place`, they are priced as a step of a draft, and only the steps before it change that price.
 */
export function usePreviews(
  commands: (PricedCommand | SheetCommand)[],
  place?: PlaceInDraft,
): Answer & { fresh: boolean } {
  const [answer, setAnswer] = useState<Answer & { asked: string }>({ asked: "", previews: [] });
  const asked = JSON.stringify([commands, place?.before ?? []]);
  const table = view();
  useEffect(() => {
    let current = true;
    if (commands.length || place)
      void session()
        .preview(commands, place)
        .then((answered) => current && answered && setAnswer({ ...answered, asked }));
    return () => void (current = false);
  }, [asked, table]);
  const previews = answer.previews.length === commands.length ? answer.previews : [];
  return { previews, ahead: answer.ahead, fresh: answer.asked === asked };
}
