import { msg } from '../../words/message';
import type { Translator } from '../../words/translator';
import { WEAPON_WORDS } from '../../words/weapons';
import type { Habit } from './strongest-habit';

const SENTENCE = msg(
  '{after, select, win {After a win you} draw {After a draw you} loss {After a loss you} weapon {After {last} you} winWith {After winning with {last} you} drawWith {After drawing with {last} you} lossWith {After losing with {last} you} other {You}} {does, select, stay {stay with {next}} switch {switch to {next}} repeat {repeat your throw} change {change your throw} climb {switch to what beats your last throw} descend {switch to what your last throw beats} copy {copy the CPU’s last throw} beat {throw what beats the CPU’s last throw} lose {throw what loses to the CPU’s last throw} other {throw {next}}} {often, select, always {every time} nearly {almost every time} other {{inTen} times in 10}}.',
);

/** "After losing with rock you switch to paper 7 times in 10." */
export function describeHabit(t: Translator, { pattern, times, occasions }: Habit): string {
  const { after, does, last, next } = pattern;
  const inTen = Math.round((10 * times) / occasions);
  const often = times === occasions ? 'always' : inTen === 10 ? 'nearly' : 'sometimes';
  return t(SENTENCE, {
    after,
    does,
    often,
    inTen,
    last: last && t(WEAPON_WORDS[last]),
    next: next && t(WEAPON_WORDS[next]),
  });
}
