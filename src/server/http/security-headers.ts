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
    // These guard nothing here in today's browsers, and they would go with every move.
    xDnsPrefetchControl: false,
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
  });
}

export function contentSecurityPolicy(development: boolean): RequestHandler {
  const evals = development ? ` 'unsafe-eval'` : '';
  // A worker takes its policy from its own script, so the workshop's can compile WebAssembly and no page can.
  const forFiles = `default-src 'self'; script-src 'self' 'wasm-unsafe-eval'${evals}`;
  return (request, response, next) => {
    if (request.path.startsWith('/_next/static/')) {
      response.setHeader('content-security-policy', forFiles);
      return next();
    }
    const policy = [
      `default-src 'self'`,
      `script-src 'self' 'nonce-${randomBytes(16).toString('base64')}'${evals}`,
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
