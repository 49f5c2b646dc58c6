/** A scene's unanswered challenge would follow the heroes into the fight, and stand above their turns. */
import { send, view } from "../../connection/current";
import { listed, t } from "../../i18n";

export function doubtsAboutChallenges(): string[] {
  const names = Object.values(view().campaign.challenges).map(({ name }) => name ?? t("challenge"));
  return names.length ? [t("challenge.left_open", { names: listed(names), count: names.length })] : [];
}

export async function callOffChallenges(): Promise<boolean> {
  for (const challenge of Object.keys(view().campaign.challenges))
    if (!(await send({ type: "cancel_challenge", challenge }))) return false;
  return true;
}
