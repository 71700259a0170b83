import type { ComponentProps } from 'react';

/** A link that leaves the party or the match in this tab running. */
export function NewTabLink(props: ComponentProps<'a'>) {
  return <a target="_blank" rel="noopener" {...props} />;
}
