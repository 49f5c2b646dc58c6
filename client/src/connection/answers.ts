import { signal } from "@preact/signals";
import type * as P from "../protocol";
import { MAX_PREVIEWS_A_FRAME } from "../protocol";
import { previewAmong } from "./prices";

export type Request = Omit<P.AskPreview, "type" | "id">;
export type Tried = Request["commands"][number];

/** A question is about one command, or else about what is ahead at a place in a draft, or else about a call. */
export interface Question extends Omit<Request, "commands"> {
  command?: Tried;
  /** This is not sent. It names something else that the server reads, and that makes the question another one. */
  madeFrom?: unknown;
}
export type Answer = Pick<P.Previewed, "ahead" | "acceptance"> & { preview?: P.Preview };

interface Asked {
  question: Question;
  coming: Promise<Answer | undefined>;
  done: (answer?: Answer) => void;
  answer?: Answer;
}

const MOST_REMEMBERED = 400;

/** No answer depends on these parts of the view. Any part that is not named here may change them all. */
const BESIDE_THE_POINT =
  /^\/(seats|handouts|handout_on_stage|shelf|story|memory|notebook|forecast|can_call|encounter\/(strokes|awaiting|may_step_in|grace_ends))(\/|$)/;

function isOutdatedBy(path: string, { command, draft, accepting }: Question): boolean {
  const [, part, key] = path.split("/");
  // A step's place says what the rest of its own draft is, and only the team's totals read the others'.
  if (part === "intentions") return !!accepting || (!!command && !!draft && key !== draft.actor);
  // What a cover spares depends on the others' answers, which show only in who is still awaited.
  if (command && "prompt" in command && command.prompt && part === "encounter") return true;
  return part === "calls" ? !!accepting : !BESIDE_THE_POINT.test(path);
}

/** These are the previews that hold for the table as it stands. Each is asked for once, unless it came unasked. */
export class Answers {
  private readonly prices = signal<P.Prices | undefined>(undefined);
  private readonly asked = new Map<string, Asked>();
  private unsent: Asked[] = [];

  constructor(private readonly request: (request: Request) => Promise<P.Previewed | null>) {}

  follow(frame: P.Snapshot | P.Update): void {
    const isAllNew = frame.type === "snapshot" || !!frame.prices;
    if (isAllNew) this.prices.value = frame.prices;
    for (const [key, { question }] of this.asked)
      if (isAllNew || frame.patch.some(({ path }) => isOutdatedBy(path, question))) this.asked.delete(key);
  }

  known(question: Question): Answer | undefined {
    const preview = question.command && !question.draft && previewAmong(this.prices.value, question.command);
    return preview ? { preview } : this.asked.get(JSON.stringify(question))?.answer;
  }

  /** Questions that are asked together share a frame. There is no answer after a refusal or a cut. */
  ask(question: Question): Promise<Answer | undefined> {
    const [key, known] = [JSON.stringify(question), this.known(question)];
    const earlier = known ? Promise.resolve(known) : this.asked.get(key)?.coming;
    if (earlier) return earlier;
    let done!: Asked["done"];
    const asked: Asked = { question, coming: new Promise((resolve) => (done = resolve)), done };
    this.asked.set(key, asked);
    const [oldest = ""] = this.asked.keys();
    if (this.asked.size > MOST_REMEMBERED) this.asked.delete(oldest);
    if (this.unsent.push(asked) === 1) setTimeout(() => this.sendUnsent());
    return asked.coming;
  }

  private sendUnsent(): void {
    const frameOf = ({ question: { command, ...rest } }: Asked) => JSON.stringify([!command, rest]);
    for (let first; (first = this.unsent[0]);) {
      const frame = frameOf(first);
      const together = this.unsent.filter((each) => frameOf(each) === frame).slice(0, MAX_PREVIEWS_A_FRAME);
      this.unsent = this.unsent.filter((each) => !together.includes(each));
      void this.send(first.question, together);
    }
  }

  private async send({ draft, accepting }: Question, together: Asked[]): Promise<void> {
    const commands = together.flatMap(({ question }) => question.command ?? []);
    const got = await this.request({ commands, draft, accepting });
    for (const [index, asked] of together.entries()) {
      const key = JSON.stringify(asked.question);
      if (got) asked.answer = { preview: got.previews[index], ahead: got.ahead, acceptance: got.acceptance };
      else if (this.asked.get(key) === asked) this.asked.delete(key);
      asked.done(asked.answer);
    }
  }
}
