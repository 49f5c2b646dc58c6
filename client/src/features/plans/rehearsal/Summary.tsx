import { listed, t } from "../../../i18n";
import type { Pairing, RehearsalEnded } from "../../../protocol";
import { causeText, say, verdictText } from "./words";

/** This says how often each objective was met, and how often the bystanders came through. */
function stakesOf(pairings: Pairing[]): string[] {
  const total = pairings.length;
  const often = (holds: (pairing: Pairing) => unknown) => ({ count: pairings.filter(holds).length, total });
  const met = (pairings[0]?.objectives ?? []).map(({ name, needed }, index) =>
    t("rehearsal.met", { name, ...often(({ objectives }) => objectives?.[index]?.progress === needed) }),
  );
  const names = new Set(pairings.flatMap(({ rescues = [] }) => rescues.map(({ name }) => name)));
  const spared = [...names].map((name) =>
    t("rehearsal.spared", { name, ...often(({ rescues }) => !rescues?.find((each) => each.name === name)?.fallen) }),
  );
  return [...met, ...spared];
}

export function Summary({ ended: { verdict, causes, roles } }: { ended: RehearsalEnded }) {
  const decided = causes.map(({ winner, fights, ...cause }) =>
    say("cause.often", {
      cause: causeText(cause),
      winner,
      fights,
      total: winner === "heroes" ? verdict.won : verdict.lost,
    }),
  );
  return (
    <section class={`verdict is-${verdict.level}`} role="status">
      <h3>{say(`level.${verdict.level}`)}</h3>
      <b>{say(`advice.${verdict.level}`)}</b>
      <p>{verdictText(verdict)}</p>
      {decided.length > 0 && <p>{decided.join(" ")}</p>}
      {roles
        .filter(({ idle }) => idle)
        .map(({ name, share, falls }, index) => (
          <p key={index}>{say("idle", { name, share, falls })}</p>
        ))}
    </section>
  );
}

export function Stakes({ pairings }: { pairings: Pairing[] }) {
  const lines = stakesOf(pairings);
  return lines.length ? (
    <ul class="rehearsal__stakes">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  ) : null;
}

export function Roles({ ended: { roles, unused } }: { ended: RehearsalEnded }) {
  return (
    <section class="stack">
      <h3>{say("roles")}</h3>
      <ul>
        {roles.map(({ name, share, did }, index) => (
          <li key={index}>
            <b>{name}</b> · {say("role", { share })}
            {did.length > 0 && ` · ${listed(did.map((kind) => say(`did.${kind}`)))}`}
          </li>
        ))}
      </ul>
      {unused.length > 0 && <h3>{say("unused")}</h3>}
      <ul>
        {unused.map(({ name, powers }, index) => (
          <li key={index}>
            <b>{name}</b> · {listed(powers)}
          </li>
        ))}
      </ul>
      <small>{say("limits")}</small>
    </section>
  );
}
