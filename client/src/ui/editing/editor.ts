import { signal } from "@preact/signals";
import type { KeptDraft } from "../../browser/drafts";
import type { Command, Refusal } from "../../protocol";
import { at, changes, merge, only, put, same, type Path } from "./changes";

/** An edit is what the table held when the user last changed something, and what they made of it. */
export interface Edit<T> {
  base: T;
  mine: T;
  /** These fields clashed with an earlier `base`, and the user has not chosen yet. */
  disputed: Path[];
  /** This is what each disputed field held before either side changed it. */
  origins?: Record<string, unknown>;
  /** This save has had no answer. If the table turns out to hold it, it is not someone else's change. */
  sent?: { base: T; mine: T };
  time: number;
}

/** A subject is something on the table that people edit. */
export interface Subject<T> {
  /** This returns what the table holds, or nothing if the thing is gone. */
  read: () => T | undefined;
  /** `changed` holds only what was changed, and `base` what the table held there. */
  command: (changed: Partial<T>, base: Partial<T>, present: T) => Command;
  /** This makes what is half typed acceptable to the server, without disturbing the field. */
  tidy?: (typed: T) => T;
}

export interface Clash {
  path: Path;
  origin: unknown;
  mine: unknown;
  theirs: unknown;
}

/**
 * An editor lays a kept draft over what the table holds, so that others' changes show at once and never wipe the
 * user's. The server has the last word on a clash: this class only shows the ones that it can already see.
 */
export class Editor<T> {
  readonly saving = signal(false);
  /** This is why the last save failed, until the next change. */
  readonly refusal = signal<Refusal | null>(null);

  constructor(
    readonly subject: Subject<T>,
    readonly draft: KeptDraft<Edit<T>>,
    private readonly send: (command: Command, sent: { base: T; mine: T }) => Promise<Refusal | null>,
  ) {}

  get value(): T | undefined {
    return this.state()?.value;
  }

  get clashes(): Clash[] {
    return this.state()?.clashes ?? [];
  }

  /** These are the fields that a save would send. Those that clash wait for the user's choice. */
  get unsaved(): Path[] {
    const state = this.state();
    return state ? changes(state.present, state.sendable) : [];
  }

  change(edit: (value: T) => T): void {
    this.keep(edit, () => true);
  }

  /** `seen` is what was on screen, which is out of date by the time that a picker or an upload answers. */
  set(seen: T, changed: T): void {
    this.change((now) => merge(seen, changed, now).value);
  }

  /** This ends a clash with the value that the user has chosen. */
  settle(path: Path, value: unknown): void {
    this.keep(
      (whole) => put(whole, path, value),
      (other) => !same(other, path),
    );
  }

  /** A draft that does not say what it was based on is disputed wherever it differs from the table. */
  adopt(edit: (present: T) => T): void {
    const base = this.subject.read();
    if (base === undefined) return;
    const mine = edit(base);
    this.draft.value = { base, mine, disputed: changes(base, mine), time: Date.now() };
  }

  /** The promise resolves to true if the table now holds everything. */
  async save(): Promise<boolean> {
    const [state, paths] = [this.state(), this.unsaved];
    if (!state || this.saving.value) return false;
    if (paths.length) {
      const sent = { base: state.present, mine: state.sendable };
      this.change((value) => value);
      this.draft.value &&= { ...this.draft.value, sent };
      this.saving.value = true;
      const command = this.subject.command(only(sent.mine, paths), only(sent.base, paths), sent.base);
      const refusal = await this.send(command, sent);
      const edit = this.draft.value;
      if (edit) this.draft.value = { ...edit, base: refusal ? edit.base : withSent(edit), sent: undefined };
      // A clash that the view explains is shown as one, and does not hold back the other fields.
      const explained = refusal?.details.reason === "edit_clash" && !same(this.subject.read(), sent.base);
      this.refusal.value = explained ? null : refusal;
      this.saving.value = false;
    }
    const done = this.isSaved;
    // A text that the server has tidied stays as it was typed, until the user leaves it.
    if (done && same(this.value, this.subject.read())) this.draft.value = undefined;
    return done;
  }

  get isSaved(): boolean {
    return !this.saving.value && !this.unsaved.length && !this.clashes.length;
  }

  private keep(edit: (value: T) => T, stillDisputed: (path: Path) => boolean): void {
    const state = this.state();
    if (!state) return;
    const disputed = state.clashes.map(({ path }) => path).filter(stillDisputed);
    const origins = Object.fromEntries(
      state.clashes.filter(({ path }) => stillDisputed(path)).map(({ path, origin }) => [path.join(), origin]),
    );
    const sent = state.arrived ? undefined : this.draft.value?.sent;
    this.draft.value = { base: state.present, mine: edit(state.value), disputed, origins, sent, time: Date.now() };
    this.refusal.value = null;
  }

  private state() {
    const [present, edit] = [this.subject.read(), this.draft.value];
    if (present === undefined) return undefined;
    if (!edit) return { present, value: present, sendable: present, clashes: [], arrived: false };
    const arrived = !!edit.sent && !changes(merge(edit.sent.base, edit.sent.mine, present).value, present).length;
    const base = arrived ? withSent(edit) : edit.base;
    const merged = merge(base, edit.mine, present);
    const paths = [
      ...merged.clashes,
      ...edit.disputed.filter((path) => !merged.clashes.some((other) => same(other, path))),
    ];
    const clashes = paths
      .map((path): Clash => ({
        path,
        origin: edit.origins?.[path.join()] ?? at(base, path),
        mine: at(merged.value, path),
        theirs: at(present, path),
      }))
      .filter(({ mine, theirs }) => !same(mine, theirs));
    const agreed = clashes.reduce((whole, { path, theirs }) => put(whole, path, theirs), merged.value);
    return { present, value: merged.value, sendable: this.subject.tidy?.(agreed) ?? agreed, clashes, arrived };
  }
}

const withSent = <T>({ base, sent }: Edit<T>): T => (sent ? merge(sent.base, sent.mine, base).value : base);
