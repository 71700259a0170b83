import { MAX_NAME_LENGTH } from '#shared/protocol/limits.ts';
import './name-field.css';

interface NameFieldProps {
  name: string;
  onChange(name: string): void;
  hasFocus?: boolean;
}

export function NameField({ name, onChange, hasFocus }: NameFieldProps) {
  return (
    <label className="name-field">
      Your name
      <input
        ref={(input) => void (hasFocus && input?.focus())}
        className="text-field"
        name="nickname"
        autoComplete="nickname"
        placeholder="No account needed"
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}
