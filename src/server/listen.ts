import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { SetupError } from '@/lib/setup-error';

export interface Origins {
  /** How this computer reaches the server. */
  local: string;
  /** How others on the network do, if it is open to them. */
  lan: string | null;
}

/** `prefix` is that of the two settings, for the message. */
export async function listen(server: Server, host: string, port: number, prefix = ''): Promise<Origins> {
  try {
    await once(server.listen({ host, port, backlog: 4096 }), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new SetupError(
      code === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop what is using it, or set another ${prefix}PORT.`
        : `Cannot listen on ${host}, port ${port} (${code}). Check ${prefix}HOST and ${prefix}PORT.`,
    );
  }
  const bound = server.address() as AddressInfo;
  const origin = (address: string): string =>
    `http://${isIPv6(address) ? `[${address}]` : address}:${bound.port}`;
  if (bound.address !== '0.0.0.0' && bound.address !== '::')
    return { local: origin(bound.address), lan: null };
  const lan = Object.values(networkInterfaces())
    .flat()
    .find((candidate) => candidate?.family === 'IPv4' && !candidate.internal);
  return { local: origin('127.0.0.1'), lan: lan ? origin(lan.address) : null };
}
