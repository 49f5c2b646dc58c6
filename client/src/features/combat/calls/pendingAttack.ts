import { fight } from "../../../connection/current";

export function pendingAttack() {
  const top = fight().stack.at(-1);
  return top?.frame === "action" && top.deed === "attack" ? top : undefined;
}
