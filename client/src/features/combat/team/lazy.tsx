import { lazy } from "../../../ui/lazy";
import { drafters, intentionOf, teamForecast } from "./sight";

const Panel = lazy(async () => (await import("./Forecast")).ForecastPanel);
const Bar = lazy<object>(async () => (await import("./Forecast")).ForecastBar);
const Line = lazy(async () => (await import("./IntentionLine")).IntentionLine);
const Blows = lazy(async () => (await import("./IntentionLine")).IncomingBlows);
const Arrows = lazy<object>(async () => (await import("./FaceOffArrows")).FaceOffArrows);

// None of this code is fetched until someone drafts.
export const TeamForecast = () => (teamForecast() ? <Panel /> : null);
export const ForecastBar = () => (teamForecast() ? <Bar /> : null);
export const IntentionLine = ({ id }: { id: string }) => (intentionOf(id) ? <Line id={id} /> : null);
export const IncomingBlows = ({ id }: { id: string }) => (drafters().length ? <Blows id={id} /> : null);
export const FaceOffArrows = () => (drafters().length ? <Arrows /> : null);
