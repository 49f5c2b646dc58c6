import { lazy, lazyDialog } from "../ui/lazy";

const panes = () => import("./panes");
const gmPanes = () => import("./gmPanes");

export const StagePane = lazy<object>(async () => (await panes()).StagePane);
export const TextPane = lazy<object>(async () => (await panes()).TextPane);
export const CardsPane = lazy<object>(async () => (await panes()).CardsPane);
export const StripPane = lazy<object>(async () => (await panes()).StripPane);
export const HeroPane = lazy<object>(async () => (await panes()).HeroPane);
export const CluesPane = lazy<object>(async () => (await panes()).CluesPane);
export const NotesPane = lazy<object>(async () => (await gmPanes()).NotesPane);
export const NotesInFull = lazyDialog<object>(async () => (await gmPanes()).NotesInFull);
export const WideGm = lazy<object>(async () => (await import("./WideGm")).WideGm);
export const PhoneGm = lazy<object>(async () => (await import("./PhoneGm")).PhoneGm);
