import { useEffect, useState } from "preact/hooks";

/** A button rests for a moment when what it does has changed, so that a tap already on its way does not press it. */
export function useIsArmed(identity: string, restMs: number): boolean {
  const [armed, setArmed] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setArmed(identity), restMs);
    return () => clearTimeout(timer);
  }, [identity]);
  return armed === identity;
}
