import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { mutate } from 'swr';
import { useStore } from 'zustand';
import type { GameInfo } from '#shared/protocol/api.ts';
import { Dismissal } from '#shared/protocol/party-link.ts';
import { accentOf } from '../games/accent.ts';
import { pictureOfLevel } from '../games/level-pictures.ts';
import type { LinkStatus } from '../net/link/party-knowledge.ts';
import { Notice } from '../ui/Notice.tsx';
import { BigLobby } from './big-screen/BigLobby.tsx';
import { rememberParty } from './last-party.ts';
import { withPartyLevels } from './levels/custom-levels.ts';
import { LobbyScreen } from './lobby/LobbyScreen.tsx';
import './party.css';
import { useLostLevels } from './levels/use-lost-levels.ts';
import { PartyContext } from './party-context.ts';
import { useSharers } from './sofa/use-sharers.ts';
import { usePartyClient } from './use-party-client.ts';
import { usePartySounds } from './use-party-sounds.ts';
import { useStartFromAddress } from './use-start-from-address.ts';

const loadMatchScreen = () => import('./match/MatchScreen.tsx');
const MatchScreen = lazy(loadMatchScreen);

const BANNERS: Partial<Record<LinkStatus['kind'], string>> = {
  connecting: 'Reconnecting.',
  reconnecting: 'Reconnecting. Your seat is kept.',
  blocked: 'Reconnecting. The WebSocket is being blocked.',
  restarting: 'The arcade is restarting. Your party will be back in a moment.',
};

const CLOSED_TITLES: Record<number, string> = {
  400: 'Party not found',
  401: 'Signed out',
  403: 'No way in',
  404: 'Party not found',
  [Dismissal.Refused]: 'No way in',
  [Dismissal.Replaced]: 'Open elsewhere',
  [Dismissal.Left]: 'See you soon',
};

interface PartyScreenProps {
  code: string;
  myId: string;
  isBigScreen: boolean;
  games: readonly GameInfo[];
}

/** Shows whichever of the lobby, the match and the notices fits how the party stands. */
export function PartyScreen({ code, myId, isBigScreen, games }: PartyScreenProps) {
  const party = usePartyClient(code, isBigScreen);
  const { status, lobby, seating } = useStore(party.store);
  usePartySounds(party, myId);
  useSharers(party, `${code.toUpperCase()} ${myId}`, myId);
  useLostLevels(lobby);
  const isStarting = useStartFromAddress(party, myId);
  useEffect(() => rememberParty(lobby?.code), [lobby?.code]);
  useEffect(() => void (lobby && loadMatchScreen()), [lobby]);
  // Someone who signs in to an account in another tab goes on in the party as that account.
  const isSomeoneElse = lobby !== null && !lobby.members[myId];
  useEffect(() => void (isSomeoneElse && mutate('me')), [isSomeoneElse]);

  if (status.kind === 'closed') {
    const isReplaced = status.code === Dismissal.Replaced;
    return (
      <Notice
        title={CLOSED_TITLES[status.code] ?? 'Disconnected'}
        onRetry={() => party.connect()}
        retryTitle={isReplaced ? 'Play here' : undefined}
      >
        {status.code === 401 ? 'You have been signed out on this device, and so have left the party.' : status.reason}
      </Notice>
    );
  }
  if (status.kind === 'blocked' && !lobby) {
    return (
      <Notice title="WebSocket blocked" onRetry={() => party.connect()}>
        The arcade answers, but its WebSocket does not get through. If it sits behind a proxy, that must pass on the
        Upgrade and Connection headers: see the proxy guide in docs/hosting/hosting.md.
      </Notice>
    );
  }
  const me = lobby?.members[myId];
  const plainGame = games.find(({ id }) => id === lobby?.game);
  const game = lobby && plainGame && withPartyLevels(plainGame, lobby);
  const mode = game?.modes.find(({ id }) => id === lobby?.mode);
  if (!lobby || !me || !game || !mode) return <Notice title="Joining the party" isBusy />;

  const level = game.levels.find(({ id }) => id === lobby.levelId);
  const loading = (progress: number, step: string) => (
    <div style={accentOf(game.id)}>
      <Notice title={game.title} picture={pictureOfLevel(game.id, lobby.levelId)} progress={progress} isBusy>
        {step}
      </Notice>
    </div>
  );
  let screen: ReactNode = loading(1 / 3, 'Setting up the level');
  if (lobby.phase === 'lobby' && !isStarting) screen = me.isBigScreen ? <BigLobby /> : <LobbyScreen />;
  else if (seating?.setup.game === game.id) screen = <MatchScreen key={seating.matchId} seating={seating} />;
  return (
    <PartyContext value={{ party, lobby, me, isHost: lobby.hostId === myId, games, game, mode, level }}>
      <Suspense fallback={loading(2 / 3, 'Fetching the game')}>{screen}</Suspense>
      {BANNERS[status.kind] && (
        <p className="panel link-banner" role="alert">
          {BANNERS[status.kind]}
        </p>
      )}
    </PartyContext>
  );
}
