const NUMBER = /^([+-]?(?:\d+\.?\d*|\.\d+))\s*(?:m|m[eè]tres?|meters?)?$/i;

/**
 * This returns null for whatever is not plainly one number. Metres are the only unit that is read, because "60 ft" or
 * "4O" would otherwise give a number that nobody meant.
 */
export function readNumber(typed: string, language: string): number | null {
  const plain = typed.normalize("NFKC").trim().replace(/^[−–]/, "-");
  const grouped = language === "en" ? /^([1-9]\d{0,2})[ ,](\d{3})(?!\d)/ : /^([1-9]\d{0,2}) (\d{3})(?!\d)/;
  const digits = NUMBER.exec(plain.replace(grouped, "$1$2").replace(",", "."))?.[1];
  return digits === undefined ? null : Number(digits);
}

export const tenths = (amount: number): number => Math.round(amount * 10) / 10;

/** A change is read as one figure, so no line ends inside it. */
export const fromTo = (before: unknown, after: unknown): string => [before, after].join("\u00a0→\u00a0");
