import { expect, type Page } from '@playwright/test';
import { encode } from '../../../src/lib/local/format';
import { GRACE_MS, REVEAL_MS } from '../../../src/lib/local/set';
import { type Settings, SETTINGS_FORMAT } from '../../../src/lib/local/settings';

interface TableOptions extends Partial<Settings> {
  path?: string;
  /** Time stands still unless a test moves it. axe needs it to run. */
  frozen?: boolean;
}

export type LocalTable = Awaited<ReturnType<typeof openTable>>;

/** Opens local play on a clock that the test controls. */
export async function openTable(
  page: Page,
  { path = '/hotseat', frozen = true, ...settings }: TableOptions = {},
) {
  const arena = page.getByRole('region', { name: 'Arena' });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const countdownMs = (settings.roundSeconds ?? 3) * 1000 + GRACE_MS;

  const table = {
    arena,
    button,
    commentary: page.getByRole('status', { name: 'Commentary' }),
    timer: page.getByRole('timer'),
    dialog: page.getByRole('dialog', { name: 'Settings' }),
    sign: (seat: number) => page.getByTestId(`sign-${seat}`),
    hand: (seat: number) => page.getByTestId(`hand-${seat}`),
    weapons: (name: string) => page.getByRole('group', { name: `${name}’s weapons` }),
    expectScores: (...scores: number[]) => expect(page.getByTestId(/^score-/)).toHaveText(scores.map(String)),
    expectSets: (...sets: number[]) => expect(page.getByTestId(/^sets-/)).toHaveText(sets.map(String)),
    expectPhase: (phase: string) => expect(arena).toHaveAttribute('data-phase', phase),
    async press(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Jumps the clock, then waits for the arena to catch up. */
    async jump(ms: number, phase: string) {
      await page.clock.fastForward(ms);
      await expect
        .poll(async () => {
          await page.clock.runFor(0);
          return arena.getAttribute('data-phase');
        })
        .toBe(phase);
    },
    async start() {
      await table.press('Space');
      await table.expectPhase('countdown');
    },
    async reveal(...keys: string[]) {
      await table.press(...keys);
      await table.jump(countdownMs, 'reveal');
    },
    moveOn: (phase = 'countdown') => table.jump(REVEAL_MS, phase),
    async reload() {
      await page.reload();
      await expect(button('Start')).toBeEnabled();
    },
  };

  await page.addInitScript(
    ([key, text]) => {
      if (localStorage.getItem(key) === null) localStorage.setItem(key, text);
    },
    [SETTINGS_FORMAT.key, encode(settings)] as const,
  );
  await page.clock.install({ time: 0 });
  await page.goto(path);
  await expect(button('Start')).toBeEnabled();
  if (frozen) await page.clock.pauseAt(600_000);
  return table;
}
