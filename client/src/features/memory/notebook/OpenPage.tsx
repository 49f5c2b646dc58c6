import { PencilLine, Trash2, Undo2 } from "lucide-preact";
import { isBusy, isGm, send, takesPart } from "../../../connection/current";
import { t } from "../../../i18n";
import { MAX_PAGE_LENGTH, type NotebookPage } from "../../../protocol";
import { Button, Fold, Form, IconButton, TextField } from "../../../ui/controls";
import { confirmThen } from "../../../ui/dialogs";
import { excessOf } from "../../../ui/LongText";
import { Markdown } from "../../../ui/Markdown";
import { Verbatim } from "../../../ui/Verbatim";
import { isChanged, NEW_PAGE, pageDraft, savingOf, type PageDraft } from "./drafts";
import { byline, say } from "./words";

const BLANK = { name: "", text: "" };

interface PageProps {
  id: string;
  /** There is none for a new page, or for a draft whose page has been deleted. */
  page?: NotebookPage;
  turnTo: (page: string) => void;
}

/** An empty base adds the text at the end, whatever has been written there meanwhile. */
const append = (id: string, page: NotebookPage, text: string) =>
  send({ type: "write_page", page: id, text: page.text ? `\n${text}` : text, base: { text: "" } });

export function OpenPage({ id, page, turnTo }: PageProps) {
  const edit = pageDraft("edit", id);
  if (!page || edit.value) return <PageEditor {...{ id, page, turnTo }} />;
  const { name, text, binned, erased } = page;
  const bin = async (value: boolean) =>
    (await send({ type: "bin_page", page: id, binned: value })) && value && turnTo("");
  const destroy = () =>
    confirmThen(say("delete_sure", { name }), t("bin.delete"), () => send({ type: "delete_page", page: id }));
  return (
    <>
      <article class="notebook__page stack" aria-label={name}>
        <header>
          <div>
            <h2>
              <Verbatim text={name} />
            </h2>
            <small>{byline(page)}</small>
          </div>
          {takesPart() && !binned && (
            <>
              <IconButton
                icon={PencilLine}
                label={say("edit")}
                onClick={() => (edit.value = { name, text, base: { name, text } })}
              />
              <IconButton icon={Trash2} label={t("bin.put")} onClick={() => bin(true)} />
            </>
          )}
        </header>
        <Markdown text={text} />
      </article>
      {binned && (
        <div class="row">
          <p role="status">{say("in_bin")}</p>
          {takesPart() && (
            <Button icon={Undo2} onClick={() => bin(false)}>
              {say("restore")}
            </Button>
          )}
          {isGm() && <Button onClick={destroy}>{t("bin.delete")}</Button>}
        </div>
      )}
      {takesPart() && <Addition id={id} page={page} />}
      {erased.length > 0 && (
        <Fold title={say("erased", { count: erased.length })}>
          {erased.map((passage, index) => (
            <div key={index} class="notebook__erased">
              <p>
                <Verbatim text={passage} />
              </p>
              {takesPart() && (
                <Button disabled={isBusy() || text.includes(passage)} onClick={() => append(id, page, passage)}>
                  {say("put_back")}
                </Button>
              )}
            </div>
          ))}
        </Fold>
      )}
    </>
  );
}

function Addition({ id, page }: { id: string; page: NotebookPage }) {
  const draft = pageDraft("addition", id);
  const [saving, save] = savingOf(draft);
  const text = draft.value?.text ?? "";
  const excess = excessOf(page.text + text, MAX_PAGE_LENGTH);
  const add = async () => (await save(append(id, page, text.trim()))) && (draft.value = undefined);
  const type = (typed: string) =>
    (draft.value = typed ? { name: page.name, text: typed, base: { ...BLANK, name: page.name } } : undefined);
  return (
    <Form onSubmit={add}>
      <div class="row row--tight row--end">
        <textarea
          rows={2}
          aria-label={say("addition")}
          placeholder={say("addition")}
          readOnly={saving}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <Button submit disabled={saving || !text.trim() || excess > 0}>
          {say("add")}
        </Button>
      </div>
      {excess > 0 && <p class="warning">{say("too_long", { excess })}</p>}
    </Form>
  );
}

function PageEditor({ id, page, turnTo }: PageProps) {
  const [edit, addition] = [pageDraft("edit", id), pageDraft("addition", id)];
  const kept = edit.value || page ? edit : addition;
  const draft: PageDraft = kept.value ?? { ...BLANK, base: BLANK };
  const { name, text, base } = draft;
  const [saving, save] = savingOf(kept);
  const excess = excessOf(text, MAX_PAGE_LENGTH);
  const change = (fields: Partial<PageDraft>) => (kept.value = { ...draft, ...fields });
  function close(next: string) {
    kept.value = undefined;
    turnTo(next);
  }
  async function submit() {
    const saved = await save(send({ type: "write_page", name, text, ...(page && { page: id, base }) }));
    if (saved?.page) close(saved.page);
  }
  const leave = () => close(page ? id : "");
  return (
    <Form onSubmit={submit}>
      {!page && id !== NEW_PAGE && <p class="warning">{say("deleted")}</p>}
      <fieldset class="lockable stack" disabled={saving}>
        <TextField label={say("title")} value={name} onChange={(typed) => change({ name: typed })} />
        <label class="field">
          <span class="label">{say("text")}</span>
          <textarea rows={8} value={text} onInput={(event) => change({ text: event.currentTarget.value })} />
        </label>
      </fieldset>
      <small role="status">{say(page && page.text !== base.text && !saving ? "meanwhile" : "hint")}</small>
      {excess > 0 && <p class="warning">{say("too_long", { excess })}</p>}
      <div class="row notebook__save">
        <Button look="primary" submit disabled={saving || excess > 0 || !name.trim()}>
          {t("save")}
        </Button>
        <Button onClick={() => (isChanged(draft) ? confirmThen(say("discard_sure"), say("discard"), leave) : leave())}>
          {t("cancel")}
        </Button>
        {!name.trim() && text && <small role="status">{say("untitled")}</small>}
      </div>
    </Form>
  );
}
