import { useState } from 'react';
import { useSearchParams } from 'wouter';

/** A year that is being typed passes through 0002, 0020 and 0202, which this keeps out of the address. */
const FIRST_DAY = '2000-01-01';

/** Keeps a day in the address, as `?day=`. What is half typed stays in the field until it is a day or is left. */
export function DayField() {
  const [search, setSearch] = useSearchParams();
  const [typed, setTyped] = useState<string>();
  const today = new Date().toISOString().slice(0, 10);
  function change({ value, validity }: HTMLInputElement): void {
    setTyped(value);
    if (validity.valid) setSearch({ ...Object.fromEntries(search), day: value }, { replace: true });
  }
  return (
    <input
      className="text-field"
      type="date"
      aria-label="Day, in UTC"
      required
      min={FIRST_DAY}
      max={today}
      value={typed ?? search.get('day') ?? today}
      onChange={({ target }) => change(target)}
      onBlur={() => setTyped(undefined)}
    />
  );
}
