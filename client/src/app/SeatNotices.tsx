import { X } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { entries, isGm, isLesson, isOwner, liveView, savedSeat, send, view } from "../connection/current";
import { operatorKey } from "../connection/operator";
import { askToPersist, isScreen, outlivesTheTab, updateSeat } from "../connection/seats";
import { OwnLinkDialog } from "../features/entrance/lazyLinks";
import { t } from "../i18n";
import { Button, IconButton } from "../ui/controls";
import { openDialog } from "../ui/dialogs";
import { Question } from "../ui/Question";
import { isWide } from "../ui/screen";
import { notify } from "../ui/toasts";

export function Claims() {
  const { seats, characters, you } = view();
  const claims = Object.entries(seats).flatMap(([seat, { name: player, claims: heroes = [] }]) =>
    heroes.map((character) => ({ seat, character, player, name: characters[character]?.name ?? "" })),
  );
  return (
    <>
      {claims.map(({ seat, character, player, name }) =>
        isGm() ? (
          <Question
            key={seat + character}
            text={t("claim.asks", { player, name })}
            yes={t("claim.accept", { name })}
            answer={(accept) => send({ type: "answer_claim", seat, character, accept })}
          />
        ) : (
          seat === you.seat && <OwnClaim key={character} character={character} name={name} />
        ),
      )}
    </>
  );
}

function OwnClaim({ character, name }: { character: string; name: string }) {
  const withdrawn = useRef(false);
  useEffect(
    () => () => {
      const { seats, characters, you } = liveView();
      const answered = !seats[you.seat ?? ""]?.claims?.includes(character);
      if (answered && !withdrawn.current && characters[character]?.seat !== you.seat)
        notify(t("claim.declined", { name }));
    },
    [],
  );
  function withdraw() {
    withdrawn.current = true;
    return send({ type: "release_hero", character });
  }
  return (
    <div class="notice notice--calm" role="status">
      <p>{t("claim.waiting", { name })}</p>
      <Button onClick={withdraw}>{t("cancel")}</Button>
    </div>
  );
}

const wasGivenBack = (name: string): boolean =>
  entries()
    .flatMap(({ events }) => events)
    .findLast(
      (event) =>
        /^hero_(given|claimed|released|taken_back)$/.test(event.type) && "name" in event && event.name === name,
    )?.type === "hero_released";

/** A player is told of a hero that the GM has taken from them, even if their phone was off at the time. */
export function LostHeroes() {
  const { characters, seats, you } = view();
  const seat = you.seat && !isGm() ? savedSeat() : undefined;
  const own = Object.keys(characters).filter((id) => characters[id]?.seat === you.seat);
  const lost = (seat?.heroes ?? []).flatMap((id) => {
    const hero = characters[id];
    if (!hero || own.includes(id) || hero.binned || wasGivenBack(hero.name)) return [];
    return [{ id, name: hero.name, player: seats[hero.seat ?? ""]?.name }];
  });
  const heroes = [...own, ...lost.map(({ id }) => id)];
  useEffect(() => seat && updateSeat(seat, { heroes }), [heroes.join()]);
  const forget = (id: string) => seat && updateSeat(seat, { heroes: heroes.filter((each) => each !== id) });
  return (
    <>
      {lost.map(({ id, name, player }) => (
        <div key={id} class="notice" role="alert">
          <p>{player ? t("hero.lost.given", { name, player }) : t("hero.lost", { name })}</p>
          <Button onClick={() => forget(id)}>{t("noted")}</Button>
        </div>
      ))}
    </>
  );
}

/**
 * The owner is asked unless they are the operator, because nobody else can let them back in. The others are shown their
 * phrase, until they have read it or declined.
 * In a fight only an owner with a wide screen is asked, unless closing the tab would lose the seat.
 */
export function KeepLink() {
  const { you, encounter } = view();
  const seat = savedSeat();
  const personal = !!seat && !!you.seat && !isScreen(seat) && !isLesson();
  useEffect(() => void (personal && askToPersist()), [personal]);
  if (!personal || seat.linkSaved || (isOwner() && operatorKey.value)) return null;
  const urgent = !outlivesTheTab(seat);
  const forPhrase = !urgent && !isOwner();
  if (forPhrase && (seat.phrase || seat.phraseDeclined)) return null;
  if (encounter && !urgent && (forPhrase || !isWide.value)) return null;
  return (
    <div class={`notice ${urgent ? "" : "notice--calm"}`} role={urgent ? "alert" : undefined}>
      <p>{t(urgent ? "link.ask.unsaved" : forPhrase ? "phrase.ask" : "link.ask")}</p>
      <Button onClick={() => openDialog(<OwnLinkDialog />)}>{t(forPhrase ? "phrase.see" : "link.save")}</Button>
      {forPhrase && (
        <IconButton icon={X} label={t("not_now")} onClick={() => updateSeat(seat, { phraseDeclined: true })} />
      )}
    </div>
  );
}
