import { Check } from 'pixelarticons/react/Check';
import { Close } from 'pixelarticons/react/Close';
import { Eye } from 'pixelarticons/react/Eye';
import { Key } from 'pixelarticons/react/Key';
import { Robot } from 'pixelarticons/react/Robot';
import { Tv } from 'pixelarticons/react/Tv';
import { VolumeX } from 'pixelarticons/react/VolumeX';
import { MAX_PLAYERS } from '#shared/protocol/limits.ts';
import { BOT_NAMES } from '#shared/protocol/party-link.ts';
import type { LobbyMember } from '#shared/protocol/party-state.ts';
import { wornIn } from '#shared/trophies/wardrobe.ts';
import { useDevice } from '../../input/device.ts';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { HandicapMark } from '../../ui/HandicapMark.tsx';
import { IconButton } from '../../ui/IconButton.tsx';
import { SeatBadge } from '../../ui/SeatBadge.tsx';
import { useBigScreen } from '../big-screen/use-big-screen.ts';
import { CrownMark } from '../club/crown.tsx';
import { membersOf, sharersOf, useParty } from '../party-context.ts';
import { AddPlayerButton } from '../sofa/AddPlayerButton.tsx';
import { SharerControls } from '../sofa/SharerControls.tsx';
import { setMuted, useMuted } from './muted.ts';

const BOT_STRENGTHS = [1, 2, 3] as const;

export function MemberList() {
  const { party, lobby, me, isHost } = useParty();
  const players = membersOf(lobby)
    .filter(({ role, sharesWith }) => role === 'player' && !sharesWith)
    .flatMap((member) => [member, ...sharersOf(lobby, member)]);
  const watchers = membersOf(lobby).filter(({ role }) => role !== 'player');
  const freePlaces = MAX_PLAYERS - players.length;
  const [, setBigScreen] = useBigScreen();
  const device = useDevice();
  const isWatching = me.role === 'watcher';
  return (
    <section className="members" aria-label="Players">
      <ul>
        {[...players, ...watchers].map((member) => (
          <MemberRow key={member.id} member={member} />
        ))}
        {freePlaces > 0 && (
          <li className="member free-places muted">
            {freePlaces === 1 ? 'One place is free' : `${freePlaces} places are free`}. Send a friend the link
            {device === 'touch' ? '.' : ', or press A on another pad.'}
          </li>
        )}
      </ul>
      <div className="small-buttons">
        <AddPlayerButton />
        {isHost &&
          freePlaces > 0 &&
          BOT_STRENGTHS.map((strength) => (
            <button
              key={strength}
              type="button"
              className="choice"
              aria-label={`Add ${BOT_NAMES[strength]} bot`}
              onClick={() => party.send({ type: 'addBot', strength })}
            >
              + {BOT_NAMES[strength]} bot
            </button>
          ))}
        {!me.isBigScreen && (
          <button
            type="button"
            className="choice"
            onClick={() => party.send({ type: 'role', role: isWatching ? 'player' : 'watcher' })}
          >
            {isWatching ? 'Take a seat' : 'Just watch'}
          </button>
        )}
        {isWatching && (
          <button type="button" className="choice" onClick={() => setBigScreen(!me.isBigScreen)}>
            {me.isBigScreen ? 'End big screen' : 'Be the big screen'}
          </button>
        )}
      </div>
    </section>
  );
}

function MemberRow({ member }: { member: LobbyMember }) {
  const { party, lobby, me, isHost, mode } = useParty();
  const { id, name, role, badge, bot, sharesWith, isBigScreen } = member;
  const isMuted = useMuted((muted) => muted[id] === true);
  const isOwnSharer = sharesWith === me.id;
  const isOther = id !== me.id && !isOwnSharer;
  const isPerson = bot === 0 && !sharesWith;
  const Watcher = isBigScreen ? Tv : Eye;
  const when = lobby.bindingBecause && !mode.isCooperative ? 'go once their match is over, and ' : '';
  const removal = { title: `Remove ${name}?`, effect: `They ${when}cannot come back to this party.`, verb: 'Remove' };
  return (
    <li
      className="member"
      data-backdrop={wornIn(member.outfit, 'backdrop')}
      data-mine={!isOther}
      data-is-sharer={sharesWith !== ''}
    >
      {role === 'player' ? <SeatBadge badge={badge} outfit={member.outfit} /> : <Watcher className="muted" />}
      <bdi className="member-name clipped">{name}</bdi>
      <CrownMark memberId={id} />
      {id === lobby.hostId && <Key className="host-mark" role="img" aria-label="Host" />}
      {bot !== 0 && <Robot className="muted" />}
      <HandicapMark kind={mode.handicap} handicap={member.handicap} />
      {isOwnSharer ? <SharerControls member={member} /> : <MemberStatus member={member} />}
      {isOther && isPerson && (
        <IconButton icon={VolumeX} label={`Mute ${name}`} isPressed={isMuted} onClick={() => setMuted(id, !isMuted)} />
      )}
      {isOther && isHost && isPerson && !isBigScreen && (
        <IconButton
          icon={Key}
          label={`Make ${name} host`}
          onClick={() => party.send({ type: 'handOver', memberId: id })}
        />
      )}
      {isOther && isHost && !member.isBeingRemoved && (
        <ConfirmButton
          question={isPerson ? removal : null}
          onConfirm={() => party.send({ type: 'kick', memberId: id })}
        >
          {(press) => <IconButton icon={Close} label={`Remove ${name}`} onClick={press} />}
        </ConfirmButton>
      )}
    </li>
  );
}

function MemberStatus({ member }: { member: LobbyMember }) {
  const { role, bot, isAway, isReady, isBeingRemoved, hasSpentTry, pingMs } = member;
  if (bot !== 0) return <span className="member-status" />;
  if (isBeingRemoved) return <span className="member-status problem">Removed</span>;
  if (isAway) return <span className="member-status problem">Away</span>;
  if (member.sharesWith) return <span className="member-status muted">Same screen</span>;
  if (member.isBigScreen) return <span className="member-status muted">Big screen</span>;
  if (hasSpentTry && !isReady) return <span className="member-status muted">Had their try</span>;
  return (
    <span className="member-status muted">
      {role === 'waiting' && 'In line'}
      {isReady && <Check className="ready-mark" role="img" aria-label="Ready" />}
      <span className="digits">{pingMs} ms</span>
    </span>
  );
}
