import { batch, computed, signal } from "@preact/signals";
import { newId } from "../browser/newId";
import type * as P from "../protocol";
import { PROTOCOL } from "../protocol";
import { Answers, type Request } from "./answers";
import { api, apiUrl, request } from "./http";
import { pictureOf, type Picture } from "./picture";
import { readyMadeNames } from "./readyMadeNames";
import { isGmRole } from "./roles";
import { ReconnectingSocket } from "./socket";
import { patched, withPrivateParts } from "./views";

const PING_SHOWN_MS = 2500;
const RESEND_MS = 1000;
const JOURNAL_PAGE = 100;

const asStored = <T>(value: T) => value;

/** The session reports through these callbacks, because it sits below the interface and cannot import it. */
export interface SessionListener {
  onSend: () => void;
  onRefusal: (refusal: P.Refusal) => void;
}

type Answer = { result: P.Result } | { refusal: P.Refusal };

interface Unanswered {
  command: P.Command;
  aside: boolean;
  done: (answer: Answer) => void;
}

/** A session is one seat's connection to a table. It holds the view, the journal and the unanswered commands. */
export class Session {
  private readonly received = signal<P.View | null>(null);
  private readonly storedEntries = signal<P.Entry[]>([]);
  /** An editor reads this view, so that it never saves a translation. */
  readonly storedView = computed(() => this.received.value && withPrivateParts(this.received.value));
  /** This puts the ready-made names of anything that the server has sent in the reader's language. */
  readonly reword = computed(() => readyMadeNames.value?.rewordingFor(this.storedView.value) ?? asStored);
  readonly view = computed(() => this.reword.value(this.storedView.value));
  readonly entries = computed(() => this.reword.value(this.storedEntries.value));
  readonly online = signal<string[]>([]);
  readonly olderEntries = signal(false);
  readonly pings = signal<P.Pointed[]>([]);
  readonly busy = signal(false);
  /** This is true while a command is being resent because the server could not save it. */
  readonly unsaved = signal(false);
  /** Once the journal has been loaded it stays so, since a later fetch only refreshes it. */
  readonly journal = signal<"loading" | "failed" | "loaded">("loading");
  readonly answers = new Answers((request) => this.preview(request));
  readonly socket: ReconnectingSocket;
  /** This is the time of the first snapshot, on the server's clock. */
  openedAt = Infinity;
  private clockOffset = 0;
  private journalLoads = 0;
  private followsJournal = false;
  private readonly unanswered = new Map<string, Unanswered>();
  private readonly pricing = new Map<string, (answer: P.Previewed | null) => void>();
  private readonly images = new Map<string, Promise<Picture>>();

  constructor(
    readonly table: string,
    readonly token: string,
    private readonly listener: SessionListener,
    readonly asPlayer = false,
  ) {
    const url = apiUrl(this.path("ws")).href.replace(/^http/, "ws");
    const hello = { type: "hello", token, protocol: PROTOCOL, as_player: asPlayer, prices: true } as const;
    this.socket = new ReconnectingSocket(url, hello, (message) => batch(() => this.receive(message)));
  }

  path(endpoint: string): string {
    return `tables/${encodeURIComponent(this.table)}/${endpoint}`;
  }

  /**
   * The promise resolves to null if the command is refused, and the listener is told why. The command gets an id, so
   * that the server applies it once however often it is resent. Repeating a command that still awaits its answer is an
   * impatient tap: it is not sent, and resolves to null.
   */
  async send(command: P.Command): Promise<P.Result | null> {
    const last = [...this.unanswered.values()].findLast(({ aside }) => !aside)?.command;
    if (last && JSON.stringify({ ...command, id: last.id }) === JSON.stringify(last)) return null;
    this.busy.value = true;
    this.listener.onSend();
    const answer = await this.deliver(command, false);
    if ("result" in answer) return answer.result;
    this.listener.onRefusal(this.reword.peek()(answer.refusal));
    return null;
  }

  /** An editor saves in this way, which disables no button and leaves a refusal to the caller. */
  async sendAside(command: P.Command): Promise<P.Refusal | null> {
    const answer = await this.deliver(command, true);
    return "refusal" in answer ? answer.refusal : null;
  }

  /** This returns the server's time in seconds, because the device's own clock may be wrong. */
  now(): number {
    return Date.now() / 1000 + this.clockOffset;
  }

  picture(id: string): Promise<Picture> {
    let picture = this.images.get(id);
    if (!picture) {
      picture = request(this.path(`images/${id}`), this.token).then(async (got) => pictureOf(await got.blob()));
      picture.catch(() => this.images.delete(id));
      this.images.set(id, picture);
    }
    return picture;
  }

  journalPage(before?: string, size = JOURNAL_PAGE, asPlayer = this.asPlayer): Promise<P.JournalPage> {
    const query = new URLSearchParams({ as_player: `${asPlayer}`, size: `${size}`, ...(before && { before }) });
    return api<P.JournalPage>(this.path(`journal?${query}`), this.token);
  }

