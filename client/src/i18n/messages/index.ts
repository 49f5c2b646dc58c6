import type { Reason } from "../../protocol";
import { campaign } from "./campaign";
import { common } from "./common";
import { fight } from "./fight";
import { gm } from "./gm";
import { journal } from "./journal";
import { lobby } from "./lobby";
import { powers } from "./powers";
import { refusals } from "./refusals";
import { rules } from "./rules";
import { sheet } from "./sheet";
import { table } from "./table";

type Wording = readonly [english: string, french: string];

/** ICU messages. The type makes sure that each has both languages, and that every refusal is worded. */
export const messages = {
  ...campaign,
  ...common,
  ...fight,
  ...gm,
  ...journal,
  ...lobby,
  ...powers,
  ...refusals,
  ...rules,
  ...sheet,
  ...table,
} satisfies Record<string, Wording> & Record<`refusal.${Reason}`, Wording>;
