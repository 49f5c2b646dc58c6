import { useState } from "preact/hooks";
import { isBusy, send, view } from "../../connection/current";
import { quickNpcs } from "../../content";
import { t } from "../../i18n";
import { MAX_COUNT, MAX_QUICK_RANK, type Face, type QuickNpc } from "../../protocol";
import { Button, Choice, Form, Stepper, TextField, type Option } from "../../ui/controls";
import { same } from "../../ui/editing/changes";
import { formDraft } from "../../ui/editing/drafts";
import { EMBLEMS, type EmblemName } from "../../ui/Emblem";
import { quickNpc } from "./quickNpc";

type Profile = QuickNpc["profile"];

/** A letter is added to a name that is taken, because two groups with one name could not be told apart. */
function unusedName(name: string): string {
  const taken = new Set(Object.values(view().characters).map((character) => character.name));
  return (
    ["", ..."BCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `${name} ${letter}`.trim()).find((each) => !taken.has(each)) ??
    name
  );
}

/** A profile's faces take turns, so that two groups are told apart on the map. */
function rarestFace(profile: Profile): Face | undefined {
  const wearers = (face: Face) => Object.values(view().characters).filter((each) => same(each.face, face)).length;
  return [...quickNpcs().faces[profile]].sort((a, b) => wearers(a) - wearers(b))[0];
}

export function QuickNpcForm({ onMade }: { onMade?: (character: string, count: number) => unknown }) {
  const [last, setLast] = useState({ name: "", rank: 2, count: 1, profile: "brawler" as Profile });
  const [{ name, rank, count, profile }, set, clear] = formDraft("quick-npc", last);
  const usualName = unusedName(t(`profile.${profile}`));
  const { emblems } = quickNpcs();
  const profiles = (Object.keys(emblems) as Profile[]).map((each): Option<Profile> => [
    each,
    t(`profile.${each}`),
    EMBLEMS[emblems[each] as EmblemName],
  ]);
  async function make() {
    const made = await send(
      quickNpc({ name: name.trim() || usualName, rank, profile, count, face: rarestFace(profile) }),
    );
    if (!made?.character) return;
    setLast({ name: "", rank, count, profile });
    clear();
    onMade?.(made.character, count);
  }
  return (
    <Form onSubmit={make}>
      <Choice
        label={t("npc.profile")}
        options={profiles}
        chosen={[profile]}
        onPick={(value) => set({ profile: value })}
      />
      <div class="row row--end">
        <TextField
          label={t("name")}
          hint={usualName}
          optional
          value={name}
          onChange={(value) => set({ name: value })}
        />
        <Stepper
          label={t("rank")}
          min={1}
          max={MAX_QUICK_RANK}
          value={rank}
          onChange={(value) => set({ rank: value })}
        />
        <Stepper
          label={t("npc.count")}
          min={1}
          max={MAX_COUNT}
          value={count}
          onChange={(value) => set({ count: value })}
        />
      </div>
      <Button look="foe" submit disabled={isBusy()}>
        {t("npc.make", { rank, count })}
      </Button>
    </Form>
  );
}
