import { deepEqual } from 'fast-equals';
import { type KeyboardEvent, useState } from 'react';
import { Button } from '../ui/Button.tsx';
import { ConfirmButton, ConfirmDialog, type Question } from '../ui/ConfirmButton.tsx';
import { useTicker } from '../ui/use-ticker.ts';
import { findUnmappedPads, usePadInSetup } from './gamepad.ts';
import {
  bindingsOf,
  bindKey,
  chooseKeys,
  findClash,
  KEYS_PER_ACTION,
  type Keymap,
  type KeySlot,
  useKeyChoices,
} from './keymap.ts';
import { nameOfKey, useLayout } from './layout.ts';
import '../ui/settings.css';

const SLOTS = Array.from({ length: KEYS_PER_ACTION }, (_, slot) => slot);

/** Null if no other action has the key. */
function clashQuestion(keymap: Keymap, slot: KeySlot, code: string): Question | null {
  const clash = findClash(keymap, slot, code);
  if (!clash) return null;
  const left = clash.keysAfter.map(nameOfKey).join(' or ');
  return {
    title: `${nameOfKey(code)} is in use`,
    effect: `It is a key for "${clash.title}", which would then ${left ? `be on ${left}` : 'have no key'}.`,
    verb: 'Use it here',
  };
}

export function KeyFields({ keymap }: { keymap: Keymap }) {
  const chosen = useKeyChoices();
  useLayout();
  const padId = useTicker(() => findUnmappedPads()[0]?.id ?? null);
  const [clash, setClash] = useState<{ question: Question; onConfirm(): void }>();
  const layouts = [{ title: 'Default keys', keys: {} }, ...keymap.presets];
  const hasOwnKeys = !layouts.some(({ keys }) => deepEqual(keys, chosen[keymap.game] ?? {}));
  const replacing = {
    title: 'Replace your keys?',
    effect: 'The keys that you set for this game will be lost.',
    verb: 'Replace',
  };

  function bind(slot: KeySlot, code: string | null): void {
    const question = code && clashQuestion(keymap, slot, code);
    const onConfirm = () => bindKey(keymap, slot, code);
    if (question) setClash({ question, onConfirm });
    else onConfirm();
  }

  return (
    <div className="stack">
      <div className="row">
        {layouts.map(({ title, keys }) => (
          <ConfirmButton
            key={title}
            question={hasOwnKeys ? replacing : null}
            onConfirm={() => chooseKeys(keymap, keys)}
          >
            {title}
          </ConfirmButton>
        ))}
        {padId !== null && <Button onClick={() => usePadInSetup.setState(padId, true)}>Set up your pad</Button>}
      </div>
      {clash && <ConfirmDialog {...clash} onClose={() => setClash(undefined)} />}
      <p className="muted">Pick a slot, then press its new key. Backspace empties it.</p>
      <ul className="key-fields">
        {bindingsOf(keymap, chosen).map(({ id, title, keys }) => (
          <li key={id}>
            <span className={keys?.length ? undefined : 'problem'}>{title}</span>
            {SLOTS.map((slot) => (
              <KeyField
                key={slot}
                title={title}
                code={keys?.[slot]}
                onBind={(code) => bind({ actionId: id, slot }, code)}
              />
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface KeyFieldProps {
  title: string;
  code: string | undefined;
  onBind(code: string | null): void;
}

function KeyField({ title, code, onBind }: KeyFieldProps) {
  const [isListening, setListening] = useState(false);
  const name = code ? nameOfKey(code) : 'none';

  function onKeyDown(event: KeyboardEvent): void {
    if (!isListening) return;
    event.preventDefault();
    event.stopPropagation();
    // Enter, held after it has picked the slot, repeats.
    if (event.repeat) return;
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
