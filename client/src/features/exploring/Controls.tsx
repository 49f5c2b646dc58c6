import { Eye, EyeOff, Map, Scaling, Swords, Trash2, UserPlus, X } from "lucide-preact";
import { isBusy, isGm, send, view } from "../../connection/current";
import { t } from "../../i18n";
import type { ExplorationView } from "../../protocol";
import { Button, IconButton } from "../../ui/controls";
import { confirmThen, Dialog, openDialog } from "../../ui/dialogs";
import { sendAndClose } from "../../ui/sendAndClose";
import { SizeChoice } from "../../widgets/map/SizeChoice";
import { callOffChallenges, doubtsAboutChallenges } from "../campaign/callingOff";
import { isMapFought } from "../campaign/planInPlay";
import { lineUp } from "../characters/lineUp";
import { AddPawnDialog, type Newcomer } from "./AddPawnDialog";
import { ExploreDialog } from "./ExploreDialog";

/** Those on the map fight, except an unticked hero. A prepared encounter also brings its waves and its objectives. */
function startFight({ plan, pawns }: ExplorationView) {
  const [ticked, , clearTicks] = lineUp();
  const everyone = Object.values(pawns).filter(({ kind, character }) => kind !== "hero" || ticked[character] !== false);
  const heroes = everyone.filter(({ kind }) => kind === "hero").map(({ character }) => character);
  const start = async () =>
    (await callOffChallenges()) &&
    (await send(
      plan
        ? { type: "start_plan", plan, heroes }
        : { type: "start_encounter", map: true, combatants: everyone.map(({ character }) => ({ character })) },
    )) &&
    clearTicks();
  const hasFoe = everyone.length > heroes.length || view().campaign.plans[plan ?? ""]?.balance.foes;
  const doubts = [...(hasFoe ? [] : [t("explore.fight.no_foe")]), ...doubtsAboutChallenges()];
  if (doubts.length) confirmThen(doubts.join(" "), t("plan.start_anyway"), start);
  else void start();
}

export const MapControls = ({
  exploration,
  onAdd,
}: {
  exploration: ExplorationView;
  onAdd: (who: Newcomer) => void;
}) => (
  <>
    <Button icon={X} onClick={() => send({ type: "stop_exploring" })}>
      <span>{t("explore.stop")}</span>
    </Button>
    <Button icon={Map} onClick={() => openDialog(<ExploreDialog />)}>
      <span>{t("explore.other")}</span>
    </Button>
    <Button icon={UserPlus} onClick={() => openDialog(<AddPawnDialog onPick={onAdd} />)}>
      <span>{t("explore.add")}</span>
    </Button>
    <Button
      look={isMapFought(view()) ? undefined : "primary"}
      icon={Swords}
      disabled={isBusy()}
      onClick={() => startFight(exploration)}
    >
      {t("explore.fight")}
    </Button>
  </>
);

export function PawnControls({ id, name, onDone }: { id: string; name: string; onDone: () => void }) {
  const { kind, hidden, size } = view().exploration?.pawns[id] ?? {};
  const adjust = { type: "adjust_pawn", pawn: id } as const;
  const resize = () =>
    openDialog(
      <Dialog title={name}>
        <SizeChoice value={size} onPick={(picked) => sendAndClose({ ...adjust, size: picked })} />
      </Dialog>,
    );
  return (
    <>
      <span role="status">{t("explore.picked", { name })}</span>
      {isGm() && kind !== "hero" && (
        <IconButton
          icon={hidden ? Eye : EyeOff}
          label={t(hidden ? "explore.show" : "explore.hide")}
          onClick={() => send({ ...adjust, hidden: !hidden })}
        />
      )}
      {isGm() && <IconButton icon={Scaling} label={t("size")} onClick={resize} />}
      {isGm() && <IconButton icon={Trash2} label={t("remove")} onClick={() => send({ ...adjust, remove: true })} />}
      <Button onClick={onDone}>{t("explore.done")}</Button>
    </>
  );
}
