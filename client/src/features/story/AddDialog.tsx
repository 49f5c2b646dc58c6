import { PencilLine, Play } from "lucide-preact";
import { isBusy, send, view } from "../../connection/current";
import { alphabetical } from "../../i18n";
import type { ItemView, SaveItem } from "../../protocol";
import { Button, Choice, Form, Select, TextField } from "../../ui/controls";
import { closerOfTopDialog, Dialog, openDialog } from "../../ui/dialogs";
import { formDraft } from "../../ui/editing/drafts";
import { createPlan } from "../plans/planning";
import { editItem } from "./editors";
import { nameOfItem, picked, rows } from "./rows";
import { ICONS } from "./OutlineRow";
import { improvise } from "./playing";
import { say } from "./words";

const KINDS = ["scene", "challenge", "encounter"] as const;
const BLANK = { kind: "scene" as ItemView["kind"], name: "", plan: "" };

/** A new item goes after the one that the GM has opened, or else at the end. */
export function AddDialog() {
  const [{ kind, name, plan: drafted }, set, clear] = formDraft("outline", BLANK);
  const plans = Object.entries(view().campaign.plans)
    .map(([id, { content }]): [string, string] => [id, content.name])
    .sort(([, a], [, b]) => alphabetical(a, b));
  const plan = kind === "encounter" && drafted in view().campaign.plans ? drafted : "";
  const place = rows().findIndex(([id]) => id === picked.value);
  const after = rows()[place]?.[1];
  async function contentOf(): Promise<SaveItem["content"] | undefined> {
    if (kind !== "encounter") return { kind, name };
    const chosen = plan || (await createPlan({ name }));
    return chosen ? { kind, plan: chosen } : undefined;
  }
  async function add() {
    const [close, before] = [closerOfTopDialog(), after && rows()[place + 1]?.[0]];
    const content = await contentOf();
    const id = content && (await send({ type: "save_item", content, before }))?.item;
    if (!id) return;
    if (clear()) close();
    picked.value = id;
    if (!plan) editItem(id);
  }
  async function stageNow() {
    const close = closerOfTopDialog();
    if (!(await improvise(name))) return;
    if (clear()) close();
  }
  const isReady = !isBusy() && !!(plan || name.trim());
  return (
    <Dialog title={say("add.label")}>
      <Form onSubmit={add}>
        <Choice
          bare
          label={say("add.kind")}
          hint={say(`${kind}.about`)}
          options={KINDS.map((each) => [each, say(each), ICONS[each]])}
          chosen={[kind]}
          onPick={(each) => set({ kind: each })}
        />
        {kind === "encounter" && plans.length > 0 && (
          <Select
            label={say("encounter")}
            value={plan}
            options={[["", say("encounter.new")], ...plans]}
            onChange={(value) => set({ plan: value })}
          />
        )}
        {!plan && (
          <TextField
            first
            label={say("name")}
            hint={say(`${kind}.example`)}
            value={name}
            onChange={(value) => set({ name: value })}
          />
        )}
        <small>{after ? say("add.after", { name: nameOfItem(after) }) : say("add.last")}</small>
        <div class="row">
          <Button look="primary" submit disabled={!isReady}>
            {say("add.prepare")}
          </Button>
          {kind === "scene" && (
            <Button icon={Play} disabled={!isReady} onClick={stageNow}>
              {say("improvise")}
            </Button>
          )}
        </div>
      </Form>
    </Dialog>
  );
}

export const WriteSceneButton = () => (
  <Button icon={PencilLine} onClick={() => openDialog(<AddDialog />)}>
    {say("add.scene")}
  </Button>
);
