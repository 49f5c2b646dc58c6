import type { ComponentChildren } from "preact";
import { isMet } from "../../connection/objectives";
import { t } from "../../i18n";
import { Bust } from "../../ui/Bust";
import { classes } from "../../ui/controls";
import { party } from "../characters/roster";
import { ChallengeDrawing, Challenger } from "./ChallengeDrawing";
import { MOST_OBJECTIVES } from "./limits";
import type { Moment, MomentOf } from "./moments";
import { colourFor, Figure, Foot, Line, Segments, Several, Shape, Sum, Text } from "./parts";
import { say, wordsOf } from "./words";
import "./moments.css";
import "./parts.css";
import "./layouts/blows.css";
import "./layouts/reactions.css";
import "./layouts/news.css";
import "./layouts/entrance.css";
import "./layouts/ending.css";
import "./layouts/challenge.css";
import "./strip.css";
import "./motions.css";

const MOST_HEROES = 5;

/** Some panels take the colour of whom they are about. The stylesheet colours the others. */
const ground = (moment: Moment) =>
  moment.kind === "chips" || moment.kind === "interrupt" ? { "--ground": colourFor(moment.who) } : {};

const nameIn = (moment: Moment) => ("who" in moment ? moment.who?.name : undefined);

function Frame({ moment, still, children }: { moment: Moment; still?: boolean; children: ComponentChildren }) {
  return (
    <div class={classes("moment", `moment--${moment.kind}`, still && "is-still")} style={ground(moment)} aria-hidden>
      <div class="m-art">
        <div class="m-rays" />
        {children}
      </div>
    </div>
  );
}

export function Panel({ moment }: { moment: Moment }) {
  if ("objectives" in moment) return <EndingPanel moment={moment} />;
  return (
    <Frame moment={moment}>
      <Drawing moment={moment} />
    </Frame>
  );
}

function Drawing({ moment }: { moment: Exclude<Moment, MomentOf<"victory" | "defeat">> }) {
  const words = wordsOf(moment);
  const cry = <Text look="m-cry">{words.cry}</Text>;
  const title = (
    <Line look="m-title" name={nameIn(moment)}>
      {words.title}
    </Line>
  );
  const caption = (
    <Foot>
      {title}
      <Text look="m-detail">{words.detail}</Text>
    </Foot>
  );
  switch (moment.kind) {
    case "chips": {
      const { who, reserve, tokens, strength } = moment;
      const paid = reserve ? reserve[0] - reserve[1] : 0;
      return (
        <>
          <Figure who={who} look="m-left" />
          {cry}
          <Shape of="burst" look="m-main">
            {strength ?? tokens}
          </Shape>
          <Text look="m-tag">{words.detail}</Text>
          <Foot>
            {reserve ? (
              <>
                <span class="m-tray">
                  <Several count={reserve[1]} look="m-chip" />
                  <Several count={paid} look="m-socket" />
                </span>
                <Text look="m-title">{`${reserve[0]} − ${paid} = ${reserve[1]}`}</Text>
              </>
            ) : (
              title
            )}
          </Foot>
          <div class="m-flight" style={{ "--count": Math.min(tokens ?? 0, 8) }}>
            <Several count={Math.min(tokens ?? 0, 8)} look="m-chip" />
          </div>
        </>
      );
    }
    case "block":
      return (
        <>
          <Figure who={moment.who} look="m-left" />
          <Shape of="shield" look="m-halo" />
          <Shape of="shield" look="m-main">
            {moment.immune ? "∞" : (moment.blow.defence ?? "?")}
          </Shape>
          <Shape of="bolt" />
          <Shape of="burst" look="m-second">
            {moment.blow.strength}
          </Shape>
          {cry}
          {caption}
        </>
      );
    case "hit": {
      const { attacker, damage, vigour } = moment.blow;
      return (
        <>
          {attacker && (
            <div class="m-wedge" style={{ "--ground": colourFor(attacker) }}>
              <div class="m-rays" />
              <Figure who={attacker} look="m-left" />
            </div>
          )}
          <Figure who={moment.who} look="m-right" mood="hit" />
          <Shape of="bolt" />
          <Shape of="burst" look="m-main m-red">
            {damage ? `−${damage}` : "!"}
          </Shape>
          {cry}
          <Foot>
            <Sum blow={moment.blow} />
            <Line look="m-detail" name={words.title}>
              {vigour ? `${words.title} · ${t("vigour")} ${vigour[1]}` : words.title}
            </Line>
            {vigour && <Segments vigour={vigour} />}
          </Foot>
        </>
      );
    }
    case "knockout":
      return (
        <>
          <Figure who={moment.who} look="m-left" mood="out" />
          <div class="m-stars">
            <Shape of="star" />
            <Shape of="star" />
            <Shape of="star" />
          </div>
          <Shape of="burst" look="m-main m-red">
            {words.cry}
          </Shape>
          <Foot>
            {title}
            {moment.blow && <Sum blow={moment.blow} />}
            {moment.blow?.vigour && <Segments vigour={moment.blow.vigour} />}
          </Foot>
        </>
      );
    case "interpose":
      return (
        <>
          <Figure who={moment.shielded[0]} look="m-behind" />
          <Figure who={moment.who} look="m-left" />
          <Shape of="shield" look="m-main" />
          {cry}
          {caption}
        </>
      );
    case "interrupt":
      return (
        <>
          <Figure who={moment.who} look="m-left" />
          <Shape of="pause" look="m-main" />
          {cry}
          {caption}
        </>
      );
    case "counter":
      return (
        <>
          <Figure who={moment.who} look="m-left" />
          <Shape of="burst" look="m-second">
            {moment.strength[0]}
          </Shape>
          <Shape of="bolt" />
          <Shape of="burst" look="m-main">
            {moment.strength[1]}
          </Shape>
          {cry}
          {caption}
        </>
      );
    case "condition":
      return (
        <>
          <Shape of="spiral" />
          <Figure who={moment.who} look="m-left" />
          {cry}
          {caption}
        </>
      );
    case "reveal":
      return (
        <>
          <Figure who={moment.who} look="m-right" />
          <Shape of="burst" look="m-main" />
          <b class="m-chip" />
          {cry}
          {caption}
        </>
      );
    case "passed":
    case "failed":
    case "tied":
      return <ChallengeDrawing moment={moment} />;
    case "hazard":
    case "deadline":
      return (
        <>
          <Shape of="burst" look="m-main m-red">
            {moment.kind === "hazard" ? moment.strength : 0}
          </Shape>
          {cry}
          {caption}
        </>
      );
    case "achieved":
      return (
        <>
          <Shape of="done" look="m-main" />
          {cry}
          {caption}
        </>
      );
    case "round":
      return cry;
    case "entrance":
      return (
        <>
          <Figure who={moment.who} look="m-right" />
          <Text look="m-tag">{words.title}</Text>
          {cry}
          {words.detail && <Text look="m-bubble">{words.detail}</Text>}
        </>
      );
  }
}

