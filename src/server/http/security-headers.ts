import { randomBytes } from 'node:crypto';
import type { RequestHandler } from 'express';
import helmet from 'helmet';

export function securityHeaders(publicUrl: string): RequestHandler {
  // Browsers ignore these three over plain http, with a complaint in the console.
  const secure = publicUrl.startsWith('https:');
  return helmet({
    strictTransportSecurity: secure && { includeSubDomains: false },
    crossOriginOpenerPolicy: secure,
    originAgentCluster: secure,
    contentSecurityPolicy: false,
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
  });
}

export function contentSecurityPolicy(development: boolean): RequestHandler {
  return (request, response, next) => {
    // A worker takes its policy from its own script, so the workshop's can compile WebAssembly and no page can.
    const wasm = request.path.startsWith('/_next/static/') ? ` 'wasm-unsafe-eval'` : '';
    const policy = [
      `default-src 'self'`,
      `script-src 'self' 'nonce-${randomBytes(16).toString('base64')}'${wasm}${development ? ` 'unsafe-eval'` : ''}`,
      // Animations are style attributes.
      `style-src 'self' 'unsafe-inline'`,
      `img-src 'self' data:`,
      `font-src 'self' data:`,
      `worker-src 'self' blob:`,
      `object-src 'none'`,
      `base-uri 'none'`,
      `form-action 'self'`,
      `frame-ancestors 'none'`,
    ].join('; ');
    response.setHeader('content-security-policy', policy);
    // Next reads the nonce for its own scripts from the request.
    request.headers['content-security-policy'] = policy;
    next();
  };
}
