import { Minus, Plus, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { language, t } from "../i18n";
import { MAX_NAME_LENGTH, MAX_RATING } from "../protocol";
import { readNumber } from "./numbers";
import { notify } from "./toasts";

export const classes = (...names: (string | false | null | undefined)[]): string => names.filter(Boolean).join(" ");

export const toggled = <T,>(items: T[], item: T): T[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

interface ButtonProps {
  children: ComponentChildren;
  onClick?: () => unknown;
  icon?: LucideIcon;
  look?: "primary" | "foe" | "loud" | "quiet";
  disabled?: boolean;
  submit?: boolean;
  shortcut?: string;
}

export function Button({ children, onClick, icon: Icon, look, disabled, submit, shortcut }: ButtonProps) {
  return (
    <button
      type={submit ? "submit" : "button"}
      class={classes("button", look && `button--${look}`)}
      disabled={disabled}
      aria-keyshortcuts={shortcut}
      onClick={() => onClick?.()}
    >
      {Icon && <Icon size={18} aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  onClick: () => unknown;
  pressed?: boolean;
  disabled?: boolean;
}

export function IconButton({ icon: Icon, label, onClick, pressed, disabled }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      {...{ disabled, onClick }}
    >
      <Icon size={20} aria-hidden />
    </button>
  );
}

export function Form({ onSubmit, children }: { onSubmit: () => unknown; children: ComponentChildren }) {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
    </form>
  );
}

interface Input<T> {
  label: string;
  value: T;
  onChange: (value: T) => unknown;
  hint?: string;
}

interface TextFieldProps extends Input<string> {
  optional?: boolean;
  secret?: boolean;
  maxLength?: number;
  /** The field has the focus when its dialog opens. */
  first?: boolean;
}

export function TextField(props: TextFieldProps) {
  return (
    <label class="field">
      <span class="label">{props.label}</span>
      <input
        {...(props.secret ? { type: "password" } : { type: "text" })}
        value={props.value}
        required={!props.optional}
        maxLength={props.maxLength ?? MAX_NAME_LENGTH}
        placeholder={props.hint}
        autofocus={props.first}
        autocomplete="off"
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface StepperProps extends Input<number> {
  min?: number;
  max?: number;
  /** A number typed above this one is allowed, once the user confirms it. */
  usualMax?: number | null;
  /** The number may have decimals, as a length in metres does. */
  fractional?: boolean;
}

/**
 * This is the page's only number field. What is typed counts on leaving the field or on Enter, so that the 1 of 12 is
 * never sent. Each tap shows at once, so that quick taps add up before `value` comes back from the server.
 */
export function Stepper({ label, value, onChange, min = 0, max = MAX_RATING, usualMax, fractional }: StepperProps) {
  const [ahead, setAhead] = useState<{ value: number }>();
  const [typed, setTyped] = useState<string>();
  const [doubted, setDoubted] = useState<number>();
  const field = useRef<HTMLInputElement>(null);
  const shown = ahead?.value ?? value;
  const allowed = (wanted: number) =>
    Math.min(max, Math.max(min, fractional ? Math.round(wanted * 100) / 100 : Math.round(wanted)));
  const question =
    doubted === undefined
      ? ""
      : allowed(doubted) === doubted
        ? t("number.unusual", { typed: doubted, max: usualMax ?? max })
        : t(fractional ? "number.range" : "number.whole_range", { typed: doubted, min, max });
  // An open question keeps the field's form from being sent with the old number.
  useLayoutEffect(() => field.current?.setCustomValidity(question), [question]);

  async function set(wanted: number) {
    const next = { value: allowed(wanted) };
    setTyped(undefined);
    setDoubted(undefined);
    if (next.value === shown) return;
    setAhead(next);
    await onChange(next.value);
    setAhead((latest) => (latest === next ? undefined : latest));
  }

  /** This returns false if what was typed is not taken. */
  function take(): boolean {
    if (typed === undefined) return true;
    const read = readNumber(typed, language.value);
    setTyped(undefined);
    if (read === null) {
      if (typed.trim()) notify(t("number.unreadable", { typed, label, value: shown }));
      return false;
    }
    // Where no number is negative, a plus sign means "this much more" to many, and "+1" would leave them with 1.
    if (min >= 0 && typed.trim().startsWith("+")) {
      notify(t("number.signed", { label, value: shown }));
      return false;
    }
    const fits = fractional ? read >= min && read <= max : allowed(read) === read;
    const taken = read === shown || (fits && read <= (usualMax ?? max));
    if (taken) void set(read);
    else setDoubted(fits ? allowed(read) : read);
    return taken;
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (step) void set(shown + step);
    // Enter takes the number first, because the form would be sent before it has heard of the change.
    if (step || (event.key === "Enter" && typed !== undefined)) event.preventDefault();
    if (event.key === "Enter") take();
  }

  return (
    <div class="field">
      <span class="label">{label}</span>
      <div class={classes("stepper", (fractional || max > 999) && "stepper--long")}>
        <IconButton icon={Minus} label={t("less", { label })} disabled={shown <= min} onClick={() => set(shown - 1)} />
        <input
          ref={field}
          type="text"
          role="spinbutton"
          // A phone's number pad has no minus sign.
          inputMode={min < 0 ? "text" : fractional ? "decimal" : "numeric"}
          autocomplete="off"
          maxLength={20}
          aria-label={label}
          aria-valuemin={min}
          aria-valuemax={max}
          aria-valuenow={shown}
          value={typed ?? shown.toLocaleString(language.value, { useGrouping: false })}
          onInput={(event) => [setTyped(event.currentTarget.value), setDoubted(undefined)]}
          onBlur={take}
          onKeyDown={onKeyDown}
        />
        <IconButton icon={Plus} label={t("more", { label })} disabled={shown >= max} onClick={() => set(shown + 1)} />
      </div>
      {doubted !== undefined && (
        <div class="question stepper__question" role="alert">
          <p>{question}</p>
          <div class="row">
            {allowed(doubted) !== shown && (
              <Button onClick={() => set(doubted)}>{t("number.use", { value: allowed(doubted) })}</Button>
            )}
            <Button onClick={() => setDoubted(undefined)}>{t("number.keep", { value: shown })}</Button>
          </div>
        </div>
      )}
    </div>
  );
}

export function Check({ label, value, onChange, hint }: Input<boolean>) {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

export type Option<T> = [value: T, label: string, icon?: LucideIcon, note?: string];

interface ChoiceProps<T> {
  label: string;
  options: Option<T>[];
  chosen: (T | null | undefined)[];
  onPick: (value: T) => unknown;
  hint?: string;
  bare?: boolean;
  several?: boolean;
}

/** The user picks one option, or `several`, with one tap each. `bare` shows the label to screen readers only. */
export function Choice<T extends string | number>({
  label,
  options,
  chosen,
  onPick,
  hint,
  bare,
  several,
}: ChoiceProps<T>) {
  const isNumbers = options.every(([value, text]) => typeof value === "number" && text === `${value}`);
  return (
    <div class="field" role="group" aria-label={label}>
      {!bare && <span class="label">{label}</span>}
      <div class={classes("choice", several && "choice--several", isNumbers && "choice--numbers")}>
        {options.map(([value, text, Icon, note]) => (
          <button
            key={value}
            type="button"
            title={Icon && text}
            aria-pressed={chosen.includes(value)}
            onClick={() => onPick(value)}
          >
            {Icon && <Icon size={16} aria-hidden />}
            <span>
              {text}
              {note && <small class="choice__note"> {note}</small>}
            </span>
          </button>
        ))}
      </div>
      {hint && <small>{hint}</small>}
    </div>
  );
}

export function Select<T extends string>({ label, value, onChange, options }: Input<T> & { options: Option<T>[] }) {
  return (
    <label class="field">
      <span class="label">{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

const PASSING_NEED_MS = 4000;

/**
 * The children are rendered only while the fold is open, so that a closed fold costs nothing. It opens by itself once it
 * `isNeeded`, and closes again when it no longer is, unless it is in use. A need that arises later has to last a moment,
 * since a player who reloads is away for that long.
 */
export function Fold({
  title,
  isNeeded,
  children,
}: {
  title: string;
  isNeeded?: boolean;
  children: ComponentChildren;
}) {
  const [open, setOpen] = useState(false);
  const fold = useRef<HTMLDetailsElement>(null);
  const delay = useRef(0);
  useLayoutEffect(() => {
    const [details, wait] = [fold.current, delay.current];
    delay.current = PASSING_NEED_MS;
    if (!isNeeded || !details) return;
    let hasOpened = false;
    const timer = setTimeout(() => (hasOpened = !details.open) && (details.open = true), wait);
    return () => {
      clearTimeout(timer);
      if (hasOpened && !details.contains(document.activeElement)) details.open = false;
    };
  }, [isNeeded]);
  useLayoutEffect(() => void (open && fold.current?.scrollIntoView({ block: "nearest" })), [open]);
  return (
    <details ref={fold} class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
