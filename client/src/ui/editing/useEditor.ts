import { useEffect } from "preact/hooks";
import { session } from "../../connection/current";
import { perSession } from "../../connection/perSession";
import { t } from "../../i18n";
import type { View } from "../../protocol";
import { showRefusal, warn, withdrawWarning } from "../toasts";
import { Autosave } from "./autosave";
import { merge } from "./changes";
import { draftOf } from "./drafts";
import { Editor, type Subject } from "./editor";

export interface Editable<T> extends Omit<Subject<T>, "read"> {
  /** This names the draft. */
  name: string;
  read: (view: View) => T | undefined;
  /**
   * This fetches a thing that the view does not hold, so that a save ends only once `read` shows it. If the fetch fails,
   * it applies `withSaved` to the copy that it has.
   */
  refresh?: (withSaved: (kept: T) => T) => Promise<unknown>;
}

export interface Editing<T> {
  name: string;
  editor: Editor<T>;
  autosave: Autosave<T>;
}

const editorsOf = perSession(() => new Map<string, unknown>());

/** An editor outlives its dialog, so that a save which is under way still ends, at the table where it began. */
export function editing<T>({ name, read, refresh, ...subject }: Editable<T>): Editing<T> {
  const own = session();
  const known = editorsOf(own);
  if (!known.has(name)) {
    const present = () => (own.storedView.value ? read(own.storedView.value) : undefined);
    const editor = new Editor({ ...subject, read: present }, draftOf(name), async (command, sent) => {
      const refusal = await own.sendAside(command);
      await refresh?.((kept) => (refusal ? kept : merge(sent.base, sent.mine, kept).value));
      if (refusal && refusal.details.reason !== "edit_clash") showRefusal(refusal);
      return refusal;
    });
    known.set(name, { name, editor, autosave: new Autosave(editor) });
  }
  return known.get(name) as Editing<T>;
}

/** This saves what is left once nobody is looking at the editor, and says so if it cannot. */
export async function finish<T>({ editor, autosave }: Editing<T>, title: string): Promise<void> {
  if (await autosave.now()) editor.draft.value = undefined;
  else if (editor.clashes.length) warn(t("clash.left", { name: title }));
}

/** The thing is saved as it is changed, and at once when the user leaves a field, the editor or the page. */
export function useLiveEditor<T>(subject: Editable<T>, title: string): Editing<T> {
  const live = editing(subject);
  const { editor, autosave } = live;
  const edited = editor.draft.value?.mine;
  useEffect(() => {
    if (edited) autosave.soon(!!document.activeElement?.matches("textarea, input[type=text]:not([role])"));
  }, [live, edited]);
  useEffect(() => {
    const save = () => void (editor.refusal.value ?? autosave.now());
    const events = ["focusout", "visibilitychange", "pagehide"];
    for (const event of events) addEventListener(event, save, true);
    return () => {
      for (const event of events) removeEventListener(event, save, true);
      void finish(live, title);
    };
  }, [live]);
  return live;
}

/** This is the Save button of a thing that takes effect only when the user says so. */
export async function saveNow<T>({ editor }: Editing<T>): Promise<boolean> {
  const saved = await editor.save();
  if (saved) {
    editor.draft.value = undefined;
    withdrawWarning();
  } else if (editor.clashes.length && !editor.refusal.value) warn(t("refusal.edit_clash"));
  return saved;
}
