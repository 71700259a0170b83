import { useState } from 'react';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { usePadTyping } from './gamepad.ts';
import './pad-keyboard.css';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz', ...".-'!", ...'1234567890'];

/** React notices a new value only if it is set as a keystroke would set it. */
function typeInto(field: HTMLInputElement, text: string): void {
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')?.set?.call(field, text);
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

/** A keyboard for a pad to type into a text field with. Closing it in any way keeps what was typed. */
export default function PadKeyboard({ field }: { field: HTMLInputElement }) {
  const [text, setText] = useState(field.value);
  const [isShifted, setShifted] = useState(false);
  const isSecret = field.type === 'password';
  const startsWord = !isSecret && /(^|\s)$/.test(text);
  const isCapital = field.getAttribute('autocapitalize') === 'characters' || startsWord !== isShifted;
  const title = field.ariaLabel ?? field.labels?.[0]?.textContent ?? '';

  function change(changed: string): void {
    if (field.maxLength >= 0 && changed.length > field.maxLength) return;
    setText(changed);
    setShifted(false);
    typeInto(field, changed);
  }

  return (
    <Dialog title={title} onClose={() => usePadTyping.setState({ field: null })}>
      <output className="text-field pad-typed digits">{isSecret ? '•'.repeat(text.length) : text}</output>
      <div className="pad-keys">
        {LETTERS.map((small) => {
          const letter = isCapital ? small.toUpperCase() : small;
          return (
            <button key={small} type="button" className="choice digits" onClick={() => change(text + letter)}>
              {letter}
            </button>
          );
        })}
      </div>
      <div className="row action-row">
        <Button aria-pressed={isShifted} onClick={() => setShifted(!isShifted)}>
          Shift
        </Button>
        <Button onClick={() => change(`${text} `)}>Space</Button>
        <Button onClick={() => change([...text].slice(0, -1).join(''))}>Delete</Button>
        <Button onClick={() => change('')}>Clear</Button>
        {/* The browser gives the focus back to the field only if the dialog itself is closed. */}
        <Button isPrimary onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
