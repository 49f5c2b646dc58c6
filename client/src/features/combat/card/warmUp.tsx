import { render } from "preact";
import { shownSession, takesPart, view } from "../../../connection/current";
import type { ActionFrame, DefenceChoice, PromptView } from "../../../protocol";
import { ActionCard } from "./ActionCard";
import { Defences } from "./Defences";

const working = { tokens: 2, strength: 2 };

const choice = (label: DefenceChoice["label"], tokens: number): DefenceChoice => ({
  label,
  answer: { type: "defend", tokens },
  against: { own: { tokens, strength: tokens }, total: tokens },
  blocked: label === "block",
  damage: working.strength - tokens,
  vigour: 5,
  reserve: 3,
  next_reserve: 4,
});

const action: ActionFrame = {
  frame: "action",
  id: "",
  deed: "attack",
  actor: "sample",
  targets: [],
  strength: 2,
  working,
};
const prompt: PromptView = {
  id: "",
  kind: "defend",
  actor: "",
  about: {},
  blocks: true,
  choices: [choice("block", 2), choice("take", 0), choice(undefined, 1)],
};

/**
 * A page's first card takes twice as long as the next, because its code, its styles and its sizes of type are all new.
 * This lays out a made-up one and removes it in the same task, so that it is never painted, announced or pressed.
 */
export function warmUp(): void {
  if (!shownSession.peek()?.view.peek() || !takesPart() || view().prompts.length) return;
  const box = document.body.appendChild(document.createElement("div"));
  box.style.position = "fixed";
  try {
    render(
      <div class="stage stack">
        <ActionCard action={action} />
        <div class="card">
          <Defences prompt={prompt} />
        </div>
      </div>,
      box,
    );
    box.getBoundingClientRect();
  } finally {
    render(null, box);
    box.remove();
  }
}
