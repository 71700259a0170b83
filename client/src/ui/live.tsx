// The parts of a HUD that change several times a second, such as a score. Even a small React render costs half as much
// as a whole frame, so these parts subscribe to a store of values and write to their own elements.
import type { ComponentProps, RefCallback } from 'react';
import type { StoreApi } from 'zustand';

/** What a scene's `live` answered for the latest frame. */
export type LiveStore<Values> = Pick<StoreApi<Values>, 'getState' | 'subscribe'>;

/** A `ref` that writes one of the values to its element at once, and again whenever that value changes. */
export function liveRef<Values, Value, Target>(
  live: LiveStore<Values>,
  pick: (values: Values) => Value,
  write: (target: Target, value: Value) => void,
): RefCallback<Target> {
  return (target) => {
    if (!target) return;
    write(target, pick(live.getState()));
    return live.subscribe((values, before) => {
      const value = pick(values);
      if (value !== pick(before)) write(target, value);
    });
  };
}

interface LiveNumberProps<Values> extends Omit<ComponentProps<'data'>, 'ref' | 'value' | 'children'> {
  live: LiveStore<Values>;
  pick(values: Values): number;
  format?(value: number): string;
}

export function LiveNumber<Values>({ live, pick, format = String, ...attributes }: LiveNumberProps<Values>) {
  function write(element: HTMLDataElement, value: number): void {
    element.value = String(value);
    element.textContent = format(value);
  }
  return <data {...attributes} ref={liveRef(live, pick, write)} />;
}