  /** The journal is fetched now and after each snapshot. The page asks for it once its first screen is painted. */
  followJournal(): void {
    this.followsJournal = true;
    const untilLoaded = (state: "loading" | "failed") => {
      if (this.journal.peek() !== "loaded") this.journal.value = state;
    };
    untilLoaded("loading");
    this.loadJournal().catch(() => untilLoaded("failed"));
  }

  async loadJournal(before?: string): Promise<void> {
    const earlier = new Set(before ? [] : this.storedEntries.peek().map(({ id }) => id));
    const turn = before ? this.journalLoads : ++this.journalLoads;
    const page = await this.journalPage(before);
    // A slow answer from before an undo would bring back what the undo withdrew.
    if (turn !== this.journalLoads) return;
    const fetched = new Set(page.entries.map(({ id }) => id));
    const newer = this.storedEntries.peek().filter(({ id }) => !fetched.has(id) && !earlier.has(id));
    this.storedEntries.value = [...page.entries, ...newer];
    this.olderEntries.value = page.more;
    this.journal.value = "loaded";
  }

  close(): void {
    this.socket.close();
    for (const picture of this.images.values()) picture.then(({ url }) => URL.revokeObjectURL(url)).catch(() => {});
  }

  private receive(message: P.ServerMessage): void {
    switch (message.type) {
      case "snapshot":
        this.received.value = message.view;
        this.answers.follow(message);
        this.openedAt = Math.min(this.openedAt, message.now);
        this.clockOffset = message.now - Date.now() / 1000;
        for (const id of this.pricing.keys()) this.priced(id, null);
        for (const { command } of this.unanswered.values()) this.socket.send(command);
        if (this.followsJournal) this.followJournal();
        break;
      case "update":
        this.received.value = patched(this.received.peek(), message.patch);
        this.answers.follow(message);
        if (message.entry) this.note({ ...message.entry, events: message.events });
        break;
      case "accepted":
        this.answered(message.id ?? "", { result: message.result });
        break;
      case "refused":
        if (message.details.reason === "not_saved" && this.unanswered.has(message.id ?? ""))
          return this.resendSoon(message.id ?? "");
        if (![this.pricing, this.unanswered].some((asked) => asked.has(message.id ?? "")))
          this.listener.onRefusal(message);
        this.answered(message.id ?? "", { refusal: message });
        this.priced(message.id ?? "", null);
        break;
      case "previewed":
        this.priced(message.id, message);
        break;
      case "presence":
        this.online.value = message.online;
        break;
      case "pointed":
        this.pings.value = [...this.pings.peek(), message];
        setTimeout(() => (this.pings.value = this.pings.peek().filter((ping) => ping !== message)), PING_SHOWN_MS);
        break;
      case "pong":
    }
  }

  /**
   * An undo lists the entries that it takes back, and a rewind does not. Players lose sight of some of them, and the
   * server says which. So the journal is fetched again, unless the GM's can be marked here.
   */
  private note(entry: P.Entry): void {
    const known = this.storedEntries.peek();
    if (known.some(({ id }) => id === entry.id)) return;
    const named = entry.events.flatMap((event) => (event.type === "undone" ? event.entries : []));
    const isGm = isGmRole(this.received.peek()?.you.role);
    const marked = (each: P.Entry) => (!named.includes(each.id) ? [each] : isGm ? [{ ...each, undone: true }] : []);
    this.storedEntries.value = [...known.flatMap(marked), entry];
    const concerned = [entry, ...known.filter(({ id }) => named.includes(id))];
    const isRewind = concerned.some(({ events }) => events.some(({ type }) => type === "rewound"));
    const withdraws = named.length > 0 || entry.events.some(({ type }) => type === "handout_taken_back");
    if (isRewind || (!isGm && (withdraws || this.bringsAHero(entry)))) this.loadJournal().catch(() => {});
  }

  /** A hero can come with whispers that were kept for its next player. */
  private bringsAHero({ events }: P.Entry): boolean {
    const view = this.received.peek();
    const name = view?.seats[view.you.seat ?? ""]?.name;
    return events.some((event) => event.type === "hero_given" && event.player === name);
  }

  /** The promise resolves to null if the request is refused or the connection drops first. */
  private async preview(request: Request): Promise<P.Previewed | null> {
    if (this.socket.status.peek() !== "live") return null;
    const id = newId();
    this.socket.send({ type: "preview", id, ...request });
    return new Promise((done) => this.pricing.set(id, done));
  }

  private resendSoon(id: string): void {
    this.unsaved.value = true;
    setTimeout(() => {
      const command = this.unanswered.get(id)?.command;
      if (command) this.socket.send(command);
    }, RESEND_MS);
  }

  private deliver(unnamed: P.Command, aside: boolean): Promise<Answer> {
    const command = { ...unnamed, id: newId() };
    this.socket.send(command);
    return new Promise((done) => this.unanswered.set(command.id, { command, aside, done }));
  }

  private answered(id: string, answer: Answer): void {
    this.unanswered.get(id)?.done(answer);
    this.unanswered.delete(id);
    this.busy.value = [...this.unanswered.values()].some(({ aside }) => !aside);
    this.unsaved.value &&= this.unanswered.size > 0;
  }

  private priced(id: string, answer: P.Previewed | null): void {
    this.pricing.get(id)?.(answer);
    this.pricing.delete(id);
  }
}
