import { use, useEffect, useMemo, useRef, useState } from 'react';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import type { Seating } from '#shared/protocol/news.ts';
import { controllerOf } from '../../input/sofa-controllers.ts';
import { createOnlineSession } from '../../net/sessions/online-session.ts';
import { GameScreen, type MenuHandle } from '../../play/GameScreen.tsx';
import { loadGame } from '../../play/load-game.ts';
import { MatchDebrief } from '../../play/MatchDebrief.tsx';
import { reloadOnce } from '../../reload-once.ts';
import { useTicker } from '../../ui/use-ticker.ts';
import { BigScreenMatch } from '../big-screen/BigScreenMatch.tsx';
import { peopleOf, useKnowledge, useParty } from '../party-context.ts';
import { ChatPanel, Overheard } from '../people/ChatPanel.tsx';
import { InviteButton } from '../people/InviteButton.tsx';
import { InviteCard } from '../people/InviteCard.tsx';
import { LeaveButton } from '../people/LeaveButton.tsx';
import { MemberList } from '../people/MemberList.tsx';
import { hasStage, PartyResults } from '../results/PartyResults.tsx';
import { useHighlight } from '../results/use-highlight.ts';
import { PadBanner } from '../sofa/PadBanner.tsx';
import { Countdown } from './Countdown.tsx';
import { EndRoundButton } from './EndRoundButton.tsx';
import { SquadRace } from './SquadRace.tsx';
import { useGhost } from './use-ghost.ts';
import { usePartyHost } from './use-party-host.ts';
import { WatcherBar } from './WatcherBar.tsx';

const PING_STEP_MS = 5;
const NEVER = new Promise<never>(() => {});

/** A page from before an upgrade would predict by other rules. */
function requireSameRules({ rulesId, setup }: Seating): void {
  if (rulesId === RULES_IDS[setup.game]) return;
  if (!reloadOnce()) throw new Error('This page is older than the arcade. Reload it.');
  use(NEVER);
}

