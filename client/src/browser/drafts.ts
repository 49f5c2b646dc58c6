import { signal } from "@preact/signals";

const PREFIX = "energy-table:draft:";
const DISPLACED = "energy-table:displaced:";
const MOST_DISPLACED = 4;

/** Storage may be blocked or full. A draft then lasts until the page closes. */
function tried<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * This replaces one tab's draft in the browser's storage. A new tab opens the latest, and the drafts of other tabs wait
 * behind it until it is cleared.
 */
function replaceLasting(name: string, earlier?: string, next?: string): void {
  const waiting = tried(() => [...(JSON.parse(localStorage.getItem(DISPLACED + name) ?? "") as string[])]) ?? [];
  const others = [localStorage.getItem(PREFIX + name), ...waiting].filter((each) => each !== earlier);
  const [latest, ...displaced] = [...new Set([next, ...others])].filter(Boolean);
  store(localStorage, PREFIX + name, latest);
  store(localStorage, DISPLACED + name, displaced[0] && JSON.stringify(displaced.slice(0, MOST_DISPLACED)));
}

const store = (storage: Storage, key: string, text?: string | null) =>
  text ? storage.setItem(key, text) : storage.removeItem(key);

/**
 * A kept draft belongs to its tab, so that two tabs are two editors. It is written to the tab's storage, for a reload,
 * and to the browser's, for a tab that has been closed.
 */
export class KeptDraft<T> {
  private readonly held = signal<T | undefined>(undefined);

  constructor(private readonly name: string) {
    const key = PREFIX + name;
    this.held.value = tried(() => JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "") as T);
  }

  get value(): T | undefined {
    return this.held.value;
  }

  set value(draft: T | undefined) {
    const [earlier, next] = [this.held.peek(), draft].map((each) => JSON.stringify(each));
    this.held.value = draft;
    tried(() => store(sessionStorage, PREFIX + this.name, next));
    tried(() => replaceLasting(this.name, earlier, next));
  }

  /** An answer can come late, so the draft stays if it has changed since it was `sent`. This tells whether it is gone. */
  clearSent(sent: T | undefined): boolean {
    if (JSON.stringify(this.held.peek()) === JSON.stringify(sent)) this.value = undefined;
    return this.held.peek() === undefined;
  }
}

const opened = new Map<string, KeptDraft<unknown>>();

export function keptDraft<T>(name: string): KeptDraft<T> {
  if (!opened.has(name)) opened.set(name, new KeptDraft(name));
  return opened.get(name) as KeptDraft<T>;
}

/** This returns the rest of the name of each stored draft whose name begins with `start`. */
export function draftsUnder(start: string): string[] {
  const keys = tried(() => [...Object.keys(sessionStorage), ...Object.keys(localStorage)]) ?? [];
  return [...new Set(keys)]
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice((PREFIX + start).length));
}
