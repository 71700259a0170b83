import type { ComponentProps } from 'react';

/** A named part of a screen that scrolls by itself. */
export function Scroller({ label, ...props }: ComponentProps<'section'> & { label: string }) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it.
  return <section aria-label={label} tabIndex={0} {...props} />;
}
