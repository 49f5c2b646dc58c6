import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { createContext, type ComponentChildren, type VNode } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { makeRoomInHistory, onBack } from "./backButton";
import { Button, IconButton } from "./controls";
import { noteDialog } from "./doubleTaps";
import { LineNotice } from "./LineNotice";
import { notify, Toast } from "./toasts";

const open = signal<VNode[]>([]);
let leaveScreen: (() => void) | undefined;

const makeRoom = () => makeRoomInHistory(open.peek().length + (leaveScreen ? 1 : 0));

onBack((count) => {
  const dialogs = open.peek().length;
  if (!dialogs && !leaveScreen) return false;
  open.value = open.peek().slice(0, -count);
  if (count > dialogs && count !== Infinity) leaveScreen?.();
  return true;
});

/** A screen that covers the table, such as a replay, is left by Back once the dialogs above it are closed. */
export function useBackToLeave(leave: () => void): void {
  useLayoutEffect(() => {
    leaveScreen = leave;
    makeRoom();
    return () => (leaveScreen = undefined);
  }, [leave]);
}

export function openDialog(dialog: VNode): void {
  open.value = [...open.peek(), dialog];
  makeRoom();
}

/** An answer can come late, when the dialog that waited for it has been closed and another is on top. */
export function closerOfTopDialog(): () => void {
  const top = open.peek().at(-1);
  return () => void (open.peek().at(-1) === top && closeDialog());
}

export const closeDialog = (): void => void (open.value = open.peek().slice(0, -1));
export const closeDialogs = (): void => void (open.value = []);
export const hasDialog = (): boolean => open.peek().length > 0;
export const isDialogOpen = (): boolean => open.value.length > 0;

/** The top dialog draws this over its title. It is for news that cannot wait until the dialog is closed. */
export const overDialogTitle = signal<VNode | null>(null);

const Opened = createContext<VNode | null>(null);

export const Dialogs = () => (
  <>
    {open.value.map((dialog, depth) => (
      <Opened.Provider key={depth} value={dialog}>
        {dialog}
      </Opened.Provider>
    ))}
  </>
);

/** A dialog draws this once its subject has left the view, and is closed with a word unless it is `quiet`. */
export function Gone({ quiet }: { quiet?: boolean }) {
  const own = useContext(Opened);
  useLayoutEffect(() => {
    open.value = open.peek().filter((dialog) => dialog !== own);
    if (!quiet) notify(t("dialog.gone"));
  }, [own]);
  return null;
}

const OverTitle = () => (useContext(Opened) === open.value.at(-1) ? overDialogTitle.value : null);

export function Dialog({ title, children, wide }: { title: string; children: ComponentChildren; wide?: boolean }) {
  const box = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = box.current;
    dialog?.showModal();
    noteDialog();
    return () => {
      dialog?.close();
      noteDialog();
    };
  }, []);
  const cancel = (event: Event) => {
    // A file picker's cancel event also bubbles up to here.
    if (event.target !== box.current) return;
    event.preventDefault();
    closeDialog();
  };
  return (
    <dialog ref={box} class={`dialog ${wide ? "dialog--wide" : ""}`} aria-labelledby={heading} onCancel={cancel}>
      <header>
        <h2 id={heading}>{title}</h2>
        <IconButton icon={X} label={t("close")} onClick={closeDialog} />
        <LineNotice />
        <OverTitle />
      </header>
      <div class="dialog__body stack">{children}</div>
      <Toast />
    </dialog>
  );
}

export function confirmThen(question: string, yes: string, action: () => unknown): void {
  const agree = () => {
    closeDialog();
    action();
  };
  openDialog(
    <Dialog title={yes}>
      <p>{question}</p>
      <div class="row">
        <Button look="primary" onClick={agree}>
          {yes}
        </Button>
        <Button onClick={closeDialog}>{t("cancel")}</Button>
      </div>
    </Dialog>,
  );
}
