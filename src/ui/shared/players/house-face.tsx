import type { ReactNode } from 'react';
import type { HousePlayer } from '@/lib/house/roster';
import { Drawing } from '../kit/drawing';

const FACES: Record<HousePlayer['key'], ReactNode> = {
  // A boulder in a boxer's headband.
  rocky: (
    <>
      <path d="M28 11L62 6L85 23L95 60L83 89L44 95L13 85L5 52L13 26Z" fill="#b4adc0" />
      <path d="M13 26L85 23L89 38L9 41Z" className="fill-red" />
      <path d="M22 49L43 55M78 48L57 55" strokeWidth={7} />
      <path d="M34 61v2M66 61v2" strokeWidth={9} />
      <path d="M54 79l2-8h7l2 8" className="fill-cream" strokeWidth={3} />
      <path d="M33 81Q50 77 69 80M47 9l-4 7l6 4" />
    </>
  ),
  // Dizzy from going round.
  loopy: (
    <>
      <path d="M44 19C60 14 62 3 54 3C45 3 48 16 66 14" />
      <circle cx={50} cy={57} r={40} className="fill-green" />
      {[32, 68].map((x) => (
        <g key={x} transform={`translate(${x} 49)`} strokeWidth={3}>
          <circle r={15} className="fill-cream" />
          <path d="M0 0a2.5 2.5 0 0 1 5 0a5.5 5.5 0 0 1-11 0a8 8 0 0 1 13-6.5" />
        </g>
      ))}
      <path d="M48 80v4a7 7 0 0 0 14 0v-6" className="fill-red" strokeWidth={3} />
      <path d="M30 73Q50 87 70 73" />
    </>
  ),
  // A parrot.
  echo: (
    <>
      <path
        d="M38 26Q22 16 26 7Q37 7 42 14Q44 3 54 3Q58 9 58 15Q66 7 75 10Q74 20 62 26"
        className="fill-blue"
      />
      <circle cx={50} cy={58} r={39} className="fill-red" />
      {[31, 69].map((x) => (
        <g key={x} transform={`translate(${x} 50)`}>
          <circle r={12} className="fill-cream" strokeWidth={3} />
          <path d="M2 0v1" strokeWidth={10} />
        </g>
      ))}
      <path d="M39 70Q40 89 50 89Q60 89 61 70" className="fill-ink" />
      <path d="M35 65Q50 44 65 65Q58 74 50 83Q42 74 35 65Z" className="fill-gold" />
    </>
  ),
  // A die, whose pips are its eyes and mouth.
  random: (
    <g transform="rotate(-9 50 50)">
      <rect x={10} y={10} width={80} height={80} rx={17} className="fill-cream" />
      <circle cx={32} cy={38} r={9} className="fill-ink" />
      <circle cx={69} cy={35} r={5} className="fill-ink" />
      <path d="M60 23q9-6 18 0" />
      <circle cx={54} cy={69} r={8} className="fill-red" />
      <path d="M22 60h5M75 57h5" className="stroke-red" strokeWidth={7} />
    </g>
  ),
  // A crystal ball with a third eye.
  mindReader: (
    <>
      <path d="M27 78H73L82 96H18Z" className="fill-gold" />
      <circle cx={50} cy={44} r={41} fill="#b48cff" />
      <path d="M30 28Q50 8 70 28Q50 46 30 28Z" className="fill-cream" strokeWidth={3} />
      <circle cx={50} cy={27} r={6} className="fill-ink stroke-gold" strokeWidth={3} />
      <path d="M22 49q9 9 19 1M78 49q-9 9-19 1M39 68q14 7 25-4" />
    </>
  ),
};

/** Decoration only: a name always stands beside it. */
export function HouseFace({ player, className }: { player: HousePlayer; className?: string }): ReactNode {
  return <Drawing className={className}>{FACES[player.key]}</Drawing>;
}
