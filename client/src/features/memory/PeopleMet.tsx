import { useState } from "preact/hooks";
import { selected, view } from "../../connection/current";
import { alphabetical, t } from "../../i18n";
import { matches } from "../../i18n/search";
import { Button } from "../../ui/controls";
import { SearchField } from "../../ui/SearchField";
import { Verbatim } from "../../ui/Verbatim";
import { Likeness } from "../../widgets/stage/Likeness";
import { say } from "../journal/words";

const AT_ONCE = 30;

/** Everyone who has been on stage is listed as the players know them, the latest met first. */
export function PeopleMet() {
  const [search, setSearch] = useState("");
  const [most, setMost] = useState(AT_ONCE);
  const { people, stage } = selected("story", () => view().story);
  const met = Object.entries(people).filter(([, person]) => person.met);
  if (!met.length) return <p class="empty">{say("people.none")}</p>;
  const found = met
    .filter(([, { name, about, met_in: where }]) => matches([name, about, where], search))
    .sort(([, a], [, b]) => (b.met ?? 0) - (a.met ?? 0) || alphabetical(a.name, b.name));
  return (
    <>
      <SearchField label={say("people.search")} value={search} onChange={setSearch} />
      {!found.length && (
        <p class="empty" role="status">
          {say("people.no_match")}
        </p>
      )}
      <ul>
        {found.slice(0, most).map(([id, { name, about, portrait, face, met: number = 1, met_in: where }]) => (
          <li key={id} class="person-met">
            <Likeness of={{ portrait, face }} />
            <div>
              <div class="spread">
                <b class="name">{name}</b>
                {stage?.people.includes(id) && <span class="tag">{say("people.on_stage")}</span>}
              </div>
              {about && (
                <p>
                  <Verbatim text={about} />
                </p>
              )}
              <small>{[t("calendar.session", { number }), where].filter(Boolean).join(" · ")}</small>
            </div>
          </li>
        ))}
      </ul>
      {found.length > most && (
        <Button look="quiet" onClick={() => setMost(most + AT_ONCE)}>
          {say("more", { count: Math.min(AT_ONCE, found.length - most) })}
        </Button>
      )}
    </>
  );
}
