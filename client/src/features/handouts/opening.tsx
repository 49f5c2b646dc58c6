import { Plus } from "lucide-preact";
import { Button } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { lazyDialog } from "../../ui/lazy";
import { say } from "./words";

type OnMade = (id: string) => void;

const Viewer = lazyDialog(async () => (await import("./Viewer")).Viewer);
const NewHandout = lazyDialog(async () => (await import("./Editor")).NewHandout);

export const openHandout = (id: string): void => openDialog(<Viewer id={id} />);
export const writeHandout = (onMade?: OnMade, name?: string): void =>
  openDialog(<NewHandout onMade={onMade} name={name} />);

export const NewHandoutButton = ({ onMade }: { onMade?: OnMade }) => (
  <Button icon={Plus} onClick={() => writeHandout(onMade)}>
    {say("add.new")}
  </Button>
);
