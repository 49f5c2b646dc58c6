import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { entries, isGm, isOwnAsGm, isReplay, playsCharacter, session, takesPart } from "../../connection/current";
import type { Entry } from "../../protocol";
import { classes } from "../../ui/controls";
import type { Moment } from "./moments";
import { Panel, Strip } from "./panels";
import { isNews, SHOWN_MS, withEntry, type Queued } from "./queue";
import { useSlot } from "./slot";
import { playSound } from "./sounds";
import { isStripInUse } from "./stripInUse";

interface LayerProps {
  /** This names what the table needs from this seat now. A new need ends the moments that came before it. */
  need: string | undefined;
  output: () => AudioNode | undefined;
}

/** A player is shown their own result in a challenge. The GM and whoever only watches are shown everyone's. */
function withOwnResults(entry: Entry): Entry {
  if (isGm() || !takesPart()) return entry;
  const events = entry.events.filter(
    (each) => each.type !== "challenge_settled" || playsCharacter(each.character ?? ""),
  );
  return { ...entry, events };
}

export function Layer({ need, output }: LayerProps) {
  const [queue, setQueue] = useState<Queued[]>([]);
  const [journal, replay] = [entries(), isReplay()];
  const last = useRef({ journal: replay ? journal : [], replay, need });

  useLayoutEffect(() => {
    const before = last.current;
    last.current = { journal, replay, need };
    if (replay !== before.replay) return setQueue([]);
    if (replay) {
      const stepped = journal.length === before.journal.length + 1 ? journal.slice(-1) : [];
      return setQueue(stepped.reduce(withEntry, []));
    }
    const news = journal.filter(
      (entry) =>
        isNews(entry, session().openedAt, session().now()) && !before.journal.some(({ id }) => id === entry.id),
    );
    const isNeeded = need !== undefined && need !== before.need;
    setQueue((waiting) => (document.hidden ? [] : news.map(withOwnResults).reduce(withEntry, isNeeded ? [] : waiting)));
  }, [journal, replay, need]);

  const [playing] = queue;
  useEffect(() => {
    if (!playing) return;
    const next = () => setQueue((waiting) => waiting.filter((each) => each !== playing));
    const speaker = isOwnAsGm(playing.entry) ? undefined : output();
    if (speaker) playSound(playing.moment, speaker);
    const timer = setTimeout(next, SHOWN_MS[playing.moment.kind]);
    const skip = () => setQueue([]);
    addEventListener("pointerdown", skip, { capture: true, passive: true });
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", skip, { capture: true });
    };
  }, [playing]);

  // Outside a replay the recap holds the ending's panel, where it stays and covers nothing.
  if (!playing || ("objectives" in playing.moment && !replay)) return null;
  return <Placed key={playing.moment} moment={playing.moment} aside={need !== undefined} />;
}

function Placed({ moment, aside }: { moment: Moment; aside: boolean }) {
  const slot = useSlot();
  useLayoutEffect(() => {
    isStripInUse.value = !!slot?.strip;
    return () => void (isStripInUse.value = false);
  }, [slot?.strip]);
  if (!slot) return null;
  return (
    <div class={classes("moments", aside && "moments--aside")} style={inPixels(slot.box)} aria-hidden>
      {slot.strip ? <Strip moment={moment} /> : <Panel moment={moment} />}
    </div>
  );
}

const inPixels = (box: Record<string, number>) =>
  Object.fromEntries(Object.entries(box).map(([side, length]) => [side, `${length}px`]));
