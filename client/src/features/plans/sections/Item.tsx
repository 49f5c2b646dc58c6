import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../../../i18n";
import { IconButton } from "../../../ui/controls";
import type { Path } from "../../../ui/editing/changes";
import type { Planning } from "../planning";

/** Each section of the editor offers back what was removed from it. */
export interface Removal {
  place: string;
  remove: (path: Path, label: string) => void;
  onRestore: (removed: { path: Path; value: unknown }) => void;
}

export type Section = Planning & { removal: Removal };

export function Item(props: {
  name: string;
  before?: ComponentChildren;
  onRemove: () => void;
  children: ComponentChildren;
}) {
  return (
    <section class="panel stack" role="group" aria-label={props.name}>
      <div class="row row--tight plan__head">
        {props.before}
        <b class="name">{props.name}</b>
        <IconButton icon={X} label={t("remove.named", { name: props.name })} onClick={props.onRemove} />
      </div>
      {props.children}
    </section>
  );
}