/** A party's match, from its countdown to its results. Give each match its own `key`. */
export default function MatchScreen({ seating }: { seating: Seating }) {
  requireSameRules(seating);
  const { party, lobby, me, mode } = useParty();
  const { occupants, timeline, isMatchOver, outcome, status } = useKnowledge((knowledge) => knowledge);
  const client = use(loadGame(seating.setup.game));
  const session = useMemo(
    () => createOnlineSession(seating, client.rules, party.lineFor(seating)),
    [seating, client, party],
  );
  const locals = useMemo(
    () => seating.locals.map(({ slot, ...player }) => ({ ...player, controller: controllerOf(slot) })),
    [seating],
  );
  const menu = useRef<MenuHandle>(null);
  const host = usePartyHost(party, session, seating, mode.daily === 'oneTry', menu);
  const ghost = useGhost(seating);
  const [followed, follow] = useState(0);
  const hasStarted = useTicker(() => party.elapsedMs(performance.now()) >= 0) || isMatchOver;
  // A game without ticks keeps its board secret until the start, so it has no picture to wait for.
  const [isShown, setShown] = useState(client.rules.clock !== 'ticks');
  useEffect(() => {
    // A hidden tab draws nothing, and friends should not have to wait for it.
    party.send({ type: 'picture', seatingId: seating.id, isShown: isShown || (document.hidden && !seating.isSolo) });
  }, [party, seating, isShown]);
  useEffect(() => party.follow(seating, session), [party, seating, session]);

  // A menu that was opened while the match loaded has had no clock to stop.
  const isMenuOpen = useRef(false);
  const isClockSet = timeline.startsAt !== null;
  useEffect(() => {
    if (isClockSet && isMenuOpen.current) party.send({ type: 'pause', isPaused: true });
  }, [party, isClockSet]);

  const isSeated = seating.seat !== null;
  const shownSeat = seating.seat ?? followed;
  const isPlaying = isSeated && !isMatchOver;
  const results = lobby.phase === 'results' ? outcome : null;
  const isStaged = results !== null && hasStage(results, mode);
  const [wantsStage, setWantsStage] = useState(true);
  const isOnStage = isStaged && wantsStage;
  const highlight = useHighlight(client, host, occupants, isStaged);
  const backdrop = isOnStage ? highlight : null;
  const away = peopleOf(lobby).filter(({ id, isAway, role }) => isAway && role === 'player' && id !== me.id);
  const pingMs = useTicker(() => Math.round(party.clock.roundTripMs / PING_STEP_MS) * PING_STEP_MS);
  const pauser = lobby.members[timeline.pausedBy ?? ''];
  const hasCompany = peopleOf(lobby).length > 1;
  const isOnlyScreen = peopleOf(lobby).filter(({ role }) => role === 'player').length === 1;
  const canPause = isPlaying && seating.isSolo && isOnlyScreen && client.rules.clock === 'ticks';
  return (
    <GameScreen
      game={seating.setup.game}
      client={client}
      host={host}
      session={session}
      ghost={ghost}
      occupants={occupants}
      locals={locals}
      shownSeat={shownSeat}
      {...(backdrop && {
        session: backdrop.session,
        shownSeat: backdrop.seat,
        locals: [],
        ghost: null,
        isSilent: true,
      })}
      isInControl={isPlaying && hasStarted && status.kind === 'connected'}
      isPaused={isPlaying && timeline.pausedBy === me.id}
      pingMs={hasCompany ? pingMs : undefined}
      onMenuToggle={(isPaused) => {
        isMenuOpen.current = isPaused;
        if (seating.isSolo) party.send({ type: 'pause', isPaused });
      }}
      canPause={canPause}
      onShown={() => setShown(true)}
      menuRef={menu}
      menuActions={
        <>
          <InviteButton />
          <EndRoundButton />
          <LeaveButton />
        </>
      }
      menuTab={{
        title: 'Party',
        content: (
          <>
            <MemberList />
            {hasCompany && <ChatPanel />}
            <InviteCard />
          </>
        ),
      }}
    >
      {!results && away.length > 0 && status.kind === 'connected' && (
        <p className="panel link-banner" role="status">
          Away: {away.map(({ name }) => name).join(', ')}
        </p>
      )}
      {pauser && pauser.id !== me.id && (
        <p className="panel link-banner" role="status">
          <bdi>{pauser.name}</bdi> has the game paused.
        </p>
      )}
      {isPlaying && <PadBanner locals={seating.locals} onUnplugged={() => canPause && menu.current?.open()} />}
      {hasStarted && !results && seating.squads > 1 && mode.isCooperative && <SquadRace matchId={seating.matchId} />}
      {!hasStarted && status.kind === 'connected' && <Countdown canSkip={seating.isSolo} />}
      {!results && me.isBigScreen && <BigScreenMatch seating={seating} shownSeat={shownSeat} onFollow={follow} />}
      {hasStarted && !results && !me.isBigScreen && (!isSeated || (isMatchOver && seating.squads > 1)) && (
        <WatcherBar seating={seating} shownSeat={shownSeat} onFollow={follow} />
      )}
      {results && (
        <PartyResults
          outcome={results}
          show={client.show}
          isOnStage={isOnStage}
          onStageChange={setWantsStage}
          star={backdrop ? occupants[backdrop.seat]?.name : undefined}
          isBoardKeptInView={seating.isSolo && locals.length === 1 && client.keepsBoardInView === true}
          debrief={
            <MatchDebrief
              isFinished={results.matches.some(({ id, finished }) => finished && id === seating.matchId)}
              client={client}
              host={host}
              seat={shownSeat}
              occupants={occupants}
            />
          }
        />
      )}
      {(!results || isOnStage) && <Overheard />}
    </GameScreen>
  );
}
