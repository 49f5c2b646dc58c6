import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { shownSession } from "../connection/current";
import { loadLaterMessages, t } from "../i18n";
import { Dialog } from "./dialogs";
import { watchLoading } from "./lateCode";

/**
 * The component's code is fetched when it is first shown, or earlier by its `fetch`. If that fails, the page says so,
 * and tries again on reconnection.
 */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  meanwhile: () => VNode | null = () => null,
): FunctionComponent<Props> & { fetch: () => Promise<void> } {
  const loaded = signal<FunctionComponent<Props>>();
  const fetch = async () => void ([loaded.value] = await Promise.all([load(), loadLaterMessages()]));
  function Loading() {
    useEffect(() => watchLoading(fetch()), [shownSession.value?.socket.status.value]);
    return meanwhile();
  }
  function Lazy(props: Props) {
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : <Loading />;
  }
  return Object.assign(Lazy, { fetch });
}

export const lazyDialog = <Props extends object>(load: () => Promise<FunctionComponent<Props>>) =>
  lazy(load, () => (
    <Dialog title={t("loading")} wide>
      <progress aria-label={t("loading")} />
    </Dialog>
  ));
