import { useEffect, useEffectEvent } from 'react';
import type { LocalSeat } from '#shared/protocol/news.ts';
import { usePadlessSlots } from './use-padless.ts';

interface PadBannerProps {
  locals: readonly LocalSeat[];
  /** A pad has gone while friends share the screen. */
  onUnplugged(): void;
}

/** Says whose pad is missing in a match. Their character stands still meanwhile. */
export function PadBanner({ locals, onUnplugged }: PadBannerProps) {
  const padless = usePadlessSlots();
  const next = locals.find(({ slot }) => padless.includes(slot));
  const noticeUnplugging = useEffectEvent(onUnplugged);
  useEffect(() => {
    if (locals.length < 2) return;
    addEventListener('gamepaddisconnected', noticeUnplugging);
    return () => removeEventListener('gamepaddisconnected', noticeUnplugging);
  }, [locals]);
  if (!next) return null;
  return (
    <p className="panel link-banner" role="status">
      <bdi>{next.name}</bdi> has no pad. Press A on a spare one.
    </p>
  );
}
