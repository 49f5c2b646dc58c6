/** These lead to the handouts from any screen, a fight's included. Their code is fetched only if there is a use for it. */
import { ImageUp, Search } from "lucide-preact";
import { isGm, isReplay, session, view } from "../connection/current";
import { t } from "../i18n";
import { IconButton } from "../ui/controls";
import { openDialog } from "../ui/dialogs";
import { lazy, lazyDialog } from "../ui/lazy";
import { ring } from "./alerts";

const ShelfDialog = lazyDialog<object>(async () => (await import("../features/handouts/Shelf")).ShelfDialog);
const ShowToDialog = lazyDialog<object>(async () => (await import("../features/handouts/ShowTo")).ShowToDialog);
const Announcer = lazy(async () => (await import("../features/handouts/Announcer")).Announcer);

const UnreadClues = lazy<object>(async () => (await import("../features/handouts/Shelf")).UnreadClues);

export const hasClues = (): boolean =>
  !isGm() && !isReplay() && (!!view().shelf || Object.keys(view().handouts).length > 0);

export const CluesBadge = () => (hasClues() ? <UnreadClues /> : null);

export const cluesDialog = () => (isGm() ? <ShowToDialog /> : <ShelfDialog />);

export const ClueAlerts = () => (hasClues() && !session().asPlayer ? <Announcer onNew={ring} /> : null);

export const CluesButton = () =>
  hasClues() || (isGm() && !isReplay()) ? (
    <span class="badged">
      <IconButton
        icon={isGm() ? ImageUp : Search}
        label={t(isGm() ? "handouts.show" : "handouts.shelf")}
        onClick={() => openDialog(cluesDialog())}
      />
      <CluesBadge />
    </span>
  ) : null;
