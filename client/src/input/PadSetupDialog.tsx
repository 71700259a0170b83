import { useEffect, useEffectEvent, useState } from 'react';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { toast } from '../ui/Toast.tsx';
import { findUnmappedPads, keepPadLayout, usePadInSetup } from './gamepad.ts';
import { createPadSetup, SETUP_STEPS, skipStep, watchPad } from './pad-setup.ts';

export default function PadSetupDialog({ padId }: { padId: string }) {
  const [setup] = useState(createPadSetup);
  const [step, setStep] = useState(0);
  const [isHeld, setHeld] = useState(false);

  function finish(): void {
    keepPadLayout(padId, setup.layout);
    toast('Your pad is set up. To do it again, see Keys in the settings.');
  }

  const onFrame = useEffectEvent((nowMs: number) => {
    const pad = findUnmappedPads().find(({ id }) => id === padId);
    if (!pad) return usePadInSetup.setState(null, true);
    // Firefox changes a pad's object in place, so the set-up is given a copy.
    watchPad(setup, { axes: [...pad.axes], buttons: pad.buttons.map(({ pressed }) => ({ pressed })) }, nowMs);
    setStep(setup.step);
    setHeld(setup.held !== null);
    if (setup.step >= SETUP_STEPS.length) finish();
  });
  useEffect(() => {
    let frame = requestAnimationFrame(function poll(nowMs) {
      frame = requestAnimationFrame(poll);
      onFrame(nowMs);
    });
    return () => cancelAnimationFrame(frame);
  }, []);

  const cancel = () => keepPadLayout(padId, null);
  return (
    <Dialog title="Set up your pad" isNarrow onClose={cancel}>
      <p className="muted">This browser does not know which button is which on it. You only do this once.</p>
      <h3 role="status">{isHeld ? 'Now let go' : SETUP_STEPS[step]?.ask}</h3>
      <p className="muted digits">
        {Math.min(step + 1, SETUP_STEPS.length)} of {SETUP_STEPS.length}
      </p>
      <div className="row">
        <Button onClick={() => skipStep(setup)}>It has none</Button>
        <Button disabled={step === 0} onClick={finish}>
          Skip the rest
        </Button>
        <Button onClick={cancel}>Not now</Button>
      </div>
    </Dialog>
  );
}
