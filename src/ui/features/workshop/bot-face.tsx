import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Drawing } from '@/ui/shared/kit/drawing';

const COLOURS = ['#ff6250', '#45b1ff', '#5fdc95', '#ffd23f', '#b48cff', '#ff9f45', '#ff9ccb'];
const CORNERS = [8, 20, 33];

const AERIALS = [
  <>
    <path d="M50 26V14" />
    <circle cx={50} cy={10} r={7} className="fill-gold" />
  </>,
  <path key="ears" d="M38 26L29 8M62 26L71 8M25 8h8M67 8h8" />,
  <path key="lamp" d="M37 26V21a13 13 0 0 1 26 0v5z" className="fill-red" />,
  <path key="spark" d="M50 26l7-9l-13-4l8-9" />,
];

const EYES = [
  <>
    <circle cx={35} cy={51} r={10} className="fill-cream" />
    <circle cx={65} cy={51} r={10} className="fill-cream" />
    <path d="M37 51v1M67 51v1" strokeWidth={8} />
  </>,
  <>
    <rect x={25} y={42} width={50} height={17} rx={8.5} className="fill-ink" />
    <path d="M35 50.5h7M58 50.5h7" className="stroke-green" />
  </>,
  <>
    <circle cx={50} cy={49} r={14} className="fill-cream" />
    <circle cx={50} cy={49} r={5} className="fill-red" />
  </>,
  <path key="cross" d="M27 42l17 7M73 42l-17 7M36 55v2M64 55v2" strokeWidth={7} />,
  <>
    <circle cx={36} cy={51} r={11} className="fill-cream" />
    <path d="M37 51v1" strokeWidth={9} />
    <path d="M58 54q7-10 15 0" />
  </>,
];

const MOUTHS = [
  <path key="teeth" d="M33 70h34v12H33zM44 70v12M56 70v12" strokeWidth={3.5} className="fill-cream" />,
  <path key="smile" d="M36 72q14 13 28 0" />,
  <path key="zigzag" d="M34 78l8-6l8 6l8-6l8 6" />,
  <path key="laugh" d="M37 70h26a13 13 0 0 1-26 0z" strokeWidth={3.5} className="fill-cream" />,
];

/** A robot put together from the bot's name, so that each keeps its own face. Decoration only. */
export function BotFace({ name, className }: { name: string; className?: string }): ReactNode {
  const hash = [...name].reduce((sum, letter) => (sum * 131 + (letter.codePointAt(0) ?? 0)) % 1_000_003, 7);
  const pick = <Part,>(parts: Part[], stride: number): Part | undefined =>
    parts[Math.floor(hash / stride) % parts.length];
  return (
    <Drawing className={clsx('dark:drop-shadow-[0_0_1px_#fff8e7]', className)}>
      {pick(AERIALS, 11)}
      <rect x={4} y={48} width={92} height={22} rx={6} fill="#b4adc0" />
      <rect x={13} y={26} width={74} height={67} rx={pick(CORNERS, 1)} fill={pick(COLOURS, 1)} />
      {pick(EYES, 1)}
      {pick(MOUTHS, 1)}
    </Drawing>
  );
}
