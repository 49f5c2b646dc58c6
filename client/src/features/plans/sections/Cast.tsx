import { useState } from "preact/hooks";
import { newId } from "../../../browser/newId";
import { view } from "../../../connection/current";
import { t, word } from "../../../i18n";
import { MAX_COUNT, type Part } from "../../../protocol";
import { Fold, Select, Stepper, type Option } from "../../../ui/controls";
import { Removed } from "../../../ui/editing/Removed";
import { Emblem } from "../../../ui/Emblem";
import { BuildNpcButton } from "../../characters/BuildNpcButton";
import { QuickNpcForm } from "../../characters/QuickNpcForm";
import { roster } from "../../characters/roster";
import { VisibilityChoice } from "../../characters/VisibilityChoice";
import { say } from "../../combat/scenery/words";
import { itemName } from "../fieldNames";
import { changed, NEW_PART } from "../planning";
import { partNames, waitsForACue } from "../planScene";
import { Item, type Section } from "./Item";

const SIDES = ["npcs", "heroes", "neutral"];

export function Cast({ plan, set, removal }: Section) {
  const { cast = [] } = plan;
  const add = (character: string, count = view().characters[character]?.count ?? 1) =>
    character &&
    set({
      cast: [
        ...cast,
        {
          ...NEW_PART,
          key: newId(),
          character,
          count,
          visibility: view().characters[character]?.visibility ?? "masked",
        },
      ],
    });
  const names = partNames(cast);
  const npcs = roster("npc").map(([id, { name }]): Option<string> => [id, name]);
  // With no NPC to choose from, the form is the only way to a cast, so it is not folded away.
  const [hadNpcs] = useState(npcs.length > 0);
  return (
    <>
      <h3>{t("plan.cast")}</h3>
      {cast.map(
        (
          {
            key,
            character: id,
            count = 1,
            round = 1,
            side = "npcs",
            visibility = "masked",
            cue,
            min_heroes: least = 1,
          },
          index,
        ) => {
          const character = view().characters[id];
          const name = `${names[index]} · ${character?.binned ? t("plan.binned") : t("rank.n", { rank: character?.sheet?.rank ?? 0 })}`;
          const change = (part: Partial<Part>) => set({ cast: changed(cast, index, part) });
          return (
            <Item
              key={key}
              name={name}
              before={<Emblem of={character} side={side} />}
              onRemove={() => removal.remove(["cast", key ?? ""], itemName({ character: id }))}
            >
              <div class="row row--end">
                <Stepper
                  label={t("npc.count")}
                  min={1}
                  max={MAX_COUNT}
                  value={count}
                  onChange={(many) => change({ count: many })}
                />
                {waitsForACue(plan, cue) ? (
                  <small>{say("cue.on_cue")}</small>
                ) : (
                  <Stepper
                    label={t("plan.round")}
                    min={1}
                    value={round}
                    onChange={(number) => change({ round: number })}
                  />
                )}
                <Stepper
                  label={t("plan.min_heroes")}
                  min={1}
                  max={MAX_COUNT}
                  value={least}
                  onChange={(heroes) => change({ min_heroes: heroes })}
                />
                <Select
                  label={t("side")}
                  value={side}
                  options={[...new Set([...SIDES, side])].map((each) => [each, word("side", each)])}
                  onChange={(picked) => change({ side: picked })}
                />
              </div>
              <VisibilityChoice name={name} value={visibility} onPick={(picked) => change({ visibility: picked })} />
            </Item>
          );
        },
      )}
      <Removed {...removal} />
      {npcs.length > 0 && (
        <Select
          key={cast.length}
          label={t("plan.from_roster")}
          value=""
          options={[["", "…"], ...npcs]}
          onChange={add}
        />
      )}
      {hadNpcs ? (
        <Fold title={t("npc.profile")}>
          <QuickNpcForm onMade={add} />
        </Fold>
      ) : (
        <QuickNpcForm onMade={add} />
      )}
      <BuildNpcButton onMade={add} />
    </>
  );
}
