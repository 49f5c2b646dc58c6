import { Plus } from "lucide-preact";
import { newId } from "../../../browser/newId";
import { t } from "../../../i18n";
import { MAX_COUNT, type PlannedExtra } from "../../../protocol";
import { Button, Stepper, TextField } from "../../../ui/controls";
import { Removed } from "../../../ui/editing/Removed";
import { Emblem } from "../../../ui/Emblem";
import { FaceButton } from "../../../widgets/sheet/face/FaceButton";
import { changed } from "../planning";
import { Item, type Section } from "./Item";

const NEW_EXTRAS: PlannedExtra[] = [
  { kind: "bystander", name: "", count: 3, vigour: 1, size: "normal" },
  { kind: "object", name: "", count: 1, vigour: 4, size: "normal" },
];

export function Extras({ plan: { extras = [] }, set, removal }: Section) {
  return (
    <>
      <h3>{t("add.extras")}</h3>
      {extras.map(({ key, kind, name, count = 1, vigour = 1, face }, index) => {
        const change = (part: Partial<PlannedExtra>) => set({ extras: changed(extras, index, part) });
        return (
          <Item
            key={key}
            name={t(`extra.${kind}`)}
            before={<Emblem of={{ kind, face }} side="neutral" />}
            onRemove={() => removal.remove(["extras", key ?? ""], name.trim() || t(`extra.${kind}`))}
          >
            <div class="row row--end">
              <TextField
                label={t("name")}
                hint={t(`extra.${kind}`)}
                value={name}
                onChange={(typed) => change({ name: typed })}
              />
              <Stepper
                label={t("npc.count")}
                min={1}
                max={MAX_COUNT}
                value={count}
                onChange={(many) => change({ count: many })}
              />
              <Stepper label={t("vigour")} min={1} value={vigour} onChange={(value) => change({ vigour: value })} />
              {kind === "bystander" && (
                <FaceButton name={`extra/${key}`} face={face} onKeep={(kept) => (change({ face: kept }), true)} />
              )}
            </div>
          </Item>
        );
      })}
      <Removed {...removal} />
      <div class="row">
        {NEW_EXTRAS.map((extra) => (
          <Button key={extra.kind} icon={Plus} onClick={() => set({ extras: [...extras, { ...extra, key: newId() }] })}>
            {t(`extra.${extra.kind}`)}
          </Button>
        ))}
      </div>
    </>
  );
}
