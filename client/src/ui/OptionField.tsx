import { type ReactNode, useEffect, useState } from 'react';
import type { Option } from '#shared/engine/options.ts';
import { Choices } from './Choices.tsx';

/** How long a slider shows a value that has been asked for, before it goes back to the one that is in force. */
const ASKED_SHOWN_MS = 1500;

interface FieldProps<Kind extends Option = Option> {
  option: Kind;
  value: number;
  onChange?(value: number): void;
}

/** `icons` go before the choices, in their order. */
export function OptionField({ option, value, onChange, icons }: FieldProps & { icons?: readonly ReactNode[] }) {
  if (option.kind === 'range') return <Slider option={option} value={value} onChange={onChange} />;
  const titles = option.kind === 'switch' ? ['Off', 'On'] : option.choices;
  const choices = titles.map((title, index) => ({ value: index, title, icon: icons?.[index] }));
  return <Choices title={option.title} choices={choices} value={value} onChange={onChange} />;
}

function Slider({ option, value, onChange }: FieldProps<Option & { kind: 'range' }>) {
  // A party's options come back from the server, and the handle must not wait for that.
  const [asked, setAsked] = useState<number | null>(null);
  useEffect(() => {
    if (asked === null) return;
    const timer = setTimeout(() => setAsked(null), ASKED_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [asked]);
  const shown = asked ?? value;

  function ask(wanted: number): void {
    setAsked(wanted);
    onChange?.(wanted);
  }

  function takeTyped(field: HTMLInputElement): void {
    const typed = Number.isNaN(field.valueAsNumber) ? shown : Math.round(field.valueAsNumber);
    const wanted = Math.max(option.least, Math.min(typed, option.most));
    field.valueAsNumber = wanted;
    if (wanted !== shown) ask(wanted);
  }

  return (
    <div className="field">
      <span className="field-title">
        {option.title}
        <span className="digits">
          <input
            key={shown}
            className="number-field digits"
            type="number"
            aria-label={`${option.title}, as a number`}
            min={option.least}
            max={option.most}
            defaultValue={shown}
            disabled={!onChange}
            onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
            onBlur={({ target }) => takeTyped(target)}
          />
          {option.suffix}
        </span>
      </span>
      <input
        className="slider"
        type="range"
        aria-label={option.title}
        min={option.least}
        max={option.most}
        value={shown}
        disabled={!onChange}
        onChange={({ target }) => ask(target.valueAsNumber)}
      />
    </div>
  );
}
