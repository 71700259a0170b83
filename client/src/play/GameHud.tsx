// The HUD's model has a store of its own, so that the HUD and the page around it never render for each other's sake.
import { createContext, memo } from 'react';
import { createStore, type StoreApi, useStore } from 'zustand';
import type { GameClient, MatchHost, MenuChoices } from '../games/contract.ts';
import type { LiveStore } from '../ui/live.tsx';

/** Null until the first frame. */
export type HudStore = StoreApi<{ shown: unknown } | null>;

/** For what lies over the HUD, such as the results. */
export const HudContext = createContext<HudStore>(createStore(() => null));

interface HudProps {
  client: GameClient;
  host: MatchHost;
  hudStore: HudStore;
}

export const GameHud = memo(({ client, host, hudStore, live }: HudProps & { live: LiveStore<unknown> }) => {
  const hud = useStore(hudStore);
  return hud && <client.Hud hud={hud.shown} live={live} host={host} />;
});

/** The game's own part of the menu. */
export function OwnMenu({
  client,
  host,
  hudStore,
  choices,
  close,
}: HudProps & { choices: MenuChoices; close(): void }) {
  const hud = useStore(hudStore);
  return hud && client.Menu && <client.Menu hud={hud.shown} host={host} choices={choices} close={close} />;
}
