import { stored } from "../../browser/stored";
import type { Entry, GameEvent } from "../../protocol";

export const dismissed = stored("recap", "");

export const tells = (type: GameEvent["type"]) => (entry: Entry) => entry.events.some((event) => event.type === type);
