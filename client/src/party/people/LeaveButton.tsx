import { useLocation } from 'wouter';
import { useSofa } from '../../input/sofa-controllers.ts';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { rememberParty } from '../last-party.ts';
import { useTryQuestion } from '../match/try-at-stake.ts';
import { useParty } from '../party-context.ts';

/** Unlike closing the tab, this gives the seat up at once. */
export function LeaveButton() {
  const { party } = useParty();
  const [, navigate] = useLocation();
  function leave(): void {
    party.send({ type: 'leave' });
    rememberParty(undefined);
    useSofa.setState({ sharers: [] });
    navigate('/');
  }
  return (
    <ConfirmButton question={useTryQuestion()} onConfirm={leave}>
      Leave
    </ConfirmButton>
  );
}
