import { LibraryBig, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isBusy, isGm, send, view } from "../../connection/current";
import { ownPowerId } from "../../content/powerIds";
import { listed, t } from "../../i18n";
import {
  USUAL_HERO_RANK,
  type Command,
  type Face,
  type Record as Past,
  type Power,
  type Sheet,
  type SheetCommand,
} from "../../protocol";
import { Button, Choice, Fold, Stepper, TextField, type Option } from "../../ui/controls";
import { closeDialogs, closerOfTopDialog, confirmThen, Dialog, Gone, openDialog } from "../../ui/dialogs";
import { noteCommand } from "../../ui/doubleTaps";
import { same } from "../../ui/editing/changes";
import { Clashes } from "../../ui/editing/Clashes";
import { draftOf } from "../../ui/editing/drafts";
import type { Edit } from "../../ui/editing/editor";
import { forgetRemoved, keepRemoved, Removed } from "../../ui/editing/Removed";
import { editing, saveNow } from "../../ui/editing/useEditor";
import { EMBLEMS, type EmblemName } from "../../ui/Emblem";
import { warn, withdrawWarning } from "../../ui/toasts";
import { Banner } from "./Banner";
import { Budget, useCheck } from "./Budget";
import { FaceButton } from "./face/FaceButton";
import { fieldName, valueName } from "./fieldNames";
import { LibraryDialog } from "./library/LibraryDialog";
import { PowerEditor } from "./PowerEditor";
import { editableSheet, newSheetDraft, takeFirstReleaseDraft, tidied } from "./sheetDrafts";
import { SkillsEditor, StoryEditor, type SheetPart } from "./SkillsEditor";
import { spareText } from "./sparePoints";

const PAGES = { body: BodyEditor, powers: PowersEditor, skills: SkillsEditor, story: StoryEditor };
type Page = keyof typeof PAGES;

/** A new hero gets an emblem that nobody has, so that heroes can be told apart on the map. */
function unusedEmblem(): string {
  const taken = Object.values(view().characters).map(({ emblem }) => emblem);
  return ["star", "moon", "atom", "frost", "flame", "bolt", "leaf"].find((each) => !taken.includes(each)) ?? "star";
}

function BodyEditor({ name: draft, sheet, fixedRank, onChange }: SheetPart) {
  const emblems = (Object.keys(EMBLEMS) as EmblemName[]).map((name): Option<string> => [
    name,
    t(`emblem.${name}`),
    EMBLEMS[name],
  ]);
  function keepFace(face: Face | null) {
    onChange({ face });
    return true;
  }
  return (
    <>
      <TextField label={t("name")} value={sheet.name} onChange={(name) => onChange({ name })} />
      <Banner of={{ kind: "hero", emblem: sheet.emblem, face: sheet.face }} sheet={sheet}>
        <FaceButton name={draft} face={sheet.face} onKeep={keepFace} />
      </Banner>
      <div class="attributes__steppers">
        {(["rank", "energy", "recovery", "vigour"] as const).map((name) => (
          <Stepper
            key={name}
            label={t(name)}
            min={(name === "rank" && fixedRank) || 1}
            max={name === "rank" ? fixedRank : undefined}
            value={sheet[name]}
            onChange={(value) => onChange({ [name]: value })}
          />
        ))}
      </div>
      <small>{t("sheet.attributes")}</small>
      <Fold title={t("sheet.emblem")}>
        <div class="icons-only">
          <Choice
            bare
            label={t("sheet.emblem")}
            options={emblems}
            chosen={[sheet.emblem]}
            onPick={(emblem) => onChange({ emblem })}
          />
        </div>
      </Fold>
    </>
  );
}

