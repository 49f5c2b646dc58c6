import { Cpu } from "lucide-preact";
import { Fragment } from "preact";
import { combatant, everyone, send, tacticOf, takesTurns, view } from "../../../connection/current";
import { t } from "../../../i18n";
import { IconButton } from "../../../ui/controls";
import { Dialog, openDialog } from "../../../ui/dialogs";
import { StressSwitch, StyleSelect, STYLES, TacticChoice } from "../../characters/tactics";
import { PauseButton } from "./computer";

function OppositionChoice() {
  const { opposition, waves = [] } = view().encounter ?? {};
  const isFoe = (character = "", side = "npcs") => {
    const { kind, lent_to } = view().characters[character] ?? {};
    return kind === "npc" && !lent_to && side !== "heroes" && side !== "neutral";
  };
  const present = everyone().filter((id) => isFoe(combatant(id)?.character, combatant(id)?.side));
  const coming = opposition ? [] : waves.filter(({ character, side }) => isFoe(character, side));
  return (
    <>
      <StyleSelect
        label={t("computer.foes")}
        styles={[
          ...(opposition ? [opposition.tactic ?? undefined] : []),
          ...present.map(tacticOf),
          ...coming.map(({ character }) => view().characters[character]?.tactic),
        ]}
        onPick={(tactic) => send({ type: "set_opposition", tactic })}
      />
      <small>
        {opposition?.tactic && `${t(`style.${opposition.tactic}.hint`)} `}
        {t("computer.foes.hint")}
      </small>
    </>
  );
}

function ComputerDialog() {
  const withTheHeroes = (id: string) => Number(combatant(id)?.side === "heroes");
  const fighters = everyone()
    .filter(takesTurns)
    .sort((a, b) => withTheHeroes(a) - withTheHeroes(b));
  const characters = [...new Set(fighters.map((id) => combatant(id)?.character ?? ""))];
  return (
    <Dialog title={t("computer")}>
      <OppositionChoice />
      {characters.map((id) => (
        <Fragment key={id}>
          <TacticChoice label={view().characters[id]?.name ?? ""} character={id} />
          {view().characters[id]?.tactic && <StressSwitch character={id} />}
        </Fragment>
      ))}
      <PauseButton />
      <ul>
        {STYLES.map((each) => (
          <li key={each}>
            <b>{t(`style.${each}`)}</b> <small>{t(`style.${each}.hint`)}</small>
          </li>
        ))}
      </ul>
      <small>{t("computer.hint")}</small>
    </Dialog>
  );
}

export const ComputerButton = () => (
  <IconButton icon={Cpu} label={t("computer")} onClick={() => openDialog(<ComputerDialog />)} />
);
