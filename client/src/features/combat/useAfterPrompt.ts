import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isMineToDecide, selected, view } from "../../connection/current";

const ownPrompt = () =>
  selected("own prompt", () => view().prompts.find(({ blocks, actor }) => blocks && isMineToDecide(actor))?.id);

/**
 * When this seat is asked something, the question is painted first. A costly part of the screen stays as it was for
 * that one frame, and is drawn in the next. `draw` must call no hook.
 */
export function useAfterPrompt(draw: () => VNode): VNode {
  const prompt = ownPrompt();
  const [painted, setPainted] = useState(prompt);
  useEffect(() => void (prompt && setPainted(prompt)), [prompt]);
  const drawn = useRef<VNode>(undefined);
  if (!drawn.current || !prompt || prompt === painted) drawn.current = draw();
  return drawn.current;
}
