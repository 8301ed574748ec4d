import { useMutation, useSubscription } from '@apollo/client/react';
import { noop, throttle } from 'es-toolkit';
import { type ReactNode, useMemo, useState } from 'react';
import { useT } from '#words';
import { CheerDocument, CheersFeedDocument, type RoomFragment } from '@/ui/shared/api/generated/graphql';
import { playSound } from '@/ui/shared/arena/sounds';
import { Badge } from '@/ui/shared/kit/badge';
import { Button } from '@/ui/shared/kit/button';
import { Name } from '@/ui/shared/players/name';
import { Poster } from './poster';

/** A held finger would otherwise run into the limit on cheers. */
const CHEER_EVERY_MS = 250;

/** What an entrant's latest match means for them. `told` is false while its game is still being shown. */
export function Fortunes({ room, told }: { room: RoomFragment; told: boolean }): ReactNode {
  const t = useT();
  const { me, myMatch, format, status, stage } = room;
  // A fan's champion can change with a result, so that too waits for the hands.
  const [known, setKnown] = useState(me);
  if (me !== known && (told || !myMatch?.outcome)) setKnown(me);
  if (!known || !myMatch) return null;

  if (known.cheersFor) return <Fan room={room} champion={known.cheersFor.name} />;
  if (!told || !myMatch.outcome)
    return known.fans > 0 && <Crowd room={room} slot={myMatch.slot} me={known} />;
  if (status !== 'RUNNING') return null;
  const next = t('Your next match comes up by itself.');
  if (myMatch.outcome === 'BYE')
    return (
      <Poster tone="blue" weapon="PAPER" title={t('You sit this one out')}>
        {next}
      </Poster>
    );
  if (format === 'ROUND_ROBIN')
    return (
      <Poster
        tone="blue"
        title={t('You are in {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place', {
          rank: known.rank,
        })}
      >
        {stage !== room.stages && next}
      </Poster>
    );
  return (
    <Poster tone="green" title={t(myMatch.outcome === 'LOT' ? 'You go through by lot!' : 'You go through!')}>
      <p>{t('{count, plural, one {# fan is} other {# fans are}} behind you.', { count: known.fans })}</p>
      {next}
    </Poster>
  );
}

function Fan({ room: { code }, champion }: { room: RoomFragment; champion: string }): ReactNode {
  const t = useT();
  const [send] = useMutation(CheerDocument, { variables: { code } });
  const [cheers, setCheers] = useState(0);
  const sendNowAndThen = useMemo(() => throttle(() => void send().catch(noop), CHEER_EVERY_MS), [send]);
  return (
    <Poster
      tone="gold"
      title={t.rich('You’re on team {name}', {
        name: <Name className="font-sans font-extrabold">{champion}</Name>,
      })}
    >
      <Button
        variant="danger"
        size="large"
        className="w-full"
        onClick={() => {
          setCheers(cheers + 1);
          playSound('tick');
          sendNowAndThen();
        }}
      >
        <span key={cheers} className="animate-pop">
          {t('Cheer!')}
        </span>
      </Button>
      <p className="text-sm">{t('You are out, so you cheer for whoever beat you, or beat them.')}</p>
    </Poster>
  );
}

function Crowd({
  room: { code },
  slot,
  me,
}: {
  room: RoomFragment;
  slot: number;
  me: NonNullable<RoomFragment['me']>;
}): ReactNode {
  const t = useT();
  const [match] =
    useSubscription(CheersFeedDocument, { variables: { code, slot }, fetchPolicy: 'no-cache' }).data
      ?.stageUpdated ?? [];
  const cheers = match?.cheers[match.players.findIndex(({ name }) => name === me.user.name)] ?? 0;
  return (
    <Badge key={cheers} tone="gold" className="mx-auto animate-pop">
      {t('{fans, plural, one {# fan} other {# fans}}, {cheers, plural, one {# cheer} other {# cheers}}', {
        fans: me.fans,
        cheers,
      })}
    </Badge>
  );
}
