import { goalOf } from '#shared/engine/options.ts';
import { TRY_SPENT } from '#shared/protocol/party-link.ts';
import { pictureOfLevel } from '../levels/level-pictures.ts';
import { membersOf, useParty } from '../party-context.ts';
import { ratingNoteOf } from './rating-note.ts';

/** The level that is picked, and how the party will play it. */
export function LevelPreview() {
  const { lobby, me, games, game, mode, level } = useParty();
  const seats = Math.min(mode.maxSeats, level?.maxPlayers ?? mode.maxSeats);
  const players = membersOf(lobby).filter(({ role }) => role === 'player');
  const squads = Math.ceil(players.filter(({ bot }) => bot === 0).length / seats);
  const picture = pictureOfLevel(game.id, lobby.levelId);
  const unrankedBecause = me.hasSpentTry ? TRY_SPENT : lobby.unrankedBecause;
  const notes = [
    ratingNoteOf({ lobby, mode }),
    mode.daily === 'oneTry' && players.length > 1 && 'Only those who press Ready are dealt their try.',
    lobby.cupLaps > 0 && `The Cup plays ${games.map(({ title }) => title).join(', then ')}, each as it is set here.`,
    lobby.runId && 'Everyone who was in this run starts with what they carried out of the last level.',
    squads > 1 && (seats === 1 ? 'Each player gets a match of their own.' : `You play as ${squads} squads.`),
    players.length > squads * seats && 'Bots without a seat sit this one out.',
  ];
  return (
    <div className="preview">
      {/* With a key, or the last level's picture would stay until this one had come. */}
      <img key={picture} src={picture} alt="" width={240} height={180} />
      <div>
        <header>
          <h2>{level?.name}</h2>
          {unrankedBecause ? (
            <p className="preview-mark unranked">{me.hasSpentTry ? 'Played' : 'Unranked'}</p>
          ) : (
            <p className="preview-mark ranked">Ranked</p>
          )}
        </header>
        <p>{goalOf(mode, lobby.options)}</p>
        {level?.briefing && <p className="muted">{level.briefing}</p>}
        <p className="muted">{notes.filter(Boolean).join(' ')}</p>
        <p className="unranked">{unrankedBecause}</p>
      </div>
    </div>
  );
}
