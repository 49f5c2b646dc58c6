import { useEffect, useState } from "preact/hooks";
import { api } from "../../connection/http";
import { usePreviews } from "../../connection/usePreviews";
import { t } from "../../i18n";
import { refusalText } from "../../i18n/refusals";
import type { Record as Past, Problem, Refusal, Sheet, SheetCheck, SheetCommand } from "../../protocol";
import { classes } from "../../ui/controls";
import { tidied } from "./sheetDrafts";

const CHECK_PAUSE_MS = 80;

/** The server works out the budgets, because the page holds no rule. The answer holds the sheet that it is about. */
export function useCheck(sheet: Sheet, record?: Past): SheetCheck | undefined {
  const [check, setCheck] = useState<SheetCheck>();
  const asked = tidied(sheet);
  const body = JSON.stringify({ ...asked, record });
  useEffect(() => {
    let current = true;
    const ask = () =>
      api<SheetCheck>("sheets/check", undefined, JSON.parse(body) as object).then(
        (made) => current && setCheck({ ...made, sheet: asked }),
        () => {},
      );
    const timer = setTimeout(() => void ask(), CHECK_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [body]);
  return check;
}

function advice({ code }: Problem, check: SheetCheck): string {
  if (code !== "over_hero_budget" && code !== "over_skill_budget") return t(`problem.${code}`);
  const { spent, budget } = check[code === "over_hero_budget" ? "hero_points" : "skill_points"];
  // The table's refusal can be about the sheet as it was a tap ago.
  return spent > budget ? t(`sheet.${code}`, { excess: spent - budget }) : t(`problem.${code}`);
}

function objections(check: SheetCheck, refusal?: Refusal): string[] {
  const refused = (refusal?.details as { problems?: Problem[] } | undefined)?.problems;
  const worded = [...check.problems, ...(refused ?? [])].map((problem) => advice(problem, check));
  return [...new Set(worded), ...(refusal && !refused ? [refusalText(refusal)] : [])];
}

/** `trial` is what Save would send. Trying it finds what only this table forbids, such as a rank above its own. */
export function Budget({ check, trial }: { check?: SheetCheck; trial?: SheetCommand }) {
  const [tried] = usePreviews(trial ? [trial] : []).previews;
  return (
    <div class="budget" role="status">
      {check && (
        <>
          {(["hero_points", "skill_points"] as const).map((kind) => (
            <b key={kind} class={classes("name", check[kind].spent > check[kind].budget && "is-vigour")}>
              {t(`sheet.${kind}`, { ...check[kind] })}
              <progress value={check[kind].spent} max={check[kind].budget} aria-hidden />
            </b>
          ))}
          {check.rank !== check.sheet.rank && <small>{t("sheet.earned", { rank: check.rank })}</small>}
          {objections(check, tried?.refusal).map((text) => (
            <small key={text} class="is-vigour">
              {text}
            </small>
          ))}
        </>
      )}
    </div>
  );
}
