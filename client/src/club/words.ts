import { listNames } from '#shared/format.ts';
import type { Champion, PartyHeading } from '#shared/protocol/party-history.ts';

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "Fri, 5 Jan", in the reader's own zone and manner, with the year if it is not this one. */
export function formatEvening(iso: string): string {
  const date = new Date(iso);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(undefined, { weekday: 'short', day: 'numeric', month: 'short', year });
}

/** A party with no name goes by its people. */
export function titleOfParty({ name, members }: PartyHeading): string {
  return name ?? listNames(members.map((member) => member.name));
}

export function describeReign({ since, defences }: Champion): string {
  return `since ${formatEvening(since)}${defences > 0 ? `, with ${countOf(defences, 'defence')}` : ''}`;
}
