import { Plus } from "lucide-preact";
import { newId } from "../../../browser/newId";
import { t } from "../../../i18n";
import { Button, Fold, Stepper, TextField } from "../../../ui/controls";
import { Removed } from "../../../ui/editing/Removed";
import { TerrainFields } from "../../combat/gm/TerrainFields";
import { TermsFields } from "../../combat/scenery/TermsFields";
import { say } from "../../combat/scenery/words";
import { itemName } from "../fieldNames";
import { changed, NEW_OBJECTIVE, NEW_TERRAIN } from "../planning";
import { Item, type Section } from "./Item";
import { planSetting } from "./planSetting";

export function Scenery({ plan, set, removal }: Section) {
  const { terrain = [], objectives = [] } = plan;
  return (
    <>
      <h3>{t("plan.scenery")}</h3>
      {terrain.map(({ key, name, kind, nature = "physical", rank }, index) => (
        <Item
          key={key}
          name={t("add.terrain")}
          onRemove={() => removal.remove(["terrain", key ?? ""], itemName({ name }))}
        >
          <TerrainFields
            plan={{ name, terrain: kind, nature }}
            set={({ terrain: picked = kind, ...rest }) =>
              set({ terrain: changed(terrain, index, { ...rest, kind: picked }) })
            }
          />
          <Stepper
            label={t("rank")}
            min={1}
            value={rank}
            onChange={(picked) => set({ terrain: changed(terrain, index, { rank: picked }) })}
          />
        </Item>
      ))}
      {objectives.map(({ key, name, needed, ...terms }, index) => {
        const change = (part: object) => set({ objectives: changed(objectives, index, part) });
        return (
          <Item
            key={key}
            name={t("add.objective")}
            onRemove={() => removal.remove(["objectives", key ?? ""], itemName({ name }))}
          >
            <div class="row row--end">
              <TextField
                label={t("name")}
                hint={t("objective.example")}
                value={name}
                onChange={(typed) => change({ name: typed })}
              />
              <Stepper
                label={t("objective.needed")}
                min={1}
                value={needed}
                onChange={(amount) => change({ needed: amount })}
              />
            </div>
            <Fold title={say("objective.terms")}>
              <TermsFields terms={terms} set={change} setting={planSetting(plan)} />
            </Fold>
          </Item>
        );
      })}
      <Removed {...removal} />
      <div class="row">
        <Button
          icon={Plus}
          onClick={() => set({ terrain: [...terrain, { ...NEW_TERRAIN, key: newId(), inside: [] }] })}
        >
          {t("add.terrain")}
        </Button>
        <Button icon={Plus} onClick={() => set({ objectives: [...objectives, { ...NEW_OBJECTIVE, key: newId() }] })}>
          {t("add.objective")}
        </Button>
      </div>
    </>
  );
}