function PowersEditor({ name, sheet: { powers = [] }, locked, onChange }: SheetPart) {
  const setPower = (id: string, ...replacement: Power[]) =>
    onChange({ powers: powers.flatMap((power) => (power.id === id ? replacement : [power])) });
  const add = (power: Power) => onChange({ powers: [...powers.filter(({ id }) => id !== power.id), power] });
  const place = `${name}/powers`;
  return (
    <>
      <small>{t("sheet.prices")}</small>
      {powers.map((power) => (
        <PowerEditor
          key={power.id}
          power={power}
          locked={!!locked?.includes(power.id)}
          onChange={(changed) => setPower(power.id, changed)}
          onRemove={() => [keepRemoved(place, power.name.trim() || t("power"), power), setPower(power.id)]}
        />
      ))}
      <Removed place={place} onRestore={add} />
      <div class="power-sources">
        <Button look="loud" icon={LibraryBig} onClick={() => openDialog(<LibraryDialog onPick={add} />)}>
          {t("library")}
        </Button>
        <Button
          icon={Plus}
          onClick={() => add({ id: ownPowerId(), name: "", category: powers.length ? "def" : "off_c" })}
        >
          {t("sheet.add_power")}
        </Button>
      </div>
    </>
  );
}

const scrollToTop = () => document.querySelector("dialog:last-of-type")?.scrollTo({ top: 0 });

interface BuilderProps extends SheetPart {
  record?: Past;
  opensOn?: Page;
  /** A new hero is led through every page, and is not saved without a power unless its maker says so. */
  isNewHero?: boolean;
  trial: (sheet: Sheet) => SheetCommand;
  onSave: () => unknown;
  onDiscard?: () => void;
  saving?: boolean;
  children: ComponentChildren;
}

function Builder({ record, opensOn, isNewHero, trial, onSave, onDiscard, saving, children, ...part }: BuilderProps) {
  const [page, setPage] = useState(opensOn ?? "body");
  const check = useCheck(part.sheet, record);
  const pages = Object.keys(PAGES) as Page[];
  const [Editor, next] = [PAGES[page], pages[pages.indexOf(page) + 1]];
  const leadsOn = isNewHero && !!next;
  const unspent = check && spareText(check);
  const turnTo = (picked: Page) => {
    setPage(picked);
    scrollToTop();
  };
  function save() {
    const { name, powers } = part.sheet;
    if (!name.trim()) {
      turnTo("body");
      warn(t("sheet.needs_name"));
    } else if (isNewHero && !powers?.length) {
      turnTo("powers");
      confirmThen(t("sheet.no_power", { name }), t("sheet.save_powerless"), onSave);
    } else onSave();
  }
  return (
    <>
      {children}
      <div class="pages">
        <Choice
          bare
          label={t("sheet")}
          options={pages.map((each) => [each, t(`page.${each}`)])}
          chosen={[page]}
          onPick={turnTo}
        />
      </div>
      {isNewHero && !next && unspent && (
        <p class="question">
          {unspent} {t("sheet.spend_later")}
        </p>
      )}
      <Editor {...part} />
      {onDiscard && (
        <div class="row">
          <Button look="quiet" onClick={onDiscard}>
            {t("sheet.discard")}
          </Button>
        </div>
      )}
      <footer class="builder-bar">
        <Budget check={check} trial={check && !isGm() ? trial(check.sheet) : undefined} />
        <div class="builder-bar__buttons">
          <Button look={leadsOn ? undefined : "primary"} disabled={isBusy() || saving} onClick={save}>
            {t(isGm() && check?.problems.length ? "sheet.save_anyway" : "save")}
          </Button>
          {next && (
            <Button look={leadsOn ? "primary" : undefined} onClick={() => [noteCommand(), turnTo(next)]}>
              {t("sheet.next", { page: t(`page.${next}`) })}
            </Button>
          )}
        </div>
      </footer>
    </>
  );
}

interface NewSheet {
  kind: "hero" | "npc";
  command: (sheet: Sheet) => Command;
  /** With this, the dialog underneath stays open, and is given the new character. */
  onMade?: (character: string) => void;
}

