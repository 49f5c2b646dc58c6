import { view } from "../../../connection/current";

export function pendingAttack() {
  const top = view().encounter?.stack.at(-1);
  return top?.frame === "action" && top.deed === "attack" ? top : undefined;
}
