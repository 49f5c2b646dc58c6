import { useState } from "preact/hooks";
import { send, view } from "../../connection/current";
import { alphabetical, t } from "../../i18n";
import { matches } from "../../i18n/search";
import { Check } from "../../ui/controls";
import { Dialog, openDialog } from "../../ui/dialogs";
import { SearchField } from "../../ui/SearchField";
import { Verbatim } from "../../ui/Verbatim";
import { Likeness } from "../../widgets/stage/Likeness";
import { PersonEditor } from "./LazyPersonEditor";
import { NameForm } from "./NameForm";
import { say } from "./words";

const SEARCH_FROM = 8;
const MOST_LISTED = 40;

export function NewPerson({ onMade }: { onMade: (id: string) => unknown }) {
  async function make(name: string) {
    const id = (await send({ type: "save_person", content: { name } }))?.person;
    if (id) onMade(id);
    return id;
  }
  return (
    <NameForm
      draft="person"
      label={say("person.new")}
      hint={say("person.example")}
      action={say("person.make")}
      onName={make}
    />
  );
}

/** While a scene is on stage, this also brings people on and off. Those who were there when it opened come first. */
export function PeopleDialog() {
  const { people, stage } = view().story;
  const [search, setSearch] = useState("");
  const [first] = useState(stage?.people ?? []);
  const all = Object.entries(people);
  const found = all
    .filter(([, { name, about }]) => matches([name, about], search))
    .sort(([a, one], [b, other]) => +first.includes(b) - +first.includes(a) || alphabetical(one.name, other.name));
  const bring = (person: string, present = true) => send({ type: "bring_person", person, present });
  const edit = (id: string) => openDialog(<PersonEditor id={id} />);
  return (
    <Dialog title={say("people")}>
      <NewPerson onMade={stage ? bring : edit} />
      {stage && <small>{say("person.enters")}</small>}
      {!all.length && <p class="empty">{say("people.empty")}</p>}
      {all.length > SEARCH_FROM && <SearchField label={t("roster.search")} value={search} onChange={setSearch} />}
      {found.slice(0, MOST_LISTED).map(([id, person]) => (
        <div key={id} class="list-row" role="group" aria-label={person.name} style={{ "--likeness": "40px" }}>
          <button type="button" class="list-row__main" onClick={() => edit(id)}>
            <Likeness of={person} />
            <b class="name">
              <Verbatim text={person.name} />
            </b>
          </button>
          {stage && <Check label={say("present")} value={stage.people.includes(id)} onChange={(on) => bring(id, on)} />}
        </div>
      ))}
      {found.length > MOST_LISTED && <small>{say("people.more", { count: found.length - MOST_LISTED })}</small>}
    </Dialog>
  );
}
