import { Check, Maximize2, Plus, Search, Users } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isBusy, send, view } from "../../connection/current";
import { listed } from "../../i18n";
import { MAX_NAME_LENGTH, type CharacterView, type HandoutView } from "../../protocol";
import { classes, IconButton, toggled } from "../../ui/controls";
import { closerOfTopDialog, confirmThen, Dialog, hasDialog, openDialog } from "../../ui/dialogs";
import { Emblem } from "../../ui/Emblem";
import { lazyDialog } from "../../ui/lazy";
import { usePictureDrop } from "../../ui/usePictureDrop";
import { Verbatim } from "../../ui/Verbatim";
import { roster } from "../characters/roster";
import { atHand, choice, named, pick } from "./atHand";
import { openHandout, writeHandout } from "./opening";
import { Art } from "./parts";
import { shared, whoHasSeen } from "./shelves";
import "./showTo.css";
import { say } from "./words";

const Library = lazyDialog(async () => (await import("./Library")).Library);

function Tiles({ chosen }: { chosen?: string }) {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const tile = row.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (tile) row.current?.scrollTo({ left: tile.offsetLeft - (row.current.clientWidth - tile.clientWidth) / 2 });
  }, [chosen]);
  const all = atHand();
  if (!all.length) return <p class="show-to__empty">{say("show.nothing")}</p>;
  return (
    <div ref={row} class="show-to__handouts" role="group" aria-label={say("what")}>
      {all.map(([id, handout]) => (
        <button
          key={id}
          type="button"
          class={classes(handout.shown && "is-shown")}
          title={`${handout.name} · ${whoHasSeen(handout)}`}
          aria-pressed={id === chosen}
          onClick={() => pick(id)}
        >
          <Art of={handout} />
          <span class="show-to__name">
            <Verbatim text={handout.name} />
          </span>
          {(handout.shown ?? handout.heroes) && <Seen text={whoHasSeen(handout)} />}
        </button>
      ))}
    </div>
  );
}

const Seen = ({ text }: { text: string }) => (
  <span class="show-to__seen" title={text}>
    <Check size={12} strokeWidth={4} aria-hidden />
    <span class="visually-hidden">, {text}</span>
  </span>
);

function Heroes({ chosen, handout }: { chosen: string[]; handout?: HandoutView }) {
  const set = (heroes: string[]) => (choice.value = { ...choice.value, heroes });
  return (
    <div class="show-to__heroes" role="group" aria-label={say("whom")}>
      <button type="button" aria-pressed={!chosen.length} onClick={() => set([])}>
        <Users size={22} aria-hidden />
        <span class="show-to__name">{say("all")}</span>
      </button>
      {recipients(chosen).map(([id, hero]) => (
        <button key={id} type="button" aria-pressed={chosen.includes(id)} onClick={() => set(toggled(chosen, id))}>
          <Emblem of={hero} />
          <span class="show-to__name">
            <Verbatim text={hero.name} />
          </span>
          {(handout?.shown ?? handout?.heroes?.includes(id)) && <Seen text={say("shown.has")} />}
        </button>
      ))}
    </div>
  );
}

/** A chosen hero who has left the party stays listed, so that a secret never turns into news for everyone. */
function recipients(chosen: string[]): [string, CharacterView][] {
  const heroes = [...roster("hero"), ...roster("hero", true)];
  return heroes.filter(([id, hero]) => chosen.includes(id) || (hero.attendance === "present" && !hero.binned));
}

function readers(heroes: string[]): string {
  const { characters, seats } = view();
  const names = heroes.flatMap((id) => {
    const hero = characters[id];
    const players = [hero?.seat, hero?.lent_to].flatMap((seat) => seats[seat ?? ""]?.name || []);
    return players.length ? players : (hero?.name ?? []);
  });
  return listed([...new Set(names)]);
}

const nameOfFile = ({ name }: File): string =>
  Array.from(
    name
      .replace(/\.\w+$/, "")
      .replace(/[\s_-]+/g, " ")
      .trim(),
  )
    .slice(0, MAX_NAME_LENGTH)
    .join("") || say("picture");

/** The GM picks a handout and who is to see it. Nothing reaches a player before the big button. */
export function ShowTo({ onShown }: { onShown?: () => void }) {
  const { box, button, uploading, isDropTarget } = usePictureDrop({
    label: say("add.picture"),
    takesStrays: true,
    async onUploaded(image, file) {
      const made = await send({ type: "save_handout", content: { name: nameOfFile(file), image } });
      if (made?.handout) pick(made.handout);
    },
  });
  const id = choice.value.handout ?? "";
  const handout = shared()[id];
  const heroes = choice.value.heroes.filter((each) => each in view().characters);
  const [first, ...others] = heroes;
  async function show() {
    if (!(await send({ type: "show_handout", handout: id, to: first ? [first, ...others] : undefined }))) return;
    choice.value = { heroes: [] };
    onShown?.();
  }
  return (
    <section ref={box} class={classes("card show-to", isDropTarget && "is-drop-target")} aria-label={say("show_to")}>
      <header>
        <h2>{say("show_to")}</h2>
        {button}
        <IconButton icon={Plus} label={say("add.new")} onClick={() => writeHandout(pick)} />
        <IconButton icon={Search} label={say("library")} onClick={() => openDialog(<Library onPick={pick} />)} />
        <IconButton
          icon={Maximize2}
          label={handout ? say("open", { name: handout.name }) : say("show.pick")}
          disabled={!handout}
          onClick={() => openHandout(id)}
        />
      </header>
      {uploading && <progress aria-label={say("picture")} />}
      <Tiles chosen={id} />
      <Heroes chosen={heroes} handout={handout} />
      <button type="button" class="show-to__go" disabled={!handout || isBusy()} onClick={show}>
        <b>
          {first
            ? say("show.some", { count: heroes.length, name: view().characters[first]?.name ?? "" })
            : say("show.all")}
        </b>{" "}
        <small>
          {handout ? (
            <>
              <Verbatim text={handout.name} />{" "}
              <span>{first ? say("show.some.note", { names: readers(heroes) }) : say("show.all.note")}</span>
            </>
          ) : (
            say("show.pick")
          )}
        </small>
      </button>
    </section>
  );
}

export function ShowToDialog() {
  const close = useRef(closerOfTopDialog());
  return (
    <Dialog title={say("show_to")}>
      <ShowTo onShown={close.current} />
    </Dialog>
  );
}

/** A link in the GM's notes picks its handout, and brings up the card if that is not in sight. */
export function pickByName(name: string): void {
  const id = named(name);
  if (!id)
    return confirmThen(say("no_such", { name }), say("no_such.make"), () =>
      writeHandout(pick, name.slice(0, MAX_NAME_LENGTH)),
    );
  pick(id);
  if (hasDialog() || !document.querySelector(".show-to")) openDialog(<ShowToDialog />);
}
