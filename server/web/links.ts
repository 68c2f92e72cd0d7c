import type { Reach } from '../../shared/room.ts';

export interface Site {
  publicUrl?: URL;
  /** The proxies whose word is taken for a client's address: addresses or ranges, with commas between. */
  trustProxy?: string;
  /** If set, making a class needs it. */
  teacherPassword?: string;
  /** This machine's address on the local network, if the server listens there. Asked each time: laptops roam. */
  lanAddress(): string | undefined;
}

export function isLoopback(hostname: string): boolean {
  return /^(localhost|.*\.localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(hostname);
}

/** The path that every page lives under, with a slash at both ends. */
export function basePath({ publicUrl }: Pick<Site, 'publicUrl'>): string {
  return (publicUrl?.pathname ?? '/').replace(/\/?$/, '/');
}

/** The link that another device can open: never localhost while there is anything better. */
export function joinLink(site: Site, hostHeader: string, code: string): { joinUrl: string; reach: Reach } {
  const page = `${basePath(site)}r/${code}`;
  if (site.publicUrl) return { joinUrl: new URL(page, site.publicUrl).href, reach: 'public' };

  const origin = URL.canParse(`http://${hostHeader}`) ? `http://${hostHeader}` : 'http://localhost';
  const url = new URL(page, origin);
  const local = isLoopback(url.hostname) || ['0.0.0.0', '[::]'].includes(url.hostname);
  const lanAddress = local ? site.lanAddress() : undefined;
  if (lanAddress) url.hostname = lanAddress;
  return { joinUrl: url.href, reach: local && !lanAddress ? 'this-computer' : 'network' };
}
