const LONGEST_SEARCH = 100;

interface Props {
  label: string;
  /** This stands in the empty field, where the label is too long to. */
  hint?: string;
  value: string;
  onChange: (words: string) => unknown;
}

export const SearchField = ({ label, hint = label, value, onChange }: Props) => (
  <input
    type="search"
    aria-label={label}
    placeholder={hint}
    maxLength={LONGEST_SEARCH}
    value={value}
    onInput={(event) => onChange(event.currentTarget.value)}
  />
);
