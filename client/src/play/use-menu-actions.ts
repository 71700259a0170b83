import { useEffect, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { ActionValues, GameClient, MenuChoices } from '../games/contract.ts';
import type { Session } from '../net/sessions/session.ts';
import { useSettings } from '../settings.ts';

const NONE: ActionValues = {};

function send(session: Session, actions: ActionValues): void {
  for (const [action, value] of Object.entries(actions)) session.act({ kind: 'action', action: Number(action), value });
}

/**
 * Carries what is chosen outside a match into it, as actions. The menu's choices wait until the player is in control
 * again, so that a change of mind costs nothing. The preferences that the rules act on go whenever the player takes
 * control or changes one. A dropped link brings a new session, so they are then sent again.
 */
export function useMenuActions(client: GameClient, session: Session, isInControl: boolean): MenuChoices {
  const [chosen, setChosen] = useState(NONE);
  const preferences = useSettings(useShallow(() => client.preferenceActions?.() ?? NONE));

  useEffect(() => {
    if (isInControl) send(session, preferences);
  }, [session, isInControl, preferences]);

  useEffect(() => {
    if (!isInControl) return;
    send(session, chosen);
    setChosen(NONE);
  }, [session, isInControl, chosen]);

  return { chosen, choose: (action, value) => setChosen((before) => ({ ...before, [action]: value })) };
}
