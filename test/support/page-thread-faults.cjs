// Preloaded into a server. A request for /?fault=exit or /?fault=heap then ends the thread that renders it.
const { subscribe } = process.getBuiltinModule('node:diagnostics_channel');
const { isMainThread } = process.getBuiltinModule('node:worker_threads');

if (!isMainThread) {
  subscribe('http.server.request.start', ({ request }) => {
    if (request.url === '/?fault=exit') process.exit(7);
    const hoard = [];
    while (request.url === '/?fault=heap') hoard.push(new Array(10_000).fill(hoard.length));
  });
}
