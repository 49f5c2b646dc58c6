import { t } from "../i18n";
import { Button } from "./controls";

/** This stands in for a text that is on its way or, with `retry`, for one that did not come. */
export function Unfetched({ retry }: { retry?: () => void }) {
  if (!retry) return <progress aria-label={t("loading")} />;
  return (
    <div class="row" role="alert">
      {t("text.failed")}
      <Button onClick={retry}>{t("saving.again")}</Button>
    </div>
  );
}
