import { useMutation, useQuery, useSubscription } from '@apollo/client/react';
import { noop, range, throttle } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import type { Translate } from '@/lib/words/catalogue';
import {
  CheerDocument,
  CheersFeedDocument,
  LastMatchDocument,
  type RoomFragment,
  StageFeedDocument,
} from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import { Button } from '@/ui/shared/kit/button';
import { Loading } from '@/ui/shared/kit/loading';
import { nameTag } from '@/ui/shared/players/name';
import { playSound } from '@/ui/shared/ring/sounds';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { Poster } from '../room/poster';
import { Bracket, BRACKET_STAGES } from '../screen/bracket';
import { Crowds } from '../screen/crowds';
import { MatchGrid } from '../screen/match-grid';
import type { FormatView, PlayerProps, RoomProps, ScreenProps } from './view';

/** Fast tapping would otherwise run into the limit on cheers. */
const CHEER_EVERY_MS = 250;
const LAST_STAGES = ['tournaments.final', 'tournaments.semiFinals', 'tournaments.quarterFinals'] as const;

export const KNOCKOUT: FormatView = {
  columns: ['wins'],
  Progress,
  Player,
  Screen,
  PodiumNote,
};

function stageName(t: Translate, { stages, entrantCount }: RoomFragment, stage: number): string {
  const toGo = (stages ?? stage) - stage;
  const [name, count] = [LAST_STAGES[toGo], 2 ** (toGo + 1)];
  if (name) return t(name);
  return count > entrantCount ? t('tournaments.firstStage') : t('tournaments.lastCount', { count });
}

function Progress({ room }: RoomProps): ReactNode {
  return stageName(useTranslations(), room, room.stage ?? 1);
}

function Player({ room: { code, status, myMatch }, me, game, outcome }: PlayerProps): ReactNode {
  const t = useTranslations();
  const playing = !me.out && status === 'RUNNING';
  return (
    <>
      {game}
      {me.cheersForName && <Fan code={code} champion={me.cheersForName} late={me.late} />}
      {me.out && !me.cheersForName && status === 'RUNNING' && (
        <Poster tone="blue" title={t('tournaments.youAreOut')} />
      )}
      {playing && myMatch && !outcome && me.fans > 0 && (
        <Cheers code={code} slot={myMatch.slot} fans={me.fans} />
      )}
      {playing && outcome === 'BYE' && (
        <Poster tone="blue" weapon="PAPER" title={t('tournaments.sittingOut')}>
          {t('tournaments.nextMatchHint')}
        </Poster>
      )}
      {playing && outcome && outcome !== 'BYE' && (
        <Poster
          tone="green"
          title={t(outcome === 'LOT' ? 'tournaments.throughByLot' : 'tournaments.youGoThrough')}
        >
          <p>{t('tournaments.fansBehindYou', { count: me.fans })}</p>
          <p>{t('tournaments.nextMatchHint')}</p>
        </Poster>
      )}
    </>
  );
}

function Fan({ code, champion, late }: { code: string; champion: string; late: boolean }): ReactNode {
  const t = useTranslations();
  const [send] = useMutation(CheerDocument, { variables: { code } });
  const [taps, setTaps] = useState(0);
  const sendThrottled = useMemo(() => throttle(() => void send().catch(noop), CHEER_EVERY_MS), [send]);

  function cheer(): void {
    setTaps(taps + 1);
    playSound('tick');
    sendThrottled();
  }

  return (
    <Poster
      tone="gold"
      title={t.rich('tournaments.onTeam', { name: nameTag(champion, 'font-sans font-extrabold') })}
    >
      <Button variant="danger" size="large" className="w-full" onClick={cheer}>
        <span key={taps} className="animate-pop">
          {t('tournaments.cheer')}
        </span>
      </Button>
      <p className="text-sm">{t(late ? 'tournaments.latecomerHint' : 'tournaments.fanHint')}</p>
    </Poster>
  );
}

function Cheers({ code, slot, fans }: { code: string; slot: number; fans: number }): ReactNode {
  const t = useTranslations();
  const myId = useViewer()?.user.id;
  const [match] = useSubscription(CheersFeedDocument, { variables: { code, slot } }).data?.stageUpdated ?? [];
  const cheers = match?.cheers[match.players.findIndex(({ id }) => id === myId)] ?? 0;
  return (
    <Badge key={cheers} tone="gold" className="mx-auto animate-pop">
      {t('tournaments.fansAndCheers', { fans, cheers })}
    </Badge>
  );
}

function Screen({ room, Game }: ScreenProps): ReactNode {
  const t = useTranslations();
  const { code, stages } = room;
  const { data } = useSubscription(StageFeedDocument, { variables: { code } });
  const matches = data?.stageUpdated ?? [];
  const [first] = matches;
  if (!first) return <Loading />;
  const names = range(first.stage, (stages ?? 1) + 1).map((stage) => stageName(t, room, stage));
  if (names.length > BRACKET_STAGES) return <MatchGrid matches={matches} />;
  if (names.length > 1 || !first.game) return <Bracket matches={matches} stageNames={names} />;
  return (
    <>
      <Game key={first.game.id} id={first.game.id} code={code} watching onShown={noop} />
      <Crowds code={code} match={first} />
    </>
  );
}

function PodiumNote({ room: { code } }: RoomProps): ReactNode {
  const t = useTranslations();
  const { data } = useQuery(LastMatchDocument, { variables: { code }, ssr: false });
  const [final] = data?.tournament?.matches.nodes ?? [];
  if (!final || final.outcome === 'PLAYED') return null;
  if (final.outcome !== 'LOT') return t('tournaments.finalWalkover');
  return t(final.forfeits.some(Boolean) ? 'tournaments.finalAbandoned' : 'tournaments.finalDrawn');
}
