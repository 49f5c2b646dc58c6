/** This small script runs while the interface is still on its way, so that the view and the messages come with it. */
import { effect } from "@preact/signals";
import { readyMadeNames } from "../connection/readyMadeNames";
import { loadLanguage, loadLanguageRules, loadLaterMessages } from "../i18n/language";
import { followTheAddress, ownSession } from "./ownSession";

const PATIENCE_MS = 1000;

/**
 * A page that said "Connecting" meanwhile would fetch its fonts, which would take the line from the view. A table that
 * was drawn before the ready-made names had come might show them in the other language for a moment.
 */
const tablesArrival = () =>
  new Promise<void>((resolve) => {
    setTimeout(resolve, PATIENCE_MS);
    effect(() => {
      const status = ownSession.value?.socket.status.value;
      if (status === "live" ? readyMadeNames.value : status !== "connecting") resolve();
    });
  });

async function start(): Promise<void> {
  followTheAddress();
  const loading = Promise.all([import("./main"), loadLanguage()]);
  // The table can be played without these, with its names as they are stored.
  import("../content/readyMadeNames").then((names) => (readyMadeNames.value = names)).catch(() => {});
  // A failure is ignored, because the page asks again when it shows the door, and then says what is wrong.
  if (!ownSession.peek()) Promise.all([import("./Door"), loadLaterMessages()]).catch(() => {});
  loadLanguageRules();
  const [{ showThePage }] = await loading;
  await tablesArrival();
  showThePage();
}

void start();
