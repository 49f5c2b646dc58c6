import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { refusalText } from "../i18n/refusals";
import type { Refusal } from "../protocol";

const SHOWN_MS = 6000;
const toast = signal<{ text: string; bad: boolean } | null>(null);

export const notify = (text: string): void => void (toast.value = { text, bad: false });
export const complain = (refusal: Refusal): void => void (toast.value = { text: refusalText(refusal), bad: true });

/** A popover, so that it shows above an open dialog too. */
export function Toast() {
  const box = useRef<HTMLDivElement>(null);
  const shown = toast.value;
  useEffect(() => {
    if (!shown) return;
    box.current?.showPopover?.();
    const timer = setTimeout(() => (toast.value = null), SHOWN_MS);
    return () => {
      clearTimeout(timer);
      box.current?.hidePopover?.();
    };
  }, [shown]);
  return (
    <div ref={box} popover="manual" role="alert" class={`toast ${shown?.bad ? "toast--bad" : ""}`} hidden={!shown}>
      {shown?.text}
    </div>
  );
}
