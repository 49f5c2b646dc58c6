import { Plus } from "lucide-preact";
import { isGm } from "../connection/current";
import { InviteDialog } from "../features/entrance/lazyLinks";
import { t } from "../i18n";
import { Button } from "../ui/controls";
import { openDialog } from "../ui/dialogs";

export const InviteButton = () =>
  isGm() ? (
    <Button icon={Plus} onClick={() => openDialog(<InviteDialog />)}>
      <span>{t("invite")}</span>
    </Button>
  ) : null;
