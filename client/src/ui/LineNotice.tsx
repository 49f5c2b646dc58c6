import { WifiOff } from "lucide-preact";
import { shownSession } from "../connection/current";
import { t } from "../i18n";
import { Button } from "./controls";
import { lateParts } from "./lateCode";

const LONG_CUT_FAILURES = 12;

/** Only a reload is sure to help: a browser may remember a failed import, and an upgrade removes the old files. */
export const LateCodeNotice = () =>
  lateParts.value ? (
    <div class="notice notice--bad" role="alert">
      <p>{t("loading.late")}</p>
      <Button onClick={() => location.reload()}>{t("upgrade.now")}</Button>
    </div>
  ) : null;

/**
 * This says that the line is cut, that the server cannot save, or that some code has not arrived. A dialog repeats it,
 * because it covers the page.
 */
export function LineNotice() {
  const session = shownSession.value;
  const offline = session?.socket.status.value !== "live";
  if (!session || !(offline || session.unsaved.value)) return <LateCodeNotice />;
  return (
    <p class="notice notice--bad notice--floating" role="alert">
      {offline && <WifiOff size={18} aria-hidden />}{" "}
      {t(!offline ? "unsaved" : session.busy.value ? "offline.pending" : "offline")}
      {offline && session.socket.failures.value > LONG_CUT_FAILURES && ` ${t("offline.long")}`}
    </p>
  );
}
