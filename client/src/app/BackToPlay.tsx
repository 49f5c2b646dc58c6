import { isReplay } from "../connection/current";
import { useBackToLeave } from "../ui/dialogs";
import { isWide } from "../ui/screen";
import { tab } from "../ui/tabs";

const showPlay = () => void (tab.value = "play");

function OnAnotherTab() {
  useBackToLeave(showPlay);
  return null;
}

/** On a phone, Back goes from any other tab to the first, rather than out of the table. */
export const BackToPlay = () => (tab.value === "play" || isWide.value || isReplay() ? null : <OnAnotherTab />);
