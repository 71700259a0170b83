import { Dismissal } from '#shared/protocol/party-link.ts';
import { StatusRefusal } from '../../refusals.ts';
import type { Founder, PartyRoom } from '../transport/party-room.ts';

/** How many rooms one founder may have open in a process. Twelve friends behind one address may have three each. */
const BUDGETS = [
  { by: 'playerId', most: 8, refusal: 'You have too many parties open; leave one first.' },
  { by: 'address', most: 40, refusal: 'Too many parties are open from your address; try again when one has ended.' },
] as const;

/**
 * Keeps one visitor from holding every room. A founder who is at a limit loses their oldest room that nobody is
 * connected to, whose link opens it again. `opening` are the founders of the rooms that are not open yet.
 */
export function requireBudget(founder: Founder, rooms: ReadonlySet<PartyRoom>, opening: ReadonlySet<Founder>): void {
  for (const { by, most, refusal } of BUDGETS) {
    // A room that is closed while it still opens would leave its claim on its code behind.
    const own = [...rooms].filter((room) => room.founder[by] === founder[by] && !opening.has(room.founder));
    const pending = [...opening].filter((other) => other[by] === founder[by]);
    if (own.length + pending.length < most) continue;
    const idle = own.find(({ party }) => party.members.every(({ link }) => !link));
    if (!idle) throw new StatusRefusal(429, refusal);
    idle.close(Dismissal.Restarting, 'The party has gone quiet.');
  }
}
