import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { useKnowledge, useParty } from '../party-context.ts';
import { NextEvent } from '../results/NextEvent.tsx';
import { TallyTable } from '../results/TallyTable.tsx';

/** A series or a Cup goes on through a visit to the lobby, until it is decided or the host gives it up. */
export function Standings() {
  const { party, isHost } = useParty();
  const tally = useKnowledge(({ standings }) => standings);
  if (!tally) return null;
  const name = tally.kind === 'cup' ? 'the Cup' : 'the series';
  const question = { title: `End ${name}?`, effect: 'Its standings are lost, and nobody wins it.', verb: 'End it' };
  return (
    <section className="panel stack" aria-label="Standings">
      <TallyTable tally={tally} />
      <NextEvent />
      {isHost && (
        <div className="row">
          <ConfirmButton question={question} onConfirm={() => party.send({ type: 'endContest' })}>
            {`End ${name}`}
          </ConfirmButton>
        </div>
      )}
    </section>
  );
}
