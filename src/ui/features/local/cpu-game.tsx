'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useId, useMemo, useState } from 'react';
import { turnsIn } from '@/lib/cpu/memory';
import { nextToBeat, opponentFor, withWin } from '@/lib/house/ladder';
import { HOUSE, type HousePlayer, housePlayerKeyed } from '@/lib/house/roster';
import { HabitReport } from '@/ui/shared/habits/habit-report';
import { Button } from '@/ui/shared/kit/button';
import { useHydrated } from '@/ui/shared/kit/hooks';
import { Link } from '@/ui/shared/kit/link';
import { useStored } from '@/ui/shared/kit/stored';
import { LadderTop, NextOpponent } from '@/ui/shared/ladder/next-opponent';
import { storedProgress, useBeaten } from '@/ui/shared/ladder/progress';
import { Rung } from '@/ui/shared/ladder/rung';
import { HouseFace } from '@/ui/shared/players/house-face';
import { SealCheck } from '@/ui/shared/ring/seal-check';
import { JumpLink } from '@/ui/shared/site/jump-link';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { LocalPlay } from './local-play';
import { storedOpponent } from './stores';
import { storedMemory, useCpu, useSealedThrows } from './use-cpu';
import { useLocalSet } from './use-local-set';

interface CpuGameProps {
  /** The names of those whom the viewer's account has beaten. */
  onAccount: string[];
  /** The set starts by itself, against the next on the ladder. Otherwise it waits, with the opponent last chosen. */
  atOnce?: boolean;
  against?: HousePlayer['key'];
}

export function CpuGame({ onAccount, atOnce = false, against }: CpuGameProps): ReactNode {
  const t = useTranslations();
  const viewer = useViewer();
  const beaten = useBeaten(onAccount);
  const lastChosen = housePlayerKeyed(useStored(storedOpponent));
  const first = housePlayerKeyed(against) ?? (atOnce ? undefined : lastChosen) ?? opponentFor(beaten);
  // Fixed once the browser's storage has been read, so that neither a win nor another tab changes the opponent.
  const [choice, setChoice] = useState<{ player: HousePlayer; atOnce: boolean }>();
  if (useHydrated() && !choice) setChoice({ player: first, atOnce });
  const player = choice?.player ?? first;

  const { cpu, failed } = useCpu(player);
  const sealed = useSealedThrows(cpu);
  const game = useLocalSet(player.key, {
    cpu: sealed.cpu,
    atOnce: choice?.atOnce,
    onWin: () => storedProgress.set(withWin(storedProgress.get(), viewer?.user.id, player)),
  });
  const { kind } = game.set.stage;
  const won = kind === 'over' && game.set.winnerSeat === 0;
  const next = nextToBeat(beaten, player);

  function playAgainst(chosen: HousePlayer, { atOnce = false } = {}): void {
    storedOpponent.set(chosen.key);
    setChoice({ player: chosen, atOnce });
  }

  const controls = (
    <div className="flex flex-col items-center gap-2 text-center">
      <Opponents chosen={player} beaten={beaten} onChoose={playAgainst} />
      {failed ? (
        <p role="alert" className="font-bold text-danger">
          {t('local.mindReaderFailed')}
        </p>
      ) : kind === 'over' ? (
        <JumpLink to="habits" className="link squat:text-xs">
          {t('local.showHabits')}
        </JumpLink>
      ) : (
        <p className="text-muted squat:text-xs">
          {cpu ? t(`ladder.lines.${player.key}`) : t('frame.loading')}
        </p>
      )}
    </div>
  );

  const offer = won && (
    <div className="mx-auto flex max-w-md flex-col items-center gap-2 text-center">
      {next ? (
        <NextOpponent player={next} onClick={() => playAgainst(next, { atOnce: true })} />
      ) : (
        <LadderTop />
      )}
      {!viewer && (
        <Link href="/account?next=%2F" className="text-sm link squat:text-xs">
          {t('local.keepProgress')}
        </Link>
      )}
    </div>
  );

  return (
    <>
      <LocalPlay
        game={game}
        cpu={{ name: player.name, face: <HouseFace player={player} />, controls, offer }}
      />
      <SealCheck
        seal={game.set.choices[1] && sealed.seal}
        opened={game.set.rounds.length > 0 ? sealed.opened : null}
      />
      {(kind === 'over' || (kind === 'idle' && player.key === 'mindReader')) && (
        <div id="habits" className="outline-none">
          <RememberedHabits />
        </div>
      )}
    </>
  );
}

function RememberedHabits(): ReactNode {
  const t = useTranslations();
  const remembered = useStored(storedMemory);
  const turns = useMemo(() => turnsIn(remembered), [remembered]);
  return (
    <HabitReport turns={turns}>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p role="status" className="text-muted">
          {t(turns.length > 0 ? 'local.storedLocally' : 'local.forgotten')}
        </p>
        <Button size="small" onClick={() => storedMemory.set('')}>
          {t('local.forgetMyThrows')}
        </Button>
      </div>
    </HabitReport>
  );
}

interface OpponentsProps {
  chosen: HousePlayer;
  beaten: readonly string[];
  onChoose: (player: HousePlayer) => void;
}

/** The ladder as radio buttons. */
function Opponents({ chosen, beaten, onChoose }: OpponentsProps): ReactNode {
  const t = useTranslations();
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={t('local.opponent')}
      className="grid w-full max-w-md grid-cols-5 gap-0.5 squat:grid-cols-2"
    >
      {HOUSE.map((player) => (
        <label key={player.key} className="relative min-w-0 rounded-xl hover:bg-sunken">
          <Rung player={player} beaten={beaten.includes(player.name)} current={player === chosen} />
          <input
            type="radio"
            name={name}
            checked={player === chosen}
            onChange={() => onChoose(player)}
            className="absolute inset-0 size-full cursor-pointer appearance-none rounded-xl"
          />
        </label>
      ))}
    </div>
  );
}
