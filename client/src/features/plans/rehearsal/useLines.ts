import { useEffect, useRef, useState } from "preact/hooks";
import { reworded, session } from "../../../connection/current";
import { jsonLines, refusalOf, Refused, request, UNREACHABLE } from "../../../connection/http";
import { queued } from "../../../connection/queue";
import type { Refusal } from "../../../protocol";

export type Heard<Line> = Line | (Refusal & { type: "refused" });

/** This follows a route that streams lines. Stopping, starting anew or leaving hangs up, which cancels its work. */
export function useLines<Line extends { type: string }>(route: string, earlier: Heard<Line>[] = []) {
  const [lines, setLines] = useState(earlier);
  const [isRunning, setRunning] = useState(false);
  const current = useRef<AbortController>(null);
  useEffect(() => () => current.current?.abort(), []);

  function stop() {
    current.current?.abort();
    setRunning(false);
  }

  function start(body: object) {
    stop();
    const { signal } = (current.current = new AbortController());
    const add = (line: Heard<Line>) => {
      if (signal.aborted) return;
      setLines((before) => [...before, line]);
      if (line.type === "ended" || line.type === "refused") setRunning(false);
    };
    async function listen(headers: Record<string, string>) {
      const answer = await request(session().path(route), session().token, body, { signal, headers });
      for await (const line of jsonLines<Heard<Line>>(answer)) {
        add(line);
        if (line.type === "ended" || line.type === "refused") return;
      }
      throw new Refused(UNREACHABLE);
    }
    setLines([]);
    setRunning(true);
    queued(listen).catch((error) => add({ type: "refused", ...refusalOf(error) }));
  }

  return { lines: reworded(lines), isRunning, start, stop };
}
