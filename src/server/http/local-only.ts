import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import type { Settings } from '../settings';

function isLoopback(address: string): boolean {
  return ipaddr.isValid(address) && ipaddr.process(address).range() === 'loopback';
}

/**
 * A site on loopback with no PUBLIC_URL is meant for this computer alone. Any page in a browser here could still
 * reach it, directly or by pointing its own name at 127.0.0.1, so such a site takes only a local Host and Origin.
 */
export function createLocalOnlyCheck(
  { PUBLIC_URL, HOST }: Settings,
  boundAddress: string,
): (request: IncomingMessage) => boolean {
  if (PUBLIC_URL || !isLoopback(boundAddress)) return () => true;

  function isLocal(url: string): boolean {
    const name = URL.parse(url)?.hostname.replace(/^\[|[\].]$/g, '') ?? '';
    return /(^|\.)localhost$/.test(name) || name === HOST.toLowerCase() || isLoopback(name);
  }
  return ({ headers: { host = 'localhost', origin } }) =>
    isLocal(`http://${host}`) && (origin === undefined || isLocal(origin));
}
