import { CircleQuestionMark } from "lucide-preact";
import { t } from "../i18n";
import { IconButton } from "./controls";
import { openDialog } from "./dialogs";
import { lazyDialog } from "./lazy";
import type { Topic } from "./RulesDialog";

export type { Topic };
export const RulesDialog = lazyDialog(async () => (await import("./RulesDialog")).RulesDialog);

/** This button puts a rule one tap away from where it applies. */
export const Rule = ({ topic }: { topic: Topic }) => (
  <IconButton
    icon={CircleQuestionMark}
    label={t("rule", { title: t(`rule.${topic}.title`) })}
    onClick={() => openDialog(<RulesDialog topic={topic} />)}
  />
);
