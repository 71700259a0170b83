import { Link } from 'wouter';
import type { OwnChallenges } from '#shared/protocol/challenges.ts';
import { useApi } from '../api/api.ts';
import { usePlayer } from '../api/arcade.ts';
import '../boards/boards.css';
import { LevelName, ModeName } from '../games/LevelName.tsx';
import { Panel } from '../ui/Panel.tsx';
import { describeStanding } from './words.ts';

const REFRESH_MS = 30_000;

/** For the home page. It shows nothing to someone who has neither sent nor raced one. */
export function YourChallenges() {
  const myId = usePlayer()?.id;
  const { data } = useApi<OwnChallenges>(myId ? 'me/challenges' : null, { refreshInterval: REFRESH_MS });
  if (!data?.challenges.length) return null;
  return (
    <Panel title="Your challenges">
      <ul className="highlights">
        {data.challenges.map((challenge) => (
          <li key={challenge.id}>
            <div>
              <b>
                <bdi>{describeStanding(challenge, myId)}</bdi>
              </b>
              <small className="muted">
                <ModeName {...challenge} />, <LevelName {...challenge} />
              </small>
            </div>
            <Link className="button" href={`/challenges/${challenge.id}`}>
              See
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
