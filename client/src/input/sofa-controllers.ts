// This page's sofa, and the controller that it gives each of its players.
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { remember } from '../remember.ts';
import type { Controller } from './controller.ts';
import { Pad, padsByPort } from './gamepad.ts';
import { claimPad, type Sofa } from './sofa.ts';

interface KeptSofa extends Sofa {
  /** The party and the player that the sharers came in with. */
  partyKey: string;
}

/** It stays in this browser, so that a reload or a second tab finds everyone with the pad that they had. */
export const useSofa = create(
  persist((): KeptSofa => ({ partyKey: '', ownPort: null, sharers: [] }), { name: 'tricade-sofa' }),
);

/** `open` while A on a spare pad adds a player, `seated` elsewhere in a party, and `away` on any other page. */
export const useSofaUse = create<'open' | 'seated' | 'away'>(() => 'away');

/** The pad that last pressed A outside a party, which is the one that its player comes in with. */
let lastPortAway: number | null = null;

/** A party that the sofa has not been in starts with no sharers. */
export function enterParty(partyKey: string): void {
  if (useSofa.getState().partyKey !== partyKey) useSofa.setState({ partyKey, ownPort: lastPortAway, sharers: [] });
}

/** Hears A go down on a pad. True if that gave the pad to a sharer, in which case it is no press of a button. */
export function greetPad(port: number): boolean {
  const [before, use, pads] = [useSofa.getState(), useSofaUse.getState(), padsByPort()];
  if (use === 'away') {
    lastPortAway = port;
    return false;
  }
  // Some drivers show one pad twice, and its twin is no friend.
  const isTwin = pads.get(before.ownPort ?? -1)?.buttons[Pad.A]?.pressed;
  const after = claimPad(before, port, [...pads.keys()], use === 'open' && !isTwin);
  if (after !== before) useSofa.setState(after);
  return after.sharers !== before.sharers;
}

/** The page's own player, in slot 0, has whatever no sharer holds. */
export const controllerOf = remember((slot: number): Controller => {
  const holderOf = (thing: number | 'keys') =>
    useSofa.getState().sharers.find(({ holds }) => holds === thing)?.slot ?? 0;
  return {
    get hasKeys() {
      return holderOf('keys') === slot;
    },
    pads: () => [...padsByPort()].flatMap(([port, pad]) => (holderOf(port) === slot ? pad : [])),
  };
});
