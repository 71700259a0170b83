import { useLocation } from 'wouter';
import { Button } from '../../ui/Button.tsx';
import { rememberParty } from '../last-party.ts';
import { useParty } from '../party-context.ts';

/** Unlike closing the tab, this gives the seat up at once. */
export function LeaveButton() {
  const { party } = useParty();
  const [, navigate] = useLocation();
  function leave(): void {
    party.send({ type: 'leave' });
    rememberParty(undefined);
    navigate('/');
  }
  return <Button onClick={leave}>Leave</Button>;
}
