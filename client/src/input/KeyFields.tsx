import { type KeyboardEvent, useState } from 'react';
import { Button } from '../ui/Button.tsx';
import { bindingsOf, bindKey, chooseKeys, KEYS_PER_ACTION, type Keymap, nameOfKey, useKeyChoices } from './keymap.ts';
import '../ui/settings.css';

const SLOTS = Array.from({ length: KEYS_PER_ACTION }, (_, slot) => slot);

export function KeyFields({ keymap }: { keymap: Keymap }) {
  const chosen = useKeyChoices();
  return (
    <div className="stack">
      <div className="row">
        {[{ title: 'Default keys', keys: {} }, ...keymap.presets].map(({ title, keys }) => (
          <Button key={title} onClick={() => chooseKeys(keymap, keys)}>
            {title}
          </Button>
        ))}
      </div>
      <p className="muted">Pick a slot, then press its new key. Backspace empties it.</p>
      <ul className="key-fields">
        {bindingsOf(keymap, chosen).map(({ id, title, keys }) => (
          <li key={id}>
            {title}
            {SLOTS.map((slot) => (
              <KeySlot
                key={slot}
                title={title}
                code={keys?.[slot]}
                onBind={(code) => bindKey(keymap, id, slot, code)}
              />
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface KeySlotProps {
  title: string;
  code: string | undefined;
  onBind(code: string | null): void;
}

function KeySlot({ title, code, onBind }: KeySlotProps) {
  const [isListening, setListening] = useState(false);
  const name = code ? nameOfKey(code) : 'none';

  function onKeyDown(event: KeyboardEvent): void {
    if (!isListening) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.code !== 'Escape') onBind(event.code === 'Backspace' ? null : event.code);
    setListening(false);
  }

  return (
    <button
      type="button"
      className={`key-slot ${code ? '' : 'muted'}`}
      aria-label={`${title}: ${name}`}
      aria-pressed={isListening}
      onClick={() => setListening(true)}
      onKeyDown={onKeyDown}
      onBlur={() => setListening(false)}
    >
      {isListening ? 'press' : name}
    </button>
  );
}
