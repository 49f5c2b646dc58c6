import { useEffect, useRef } from "preact/hooks";
import { listed, t } from "../../i18n";
import { MAX_LOOK_LENGTH, MAX_ORIGIN_LENGTH, MAX_TEXT_LENGTH, type Face } from "../../protocol";
import { Button } from "../controls";
import { Emblem } from "../Emblem";
import { bothTexts } from "./bothTexts";
import { at, type Path } from "./changes";
import type { Clash } from "./editor";
import { keepRemoved, Removed } from "./Removed";
import type { Editing } from "./useEditor";

interface Props<T> {
  of: Editing<T>;
  label: (path: Path) => string;
  /** This words the values that are not shown as they are stored, such as a category. */
  word?: (path: Path, value: unknown) => string | undefined;
  /** A long form shows each clash near its field: `only` picks those of this place, and `part` names the place. */
  only?: (path: Path) => boolean;
  part?: string;
}

/** Both versions of these texts can be kept, if they fit this length together. */
const JOINABLE: Record<string, number | undefined> = {
  notes: MAX_TEXT_LENGTH,
  look: MAX_LOOK_LENGTH,
  origin: MAX_ORIGIN_LENGTH,
};

function plainly(value: unknown): string {
  if (value === undefined) return t("clash.removed");
  if (value === null) return t("clash.empty");
  if (typeof value === "boolean") return t(value ? "clash.yes" : "clash.no");
  if (typeof value === "number") return t("clash.number", { value });
  if (typeof value === "string") return value || t("clash.empty");
  return Array.isArray(value) ? listed(value.map(plainly)) : t("clash.kept");
}

/** Both versions of each disputed field are shown. A text or an item that is not chosen can be brought back. */
export function Clashes<T>({ of: { name, editor }, label, word, only, part = "" }: Props<T>) {
  const clashes = editor.clashes.filter(({ path }) => only?.(path) ?? true);
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    // The page never moves under someone who is typing.
    if (!document.activeElement?.matches("textarea, input")) box.current?.scrollIntoView({ block: "nearest" });
  }, [clashes.length > 0]);
  const place = `versions/${name}/${part}`;
  const text = (path: Path, value: unknown) => word?.(path, value) ?? plainly(value);
  function choose(path: Path, chosen: unknown, other: unknown) {
    const worthKeeping = typeof other === "string" ? !word?.(path, other) : typeof other === "object";
    if (other && worthKeeping) keepRemoved(place, t("clash.other", { name: label(path) }), { path, value: other });
    editor.settle(path, chosen);
  }
  const versions = {
    mine: ({ path, mine, theirs }: Clash) => choose(path, mine, theirs),
    theirs: ({ path, mine, theirs }: Clash) => choose(path, theirs, mine),
  };
  const sides = ["mine", "theirs"] as const;
  return (
    <>
      {clashes.length > 0 && (
        <section ref={box} class="question clashes screen-only" aria-label={t("clash")}>
          <p role="alert">
            <b>{t("clash")}</b> {t("clash.text")}
          </p>
          {clashes.map((clash) => {
            const { path, origin, mine, theirs } = clash;
            const longest = JOINABLE[path.at(-1) ?? ""] ?? 0;
            const both =
              longest && typeof mine === "string" && mine && theirs
                ? bothTexts((origin ?? "") as string, theirs as string, mine)
                : "";
            return (
              <div key={path.join()} class="clash" role="group" aria-label={label(path)}>
                <h3>{label(path)}</h3>
                {sides.map((side) => (
                  <div key={side} class="clash__version">
                    <span class="label">{t(`clash.${side}`)}</span>
                    {path.at(-1) === "face" && clash[side] ? (
                      <Emblem of={{ kind: "bystander", face: clash[side] as Face }} />
                    ) : (
                      <p translate={false}>{text(path, clash[side])}</p>
                    )}
                    <Button onClick={() => versions[side](clash)}>{t(`clash.keep_${side}`)}</Button>
                  </div>
                ))}
                {both && both.length <= longest && (
                  <Button look="foe" onClick={() => editor.settle(path, both)}>
                    {t("clash.keep_both")}
                  </Button>
                )}
              </div>
            );
          })}
          {clashes.length > 2 && (
            <div class="row">
              {sides.map((side) => (
                <Button key={side} onClick={() => clashes.forEach(versions[side])}>
                  {t(`clash.all_${side}`)}
                </Button>
              ))}
            </div>
          )}
        </section>
      )}
      <Removed<{ path: Path; value: unknown }>
        place={place}
        onRestore={({ path, value }) => choose(path, value, at(editor.value, path))}
      />
    </>
  );
}
