import { Pause, Play } from "lucide-preact";
import { send, view } from "../../../connection/current";
import { t } from "../../../i18n";
import { Button } from "../../../ui/controls";

export function PauseButton() {
  const paused = view().table.computer_paused;
  return (
    <Button icon={paused ? Play : Pause} onClick={() => send({ type: "pause_computer", paused: !paused })}>
      {t(paused ? "computer.resume" : "computer.pause")}
    </Button>
  );
}
