import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Line } from "./line";

class FakeSocket {
  static made: FakeSocket[] = [];
  sent: string[] = [];
  onmessage?: ((event: { data: string }) => void) | null;
  onclose?: ((event: { code: number }) => void) | null;
  constructor() {
    FakeSocket.made.push(this);
  }
  send(text: string) {
    this.sent.push(text);
  }
  close() {}
  say(type: string) {
    this.onmessage?.({ data: JSON.stringify({ type }) });
  }
}

let line: Line;
const latest = () => FakeSocket.made.at(-1) as FakeSocket;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  FakeSocket.made = [];
  line = new Line("ws://table.test", { type: "hello", token: "t" }, () => {});
  latest().say("snapshot");
});
afterEach(() => line.close());

test("a line that answers its pings stays live", () => {
  for (let second = 0; second < 60; second++) {
    vi.advanceTimersByTime(1000);
    if (latest().sent.pop()) latest().say("pong");
  }
  expect([line.status.value, FakeSocket.made.length]).toEqual(["live", 1]);
});

test("a line that goes silent shows as offline within 10 s", () => {
  vi.advanceTimersByTime(10_000);
  expect(line.status.value).toBe("offline");
});

test("a page that wakes to a dead socket dials again within 1 s", () => {
  document.dispatchEvent(new Event("visibilitychange"));
  vi.advanceTimersByTime(1000);
  expect(FakeSocket.made.length).toBe(2);
});

test("a token that is turned down is not tried again", () => {
  latest().onclose?.({ code: 4401 });
  vi.advanceTimersByTime(60_000);
  expect([line.status.value, FakeSocket.made.length]).toEqual(["rejected", 1]);
});
