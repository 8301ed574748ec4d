// Results go to stdout as Markdown, and progress to stderr.
import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { zip } from 'es-toolkit';

export function progress(message) {
  console.error(`[${Math.round(process.uptime())} s] ${message}`);
}

export function figure(value, decimals = 0) {
  return value.toLocaleString('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

export const verdict = (met) => (met ? 'met' : '**missed**');

/** A target that holds a ratio down. */
export function ratioTarget(measure, [part, whole], most, unit) {
  return {
    measure,
    target: `at most ${most} times`,
    result: `${figure(part / whole, 2)} times (${figure(part, 1)} against ${figure(whole, 1)} ${unit})`,
    met: part / whole <= most,
  };
}

/** By nearest rank, so that the result is one of the samples. */
export function percentile(samples, percent) {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1];
}

/** Each row is an object whose keys are the column headings. */
export function printTable(title, rows) {
  if (rows.length === 0) return;
  const [head, ...body] = [Object.keys(rows[0]), ...rows.map(Object.values)];
  const widths = zip(head, ...body).map((column) => Math.max(3, ...column.map((cell) => cell.length)));
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(`### ${title}\n\n${[head, rule, ...body].map(line).join('\n')}\n`);
}

export function printMachine() {
  const hardware = `${availableParallelism()} cores of ${cpus()[0].model}, ${figure(totalmem() / 2 ** 30)} GiB`;
  const postgres = execFileSync('pg_config', ['--version'], { encoding: 'utf8' }).split(' (')[0].trim();
  console.log(`Measured on ${hardware}, ${type()}, Node ${process.versions.node}, ${postgres}.\n`);
}
