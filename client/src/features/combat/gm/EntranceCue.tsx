import { t } from "../../../i18n";
import { Button, Form, TextField } from "../../../ui/controls";
import { formDraft } from "../../../ui/editing/drafts";
import { sendAndClose } from "../../../ui/sendAndClose";

export function EntranceCue({ id, hidden }: { id: string; hidden: boolean }) {
  const [{ line }, set, clear] = formDraft(`entrance/${id}`, { line: "" });
  const cue = async () => (await sendAndClose({ type: "show_entrance", combatant: id, line })) && clear();
  return (
    <Form onSubmit={cue}>
      <TextField label={t("entrance.line")} optional value={line} onChange={(typed) => set({ line: typed })} />
      <Button submit disabled={hidden}>
        {t("entrance.cue")}
      </Button>
      {hidden && <small>{t("refusal.still_hidden")}</small>}
    </Form>
  );
}
