import { USUAL_LIFT_METRES, type Preview, type PricedCommand, type Prices, type SheetCommand } from "../protocol";

/** These are the protocol's only defaults for an attack that are not empty. */
const DEFAULTS: Record<string, unknown> = { effect: "damage", metres: USUAL_LIFT_METRES };

const saysNothing = ([name, value]: [string, unknown]) =>
  (Array.isArray(value) ? !value.length : !value && value !== 0) || value === DEFAULTS[name];

/** Two commands have the same wording if they differ only by the fields `ignored`, by empty ones and by defaults. */
export const wordingOf = (command: object, ignored: string[] = []): string =>
  JSON.stringify(
    Object.entries(command)
      .filter((field) => !saysNothing(field) && !ignored.includes(field[0]))
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );

/** This returns what the server would answer to a preview of the command, if that is among the prices that it sent. */
export function previewAmong(prices: Prices | undefined, command: PricedCommand | SheetCommand): Preview | undefined {
  if (command.type !== "attack") return undefined;
  const wording = wordingOf(command, ["type", "turn", "target", "tokens"]);
  const price = prices?.attacks.find(({ attack, targets }) => targets[command.target] && wordingOf(attack) === wording)
    ?.targets[command.target];
  if (price?.ladder === undefined) return price?.preview;
  const ladder = prices?.ladders[price.ladder];
  return ladder && { ...price.preview, quotes: ladder.map((quote, place) => ({ ...quote, ...price.marks?.[place] })) };
}
