import { goalOf } from '#shared/engine/options.ts';
import { TRY_SPENT } from '#shared/protocol/party-link.ts';
import { Invitation } from '../../games/Invitation.tsx';
import { useLevelPicture } from '../levels/use-level-picture.ts';
import { membersOf, useParty } from '../party-context.ts';
import { ratingNoteOf } from './rating-note.ts';
import { seatNotesOf, whySharingIsUnranked } from './seat-notes.ts';

/** The level that is picked, and how the party will play it. */
export function LevelPreview() {
  const { lobby, me, game, mode, level } = useParty();
  const players = membersOf(lobby).filter(({ role }) => role === 'player');
  const picture = useLevelPicture(game.id, lobby.levelId);
  const unrankedBecause = me.hasSpentTry
    ? TRY_SPENT
    : lobby.unrankedBecause || whySharingIsUnranked({ lobby, me, game, mode });
  const notes = [
    ratingNoteOf({ lobby, me, mode }),
    mode.daily === 'oneTry' && players.length > 1 && 'Only those who press Ready are dealt their try.',
    lobby.runId && 'Everyone who was in this run starts with what they carried out of the last level.',
    ...seatNotesOf({ lobby, mode }),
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
        <p>
          {goalOf(mode, lobby.options)} <Invitation game={game.id} isInNewTab />
        </p>
        {level?.briefing && <p className="muted">{level.briefing}</p>}
        <p className="muted">{notes.filter(Boolean).join(' ')}</p>
        <p className="unranked">{unrankedBecause}</p>
      </div>
    </div>
  );
}
