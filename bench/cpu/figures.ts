import { mean, sumBy } from 'es-toolkit';

export interface Target {
  name: string;
  met: boolean;
}

/** A mean and the half-width of its 95% interval, from independent samples. */
export function estimate(samples: number[], decimals: number): string {
  const centre = mean(samples);
  const degrees = samples.length - 1;
  const variance = sumBy(samples, (sample) => (sample - centre) ** 2) / degrees;
  // Student's t, to within 1% from ten samples up.
  const t = 1.96 + 2.7 / degrees;
  const margin = t * Math.sqrt(variance / samples.length);
  return `${centre < 0 ? '' : '+'}${centre.toFixed(decimals)} ± ${margin.toFixed(decimals)}`;
}

export function printRow(label: string, ...cells: string[]): void {
  console.log(label.padEnd(30) + cells.map((cell) => cell.padStart(18)).join(''));
}
