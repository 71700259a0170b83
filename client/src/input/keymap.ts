import { openCollection } from '../personal/collection.ts';
import type { Binding } from './buttons.ts';

export const KEYS_PER_ACTION = 2;

/** Physical keys, by the id of their action. */
export type KeyChoices = Readonly<Record<string, readonly string[]>>;

export interface KeyAction extends Binding {
  /** Stored with the player's choices, so it never changes. */
  id: string;
  title: string;
}

/** A game's actions, with their default keys. */
export interface Keymap {
  game: string;
  actions: readonly KeyAction[];
  /** Other layouts that one press takes up, each as its differences from the defaults. */
  presets: readonly { title: string; keys: KeyChoices }[];
}

const keyChoices = openCollection<KeyChoices>('keys');

/** By game: the keys that this player has changed. */
export const useKeyChoices = keyChoices.useAll;

const latest = new WeakMap<Keymap, { choices: KeyChoices | undefined; bindings: readonly KeyAction[] }>();

/** The game's actions, with this player's keys. Cheap enough to call every frame. */
export function bindingsOf(keymap: Keymap, chosen = useKeyChoices.getState()): readonly KeyAction[] {
  const choices = chosen[keymap.game];
  const known = latest.get(keymap);
  if (known && known.choices === choices) return known.bindings;
  const bindings = keymap.actions.map((action) => ({ ...action, keys: choices?.[action.id] ?? action.keys }));
  latest.set(keymap, { choices, bindings });
  return bindings;
}

export function chooseKeys({ game }: Keymap, keys: KeyChoices): void {
  keyChoices.set(game, keys);
}

/** Puts a key in one of an action's slots, and takes it from any other action. Null empties the slot. */
export function bindKey(keymap: Keymap, actionId: string, slot: number, code: string | null): void {
  const entries = bindingsOf(keymap).map(({ id, keys = [] }) => {
    const slots = keys.map((key) => (key === code ? null : key));
    if (id === actionId) slots[slot] = code;
    return [id, slots.filter((key) => key !== null)];
  });
  chooseKeys(keymap, Object.fromEntries(entries));
}

const KEY_NAMES: Record<string, string> = {
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '=',
  Minus: '-',
  Period: '.',
  Quote: "'",
  Semicolon: ';',
  Slash: '/',
};

/** `KeyW` reads as W, and `ShiftLeft` as Shift Left. */
export function nameOfKey(code: string): string {
  return KEY_NAMES[code] ?? code.replace(/^(Key|Digit|Arrow)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
}
