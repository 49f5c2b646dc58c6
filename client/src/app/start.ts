/** This small script runs while the interface is still on its way, so that the view and the messages come with it. */
import { effect } from "@preact/signals";
import { loadLanguage, loadLanguageRules, loadLaterMessages } from "../i18n/language";
import { followTheAddress, ownSession } from "./ownSession";

const PATIENCE_MS = 1000;

/** A page that said "Connecting" meanwhile would fetch its fonts, which would take the line from the view. */
const socketsAnswer = () =>
  new Promise<void>((resolve) => {
    setTimeout(resolve, PATIENCE_MS);
    effect(() => void (ownSession.value?.socket.status.value !== "connecting" && resolve()));
  });

async function start(): Promise<void> {
  followTheAddress();
  const loading = Promise.all([import("./main"), loadLanguage()]);
  // A failure is ignored, because the page asks again when it shows the door, and then says what is wrong.
  if (!ownSession.peek()) Promise.all([import("./Door"), loadLaterMessages()]).catch(() => {});
  loadLanguageRules();
  const [{ showThePage }] = await loading;
  await socketsAnswer();
  showThePage();
}

void start();
