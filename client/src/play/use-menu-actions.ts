import { useEffect, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { ActionValues, GameClient, MenuChoices } from '../games/contract.ts';
import type { Session } from '../net/sessions/session.ts';
import { useSettings } from '../settings.ts';
import type { Direction } from './frame-loop.ts';

const NONE: ActionValues = {};

function send(session: Session, actions: ActionValues, seat?: number): void {
  for (const [action, value] of Object.entries(actions))
    session.act({ kind: 'action', action: Number(action), value }, seat);
}

/**
 * Carries what is chosen outside a match into it, as actions. The menu's choices wait until the player is in control
 * again, so that a change of mind costs nothing. The preferences that the rules act on go whenever the player takes
 * control or changes one. A dropped link brings a new session, so they are then sent again. Everyone
 * at the screen plays by the preferences of the player who opened it.
 */
export function useMenuActions(client: GameClient, { session, locals, isInControl }: Direction): MenuChoices {
  const [chosen, setChosen] = useState(NONE);
  const preferences = useSettings(useShallow(() => client.preferenceActions?.() ?? NONE));

  useEffect(() => {
    if (isInControl) for (const seat of new Set(locals?.map((player) => player.seat))) send(session, preferences, seat);
  }, [session, locals, isInControl, preferences]);

  useEffect(() => {
    if (!isInControl) return;
    send(session, chosen);
    setChosen(NONE);
  }, [session, isInControl, chosen]);

  return { chosen, choose: (action, value) => setChosen((before) => ({ ...before, [action]: value })) };
}
