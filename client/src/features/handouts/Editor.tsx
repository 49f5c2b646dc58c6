import { Trash2, X } from "lucide-preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isBusy, send, session } from "../../connection/current";
import { keptText } from "../../connection/texts";
import { t } from "../../i18n";
import type { Handout } from "../../protocol";
import { Button, Form, IconButton, TextField } from "../../ui/controls";
import { closeDialog, closerOfTopDialog, confirmThen, Dialog, Gone } from "../../ui/dialogs";
import { Clashes } from "../../ui/editing/Clashes";
import { draftNames, draftOf, formDraft } from "../../ui/editing/drafts";
import type { Edit } from "../../ui/editing/editor";
import { keepRemoved, Removed } from "../../ui/editing/Removed";
import { editing, saveNow } from "../../ui/editing/useEditor";
import { ImagePicker } from "../../ui/files";
import { excessOf, LongText } from "../../ui/LongText";
import { MarkdownPreview } from "../../ui/Markdown";
import { Unfetched } from "../../ui/Unfetched";
import { FaceButton } from "../../widgets/sheet/face/FaceButton";
import { Art, hasArt } from "./parts";
import { handoutOf } from "./shelves";
import { useWhole } from "./texts";
import { say } from "./words";

const DELETED = "handouts";
const DRAFTS = "handout/";

interface FieldsProps {
  draft: string;
  value: Handout;
  set: (change: Partial<Handout>) => void;
  /** Save waits for a picture, which would otherwise land in the draft of the next handout. */
  onSending: (isSending: boolean) => void;
}

function Fields({ draft, value, set, onSending }: FieldsProps) {
  return (
    <>
      <TextField label={say("name")} hint={say("name.hint")} value={value.name} onChange={(name) => set({ name })} />
      <div class="row row--tight handout-edit__art">
        {hasArt(value) && <Art of={value} />}
        <ImagePicker
          label={say("picture")}
          purpose="picture"
          onUploaded={(image) => set({ image })}
          onSending={onSending}
        />
        {value.image ? (
          <IconButton icon={X} label={say("picture.remove")} onClick={() => set({ image: null })} />
        ) : (
          <FaceButton name={draft} face={value.face} onKeep={(face) => (set({ face }), true)} />
        )}
      </div>
      <LongText label={say("text")} hint={say("text.hint")} value={value.text} onChange={(text) => set({ text })} />
      <MarkdownPreview text={value.text ?? ""} />
    </>
  );
}

/** A handout that is made for a link has its `name`, and a draft of its own so that it overwrites no other. */
export function NewHandout({ onMade, name = "" }: { onMade?: (id: string) => void; name?: string }) {
  const [content, set, clear] = formDraft<Handout>(name ? `linked handout/${name}` : "new handout", { name, text: "" });
  const [isSending, setSending] = useState(false);
  async function save() {
    const close = closerOfTopDialog();
    const made = await send({ type: "save_handout", content });
    if (!made?.handout) return;
    if (clear()) close();
    onMade?.(made.handout);
  }
  return (
    <Dialog title={say("add.new")} wide>
      <Form onSubmit={save}>
        <Fields draft="new handout" value={content} set={set} onSending={setSending} />
        <Button look="primary" submit disabled={isBusy() || isSending || excessOf(content.text) > 0}>
          {t("save")}
        </Button>
      </Form>
    </Dialog>
  );
}

function wordOfClash([field]: string[], value: unknown): string | undefined {
  return field === "image" && value ? say("picture") : undefined;
}

/** If someone deletes a handout while it has unsaved changes, it joins the deleted ones that can be brought back. */
function keepIfDeleted(id: string): void {
  const draft = draftOf<Edit<Handout>>(DRAFTS + id);
  if (!draft.value || handoutOf(id)) return;
  const { mine, base } = draft.value;
  const name = mine.name.trim() || base.name;
  keepRemoved(DELETED, name, { ...mine, name, was: id });
  draft.value = undefined;
}

/** An edit waits for Save, because players who hold the handout would otherwise watch it being typed. */
export function EditHandout({ id }: { id: string }) {
  const [own, handout, { retry }] = [session(), handoutOf(id), useWhole(id)];
  const edit = editing<Handout>({
    name: DRAFTS + id,
    read: () => keptText(own, "handouts", id),
    tidy: (typed) => ({ ...typed, name: typed.name.trim() }),
    command: (changed, base, { name }) => ({
      type: "save_handout",
      handout: id,
      content: { name, ...changed },
      base: { name, ...base },
    }),
  });
  const { editor } = edit;
  const { value } = editor;
  const [isSending, setSending] = useState(false);
  useLayoutEffect(() => keepIfDeleted(id), [!handout]);
  if (!handout) return <Gone />;
  async function save() {
    const close = closerOfTopDialog();
    if (await saveNow(edit)) close();
  }
  async function remove(content: Handout) {
    closeDialog();
    if (!(await send({ type: "delete_handout", handout: id }))) return;
    keepRemoved(DELETED, content.name, { ...content, was: id });
    editor.draft.value = undefined;
  }
  const fieldName = ([field]: string[]) => say(field === "name" || field === "text" ? field : "picture");
  return (
    <Dialog title={handout.name} wide>
      {value ? (
        <Form onSubmit={save}>
          <Clashes of={edit} label={fieldName} word={wordOfClash} />
          <Fields
            draft={edit.name}
            value={value}
            set={(change) => editor.change((now) => ({ ...now, ...change }))}
            onSending={setSending}
          />
          {(handout.shown ?? handout.heroes) && <small>{say("edit.shown")}</small>}
          <div class="spread">
            <Button look="primary" submit disabled={editor.saving.value || isSending || excessOf(value.text) > 0}>
              {t("save")}
            </Button>
            {editor.unsaved.length > 0 && <small>{t("draft.unsaved")}</small>}
            <IconButton
              icon={Trash2}
              label={say("delete")}
              onClick={() =>
                confirmThen(say("delete.sure", { name: handout.name }), say("delete"), () => remove(value))
              }
            />
          </div>
        </Form>
      ) : (
        <Unfetched retry={retry} />
      )}
    </Dialog>
  );
}

/** A handout comes back with what is left of it, since an unused picture may have been swept. */
async function restore({ was, ...content }: Handout & { was?: string }) {
  const save = (image: Handout["image"]) =>
    send({ type: "save_handout", content: { ...content, image }, restores: was });
  return (await save(content.image)) ?? (content.image ? save(null) : null);
}

export function DeletedHandouts() {
  useEffect(() => draftNames(DRAFTS).forEach(keepIfDeleted), []);
  return <Removed place={DELETED} onRestore={restore} />;
}
