/** The pages' Content-Security-Policy. `servers` are the origins, besides the page's own, that they may call. */
export function contentSecurityPolicy(servers: readonly string[]): string {
  const sockets = servers.map((origin) => origin.replace(/^http/, 'ws'));
  return [
    "default-src 'none'",
    "script-src 'self'",
    // Mantine writes its theme into a style element.
    "style-src 'self' 'unsafe-inline'",
    "font-src 'self'",
    ["img-src 'self' data: blob:", ...servers].join(' '),
    ["connect-src 'self'", ...servers, ...sockets].join(' '),
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}
