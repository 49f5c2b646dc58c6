import { t } from "../../i18n";
import { MAX_TEXT_LENGTH } from "../../protocol";
import { Clashes } from "../../ui/editing/Clashes";
import { SaveState } from "../../ui/editing/SaveState";
import { useLiveEditor, type Editable } from "../../ui/editing/useEditor";
import { Markdown, MarkdownPreview } from "../../ui/Markdown";

export const editableNotes = (character: string): Editable<{ notes: string }> => ({
  name: `notes/${character}`,
  read({ characters: { [character]: found }, you }) {
    const readable = found && (found.notes !== undefined || found.seat === you.seat);
    return readable ? { notes: found.notes ?? "" } : undefined;
  },
  command: (changed, base) => ({ type: "edit_character", character, ...changed, base }),
});

export function Notes({ id, name, hero }: { id: string; name: string; hero: boolean }) {
  const live = useLiveEditor(editableNotes(id), name);
  const notes = live.editor.value?.notes ?? "";
  return (
    <section class="stack">
      <h3>{t("notes")}</h3>
      <div class="print-only">
        <Markdown text={notes} />
      </div>
      <textarea
        class="screen-only"
        aria-label={t("notes")}
        rows={4}
        maxLength={MAX_TEXT_LENGTH}
        value={notes}
        onInput={({ currentTarget: { value } }) => live.editor.change(() => ({ notes: value }))}
      />
      <MarkdownPreview text={notes} />
      <SaveState of={live} hint={t(hero ? "notes.hero" : "notes.npc")} />
      <Clashes of={live} label={() => t("notes")} />
    </section>
  );
}
