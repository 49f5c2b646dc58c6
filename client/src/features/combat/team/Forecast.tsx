import { Check, ChevronRight, Flag, TriangleAlert } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { fight } from "../../../connection/current";
import { listed, someOf, t, translator, word } from "../../../i18n";
import { team } from "../../../i18n/messages/team";
import { refusalText } from "../../../i18n/refusals";
import type { ForecastBlow, ObjectiveForecast, TargetForecast, TeamForecast } from "../../../protocol";
import { classes } from "../../../ui/controls";
import { Dialog, openDialog } from "../../../ui/dialogs";
import { Face } from "../../../ui/Emblem";
import { unbrokenName } from "../../../ui/names";
import { Rule } from "../../../ui/rules";
import "./forecast.css";
import {
  blowNote,
  caveatLine,
  hasNothingToTell,
  hasRoomForSums,
  headlineOf,
  leadOf,
  provisosOf,
  targetText,
  unknownsOf,
} from "./sentences";
import { teamForecast } from "./sight";
import { Vigour } from "./Vigour";

const say = translator(team);
const SETTLED_MS = 3000;
/** A longer headline is set smaller. */
const HEADLINE_LETTERS = 26;

const nameOf = (id: string) => fight().objectives[id]?.name ?? unbrokenName(id);
const sizeOf = (headline: string) => (headline.length > HEADLINE_LETTERS ? "is-long" : undefined);
const titleOf = ({ next_round: next = false }: TeamForecast) => say("forecast", { next });
const labelOf = (forecast: TeamForecast) =>
  Object.values(forecast.unknowns).flat().length ? `${titleOf(forecast)} · ${say("unsure")}` : titleOf(forecast);

/** A screen reader hears only the headline, and only once the team has stopped changing it. */
function Announcement({ text }: { text: string }) {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), SETTLED_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <span class="visually-hidden" aria-live="polite">
      {settled}
    </span>
  );
}

function LeadFace({ forecast }: { forecast: TeamForecast }) {
  const lead = leadOf(forecast);
  return lead && "target" in lead ? <Face id={lead.target} /> : null;
}

/** Where a decision needs the room, the forecast is its headline, and a tap opens the rest. */
export function ForecastBar() {
  const forecast = teamForecast();
  if (!forecast || hasNothingToTell(forecast)) return null;
  const headline = headlineOf(forecast, nameOf);
  return (
    <div class="forecast-bar">
      <button type="button" class="forecast__head" onClick={() => openDialog(<ForecastDialog />)}>
        <span class="forecast__title">
          <span class="label">{labelOf(forecast)}</span> <b class={classes("name", sizeOf(headline))}>{headline}</b>
        </span>
        <LeadFace forecast={forecast} />
        <ChevronRight size={20} aria-hidden />
      </button>
      <Announcement text={headline} />
    </div>
  );
}

const ForecastDialog = () => (
  <Dialog title={say("forecast", { next: false })}>
    {teamForecast() ? <ForecastPanel isRoomy /> : <p class="empty">{say("nothing")}</p>}
  </Dialog>
);

/** Beside a draft, every target and objective must be seen at once, so sums that would push one out are folded. */
export function ForecastPanel({ isRoomy }: { isRoomy?: boolean }) {
  const forecast = teamForecast();
  if (!forecast) return null;
  const { targets, objectives, caught, skipped } = forecast;
  const [lead, headline] = [leadOf(forecast), headlineOf(forecast, nameOf)];
  const subjects = [...targets, ...objectives].toSorted((a, b) => Number(b === lead) - Number(a === lead));
  return (
    <section class={classes("forecast", isRoomy && "is-roomy")} aria-label={titleOf(forecast)}>
      <header class="forecast__head">
        <div class="forecast__title">
          <span class="label">{labelOf(forecast)}</span>
          <h2 class={sizeOf(headline)}>{headline}</h2>
        </div>
        <LeadFace forecast={forecast} />
        <Rule topic="team" />
      </header>
      <div class="forecast__body" role="group" aria-label={headline} tabIndex={0}>
        {caught.length > 0 && (
          <Warning text={say("caught", { names: someOf(caught.map(nameOf)), count: caught.length })} />
        )}
        {subjects.map((each) =>
          "objective" in each ? (
            <Objective key={each.objective} forecast={each} />
          ) : each === lead && (isRoomy || hasRoomForSums(forecast)) ? (
            <div key={each.target}>
              <Sums forecast={each} />
              {each.loss > 0 && each.vigour !== null && (
                <p class="forecast__row forecast__vigour">
                  <Vigour id={each.target} />
                  <VigourLeft forecast={each} />
                </p>
              )}
            </div>
          ) : (
            <FoldedTarget key={each.target} forecast={each} isOpen={isRoomy} />
          ),
        )}
        {skipped.map(({ actor, index, refusal }) => (
          <Warning
            key={`${actor} ${index}`}
            text={`${say("skipped", { name: nameOf(actor), step: index + 1 })} ${refusalText(refusal)}`}
          />
        ))}
        <Threats threats={forecast.threats} />
        {isRoomy && <p class="forecast__notes">{caveatsOf(forecast).join(" ")}</p>}
      </div>
      {!isRoomy && <CaveatLine forecast={forecast} />}
      <Announcement text={headline} />
    </section>
  );
}

