import type { Weapon } from '@/lib/weapons';

// The parts of a hand that points right, thumb uppermost.

export const PALM = {
  outline:
    'M70 144C100 144 112 128 136 119C164 109 204 110 226 113Q243 116 244 134Q250 180 238 226Q234 243 216 245C186 249 152 250 128 237C110 227 98 220 70 220Z',
  shadow:
    'M70 144H94Q88 176 96 204C126 212 140 238 236 232Q231 243 216 245C186 249 152 250 128 237C110 227 98 220 70 220Z',
  creases: 'M186 128C184 162 160 186 124 188M216 158C204 176 202 200 206 220',
};

export const THUMB = {
  pivot: '130px 160px',
  raised:
    'M112 150C118 118 138 98 152 80C160 68 162 56 168 44C178 26 204 34 202 56C200 78 194 92 190 104C188 114 196 120 208 122L170 160Z',
  raisedCrease: 'M170 78L184 85',
  tucked:
    'M112 129C132 113 152 93 182 88C200 85 214 90 223 104C234 122 242 146 242 166C242 192 208 196 203 172C200 158 196 146 189 136C186 160 170 180 144 184',
  tuckedCrease: 'M203 118Q210 112 217 112M207 128Q214 122 222 122',
  nail: 'M213 156Q221 149 231 152L233 168Q232 178 224 179Q217 179 215 171Z',
};

/** Drawn leftwards from the knuckle. */
export const CURLED_FINGER = {
  outline: 'M-17 -15C5 -15 5 15 -17 15L-74 13C-92 13 -92 -13 -74 -13Z',
  shadow: 'M-1 4Q-5 15 -17 15L-74 13Q-84 13 -87 4Q-82 7 -74 6L-17 8Q-7 8 -1 4Z',
};

export const SLEEVE = {
  long: 'M50 132L-900 92V272L50 232Z',
  short: 'M50 132L14 128Q4 182 14 236L50 232Z',
  cuff: 'M46 124H72Q80 124 81 132Q85 182 81 232Q80 240 72 240H46Q38 240 38 232V132Q38 124 46 124Z',
};

interface Finger {
  /** The knuckle. */
  x: number;
  y: number;
  length: number;
  /** Where it points in each weapon that holds it straight. */
  angles: Partial<Record<Weapon, number>>;
  /** Where it lies when curled. */
  curl: string;
}

/** From the little finger up, so that each overlaps the one below. */
export const FINGERS: Finger[] = [
  {
    x: 216,
    y: 228,
    length: 108,
    angles: { PAPER: 13 },
    curl: 'translate(261 236) rotate(1) scale(0.86 0.92)',
  },
  { x: 222, y: 196, length: 136, angles: { PAPER: 5 }, curl: 'translate(273 201) rotate(2)' },
  { x: 224, y: 163, length: 150, angles: { PAPER: -2, SCISSORS: 8 }, curl: 'translate(279 165) scale(1.05)' },
  {
    x: 220,
    y: 130,
    length: 140,
    angles: { PAPER: -9, SCISSORS: -19 },
    curl: 'translate(274 127) rotate(-3)',
  },
];

export function fingerPaths({ length }: Finger): Record<'outline' | 'shadow' | 'creases', string> {
  const tip = length - 14;
  return {
    outline: `M0 -16Q${tip / 2} -17 ${tip} -13.5a13.5 13.5 0 0 1 0 27Q${tip / 2} 17 0 16Z`,
    shadow: `M16 16Q${tip / 2} 6 ${tip} 7q9 0 13 -4a13.5 13.5 0 0 1 -13 10.5Q${tip / 2} 17 16 16Z`,
    creases: `M${length * 0.46} -7v10M${length * 0.71} -6v9`,
  };
}
