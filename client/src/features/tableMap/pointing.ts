/** A ping or a steered view that arrives while the map is not on screen waits for it. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { fight, isGm, session, view } from "../../connection/current";
import { t } from "../../i18n";
import type { Point, Pointed } from "../../protocol";
import { notify } from "../../ui/toasts";

const WAITS_MS = 60_000;
const SHOWN_MS = 2500;

const mapsShown = signal(0);
export const missedPing = signal<Pointed | undefined>(undefined);
export const steered = signal<{ at: Point; span: Point } | undefined>(undefined);

export const pointerName = ({ seat }: Pointed): string => view().seats[seat]?.name || t("gm");

/** The table calls this once, whatever it shows. */
export function usePointing(): void {
  const ping = session().pings.value.at(-1);
  useEffect(() => {
    if (!ping || ping.seat === view().you.seat || !(fight().map ?? view().exploration?.open)) return;
    if (ping.span && !isGm()) steered.value = { at: ping.at, span: ping.span };
    if (mapsShown.peek()) return;
    missedPing.value = ping;
    notify(t(view().seats[ping.seat]?.name ? "map.pointed" : "map.pointed.gm", { name: pointerName(ping) }));
    setTimeout(() => missedPing.peek() === ping && (missedPing.value = undefined), WAITS_MS);
  }, [ping]);
  const fighting = !!view().encounter;
  useEffect(() => () => void (steered.value = missedPing.value = undefined), [fighting]);
}

/** A small map keeps its own frame, so a spot outside it must still wait for the whole one. */
export function useShownMap(isWhole: boolean): void {
  useEffect(() => {
    if (!isWhole) return;
    mapsShown.value++;
    const seen = setTimeout(() => (missedPing.value = undefined), SHOWN_MS);
    return () => {
      mapsShown.value--;
      steered.value = missedPing.value = undefined;
      clearTimeout(seen);
    };
  }, []);
}
