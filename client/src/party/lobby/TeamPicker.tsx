import { Chart } from 'pixelarticons/react/Chart';
import { Shuffle } from 'pixelarticons/react/Shuffle';
import { teamName } from '#shared/engine/teams.ts';
import type { LobbyMember } from '#shared/protocol/party-state.ts';
import { Choices } from '../../ui/Choices.tsx';
import { SeatBadge } from '../../ui/SeatBadge.tsx';
import { membersOf, type PartyScope, sharersOf, useParty } from '../party-context.ts';
import './teams.css';

/** Whether the next round is played by teams or by rival squads, who go by name. */
export function hasNamedTeams({ lobby, mode }: Pick<PartyScope, 'lobby' | 'mode'>): boolean {
  return lobby.teamCount > 1 && (mode.hasTeams === true || mode.isCooperative);
}

/** The teams, or rival squads, of the next round. With one team it is a single choice, and with no choice nothing. */
export function TeamPicker() {
  const { party, lobby, isHost, mode } = useParty();
  const { teamCount, leastTeams, mostTeams } = lobby;
  const counts = Array.from({ length: mostTeams - leastTeams + 1 }, (_, index) => leastTeams + index);
  const titleOfOne = mode.hasTeams ? 'All together' : 'Off';
  const isSplit = hasNamedTeams({ lobby, mode });
  return (
    <>
      {counts.length > 1 && (
        <Choices
          title={mode.hasTeams ? 'Teams' : 'Rival squads'}
          choices={counts.map((count) => ({ value: count, title: count === 1 ? titleOfOne : String(count) }))}
          value={teamCount}
          onChange={isHost ? (count) => party.send({ type: 'teams', count }) : undefined}
        />
      )}
      {isSplit && (
        <section className="team-picker" aria-label="Who is with whom">
          <Teams canMove={isHost} />
          {isHost && (
            <div className="small-buttons">
              <button type="button" className="choice" onClick={() => party.send({ type: 'mixTeams', by: 'chance' })}>
                <Shuffle />
                Shuffle
              </button>
              <button type="button" className="choice" onClick={() => party.send({ type: 'mixTeams', by: 'rating' })}>
                <Chart />
                Balance by rating
              </button>
              <span className="muted">Or press a name to move it.</span>
            </div>
          )}
        </section>
      )}
    </>
  );
}

/** A column for each team. The players are all children of one grid, so a button keeps the focus as it changes column. */
export function Teams({ canMove }: { canMove: boolean }) {
  const { party, lobby, me } = useParty();
  const { teamCount } = lobby;
  const screens = membersOf(lobby).filter(({ team, sharesWith }) => team >= 0 && !sharesWith);
  const playersAt = (screen: LobbyMember) => [screen, ...sharersOf(lobby, screen).filter(({ team }) => team >= 0)];
  const rowOf = (screen: LobbyMember) =>
    2 +
    screens
      .filter(({ team }) => team === screen.team)
      .flatMap(playersAt)
      .indexOf(screen);
  return (
    <div className="teams">
      {Array.from({ length: teamCount }, (_, team) => team).map((team) => (
        <h3 key={team} className="clipped" style={{ gridArea: `1 / ${team + 1}` }}>
          {teamName(team)}
        </h3>
      ))}
      {screens.map((screen) => {
        const { id, name, team } = screen;
        const next = (team + 1) % teamCount;
        return (
          <button
            key={id}
            type="button"
            className="choice"
            style={{ gridArea: `${rowOf(screen)} / ${team + 1} / span ${playersAt(screen).length}` }}
            data-mine={id === me.id}
            aria-label={`${name}, ${teamName(team)}${canMove ? `: move to ${teamName(next)}` : ''}`}
            disabled={!canMove}
            onClick={() => party.send({ type: 'moveToTeam', memberId: id, team: next })}
          >
            {playersAt(screen).map((player) => (
              <span key={player.id} className="clipped">
                <SeatBadge badge={player.badge} /> <bdi>{player.name}</bdi>
              </span>
            ))}
          </button>
        );
      })}
    </div>
  );
}
