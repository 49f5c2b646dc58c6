import type { Session } from "./session";

/** The function that this returns gives each session a value of its own, which is made at its first use. */
export function perSession<T>(make: () => T): (own: Session) => T {
  const made = new WeakMap<Session, T>();
  return (own) => {
    if (!made.has(own)) made.set(own, make());
    return made.get(own) as T;
  };
}
