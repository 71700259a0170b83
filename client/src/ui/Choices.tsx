import { type ReactNode, useId } from 'react';

interface ChoicesProps<Value> {
  title: string;
  choices: readonly { value: Value; title: string; icon?: ReactNode }[];
  value: Value;
  /** Without it, the choice is shown but cannot be changed. */
  onChange?(value: Value): void;
}

export function Choices<Value extends string | number>({ title, choices, value, onChange }: ChoicesProps<Value>) {
  const name = useId();
  return (
    <fieldset className="field" disabled={!onChange}>
      <legend className="field-title">{title}</legend>
      <div className="choices">
        {choices.map((choice) => (
          <label key={choice.value} className="choice">
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              onChange={() => onChange?.(choice.value)}
            />
            {choice.icon && <span aria-hidden>{choice.icon}</span>}
            {choice.title}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
