import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useT } from '#words';
import { DEFAULT_KEYS, rebind, type Slot } from '@/lib/local/keys';
import { SEATS } from '@/lib/seats';
import { WEAPONS } from '@/lib/weapons';
import { WEAPON_WORDS } from '@/lib/words/weapons';
import { useKeyLabels } from '@/ui/shared/arena/use-key-labels';
import { storedKeys } from '@/ui/shared/arena/use-weapon-keys';
import { WEAPON_NAMES } from '@/ui/shared/arena/words';
import { Button } from '@/ui/shared/kit/button';
import { useStored } from '@/ui/shared/kit/stored';
import { Name } from '@/ui/shared/players/name';
import { namesOf, storedSettings } from './stores';

export function KeyBindings(): ReactNode {
  const t = useT();
  const keys = useStored(storedKeys);
  const names = namesOf(t, useStored(storedSettings));
  const labelOf = useKeyLabels();
  const [listening, setListening] = useState<Slot | null>(null);
  const [refusal, setRefusal] = useState('');
  const describe = ({ seat, weapon }: Slot): string =>
    t('{name}’s {weapon}', { name: names[seat], weapon: t(WEAPON_WORDS[weapon]) });

  function listenFor(slot: Slot | null): void {
    setListening(slot);
    setRefusal('');
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!listening || ['Tab', 'Shift'].includes(event.key) || event.ctrlKey || event.altKey || event.metaKey)
      return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.key === 'Escape') return listenFor(null);

    const result = rebind(keys, listening, event.code);
    if (result.kind === 'bound') {
      storedKeys.set(result.keys);
      listenFor(null);
    } else if (result.kind === 'taken') {
      setRefusal(
        t('{key} is already {use}. Press another key.', {
          key: labelOf(event.code),
          use: describe(result.by),
        }),
      );
    } else {
      setRefusal(
        t('{key} has another job. Press a letter, digit, symbol or arrow.', { key: labelOf(event.code) }),
      );
    }
  }

  return (
    <div role="group" aria-label={t('Keys')} className="flex flex-col gap-3 rounded-xl bg-sunken p-3">
      {SEATS.map((seat) => (
        <div key={seat} className="grid grid-cols-3 items-center gap-x-2 gap-y-1 sm:grid-cols-4">
          <Name className="col-span-full truncate font-bold sm:col-auto">{names[seat]}</Name>
          {WEAPONS.map((weapon) => {
            const active = listening?.seat === seat && listening.weapon === weapon;
            const label = labelOf(keys[seat][weapon]);
            return (
              <Button
                key={weapon}
                size="small"
                variant={active ? 'primary' : 'secondary'}
                aria-label={`${describe({ seat, weapon })}: ${label}`}
                aria-pressed={active}
                className="flex-wrap gap-y-0 px-1! max-sm:text-sm"
                onClick={({ currentTarget }) => {
                  // Safari does not focus a button that is clicked.
                  currentTarget.focus();
                  listenFor({ seat, weapon });
                }}
                onKeyDown={onKeyDown}
                onBlur={() => listenFor(null)}
              >
                {t(WEAPON_NAMES[weapon])}{' '}
                <kbd className="font-sans font-extrabold">{active ? '?' : label}</kbd>
              </Button>
            );
          })}
        </div>
      ))}
      <div className="flex min-h-15 items-center gap-3 sm:min-h-11">
        <p role="status" className="min-w-0 grow text-sm wrap-anywhere">
          {refusal ? (
            <strong className="text-danger">{refusal}</strong>
          ) : listening ? (
            t('Press a key for {use}, or Escape to keep it.', { use: describe(listening) })
          ) : (
            t('Pick a weapon, then press its new key.')
          )}
        </p>
        <Button size="small" className="shrink-0" onClick={() => storedKeys.set(DEFAULT_KEYS)}>
          {t('Reset keys')}
        </Button>
      </div>
    </div>
  );
}
