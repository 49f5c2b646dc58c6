import { signal } from "@preact/signals";
import {
  CLOSE_BAD_TOKEN,
  CLOSE_REVOKED,
  type ClientMessage,
  type Command,
  type Hello,
  type ServerMessage,
} from "../protocol";

const QUIET_SECONDS = 4;
const TIMEOUT_MS = 4000;
const TIMEOUT_ON_WAKING_MS = 800;
const NO_SEAT: Record<number, "rejected" | "withdrawn" | undefined> = {
  [CLOSE_BAD_TOKEN]: "rejected",
  [CLOSE_REVOKED]: "withdrawn",
};
const WAKING = ["visibilitychange", "resume", "online", "offline", "pageshow"];

/** A tunnel may count every attempt, so they are close together only for a minute, which outlasts a restart. */
function pauseAfter(failures: number): number {
  if (failures < 40) return Math.min(2000, 250 * failures);
  return failures < 90 ? 15_000 : 60_000;
}

/** After about an hour, a tab that nobody looks at waits until somebody does. */
const MOST_FAILURES_UNSEEN = 160;

/** This WebSocket reconnects by itself. It also sends pings, because a dead connection does not always close. */
export class ReconnectingSocket {
  readonly status = signal<"connecting" | "live" | "offline" | "rejected" | "withdrawn">("connecting");
  private webSocket?: WebSocket;
  /** This counts the consecutive attempts to connect that brought no snapshot. */
  readonly failures = signal(0);
  private quietSeconds = 0;
  private silenceTimer?: number;
  private retryTimer?: number;
  private readonly heartbeat = window.setInterval(
    () => ++this.quietSeconds >= QUIET_SECONDS && this.probe(TIMEOUT_MS),
    1000,
  );

  constructor(
    private readonly url: string,
    private readonly hello: Hello,
    private readonly receive: (message: ServerMessage) => void,
  ) {
    for (const event of WAKING) addEventListener(event, this.wake, true);
    this.connect();
  }

  /** A message is dropped while the socket is down, because the session resends its commands after each snapshot. */
  send(message: ClientMessage | Command): void {
    if (this.status.peek() === "live") this.webSocket?.send(JSON.stringify(message));
  }

  close(): void {
    clearInterval(this.heartbeat);
    for (const event of WAKING) removeEventListener(event, this.wake, true);
    this.disconnect();
  }

  private connect(): void {
    this.disconnect();
    const socket = (this.webSocket = new WebSocket(this.url));
    this.reconnectIfSilent(TIMEOUT_MS + 1000 * Math.min(this.failures.peek(), 10));
    socket.onopen = () => socket.send(JSON.stringify(this.hello));
    socket.onclose = ({ code }) => {
      const ending = NO_SEAT[code];
      if (!ending) return this.reconnectSoon();
      this.close();
      this.status.value = ending;
    };
    socket.onmessage = ({ data }) => {
      clearTimeout(this.silenceTimer);
      this.silenceTimer = undefined;
      this.quietSeconds = 0;
      const message = JSON.parse(data as string) as ServerMessage;
      if (message.type === "snapshot") [this.status.value, this.failures.value] = ["live", 0];
      try {
        this.receive(message);
      } catch (error) {
        // A patch may have failed to apply, and reconnecting brings a fresh snapshot.
        this.reconnectSoon();
        throw error;
      }
    };
  }

  private disconnect(): void {
    clearTimeout(this.silenceTimer);
    clearTimeout(this.retryTimer);
    this.silenceTimer = undefined;
    if (!this.webSocket) return;
    this.webSocket.onopen = this.webSocket.onclose = this.webSocket.onmessage = null;
    this.webSocket.close();
    this.webSocket = undefined;
  }

  private reconnectSoon(): void {
    this.disconnect();
    this.status.value = "offline";
    const pause = pauseAfter(this.failures.value++);
    if (document.hidden && this.failures.peek() > MOST_FAILURES_UNSEEN) return;
    this.retryTimer = window.setTimeout(() => this.connect(), pause * (0.5 + Math.random() / 2));
  }

  /**
   * The timeout starts at a ping, not at the last message, because a background tab's timers may fire a minute apart.
   */
  private probe(timeoutMs: number): void {
    if (this.status.peek() !== "live" || this.silenceTimer !== undefined) return;
    this.send({ type: "ping" });
    this.reconnectIfSilent(timeoutMs);
  }

  private reconnectIfSilent(withinMs: number): void {
    this.silenceTimer = window.setTimeout(() => this.reconnectSoon(), withinMs);
  }

  readonly wake = (): void => {
    if (document.hidden) return;
    if (!this.webSocket) return this.connect();
    if (this.status.peek() !== "live") return;
    clearTimeout(this.silenceTimer);
    this.silenceTimer = undefined;
    this.probe(TIMEOUT_ON_WAKING_MS);
  };
}
