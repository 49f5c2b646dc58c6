import { signal, type ReadonlySignal } from "@preact/signals";

function matching(media: string): ReadonlySignal<boolean> {
  const query = matchMedia(media);
  const matches = signal(query.matches);
  query.addEventListener("change", () => (matches.value = query.matches));
  return matches;
}

/** A wide screen has room for the stage beside the decision. Any other screen gets the phone's layout. */
export const isWide = matching("(min-width: 1080px)");

/** A tablet has the phone's layout, with a much larger map. */
export const isTablet = matching("(min-width: 700px) and (min-height: 900px)");

/** A television's browser may report half its real size. The shared screen has no controls, so it needs less room. */
export const fitsSharedScreen = matching("(min-width: 800px) and (min-height: 450px) and (orientation: landscape)");

/** A phone that is held sideways has a layout of its own. */
export const isSideways = matching("(max-height: 450px) and (orientation: landscape)");
