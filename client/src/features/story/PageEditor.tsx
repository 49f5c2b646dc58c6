import { Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { view } from "../../connection/current";
import { Button, TextField } from "../../ui/controls";
import { closeDialog, Dialog, Gone } from "../../ui/dialogs";
import { Clashes } from "../../ui/editing/Clashes";
import { SaveState } from "../../ui/editing/SaveState";
import { useLiveEditor } from "../../ui/editing/useEditor";
import { LongText } from "../../ui/LongText";
import { Unfetched } from "../../ui/Unfetched";
import { editable, keepIfDeleted, type Named } from "./editable";
import "./editors.css";
import { holderOf, usePage } from "./pages";
import { fieldName, say } from "./words";

/** A change that waits for an answer is a function, because someone else may edit the same field meanwhile. */
type Change<T> = Partial<T> | ((now: T) => Partial<T>);

interface Props<T> {
  id: string;
  /** This says who sees what is typed. */
  hint: string;
  children?: (value: T, set: (change: Change<T>) => void) => ComponentChildren;
  removal?: { label: string; ask: (name: string) => void };
}

/** Every part of the story has a name and notes, and is saved as it is typed. `children` draws its other fields. */
export function PageEditor<T extends Named>({ id, hint, children, removal }: Props<T>) {
  const { retry } = usePage(id);
  const holder = holderOf(view(), id);
  const live = useLiveEditor(editable<T>(id), holder?.name ?? "");
  const value = live.editor.value;
  useLayoutEffect(() => keepIfDeleted(id), [!holder]);
  if (!holder) return <Gone />;
  function set(change: Change<T> | Partial<Named>) {
    live.editor.change((now) => ({ ...now, ...(typeof change === "function" ? change(now) : change) }));
    // A picture can arrive after the editor has been closed.
    live.autosave.soon(true);
  }
  return (
    <Dialog title={holder.name ?? ""} wide>
      {value ? (
        <>
          {retry && <Unfetched retry={retry} />}
          <Clashes of={live} label={([field]) => fieldName(field)} word={wordIds} />
          <TextField label={say("name")} value={value.name} onChange={(name) => set({ name })} />
          {children?.(value, set)}
          <LongText
            label={say("notes")}
            hint={say("notes.hint")}
            value={value.notes}
            onChange={(notes) => set({ notes })}
          />
          <div class="spread page-editor__foot">
            <SaveState of={live} hint={hint} />
            <div class="row">
              {removal && (
                <Button icon={Trash2} look="quiet" onClick={() => removal.ask(value.name)}>
                  {removal.label}
                </Button>
              )}
              <Button onClick={closeDialog}>{say("done")}</Button>
            </div>
          </div>
        </>
      ) : (
        <Unfetched retry={retry} />
      )}
    </Dialog>
  );
}

/** An id means nothing to the reader of a clash. */
function wordIds([field]: string[], value: unknown): string | undefined {
  if (typeof value !== "string") return undefined;
  if (field === "character") return view().characters[value]?.name;
  return field === "backdrop" || field === "portrait" ? say("picture") : undefined;
}