interface EndingProps {
  moment: MomentOf<"victory" | "defeat">;
  round?: number;
  still?: boolean;
}

export function EndingPanel({ moment, round, still }: EndingProps) {
  const when = round !== undefined && <Text look="m-tag">{say(`moment.${moment.kind}`, { round })}</Text>;
  const heroes = party().slice(0, MOST_HEROES);
  const results = [
    ...moment.objectives.map(({ name, progress, needed }) => ({
      name,
      failed: !isMet({ progress, needed }),
      detail: say("moment.progress", { progress, needed }),
    })),
    // Bystanders to whom nothing happened are neither a success nor a failure.
    ...(moment.rescues ?? [])
      .filter(({ rescued, fallen }) => rescued + fallen > 0)
      .map(({ name, count, rescued, fallen }) => ({
        name: count > 1 ? `${name} ×${count}` : name,
        failed: fallen > 0,
        detail: say("moment.rescued", { rescued, count }),
      })),
  ];
  const more = results.length - MOST_OBJECTIVES;
  return (
    <Frame moment={moment} still={still}>
      <div class="m-team" style={{ "--count": heroes.length }}>
        {heroes.map(([id, hero], index) => (
          <div key={id} class="m-figure" style={{ "--index": index }}>
            <Bust of={hero} mood={moment.kind === "defeat" ? "hit" : "calm"} />
          </div>
        ))}
      </div>
      <Text look="m-cry">{wordsOf(moment).cry}</Text>
      {results.length > 0 ? (
        <div class="m-results">
          {when}
          {results.slice(0, MOST_OBJECTIVES).map(({ name, failed, detail }, index) => (
            <div key={index} class={classes(failed && "is-failed")} style={{ "--index": index }}>
              <Shape of={failed ? "failed" : "done"} />
              <Text look="m-title">{name}</Text>
              <Text look="m-detail">{detail}</Text>
            </div>
          ))}
          {more > 0 && <Text look="m-detail">{`+ ${more}`}</Text>}
        </div>
      ) : (
        when
      )}
    </Frame>
  );
}

/** The strip stands in for the panel while this seat has a choice on screen. */
export function Strip({ moment }: { moment: Moment }) {
  const { cry, title, detail } = wordsOf(moment);
  const mood = moment.kind === "hit" ? "hit" : moment.kind === "knockout" ? "out" : undefined;
  return (
    <div class={`moment-strip moment--${moment.kind}`} style={ground(moment)}>
      <div class="m-rays" />
      {"who" in moment && <Figure who={moment.who} look="" mood={mood} />}
      {"score" in moment && <Challenger moment={moment} look="" />}
      <Text look="m-cry">{cry}</Text>
      {title && (
        <Foot>
          <Line look="m-title" name={nameIn(moment)}>
            {title}
          </Line>
          <Text look="m-detail">{detail}</Text>
        </Foot>
      )}
    </div>
  );
}
