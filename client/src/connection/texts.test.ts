import { afterEach, expect, test, vi } from "vitest";
import { api } from "./http";
import type { Session } from "./session";
import { fetchTexts, keptText } from "./texts";

vi.mock("./http");
vi.mock("./current", () => ({}));
afterEach(() => vi.resetAllMocks());

const newSession = () => ({ path: (endpoint: string) => endpoint }) as Session;
const answer = (revision: number, previously: string) => ({ texts: { 1: { revision, content: { previously } } } });

test("the answer to the later request is kept, even if it comes first and has a lower revision", async () => {
  const own = newSession();
  let arrive: (value: unknown) => void = () => {};
  vi.mocked(api).mockReturnValueOnce(new Promise((resolve) => (arrive = resolve)));
  vi.mocked(api).mockResolvedValueOnce(answer(1, "Restored"));
  const slow = fetchTexts(own, "sessions", ["1"]);
  await fetchTexts(own, "sessions", ["1"]);
  arrive(answer(2, "Outdated"));
  await slow;
  expect(keptText(own, "sessions", "1")).toEqual({ previously: "Restored" });
  expect([keptText(own, "notebook", "1"), keptText(newSession(), "sessions", "1")]).toEqual([undefined, undefined]);
});

test("a long list is asked for fifty at a time, and what came before a failure is kept", async () => {
  const own = newSession();
  vi.mocked(api).mockResolvedValueOnce(answer(1, "First")).mockRejectedValueOnce(new Error("cut"));
  const ids = Array.from({ length: 70 }, (_, index) => `${index + 1}`);
  await expect(fetchTexts(own, "sessions", ids)).rejects.toThrow("cut");
  expect(vi.mocked(api).mock.calls.map(([path]) => path.split("&").length)).toEqual([50, 20]);
  expect(keptText(own, "sessions", "1")).toEqual({ previously: "First" });
});
