import { liveView, session } from "../../connection/current";
import { useTexts } from "../../connection/texts";
import { eventsOf } from "../journal/chapters";
import { wholeJournal } from "../journal/history";
import { draft } from "./draft";

/** The view holds only the text that is being shown, and no revision for a game session that has no words yet. */
export function useSessionTexts(numbers: number[]) {
  const { sessions } = liveView().memory;
  return useTexts("sessions", Object.fromEntries(numbers.map((each) => [each, sessions[each]?.revision ?? 0])));
}

export async function drafted(number: number): Promise<string> {
  const [own, table] = [session(), liveView()];
  const entries = await wholeJournal(own, true, (some) =>
    eventsOf(some, "session_closed").some((closed) => closed.number < number),
  );
  return draft(entries, number, table);
}
