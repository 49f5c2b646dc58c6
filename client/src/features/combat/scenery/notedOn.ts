/** These are the lines of an encounter's notes that begin with an objective's name in bold, without their bullets. */
export const notedOn = (objective: string, notes: string): string[] =>
  notes
    .split("\n")
    .map((line) => line.replace(/^\s*[-+*]\s+/, ""))
    .filter((line) => /^\*\*(.+?)[\s:,.]*\*\*/.exec(line)?.[1] === objective);
