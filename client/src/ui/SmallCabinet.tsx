/** Crossed-out eyes and a flat mouth, in squares of the screen. */
const DEAD_FACE =
  'M12 17h1v1h-1zm4 0h1v1h-1zm-3 1h1v1h-1zm2 0h1v1h-1zm-1 1h1v1h-1zm-1 1h1v1h-1zm2 0h1v1h-1zm-3 1h1v1h-1zm4 0h1v1h-1z';

const PLAY_SIGN = 'M16 15h2v1h2v2h2v1h2v2h1v1h-1v2h-2v1h-2v2h-2v1h-2z';

interface ScreenProps {
  /** The address of a picture of its game. */
  picture?: string;
  /** With no picture, it shows a play sign, which costs no download. Otherwise it is out of order. */
  isWorking?: boolean;
}

function Screen({ picture, isWorking }: ScreenProps) {
  if (picture) return <image href={picture} x={7} y={12} width={25} height={19} preserveAspectRatio="xMidYMid slice" />;
  if (isWorking) {
    return (
      <g fill="var(--accent)">
        <path d="M7 12h25v19H7z" opacity={0.25} />
        <path d={PLAY_SIGN} />
      </g>
    );
  }
  return (
    <g fill="var(--muted)">
      <path d={DEAD_FACE} />
      <path d={DEAD_FACE} transform="translate(10)" />
      <path d="M16 26h1v-1h5v1h1v1h-1v-1h-5v1h-1z" />
    </g>
  );
}

/** A small arcade cabinet in the colour of `--accent`. */
export function SmallCabinet(screen: ScreenProps) {
  return (
    <svg className="small-cabinet" viewBox="0 0 40 56" shapeRendering="crispEdges" aria-hidden>
      <path fill="var(--shadow)" d="M5 2h33v54H5zM3 37h37v6H3z" />
      <path fill="var(--raised)" d="M3 0h33v54H3z" />
      <path fill="var(--panel)" d="M5 9h29v45H5z" />
      <path fill="var(--accent)" d="M2 0h35v9H2zM1 35h37v1H1z" />
      <path stroke="var(--text)" strokeDasharray="1 2" d="M4 1.5h31M4 7.5h31" />
      <path fill="var(--shadow)" d="M6 11h27v21H6zM10 4h19v1H10zM3 41h33v1H3zM14 45h11v7H14z" />
      <path fill="var(--raised)" d="M1 36h37v5H1z" />
      <path fill="var(--muted)" d="M10 34h1v4h-1zM8 38h5v1H8z" />
      <path fill="var(--danger)" d="M9 32h3v3H9zM17 47h1v3h-1zM21 47h1v3h-1z" />
      <path fill="var(--action)" d="M22 37h3v2h-3zM28 37h3v2h-3z" />
      <Screen {...screen} />
    </svg>
  );
}
