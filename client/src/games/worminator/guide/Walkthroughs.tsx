import useSWR from 'swr/immutable';
import { Link, useSearchParams } from 'wouter';
import { openReplay } from '../../../play/open-replay.ts';
import { ReplayScreen } from '../../../replay/ReplayScreen.tsx';
import { Sprite } from '../hud/Sprite.tsx';
import { landmarkSprite } from '../scenery/scenery-sprites.ts';
import './guide.css';
import { RECORDED, walkthroughReplay } from './walkthrough-replay.ts';

type BuiltIn = (typeof RECORDED)[number];

function Entry({ id, drawing: { name, theme } }: BuiltIn) {
  return (
    <li>
      <Link className="button worm-walkthrough" href={`/games/worminator/walkthroughs?level=${id}`}>
        <Sprite bitmap={landmarkSprite(theme, 1)} />
        {name}
      </Link>
    </li>
  );
}

/** `?level=` plays one, by its id or its name. A secret level's is there for whoever asks, but is not listed. */
export default function Walkthroughs() {
  const [search] = useSearchParams();
  const id = RECORDED.find((level) => [level.id, level.drawing.name].includes(search.get('level') ?? ''))?.id;
  const { data: opened, error } = useSWR(
    id ? ['walkthrough', id] : null,
    ([, level]: [string, string]) => walkthroughReplay(level).then(openReplay),
    { compare: Object.is },
  );
  if (error) throw error;
  if (id) return opened && <ReplayScreen key={id} opened={opened} />;
  return (
    <>
      <p>Stuck? Watch a bot finish the level on Normal, from an unarmed start.</p>
      <ul className="worm-cards">{RECORDED.map((level) => !level.isSecret && <Entry key={level.id} {...level} />)}</ul>
    </>
  );
}
