/** The lesson has no GM, so the page does a GM's few jobs with the token that it kept. */
import { savedSeat, session } from "../../connection/current";
import { api, deleteTable, senderFor } from "../../connection/http";
import { forgetTable } from "../../connection/seats";
import type { Command, PastEncounters } from "../../protocol";
import { HOME } from "../../ui/address";
import { readSights, shownTips } from "./progress";

const gmToken = () => savedSeat()?.lesson ?? "";

export const sendAsGm = (command: Command) => senderFor(session().table, gmToken())(command);

export async function startAgain(): Promise<void> {
  const [start] = (await api<PastEncounters>(session().path("encounters"), gmToken())).encounters;
  await sendAsGm({ type: "rewind", entry: start?.id ?? "" });
}

export async function leave(): Promise<void> {
  const [{ table }, shown, read] = [session(), shownTips(), readSights()];
  await deleteTable(table, gmToken());
  location.hash = HOME;
  shown.value = read.value = undefined;
  forgetTable(table);
}
