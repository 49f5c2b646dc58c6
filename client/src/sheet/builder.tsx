import { t } from "../i18n";
import { Dialog } from "../ui/dialogs";
import { lazy } from "../ui/lazy";

const loading = () => (
  <Dialog title={t("sheet")} wide>
    <p class="empty">{t("sheet.loading")}</p>
  </Dialog>
);

export const NewSheetDialog = lazy(async () => (await import("./SheetEditor")).NewSheetDialog, loading);
export const EditSheetDialog = lazy(async () => (await import("./SheetEditor")).EditSheetDialog, loading);
