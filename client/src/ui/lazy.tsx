import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { shownSession } from "../connection/current";
import { t } from "../i18n";
import { Dialog } from "./dialogs";

/** The component's code is fetched when it is first shown. If that fails, it is tried again on reconnection. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  meanwhile: () => VNode | null = () => null,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  return (props) => {
    const Loaded = loaded.value;
    useEffect(() => {
      load().then(
        (component) => (loaded.value = component),
        () => {},
      );
    }, [shownSession.value?.socket.status.value]);
    return Loaded ? <Loaded {...props} /> : meanwhile();
  };
}

export const lazyDialog = <Props extends object>(load: () => Promise<FunctionComponent<Props>>) =>
  lazy(load, () => (
    <Dialog title={t("loading")} wide>
      <progress aria-label={t("loading")} />
    </Dialog>
  ));
