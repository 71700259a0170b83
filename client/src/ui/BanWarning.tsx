import { useBan } from '../api/arcade.ts';

export function BanWarning() {
  const ban = useBan();
  if (!ban) return null;
  return (
    <div className="panel" role="alert">
      <p className="problem">{ban}</p>
      <p className="muted">If the ban is lifted, your name and scores return in this browser.</p>
    </div>
  );
}
