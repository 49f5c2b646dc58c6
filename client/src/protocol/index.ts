import type { ActionDeclared, CombatantView, Contract, Entry, Intend, Offer, Power, TerrainView } from "./generated";

export * from "./generated";

export type Command = Contract["command"];
export type PricedCommand = Contract["priced_command"];
export type SheetCommand = Contract["sheet_command"];
export type ClientMessage = Contract["client_frame"];
export type ServerMessage = Contract["server_frame"];
export type GameEvent = Entry["events"][number];
export type Point = [number, number];
export type Shape = NonNullable<TerrainView["shape"]>;
export type Visibility = CombatantView["visibility"];
export type Verb = NonNullable<Offer["verbs"]>[number];
export type Category = Power["category"];
export type Deed = ActionDeclared["deed"];
export type DraftStep = Intend["commands"][number];
