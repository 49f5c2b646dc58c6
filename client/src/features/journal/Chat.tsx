import { SendHorizontal } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { isGm, takesPart, view } from "../../connection/current";
import { t } from "../../i18n";
import { MAX_CHAT_LENGTH } from "../../protocol";
import { Button, classes, Form, Select, TextField, type Option } from "../../ui/controls";
import { roster } from "../characters/roster";
import { OlderEntries } from "./Journal";
import { messages, readUntil } from "./messages";
import { useUnsent } from "./unsent";

export function Chat() {
  const all = messages();
  const latest = all.at(-1)?.time;
  useEffect(() => void (readUntil.value = latest ?? 0), [latest]);
  const heroes = roster("hero").filter(([, { seat }]) => seat && seat !== view().you.seat);
  const listeners: Option<string>[] = [
    ["", t("chat.everyone")],
    ...(isGm() ? [] : [["gm", t("chat.whisper_to_gm")] as Option<string>]),
    ["heroes", t("chat.whisper_to", { name: t("chat.team") })],
    ...heroes.map(([id, { name }]): Option<string> => [id, t("chat.whisper_to", { name })]),
  ];
  const { text, to: listener, set, say } = useUnsent();
  return (
    <div class="journal chat">
      {takesPart() && (
        <Form onSubmit={say}>
          <TextField
            label={t("chat.message")}
            optional
            maxLength={MAX_CHAT_LENGTH}
            value={text}
            onChange={(typed) => set({ text: typed })}
          />
          <div class="row row--end row--tight">
            <Select
              label={t("chat.to")}
              value={listener}
              options={listeners}
              onChange={(picked) => set({ to: picked })}
            />
            <Button submit icon={SendHorizontal}>
              {t("chat.send")}
            </Button>
          </div>
        </Form>
      )}
      <ol aria-live="polite">
        {all.toReversed().map(({ id, name, whisper, to, side, text: said }) => (
          <li key={id} class={classes("message", whisper && "is-whisper")}>
            <b>{name ?? t("gm")}</b>{" "}
            {whisper && (
              <small>
                {side || to ? t("chat.whispers", { name: to ?? t("chat.team") }) : t("chat.whispers_to_gm")}
              </small>
            )}
            <p dir="auto" translate={false}>
              {said}
            </p>
          </li>
        ))}
      </ol>
      <OlderEntries />
    </div>
  );
}
