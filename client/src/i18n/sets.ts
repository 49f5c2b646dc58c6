// Keys in these sets are put together at run time, so a build cannot tell which of them the first screen needs.

/** A word of one of these sets has the key `set.word`. */
export const WORD_SETS = ["side", "nature", "effect", "state", "thing", "setting", "skill", "toll"] as const;

/** A field that a refusal names may have its label in any of these. */
export const FIELD_SETS = ["thing", "skill", "power_detail", "trait", "sheet"];
