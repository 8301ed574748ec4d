import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import type { Seat } from '@/lib/seats';
import type { Weapon } from '@/lib/weapons';
import { CURLED_FINGER, fingerPaths, FINGERS, PALM, SLEEVE, THUMB } from './hand-shapes';

const COLOURS = [
  { skin: '#ffcfa3', shade: '#f0a878', nail: '#fff0e2', sleeve: '#b5202e' },
  { skin: '#c98552', shade: '#a8663a', nail: '#f0c9a8', sleeve: '#1552b0' },
] as const;

const TUCKED_THUMB: Record<Weapon, CSSProperties> = {
  ROCK: { transform: 'none' },
  PAPER: { transform: 'rotate(-35deg)', opacity: 0 },
  // The dash offset drops the part of its outline that would double the palm's.
  SCISSORS: { transform: 'translate(0, 24px) rotate(15deg)', strokeDashoffset: -0.13 },
};

const JOINT = 'transition-[transform,opacity] duration-150 ease-out';

function fingerPose(angle?: number): CSSProperties & { '--snip'?: string } {
  if (angle === undefined) return { transform: 'rotate(0deg) scale(0.05, 0.6)' };
  return { transform: `rotate(${angle}deg) scale(1)`, '--snip': `${-angle}deg` };
}

interface HandProps {
  weapon: Weapon;
  seat: Seat;
  /** Towards the other seat, unless said otherwise. */
  facing?: 'left' | 'right';
  /** Runs the sleeve on past the edge of the drawing, for a parent to clip. */
  arm?: boolean;
  className?: string;
}

/** A hand seen from the palm side. When the weapon changes, its fingers move to the new shape. */
export function Hand({
  weapon,
  seat,
  facing = seat === 0 ? 'right' : 'left',
  arm,
  className,
}: HandProps): ReactNode {
  const { skin, shade, nail, sleeve } = COLOURS[seat];
  return (
    <svg
      aria-hidden
      // A fist is short: on its own, it moves to the middle.
      viewBox={`${weapon === 'ROCK' && !arm ? -55 : 0} 10 400 300`}
      className={clsx('overflow-visible stroke-ink', facing === 'left' && '-scale-x-100', className)}
      fill={skin}
      strokeWidth={7}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={PALM.outline} strokeWidth={14} />
      <g
        className={JOINT}
        style={{
          transformOrigin: THUMB.pivot,
          transform: weapon === 'PAPER' ? 'none' : 'rotate(50deg) scale(0.5)',
        }}
      >
        <path d={THUMB.raised} strokeWidth={14} paintOrder="stroke" />
        <path d={THUMB.raisedCrease} fill="none" stroke={shade} strokeWidth={5} />
      </g>
      {FINGERS.map((finger) => {
        const angle = finger.angles[weapon];
        const { outline, shadow, creases } = fingerPaths(finger);
        return (
          <g key={finger.y} transform={`translate(${finger.x} ${finger.y})`}>
            <g className={clsx(JOINT, 'in-data-[move=SCISSORS]:animate-snip')} style={fingerPose(angle)}>
              <path d={outline} strokeWidth={14} paintOrder="stroke" />
              <path d={shadow} fill={shade} stroke="none" />
              <path d={creases} fill="none" stroke={shade} strokeWidth={4} />
            </g>
          </g>
        );
      })}
      <path d={PALM.outline} stroke="none" />
      <path d={PALM.shadow} fill={shade} stroke="none" />
      <path
        d={PALM.creases}
        fill="none"
        stroke={shade}
        strokeWidth={5}
        className={JOINT}
        opacity={Number(weapon === 'PAPER')}
      />
      {FINGERS.map(({ y, curl, angles }) => (
        <g key={y} transform={curl}>
          <g
            className={JOINT}
            style={angles[weapon] === undefined ? undefined : { transform: 'scaleX(0.3)', opacity: 0 }}
          >
            <path d={CURLED_FINGER.outline} strokeWidth={14} paintOrder="stroke" />
            <path d={CURLED_FINGER.shadow} fill={shade} stroke="none" />
          </g>
        </g>
      ))}
      <g className={JOINT} style={{ transformOrigin: THUMB.pivot, ...TUCKED_THUMB[weapon] }}>
        <path d={THUMB.tucked} pathLength={1} strokeDasharray="1 1" />
        <path d={THUMB.nail} fill={nail} stroke={shade} strokeWidth={3} />
        <path d={THUMB.tuckedCrease} fill="none" stroke={shade} strokeWidth={4} />
      </g>
      <path d={arm ? SLEEVE.long : SLEEVE.short} fill={sleeve} />
      <path d={SLEEVE.cuff} className="fill-cream" />
      <circle cx={58} cy={212} r={6} className="fill-gold" strokeWidth={4} />
    </svg>
  );
}
