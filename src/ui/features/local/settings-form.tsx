import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { NAME_LENGTH, type Range, ROUND_SECONDS, SCORE_LIMIT } from '@/lib/limits';
import { wholeNumber } from '@/lib/local/format';
import { type Rival, tidyName } from '@/lib/local/settings';
import { SEATS, withSeat } from '@/lib/seats';
import { Button } from '@/ui/shared/kit/button';
import { Checkbox, NumberField, TextField } from '@/ui/shared/kit/fields';
import { useStored } from '@/ui/shared/kit/stored';
import { KeyBindings } from './key-bindings';
import { changeSettings, defaultName, resetSetsWon, storedSetsWon, storedSettings } from './stores';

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
            dir="auto"
            autoComplete="off"
            onChange={({ target }) =>
              changeSettings({ names: withSeat(settings.names, seat, tidyName(target.value)) })
            }
          />
        ))}
        <NumberSetting label={t('local.scoreLimit')} name="scoreLimit" range={SCORE_LIMIT} />
        <NumberSetting label={t('local.countdownS')} name="roundSeconds" range={ROUND_SECONDS} />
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
