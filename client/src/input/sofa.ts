// Who plays at this screen, and what each of them holds. The party knows the players; only the page knows the pads.
import { MAX_ON_SCREEN } from '#shared/protocol/limits.ts';

/** A friend who plays at this screen beside the player who opened the page. */
export interface Sharer {
  /** From 1. The page's own player is slot 0. */
  slot: number;
  name: string;
  /** The badge that they would like. */
  badge?: number;
  /** A pad's port, the keyboard and pointer, or nothing yet. */
  holds: number | 'keys' | null;
}

export interface Sofa {
  /** The pad that the page's own player has pressed A on. They steer with every pad that no sharer holds. */
  ownPort: number | null;
  /** By slot. */
  sharers: Sharer[];
}

export function withSharerChanged(sofa: Sofa, slot: number, change: Partial<Sharer>): Sofa {
  const sharers = sofa.sharers.map((sharer) => {
    if (sharer.slot === slot) return { ...sharer, ...change };
    return change.holds === sharer.holds ? { ...sharer, holds: null } : sharer;
  });
  return { ...sofa, sharers };
}

export function withoutSharer(sofa: Sofa, slot: number): Sofa {
  return { ...sofa, sharers: sofa.sharers.filter((sharer) => sharer.slot !== slot) };
}

/** They take the first free slot, and with it any points that it has in a Cup. Null if the screen is full. */
export function withNewSharer(sofa: Sofa, holds: Sharer['holds']): Sofa | null {
  const slots = Array.from({ length: MAX_ON_SCREEN - 1 }, (_, index) => index + 1);
  const slot = slots.find((each) => !sofa.sharers.some((sharer) => sharer.slot === each));
  if (slot === undefined) return null;
  const sharers = [...sofa.sharers, { slot, name: `Player ${slot + 1}`, holds }];
  return { ...sofa, sharers: sharers.sort((a, b) => a.slot - b.slot) };
}

/** The slots of those who have nothing to play with, given the ports that have a pad. The longest-seated come first. */
export function slotsWithoutPad({ ownPort, sharers }: Sofa, ports: readonly number[]): number[] {
  const isMissing = (holds: Sharer['holds']) => holds !== 'keys' && (holds === null || !ports.includes(holds));
  const areKeysTaken = sharers.some(({ holds }) => holds === 'keys');
  const isOwnMissing = sharers.length > 0 && isMissing(ownPort) && (areKeysTaken || ownPort !== null);
  return [...(isOwnMissing ? [0] : []), ...sharers.filter(({ holds }) => isMissing(holds)).map(({ slot }) => slot)];
}

/**
 * A has been pressed on a pad. If the pad is nobody's, it goes to whoever lacks one. Failing that, the page's own
 * player gets the first pad, and each further pad is a friend who wants to join.
 */
export function claimPad(sofa: Sofa, port: number, ports: readonly number[], canJoin: boolean): Sofa {
  if (sofa.ownPort === port || sofa.sharers.some(({ holds }) => holds === port)) return sofa;
  const [needy] = slotsWithoutPad(sofa, ports);
  if (needy) return withSharerChanged(sofa, needy, { holds: port });
  const hasOwnPad = sofa.ownPort !== null && ports.includes(sofa.ownPort);
  // Someone who plays at the keyboard beside a friend is not looking for a pad.
  const isAtKeys = sofa.sharers.length > 0 && needy === undefined;
  if (canJoin && (hasOwnPad || isAtKeys)) return withNewSharer(sofa, port) ?? sofa;
  return hasOwnPad && sofa.sharers.length > 0 ? sofa : { ...sofa, ownPort: port };
}
