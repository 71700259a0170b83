import { type ReactNode, useState } from 'react';
import type { Option } from '#shared/engine/options.ts';
import { Choices } from './Choices.tsx';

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
  const [dragged, setDragged] = useState<number | null>(null);
  const shown = dragged ?? value;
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
            onBlur={({ target }) =>
              onChange?.(Math.max(option.least, Math.min(Math.round(target.valueAsNumber) || 0, option.most)))
            }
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
        onChange={({ target }) => {
          setDragged(target.valueAsNumber);
          onChange?.(target.valueAsNumber);
        }}
        onBlur={() => setDragged(null)}
      />
    </div>
  );
}
