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
import { blowNote, headlineOf, leadOf, objectiveText, targetText, unknownsOf } from "./sentences";
import { teamForecast } from "./sight";
import { Vigour } from "./Vigour";

const say = translator(team);
const SETTLED_MS = 3000;
/** A longer headline is set smaller. */
const HEADLINE_LETTERS = 26;

const nameOf = (id: string) => fight().objectives[id]?.name ?? unbrokenName(id);
const sizeOf = (headline: string) => (headline.length > HEADLINE_LETTERS ? "is-long" : undefined);
const titleOf = ({ next_round: next = false }: TeamForecast) => say("forecast", { next });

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
  if (!forecast) return null;
  const headline = headlineOf(forecast, nameOf);
  const isUnsure = Object.values(forecast.unknowns).flat().length > 0;
  return (
    <div class="forecast-bar">
      <button type="button" class="forecast__head" onClick={() => openDialog(<ForecastDialog />)}>
        <span class="forecast__title">
          <span class="label">{[titleOf(forecast), isUnsure && say("unsure")].filter(Boolean).join(" · ")}</span>{" "}
          <b class={classes("name", sizeOf(headline))}>{headline}</b>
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
    {teamForecast() ? <ForecastPanel /> : <p class="empty">{say("nothing")}</p>}
  </Dialog>
);

export function ForecastPanel() {
  const forecast = teamForecast();
  if (!forecast) return null;
  const { targets, objectives, caught, skipped } = forecast;
  const [lead, headline] = [leadOf(forecast), headlineOf(forecast, nameOf)];
  const provisos = targets.length ? [say("proviso", { count: targets.length })] : [];
  return (
    <section class="forecast" aria-label={titleOf(forecast)}>
      <header class="forecast__head">
        <div class="forecast__title">
          <span class="label">{titleOf(forecast)}</span>
          <h2 class={sizeOf(headline)}>{headline}</h2>
        </div>
        <LeadFace forecast={forecast} />
        <Rule topic="team" />
      </header>
      <div class="forecast__body" role="group" aria-label={headline} tabIndex={0}>
        {caught.length > 0 && (
          <Warning text={say("caught", { names: someOf(caught.map(nameOf)), count: caught.length })} />
        )}
        {lead && ("objective" in lead ? <Objective forecast={lead} /> : <Target forecast={lead} isLead />)}
        <p class="forecast__notes">{[...provisos, ...unknownsOf(forecast, nameOf)].join(" ")}</p>
        {targets.map((each) => each !== lead && <Target key={each.target} forecast={each} />)}
        {objectives.map((each) => each !== lead && <Objective key={each.objective} forecast={each} />)}
        {skipped.map(({ actor, index, refusal }) => (
          <Warning
            key={`${actor} ${index}`}
            text={`${say("skipped", { name: nameOf(actor), step: index + 1 })} ${refusalText(refusal)}`}
          />
        ))}
        <Threats threats={forecast.threats} />
      </div>
      <Announcement text={headline} />
    </section>
  );
}

const Warning = ({ text }: { text: string }) => (
  <p class="forecast__warning">
    <TriangleAlert size={14} aria-hidden /> {text}
  </p>
);

function Target({ forecast, isLead }: { forecast: TargetForecast; isLead?: boolean }) {
  const { target, vigour, loss, falls, blows, shared } = forecast;
  return (
    <div class="forecast__target">
      {!isLead && <h3>{targetText(forecast, nameOf)}</h3>}
      <ol>
        {blows.map((blow, index) => (
          <Blow key={index} blow={blow} isFirst={!index} />
        ))}
      </ol>
      {shared && <p class="forecast__notes">{say("target.shared", { shared })}</p>}
      {!loss ? null : vigour === null ? (
        !isLead && <p class="forecast__notes">{say("target.secret", { loss })}</p>
      ) : (
        <p class="forecast__row forecast__vigour">
          <Vigour id={target} />
          <b class="forecast__sum">
            <span class="visually-hidden">{t("vigour")}</span> {vigour} → <b class="is-vigour">{vigour - loss}</b>{" "}
            <small>{falls ? t("status.out") : say("target.or_less")}</small>
          </b>
        </p>
      )}
    </div>
  );
}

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
        <b class="name">{objectiveText(forecast, nameOf)}</b>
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
          <li key={id}>
            <Face id={id} /> {nameOf(id)} <b class={classes(damage > 0 && "is-vigour")}>{damage ? `−${damage}` : 0}</b>
          </li>
        ))}
      </ul>
    </div>
  ) : null;
}
