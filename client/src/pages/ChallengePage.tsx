import { useState } from 'react';
import type { Challenge } from '#shared/protocol/challenges.ts';
import { useApi } from '../api/api.ts';
import { ChallengeCard } from '../challenges/ChallengeCard.tsx';
import { ChallengeRace, type Course, fetchCourse } from '../challenges/ChallengeRace.tsx';
import { askVisitorForName } from '../ui/NameDialog.tsx';
import { Notice } from '../ui/Notice.tsx';
import { toastError } from '../ui/Toast.tsx';

const REFRESH_MS = 10_000;

export default function ChallengePage({ params: { id } }: { params: { id: string } }) {
  const [course, setCourse] = useState<Course>();
  const [attempt, setAttempt] = useState(0);
  const [isBusy, setBusy] = useState(false);
  const { data, error, mutate } = useApi<Challenge>(`challenges/${encodeURIComponent(id)}`, {
    refreshInterval: course ? 0 : REFRESH_MS,
  });
  if (!data) return error ? <Notice title="No challenge">{error.message}</Notice> : <Notice title="Loading" isBusy />;

  async function race(challenge: Challenge): Promise<void> {
    setBusy(true);
    try {
      if (await askVisitorForName()) setCourse(await fetchCourse(challenge));
    } catch (refusal) {
      toastError(refusal);
    }
    setBusy(false);
  }
  function quit(): void {
    setCourse(undefined);
    mutate();
  }

  if (!course) return <ChallengeCard challenge={data} isBusy={isBusy} onRace={() => race(data)} />;
  return (
    <ChallengeRace
      key={attempt}
      challenge={data}
      course={course}
      onRestart={() => setAttempt((count) => count + 1)}
      onQuit={quit}
    />
  );
}
