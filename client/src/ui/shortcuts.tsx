import { stored } from "../browser/stored";
import { t } from "../i18n";
import { Check } from "./controls";
import { Dialog, hasDialog, openDialog } from "./dialogs";

const SHORTCUTS = ["t", "1", "a", "w", "e", "i", "h", "u", "n", "arrows", "escape"] as const;
const KEYS: Record<string, string> = { 1: "1…9", arrows: "↑ ↓", escape: "Esc" };
const enabled = stored("shortcuts", true);

/**
 * This returns the character printed on the key, so that shortcuts work on any layout. AZERTY's digits then need no
 * Shift, and a key of another alphabet counts as its Latin letter.
 */
export function printedOn({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  if (/^[a-z\d?]$/i.test(key)) return key.toLowerCase();
  const [, digit, letter] = /^Digit(\d)$|^Key(\w)$/.exec(code) ?? [];
  return digit ?? (letter && /^(?!\p{Script=Latin})\p{L}$/u.test(key) ? letter.toLowerCase() : "");
}

// If this code cannot be fetched, Tab still does what the browser makes it do.
const tabbing = (action: "startTabbing" | "tabToNextPart") =>
  void import("./keyboard/tabbing").then((module) => module[action]()).catch(() => {});

/** A shortcut presses the first button on screen that names it in `aria-keyshortcuts`. */
export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") tabbing("startTabbing");
    const typing = (event.target as Element).closest?.("input, select, textarea");
    const key = printedOn(event);
    if (!key || typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!enabled.peek() || hasDialog()) return;
    if (key === "?") return openDialog(<ShortcutsDialog />);
    if (key === "n") return tabbing("tabToNextPart");
    const buttons = document.querySelectorAll<HTMLButtonElement>(`button[aria-keyshortcuts="${key}"]`);
    [...buttons].find((button) => button.offsetParent)?.click();
  });
}

export const ShortcutsDialog = () => (
  <Dialog title={t("shortcuts")}>
    <dl class="shortcuts">
      {SHORTCUTS.map((key) => (
        <div key={key}>
          <dt>
            <kbd>{KEYS[key] ?? key}</kbd>
          </dt>
          <dd>{t(`shortcut.${key}`)}</dd>
        </div>
      ))}
    </dl>
    <Check label={t("shortcuts.use")} value={enabled.value} onChange={(on) => (enabled.value = on)} />
  </Dialog>
);