const caveatsOf = (forecast: TeamForecast) => [...provisosOf(forecast), ...unknownsOf(forecast, nameOf)];

/** The figures are only as good as their caveats, so this line stays in sight while the rows scroll. */
function CaveatLine({ forecast }: { forecast: TeamForecast }) {
  const line = caveatLine(forecast, nameOf);
  return line ? (
    <button type="button" class="forecast__caveats" onClick={() => openDialog(<CaveatsDialog />)}>
      <span>{line}</span>
      <ChevronRight size={16} aria-hidden />
    </button>
  ) : null;
}

function CaveatsDialog() {
  const forecast = teamForecast();
  const caveats = forecast ? caveatsOf(forecast) : [];
  return (
    <Dialog title={say("caveats")}>
      {caveats.length ? caveats.map((text) => <p key={text}>{text}</p>) : <p class="empty">{say("nothing")}</p>}
    </Dialog>
  );
}

const Warning = ({ text }: { text: string }) => (
  <p class="forecast__warning">
    <TriangleAlert size={14} aria-hidden /> {text}
  </p>
);

function FoldedTarget({ forecast, isOpen }: { forecast: TargetForecast; isOpen?: boolean }) {
  const { target, vigour, loss, blows } = forecast;
  const summary = (
    <>
      <Face id={target} />
      <span>
        <b class="name">{targetText(forecast, nameOf)}</b>
        <small>{blows.map(({ actor, strength }) => `${nameOf(actor)} ${strength}`).join(" · ")}</small>
      </span>
      <VigourLeft forecast={forecast} />
    </>
  );
  return blows.length || loss ? (
    <details class="forecast__target" open={isOpen}>
      <summary class="forecast__row">
        {summary}
        <ChevronRight size={16} aria-hidden />
      </summary>
      <Sums forecast={forecast} />
      {loss > 0 && vigour === null && <p class="forecast__notes">{say("target.secret", { loss })}</p>}
    </details>
  ) : (
    <p class="forecast__row">{summary}</p>
  );
}

const Sums = ({ forecast: { blows, shared } }: { forecast: TargetForecast }) => (
  <>
    <ol>
      {blows.map((blow, index) => (
        <Blow key={index} blow={blow} isFirst={!index} />
      ))}
    </ol>
    {shared && <p class="forecast__notes">{say("target.shared", { shared })}</p>}
  </>
);

const VigourLeft = ({ forecast: { vigour, loss, falls } }: { forecast: TargetForecast }) =>
  loss && vigour !== null ? (
    <b class="forecast__sum">
      <span class="visually-hidden">{t("vigour")}</span> {vigour} → <b class="is-vigour">{vigour - loss}</b>{" "}
      <small>{falls ? t("status.out") : say("target.or_less")}</small>
    </b>
  ) : null;

/** The best defence is the one that saves most vigour, so nothing is promised of a blow that does no damage. */
function Blow({ blow, isFirst }: { blow: ForecastBlow; isFirst: boolean }) {
  const { actor, strength, defence, damage, effect } = blow;
  return (
    <li class="forecast__row">
      <Face id={actor} />
      <span>
        <b class="name">{say("blow", { name: nameOf(actor), strength, first: isFirst })}</b>
        <small>
          {[effect && say("blow.effect", { effect: word("effect", effect) }), blowNote(blow)]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </span>
      {(!effect || damage > 0) && (
        <b class="forecast__sum" role="img" aria-label={say("blow.sum", { strength, defence, damage })}>
          {strength} − <i class="shield">{defence}</i> {strength - defence === damage ? "=" : "→"}{" "}
          <b class="is-vigour">{damage}</b>
        </b>
      )}
    </li>
  );
}

function Objective({ forecast }: { forecast: ObjectiveForecast }) {
  const { progress: now = 0, needed = 0 } = fight().objectives[forecast.objective] ?? {};
  const Icon = forecast.met ? Check : Flag;
  return (
    <p class={classes("forecast__row", forecast.met && "is-met")}>
      <Icon size={20} aria-hidden />
      <span>
        <b class="name">{nameOf(forecast.objective)}</b>
        <small>{listed(forecast.by.map(nameOf))}</small>
      </span>
      <b class="forecast__sum">
        {now} → {Math.min(forecast.progress, needed)} <small>/ {needed}</small>
      </b>
    </p>
  );
}

function Threats({ threats }: Pick<TeamForecast, "threats">) {
  const heroes = Object.entries(threats);
  return heroes.length ? (
    <div class="forecast__threats">
      <span class="label">{say("threats")}</span>
      <ul>
        {heroes.map(([id, { damage }]) => (
          <li key={id} title={nameOf(id)}>
            <Face id={id} /> <span class="forecast__hero">{nameOf(id)}</span>{" "}
            <b class={classes(damage > 0 && "is-vigour")}>{damage ? `−${damage}` : 0}</b>
          </li>
        ))}
      </ul>
    </div>
  ) : null;
}
