import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/controls";
import { SearchField } from "../../ui/SearchField";
import { Verbatim } from "../../ui/Verbatim";
import { Art } from "./parts";
import { handouts, type Listed } from "./shelves";
import { useSearch } from "./texts";
import { say } from "./words";

const PAGE = 30;

interface Props {
  empty: string;
  onPick: (id: string) => void;
  note: (handout: Listed) => ComponentChildren;
  end: (handout: Listed) => ComponentChildren;
}

/** This lists every handout that the seat has, a page at a time. */
export function SearchedList({ empty, onPick, note, end }: Props) {
  const [words, setWords] = useState("");
  const [most, setMost] = useState(PAGE);
  const { found, pending, failed } = useSearch(words);
  if (!handouts().length) return <p class="empty">{empty}</p>;
  return (
    <>
      <SearchField label={say("search")} value={words} onChange={(typed) => [setWords(typed), setMost(PAGE)]} />
      <ul class="stack handout-list" aria-busy={pending}>
        {found.slice(0, most).map(([id, handout]) => (
          <li key={id} class="list-row">
            <button type="button" class="list-row__main" onClick={() => onPick(id)}>
              <Art of={handout} />
              <span class="handout-list__words">
                <b class="name">
                  <Verbatim text={handout.name} />
                </b>
                <small>{note([id, handout])}</small>
              </span>
            </button>
            {end([id, handout])}
          </li>
        ))}
      </ul>
      {(failed || (!pending && !found.length)) && (
        <small role="status">{say(failed ? "search.names_only" : "search.none")}</small>
      )}
      {found.length > most && (
        <Button onClick={() => setMost(most + PAGE)}>{say("more", { count: found.length - most })}</Button>
      )}
    </>
  );
}
