import { t } from "../i18n";
import { MAX_LONG_TEXT_LENGTH } from "../protocol";
import "./longText.css";

/** The server counts code points, so an emoji is one character and not two. */
export const excessOf = (text = "", longest = MAX_LONG_TEXT_LENGTH): number => Array.from(text).length - longest;

interface Props {
  label: string;
  hint: string;
  value?: string;
  longest?: number;
  readOnly?: boolean;
  onChange: (text: string) => void;
}

/** A text that is too long is kept as typed, so that a paste is never cut short unnoticed. */
export function LongText({ label, hint, value = "", longest = MAX_LONG_TEXT_LENGTH, readOnly, onChange }: Props) {
  const excess = excessOf(value, longest);
  return (
    <div class="field">
      {excess > 0 && <p class="warning">{t("text.too_long", { excess, longest })}</p>}
      <label class="field">
        <span class="label">{label}</span>
        <textarea
          class="long-text"
          rows={5}
          {...{ value, readOnly }}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      <small>{hint}</small>
    </div>
  );
}
