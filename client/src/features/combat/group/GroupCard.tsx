import { Ban, Cpu, Footprints, Split } from "lucide-preact";
import { characterOf, combatant, fight, isBusy, send } from "../../../connection/current";
import { t } from "../../../i18n";
import { Button, Choice, classes, Select, type Option } from "../../../ui/controls";
import { Face } from "../../../ui/Emblem";
import { nameOf } from "../../../ui/names";
import { isWide } from "../../../ui/screen";
import { numbered } from "../../../ui/shortNames";
import { powerTitle } from "../../../widgets/sheet/powerTitle";
import { handOver } from "../../characters/tactics";
import { LazyMap } from "../map/LazyMap";
import "./group.css";
import { Forecast, GoButton, Strengths } from "./GroupPrice";
import { exceptions, harmNote, whyNot } from "./notes";
import { NOBODY, SPREAD, useOrderOnMap, usePricedOrder, type PricedOrder } from "./order";
import { groupOf, playApart, playThisOneApart } from "./playing";

const MOST_FACES = 3;

/** The GM gives one order to all the NPCs of a kind whose turn has come. */
export function GroupCard({ actor }: { actor: string }) {
  const priced = usePricedOrder(actor);
  useOrderOnMap(priced);
  const { order, set, command, preview, quote, fresh } = priced;
  const members = groupOf(actor);
  const unaimed = order.moves && !order.to;
  return (
    <section class={classes("card card--foe group", order.moves && "is-moving")} aria-label={t("group.together")}>
      <header class="card__head">
        <div>
          <span class="label">{t("group.waits")}</span>
          <h2>{t("group.as", { name: characterOf(actor)?.name ?? "", count: members.length })}</h2>
        </div>
        <div class="group__faces">
          {members.slice(0, MOST_FACES).map((id) => (
            <Face key={id} id={id} />
          ))}
        </div>
      </header>
      <div class="card__body stack">
        <Choice
          bare
          label={t("group.how")}
          options={[
            ["together", t("group.together")],
            ["apart", t("group.apart")],
            ["computer", t("computer"), Cpu],
          ]}
          chosen={["together"]}
          onPick={(how) =>
            how === "apart"
              ? playApart(actor)
              : how === "computer" && handOver([combatant(actor)?.character ?? ""], "searching")
          }
        />
        <TargetChoice {...priced} />
        {unaimed && <p role="status">{t("group.aim")}</p>}
        {order.moves && !isWide.value && (
          <div class="on-ink">
            <LazyMap small />
          </div>
        )}
        {preview?.refusal && !unaimed && <p role="status">{whyNot(preview.refusal)}</p>}
        {quote && command && !unaimed && (
          <>
            <Strengths quotes={preview?.group_quotes ?? []} chosen={quote} onPick={(tokens) => set({ tokens })} />
            <Forecast quote={quote} />
            {exceptions(quote).map((note) => (
              <small key={note}>{note}</small>
            ))}
            {harmNote(quote) && <b class="is-vigour">{harmNote(quote)}</b>}
            <GoButton command={command} quote={quote} ready={fresh} />
          </>
        )}
        <div class="group__else">
          {combatant(actor)?.at && (
            <Button icon={Footprints} onClick={() => set({ moves: !order.moves, to: undefined })}>
              {t(order.moves ? "group.stay" : "group.move")}
            </Button>
          )}
          <Button onClick={playThisOneApart}>{t("group.other")}</Button>
          <Button
            shortcut="e"
            disabled={isBusy()}
            onClick={() => send({ type: "group_turn", actor, turn: fight().turn })}
          >
            {t("group.end")}
          </Button>
        </div>
      </div>
    </section>
  );
}

function TargetChoice({ order, set, foes, target, weapons, command }: PricedOrder) {
  const powers = weapons.map(({ id, name, bonus }): Option<string> => [id, powerTitle({ name, modifier: bonus })]);
  const tiles = [
    ...foes.map((id) => ({ id, name: nameOf(id), picture: <Face id={id} /> })),
    ...(foes.length > 1 ? [{ id: SPREAD, name: t("group.spread"), picture: <Split aria-hidden /> }] : []),
    ...(order.moves || target === NOBODY
      ? [{ id: NOBODY, name: t("group.no_attack"), picture: <Ban aria-hidden /> }]
      : []),
  ];
  if (!foes.length) return <p>{t("target.none")}</p>;
  return (
    <div class="field" role="group" aria-label={t("target")}>
      <div class="spread">
        <span class="label">{t("target")}</span>
        {powers.length > 0 && target !== NOBODY && (
          <div class="group__power">
            <Select
              label={t("power")}
              value={order.power ?? command?.power ?? weapons[0]?.id ?? ""}
              options={[...powers, ["", t("means.none")]]}
              onChange={(power) => set({ power })}
            />
          </div>
        )}
      </div>
      <div class="group__targets">
        {tiles.map(({ id, name, picture }) => (
          <button key={id} type="button" aria-pressed={id === target} onClick={() => set({ target: id })}>
            {picture}
            <b class="name">
              <span>{numbered(name)[0]}</span> {numbered(name)[1]}
            </b>
          </button>
        ))}
      </div>
    </div>
  );
}
