import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { isolate } from '@/lib/isolate';
import { DEFAULT_KEYS, rebind, type Slot } from '@/lib/local/keys';
import { SEATS } from '@/lib/seats';
import { WEAPONS } from '@/lib/weapons';
import { Button } from '@/ui/shared/kit/button';
import { useStored } from '@/ui/shared/kit/stored';
import { Name } from '@/ui/shared/players/name';
import { useKeyLabels } from '@/ui/shared/ring/use-key-labels';
import { storedKeys } from '@/ui/shared/ring/use-weapon-keys';
import { namesOf, storedSettings } from './stores';

export function KeyBindings(): ReactNode {
  const t = useTranslations();
  const keys = useStored(storedKeys);
  const names = namesOf(t, useStored(storedSettings));
  const labelOf = useKeyLabels();
  const [listening, setListening] = useState<Slot | null>(null);
  const [refusal, setRefusal] = useState('');
  const describe = ({ seat, weapon }: Slot): string =>
    t('local.nameSWeapon', { name: isolate(names[seat]), weapon: t(`ring.weaponsInSentence.${weapon}`) });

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
        t('local.keyTaken', { key: isolate(labelOf(event.code)), use: isolate(describe(result.by)) }),
      );
    } else {
      setRefusal(t('local.keyReserved', { key: isolate(labelOf(event.code)) }));
    }
  }

  return (
    <div
      role="group"
      aria-label={t('local.keys')}
      className="flex flex-col gap-3 rounded-xl bg-sunken p-3 max-sm:pointer-coarse:hidden"
    >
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
                {t(`ring.weapons.${weapon}`)}{' '}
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
            t('local.pressKey', { use: isolate(describe(listening)) })
          ) : (
            t('local.keysHint')
          )}
        </p>
        <Button size="small" className="shrink-0" onClick={() => storedKeys.set(DEFAULT_KEYS)}>
          {t('local.resetKeys')}
        </Button>
      </div>
    </div>
  );
}
