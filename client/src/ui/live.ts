import type { RefCallback } from 'react';

/**
 * A part of a HUD that changes several times a second, such as a score. React places its element, and the scene
 * writes to that directly, because even a small render costs half as much as a whole frame.
 */
export class Live<Value, Target extends Element> {
  private readonly write: (target: Target, value: Value) => void;
  private target: Target | null = null;
  private value: Value | undefined;

  constructor(write: (target: Target, value: Value) => void) {
    this.write = write;
  }

  /** Answers with the element's `ref`. That is always the same, so a new value is no change to the HUD's model. */
  show(value: Value): RefCallback<Target> {
    if (this.target && value !== this.value) this.write(this.target, value);
    this.value = value;
    return this.attach;
  }

  private readonly attach = (target: Target | null): void => {
    this.target = target;
    if (target) this.write(target, this.value as Value);
  };
}

/** The `ref` of a `<data>` element that shows a live number. */
export type Figure = RefCallback<HTMLDataElement>;

export function liveFigure(format: (value: number) => string = String): Live<number, HTMLDataElement> {
  return new Live((element, value) => {
    element.value = String(value);
    element.textContent = format(value);
  });
}
