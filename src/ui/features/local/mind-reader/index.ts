/**
 * Call `rememberRound(round)` once for each revealed round against either CPU, with the person in seat 0.
 * It skips a round that somebody missed. The Mind reader and the report both draw on this memory.
 */
export { rememberRound } from './memory';

/**
 * `const choose = await loadMindReader()` fetches the predictors, which nothing else here pulls in.
 * Call `choose()` before each countdown. It keeps up with the memory by itself, forgetting included.
 */
export { loadMindReader } from './load';
