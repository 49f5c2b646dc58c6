import { t } from "../../../i18n";
import { lazy } from "../../../ui/lazy";
import { showsPlan } from "./planTab";

export const DraftCard = lazy(
  async () => (await import("./Draft")).Draft,
  () =>
    showsPlan.value ? (
      <p class="empty" role="status">
        {t("loading")}
      </p>
    ) : null,
);
