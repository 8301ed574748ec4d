import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { isolate } from '@/lib/isolate';
import { NAME_LENGTH, type Range, ROUND_SECONDS, SCORE_LIMIT } from '@/lib/limits';
import { wholeNumber } from '@/lib/local/format';
import { DEFAULT_KEYS, rebind, type Slot } from '@/lib/local/keys';
import { type Rival, tidyName } from '@/lib/local/settings';
import { SEATS, withSeat } from '@/lib/seats';
import { WEAPONS } from '@/lib/weapons';
import { Button } from '@/ui/shared/kit/button';
import { Checkbox, NumberField, TextField } from '@/ui/shared/kit/fields';
import { useStored } from '@/ui/shared/kit/stored';
import { Name } from '@/ui/shared/players/name';
import { storedKeys, useKeyLabels } from '@/ui/shared/ring/keys';
import { changeSettings, defaultName, namesOf, resetSetsWon, storedSetsWon, storedSettings } from './stores';

/** Each change is kept as it is made, so closing the dialog loses nothing. */
export function SettingsForm({ rival, onDone }: { rival: Rival; onDone: () => void }): ReactNode {
  const t = useTranslations();
  const settings = useStored(storedSettings);
  const setsWon = useStored(storedSetsWon)[rival];
  const [{ names }] = useState(settings);
  return (
    <form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        onDone();
      }}
    >
      <div className="grid grid-cols-2 gap-3">
        {SEATS.filter((seat) => seat === 0 || rival === 'friend').map((seat) => (
          <TextField
            key={seat}
            label={
              rival === 'friend' ? t('local.playerNumberName', { number: seat + 1 }) : t('local.yourName')
            }
            className={rival === 'friend' ? undefined : 'col-span-full'}
            placeholder={defaultName(t, seat)}
            defaultValue={names[seat]}
            maxLength={NAME_LENGTH.max}
            onChange={({ target }) =>
              changeSettings({ names: withSeat(settings.names, seat, tidyName(target.value)) })
            }
          />
        ))}
        <NumberSetting label={t('local.scoreLimit')} name="scoreLimit" range={SCORE_LIMIT} />
        <NumberSetting label={t('local.countdownSeconds')} name="roundSeconds" range={ROUND_SECONDS} />
      </div>
      <Checkbox
        label={t('local.manualRounds')}
        checked={settings.manualStart}
        onChange={({ target }) => changeSettings({ manualStart: target.checked })}
      />
      <KeyBindings />
      <div className="flex flex-wrap items-center gap-3">
        <p role="status" className="grow font-bold">
          {t('local.setsWon', { first: setsWon[0], second: setsWon[1] })}
        </p>
        <Button size="small" onClick={() => resetSetsWon(rival)}>
          {t('local.resetSets')}
        </Button>
      </div>
      <Button type="submit" variant="primary">
        {t('local.done')}
      </Button>
    </form>
  );
}

interface NumberSettingProps {
  label: string;
  name: 'scoreLimit' | 'roundSeconds';
  range: Range;
}

function NumberSetting({ label, name, range }: NumberSettingProps): ReactNode {
  const t = useTranslations();
  const [original] = useState(() => storedSettings.get()[name]);
  const [refused, setRefused] = useState(false);
  return (
    <NumberField
      label={label}
      {...range}
      defaultValue={original}
      error={refused && t('local.outOfRange', { min: range.min, max: range.max })}
      onChange={({ target: { valueAsNumber } }) => {
        // Going back to the original keeps the 10 typed on the way to 100 from sticking.
        const value = wholeNumber(valueAsNumber, range, original);
        setRefused(value !== valueAsNumber);
        changeSettings({ [name]: value });
      }}
    />
  );
}

function KeyBindings(): ReactNode {
  const t = useTranslations();
  const keys = useStored(storedKeys);
  const names = namesOf(t, useStored(storedSettings));
  const labelOf = useKeyLabels();
  const [listening, setListening] = useState<Slot | null>(null);
  const [refusal, setRefusal] = useState('');
  const describe = ({ seat, weapon }: Slot): string =>
    t('local.weaponOf', { name: isolate(names[seat]), weapon: t(`ring.weaponsInSentence.${weapon}`) });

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
