import { WandSparkles } from "lucide-preact";
import { session, view } from "../../connection/current";
import { fetchTexts, keptText } from "../../connection/texts";
import { t } from "../../i18n";
import { MAX_TEXT_LENGTH } from "../../protocol";
import { Button, Form, TextField } from "../../ui/controls";
import { closerOfTopDialog, Dialog } from "../../ui/dialogs";
import { Clashes } from "../../ui/editing/Clashes";
import { keepRemoved, Removed } from "../../ui/editing/Removed";
import { editing, type Editable } from "../../ui/editing/useEditor";
import { excessOf, LongText } from "../../ui/LongText";
import { MarkdownPreview } from "../../ui/Markdown";
import { Unfetched } from "../../ui/Unfetched";
import { useAttempt } from "../../ui/useAttempt";
import { say } from "../journal/words";
import { drafted, useSessionTexts } from "./texts";

interface Words {
  name: string;
  previously: string;
}

export const sessionDraftName = (number: number): string => `session/${number}`;

function editableSession(number: number): Editable<Words> {
  const own = session();
  return {
    name: sessionDraftName(number),
    read({ memory }) {
      const kept = keptText(own, "sessions", `${number}`);
      const shown = memory.previously?.session === number ? memory.previously.text : kept?.previously;
      return kept && { name: memory.sessions[number]?.name ?? "", previously: shown ?? "" };
    },
    tidy: (typed) => ({ ...typed, name: typed.name.trim() }),
    command: (content, base) => ({ type: "save_session", session: number, content, base }),
  };
}

/** Players read both fields, so they are sent only on Save. Until then the browser keeps them. */
export function SessionDialog({ number }: { number: number }) {
  const { retry } = useSessionTexts([number]);
  const [busy, attempt] = useAttempt();
  const words = editing(editableSession(number));
  const { editor } = words;
  const change = (changed: Partial<Words>) => editor.change((now) => ({ ...now, ...changed }));
  const replaced = `replaced/${words.name}`;

  async function save() {
    const close = closerOfTopDialog();
    await editor.save();
    await fetchTexts(session(), "sessions", [`${number}`]);
    if (!editor.isSaved) return;
    editor.draft.value = undefined;
    close();
  }
  async function redraft() {
    const text = await drafted(number);
    const old = editor.value?.previously;
    if (old && old !== text) keepRemoved(replaced, say("previously.replaced"), old);
    change({ previously: text });
  }

  const value = editor.value;
  const isClosed = number < view().campaign.session;
  return (
    <Dialog title={t("calendar.session", { number })} wide={isClosed}>
      {(!value || retry) && <Unfetched retry={retry} />}
      {value && (
        <Form onSubmit={() => attempt(save)}>
          <TextField optional label={say("session.name")} value={value.name} onChange={(name) => change({ name })} />
          {(isClosed || value.previously) && (
            <>
              <LongText
                label={say("previously.field")}
                hint={say("previously.hint")}
                longest={MAX_TEXT_LENGTH}
                readOnly={busy}
                value={value.previously}
                onChange={(previously) => change({ previously })}
              />
              <Removed<string> place={replaced} onRestore={(previously) => change({ previously })} />
            </>
          )}
          <Clashes of={words} label={([field]) => say(field === "name" ? "session.name" : "previously.field")} />
          <div class="row">
            <Button submit look="primary" disabled={busy || excessOf(value.previously, MAX_TEXT_LENGTH) > 0}>
              {t("save")}
            </Button>
            {isClosed && (
              <Button icon={WandSparkles} disabled={busy} onClick={() => attempt(redraft)}>
                {say("previously.redraft")}
              </Button>
            )}
            {editor.unsaved.length > 0 && <small>{t("draft.unsaved")}</small>}
          </div>
          <MarkdownPreview text={value.previously} />
        </Form>
      )}
    </Dialog>
  );
}
