import { useId, useState } from 'react';
import { clamp } from '#shared/engine/fixed.ts';
import type { Field } from '../kit.ts';

interface ControlProps<Kind extends Field['kind'] = Field['kind']> {
  id: string;
  field: Field & { kind: Kind };
  value: unknown;
  onChange(value: unknown): void;
}

/** What is being typed may be out of range for a moment, as "1" is on the way to "16". */
function NumberControl({
  id,
  field: { least, most, step = 1, usual, isOptional },
  value,
  onChange,
}: ControlProps<'number'>) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      id={id}
      className="text-field digits"
      type="number"
      min={least}
      max={most}
      step={step}
      value={typed ?? String(value ?? usual ?? '')}
      onBlur={() => setTyped(null)}
      onChange={({ target }) => {
        setTyped(target.value);
        const rounded = Math.round(target.valueAsNumber / step) / (1 / step);
        if (!Number.isNaN(rounded)) onChange(clamp(rounded, least, most));
        else if (isOptional) onChange(undefined);
      }}
    />
  );
}

/** A text that is required may be blank while it is typed over, but is never stored so. */
export function useTypedText(value: unknown, isRequired: boolean | undefined, onChange: (text?: string) => void) {
  const [blank, setBlank] = useState<string | null>(null);
  return {
    value: blank ?? String(value ?? ''),
    onBlur: () => setBlank(null),
    onChange({ target }: { target: { value: string } }) {
      const isHeldBack = isRequired && target.value.trim() === '';
      setBlank(isHeldBack ? target.value : null);
      if (!isHeldBack) onChange(target.value || undefined);
    },
  };
}

function TextControl({ id, field: { most, isLong, suggestions, isRequired }, value, onChange }: ControlProps<'text'>) {
  const props = { id, className: 'text-field', maxLength: most, ...useTypedText(value, isRequired, onChange) };
  if (isLong) return <textarea {...props} rows={3} />;
  return (
    <>
      <input {...props} list={suggestions && `${id}-list`} autoComplete="off" />
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </>
  );
}

function Control({ field, ...props }: ControlProps) {
  const { id, value, onChange } = props;
  switch (field.kind) {
    case 'number':
      return <NumberControl field={field} {...props} />;
    case 'text':
      return <TextControl field={field} {...props} />;
    case 'switch':
      return (
        <input
          id={id}
          type="checkbox"
          checked={Boolean(value)}
          onChange={({ target }) => onChange(field.isRequired ? target.checked : target.checked || undefined)}
        />
      );
    case 'choice':
      return (
        <select
          id={id}
          className="text-field"
          value={String(value ?? field.usual ?? '')}
          onChange={({ target }) => onChange(target.value || undefined)}
        >
          {field.choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.title}
            </option>
          ))}
        </select>
      );
  }
}

interface FieldsProps {
  fields: readonly Field[];
  values: object;
  /** The value is undefined for a field that was emptied or switched off. */
  onChange(key: string, value: unknown): void;
}

export function Fields({ fields, values, onChange }: FieldsProps) {
  const id = useId();
  return fields.map((field) => (
    <div key={field.key} className="editor-field" data-long={field.kind === 'text' && field.isLong}>
      <label htmlFor={`${id}-${field.key}`}>{field.title}</label>
      <Control
        id={`${id}-${field.key}`}
        field={field}
        value={(values as Record<string, unknown>)[field.key]}
        onChange={(value) => onChange(field.key, value)}
      />
      {field.hint && <small className="muted">{field.hint}</small>}
    </div>
  ));
}