export function NewSheetDialog({ kind, command, onMade }: NewSheet) {
  const name = newSheetDraft(kind);
  const draft = draftOf<Partial<Sheet>>(name);
  useLayoutEffect(() => void (draft.value ??= takeFirstReleaseDraft(kind)), [draft]);
  const rank = view().table.settings.hero_rank ?? USUAL_HERO_RANK;
  const sheet: Sheet = {
    name: "",
    rank,
    energy: rank,
    recovery: Math.max(1, rank - 1),
    vigour: rank,
    emblem: kind === "hero" ? unusedEmblem() : "skull",
    ...draft.value,
  };
  async function save() {
    const close = onMade ? closerOfTopDialog() : closeDialogs;
    const sent = draft.value;
    const made = await send(command(tidied(sheet)));
    if (!made) return;
    const isCleared = draft.clearSent(sent);
    if (isCleared) close();
    if (made.character) onMade?.(made.character);
    withdrawWarning();
    if (isCleared) for (const list of ["powers", "traits"]) forgetRemoved(`${name}/${list}`);
  }
  /** The draft that gives way is kept in its turn, so that bringing one back loses nothing either. */
  function replaceDraft(next?: Partial<Sheet>) {
    if (draft.value) keepRemoved(name, t("draft.named", { name: tidied(sheet).name }), draft.value);
    draft.value = next;
  }
  return (
    <Dialog title={t(`${kind}.own`)} wide>
      <Builder
        name={name}
        sheet={sheet}
        isNewHero={kind === "hero"}
        trial={(tried) => ({ type: "create_hero", sheet: tried })}
        onChange={(change) => (draft.value = { ...draft.value, ...change })}
        onSave={save}
        onDiscard={draft.value && (() => [replaceDraft(), scrollToTop()])}
      >
        <Removed place={name} onRestore={replaceDraft} />
      </Builder>
    </Dialog>
  );
}

/** A sheet is a draft until Save, because saving it spends points and can lower a combatant's vigour. */
export function EditSheetDialog({ character, page }: { character: string; page?: Page }) {
  const sheet = editing(editableSheet(character));
  const { name, editor } = sheet;
  const [found] = useState(editor.draft.value);
  useLayoutEffect(() => {
    const old = editor.draft.value ? undefined : takeFirstReleaseDraft(character);
    if (old) editor.adopt((present) => ({ ...present, ...old }));
  }, [editor]);
  const [saved, record] = [editor.subject.read(), view().characters[character]?.record];
  const { value: shown, unsaved } = editor;
  if (!saved || !shown) return <Gone />;
  const label = (path: string[]) => fieldName(path, [shown, saved]);
  const sameRank = shown.rank === saved.rank;
  const past = record && {
    starting_rank: sameRank ? record.starting_rank : null,
    points_in_rank: sameRank ? record.points_in_rank : record.points_in_new_rank,
    hero_points_gained: record.heroic.gained,
    skill_points_gained: record.skill.gained,
  };
  async function save() {
    const close = closerOfTopDialog();
    if (await saveNow(sheet)) close();
    else if (editor.clashes.length) scrollToTop();
  }
  function replaceDraft(next?: Edit<Sheet>) {
    if (!editor.isSaved) keepRemoved(name, t("draft.named", { name: shown?.name ?? "" }), editor.draft.value);
    editor.draft.value = next;
  }
  return (
    <Dialog title={t("sheet.edit")} wide>
      <Builder
        name={name}
        sheet={shown}
        record={past}
        opensOn={page}
        trial={(tried) => ({ type: "edit_character", character, sheet: tried })}
        locked={
          record?.played && !isGm() ? [...(saved.powers ?? []), ...(saved.traits ?? [])].map(({ id }) => id) : undefined
        }
        fixedRank={record?.played && !isGm() ? saved.rank : undefined}
        saving={editor.saving.value}
        onChange={(change) => editor.set(shown, { ...shown, ...change })}
        onSave={save}
        onDiscard={editor.isSaved ? undefined : () => [replaceDraft(), scrollToTop()]}
      >
        {found && unsaved.length > 0 && (
          <p class="question" role="status">
            {t("draft.found", { time: found.time, fields: listed([...new Set(unsaved.map(label))]) })}{" "}
            {!same(found.base, saved) && t("draft.stale")}
          </p>
        )}
        <Clashes of={sheet} label={label} word={valueName} />
        <Removed place={name} onRestore={replaceDraft} />
      </Builder>
    </Dialog>
  );
}
