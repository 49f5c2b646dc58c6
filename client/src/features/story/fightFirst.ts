/** In an encounter's notes, a line of dashes parts what comes before the fight from what the GM needs during it. */
export function fightFirst(whole: string): { notes: string; before: string } {
  const [, before = "", notes = whole] = /^(.*?)\n\n-{3,}\n+(\S.*)$/s.exec(whole) ?? [];
  return { notes, before };
}

/** Once the fight is over, what follows the last line of dashes comes first, as it says where the story goes. */
export function endFirst(whole: string): { notes: string; before: string } {
  const [, before = "", notes = whole] = /^(.*)\n\n-{3,}\n+(\S.*)$/s.exec(whole) ?? [];
  return { notes, before };
}
