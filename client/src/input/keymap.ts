import { openCollection } from '../personal/collection.ts';
import type { Binding } from './buttons.ts';
import { nameOfKey, useLayout } from './layout.ts';

export const KEYS_PER_ACTION = 2;

/** Physical keys, by the id of their action. */
export type KeyChoices = Readonly<Record<string, readonly string[]>>;

export interface KeyAction extends Binding {
  /** Stored with the player's choices, so it never changes. */
  id: string;
  title: string;
}

/** On the controls card: fixed words such as "Left click", or the keys of some actions, side by side on one cap. */
type KeyHint = string | { actions: readonly string[]; isFirstKeyOnly?: boolean };

export interface KeyCardRow {
  keys: readonly KeyHint[];
  does: string;
}

/** Give directions in the order up, left, down, right. */
export const keysOf = (...actions: string[]): KeyHint => ({ actions });
export const firstKeysOf = (...actions: string[]): KeyHint => ({ actions, isFirstKeyOnly: true });

/** A game's actions, with their default keys. */
export interface Keymap {
  game: string;
  actions: readonly KeyAction[];
  /** What the controls card tells someone at a keyboard. */
  card: readonly KeyCardRow[];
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

export interface KeySlot {
  actionId: string;
  slot: number;
}

function choicesWith(keymap: Keymap, { actionId, slot }: KeySlot, code: string | null): KeyChoices {
  const bindings = bindingsOf(keymap);
  const replaced = bindings.find(({ id }) => id === actionId)?.keys?.[slot] ?? null;
  const entries = bindings.map(({ id, keys = [] }) => {
    const slots = keys.map((key) => (key === code ? replaced : key));
    if (id === actionId) slots[slot] = code;
    return [id, slots.filter((key) => key !== null)];
  });
  return Object.fromEntries(entries);
}

/** The other action that has this key, if any, and the keys that `bindKey` would leave it with. */
export function findClash(keymap: Keymap, slot: KeySlot, code: string) {
  const other = bindingsOf(keymap).find(({ id, keys }) => id !== slot.actionId && keys?.includes(code));
  return other ? { title: other.title, keysAfter: choicesWith(keymap, slot, code)[other.id] ?? [] } : null;
}

/** Null empties the slot. Whichever action had the key gets the slot's old key in exchange. */
export function bindKey(keymap: Keymap, slot: KeySlot, code: string | null): void {
  chooseKeys(keymap, choicesWith(keymap, slot, code));
}

/** The name of this player's first key for an action, or nothing if it has none. */
export function useKeyName(keymap: Keymap, actionId: string): string {
  useLayout();
  return useKeyChoices((chosen) =>
    nameOfKey(bindingsOf(keymap, chosen).find(({ id }) => id === actionId)?.keys?.[0] ?? ''),
  );
}
