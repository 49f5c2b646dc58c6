import { translator } from "../../i18n";
import { operator } from "../../i18n/messages/operator";
import type { SharingStatus } from "../../protocol";

export const say = translator(operator);

export function problemText({ problem, kind }: SharingStatus): string {
  return problem ? say(`share.problem.${problem}`, { kind: kind ?? "" }) : "";
}
