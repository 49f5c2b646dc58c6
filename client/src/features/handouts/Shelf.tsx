import { Lock } from "lucide-preact";
import { locale, t } from "../../i18n";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/dialogs";
import { openHandout } from "./opening";
import { SearchedList } from "./SearchedList";
import { audienceOf, isPublic, isUnread, markRead, unread, type Listed } from "./shelves";
import { say } from "./words";

function provenance([id, { shown }]: Listed) {
  const day = new Date((shown?.time ?? 0) * 1000).toLocaleDateString(locale.value, { day: "numeric", month: "short" });
  const from = shown?.by && say("clue.from", { name: shown.by });
  return (
    <>
      {!isPublic(id) && <Lock size={12} aria-hidden />}
      {[!isPublic(id) && audienceOf(id), from, day].filter(Boolean).join(" · ")}
    </>
  );
}

/** A player's shelf holds what their heroes were shown, and what everyone was. */
export const Shelf = () => (
  <section class="stack" aria-label={t("handouts.shelf")}>
    <SearchedList
      empty={say("shelf.empty")}
      onPick={openHandout}
      note={provenance}
      end={(handout) => isUnread(handout) && <i class="badge">{say("shelf.new")}</i>}
    />
    {unread().length > 1 && (
      <Button look="quiet" onClick={() => markRead(...unread().map(([id]) => id))}>
        {say("shelf.read_all")}
      </Button>
    )}
  </section>
);

export const ShelfDialog = () => (
  <Dialog title={t("handouts.shelf")}>
    <Shelf />
  </Dialog>
);

export const UnreadClues = () =>
  unread().length ? (
    <i class="badge" title={say("shelf.unread", { count: unread().length })}>
      {unread().length}
    </i>
  ) : null;
