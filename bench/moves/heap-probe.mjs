// Preloaded into the server, with --expose-gc. Answers SIGUSR2 with the bytes of heap and buffers in use.
import { setImmediate } from 'node:timers/promises';

process.on('SIGUSR2', async () => {
  // Buffers are let go only after the collection that finds them unused.
  globalThis.gc();
  await setImmediate();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  console.log(`Bytes in use: ${heapUsed + external}`);
});
