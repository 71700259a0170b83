import type { MatchOutcome, Outcome } from '#shared/protocol/news.ts';
import { ChallengeButton } from '../../challenges/ChallengeButton.tsx';
import { accentOf } from '../../games/accent.ts';
import { Button } from '../../ui/Button.tsx';
import { NewTabLink } from '../../ui/NewTabLink.tsx';
import { peopleOf, useParty } from '../party-context.ts';
import { LeaveButton } from '../people/LeaveButton.tsx';
import { StartsIn } from '../people/StartsIn.tsx';

function titleOfAgain({ tally, nextLevelId, isSuspended, matches }: Outcome, hasRivals: boolean): string {
  if (tally?.nextGame) return 'Next round';
  if (tally?.kind === 'cup') return 'Another Cup';
  if (isSuspended) return 'Go on';
  if (nextLevelId && matches.some(({ finished }) => finished)) return 'Next level';
  return hasRivals ? 'Rematch' : 'Play again';
}

/** What can be done from the results. `match` is the one whose replay is offered. */
export function NextRound({ outcome, match }: { outcome: Outcome; match?: MatchOutcome }) {
  const { party, lobby, me, isHost, games, game, mode } = useParty();
  const people = peopleOf(lobby);
  const isPlayer = me.role === 'player';
  const isMidContest = Boolean(outcome.tally?.nextGame);
  const isTrySpent = mode.daily === 'oneTry';
  const ownRow = match?.rows.find(({ memberId }) => memberId === me.id);
  const votesFor = (id: string) => people.filter(({ isReady, vote }) => isReady && vote === id).length;
  return (
    <>
      <div className="row action-row">
        {(isPlayer || isHost) && !isTrySpent && (
          <Button
            isPrimary
            autoFocus
            aria-pressed={me.isReady && me.vote === ''}
            onClick={() => party.send(isPlayer ? { type: 'ready', isReady: true } : { type: 'start' })}
          >
            {titleOfAgain(outcome, people.length > 1 && !mode.isCooperative)}
          </Button>
        )}
        {me.role === 'watcher' && (
          <Button isPrimary={!isHost} onClick={() => party.send({ type: 'role', role: 'player' })}>
            Take a seat
          </Button>
        )}
        {match?.storage === 'saved' && !isTrySpent && (
          <NewTabLink className="button" href={`replays/${match.id}`}>
            Watch replay
          </NewTabLink>
        )}
        {match?.storage === 'saved' && !isTrySpent && !outcome.tally && ownRow && (
          <ChallengeButton matchId={match.id} seat={ownRow.seat} />
        )}
        {isHost && (
          <Button isPrimary={isTrySpent} autoFocus={isTrySpent} onClick={() => party.send({ type: 'toLobby' })}>
            Lobby
          </Button>
        )}
        <LeaveButton />
        <StartsIn />
      </div>
      {isPlayer && !isMidContest && (
        <div className="small-buttons">
          <span className="muted">{people.length > 1 ? 'Vote for' : 'Or play'}</span>
          {games
            .filter(({ id }) => id !== game.id || outcome.tally?.kind === 'cup')
            .map(({ id, title }) => (
              <button
                key={id}
                type="button"
                className="choice vote"
                style={accentOf(id)}
                aria-pressed={me.vote === id}
                onClick={() => party.send({ type: 'vote', game: id })}
              >
                {title}
                {votesFor(id) > 0 && <span className="digits">{votesFor(id)}</span>}
              </button>
            ))}
        </div>
      )}
    </>
  );
}
