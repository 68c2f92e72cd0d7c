import type { IncomingMessage } from 'node:http';
import helmet from '@fastify/helmet';
import fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { LIMITS } from '../shared/limits.ts';
import { refusals } from '../shared/refusals.ts';
import { startWorkers, type Workers } from './content/workers.ts';
import type { Content, Random } from './games/game.ts';
import { classesIn } from './live/class-list.ts';
import { expireIdleRooms, type KeepDays } from './live/expiry.ts';
import { Rooms, type RoomsParts } from './live/rooms.ts';
import { addApi } from './web/api.ts';
import type { Assets } from './web/bundle.ts';
import { addClassApi } from './web/class-api.ts';
import { addDraftsApi } from './web/drafts-api.ts';
import { addHomeApi } from './web/home-api.ts';
import { addLauncherApi, type Launcher } from './web/launcher-api.ts';
import { basePath, type Site } from './web/links.ts';
import { addListsApi } from './web/lists-api.ts';
import type { Meter } from './web/metrics.ts';
import { addNewRoomsApi } from './web/new-rooms-api.ts';
import { addPages } from './web/pages.ts';
import { addPeopleApi } from './web/people-api.ts';
import { rateLimits } from './web/rate-limits.ts';
import { refuse, refuseError } from './web/replies.ts';
import { addReportsApi } from './web/reports-api.ts';
import { roomRoutes } from './web/room-routes.ts';
import { makeShell } from './web/shell.ts';
import { socketSources } from './web/socket-sources.ts';
import { addSockets } from './web/sockets.ts';
import { addTurns } from './web/turns.ts';

export interface AppParts extends Omit<RoomsParts, 'world'> {
  random: Random;
  content: Content;
  assets: Assets;
  site: Site;
  /** For servers in one process to share. Without it the server starts its own, and closes them. */
  workers?: Workers;
  meter?: Meter;
  /** Only a server that the launcher has started has a page of every class. */
  launcher?: Launcher;
  rateLimit: boolean;
  keepDays: KeepDays;
}

/** Wires the server together. The caller makes it listen, and closes the store after closing it. */
export async function buildApp(parts: AppParts): Promise<FastifyInstance> {
  const { store, clock, random, content, assets, site, log } = parts;
  const ownWorkers = startWorkers(log);
  const workers = parts.workers ?? ownWorkers;
  const rooms = new Rooms({ ...parts, world: { random, content } });
  const limits = rateLimits(parts.rateLimit);
  const app = fastify({
    // Fastify's routine lines, one for each request, would bury ours.
    loggerInstance: log.child({}, { level: log.level === 'info' ? 'warn' : log.level }) as FastifyBaseLogger,
    bodyLimit: LIMITS.socketBytes,
    forceCloseConnections: true,
    trustProxy: site.trustProxy,
    frameworkErrors: refuseError,
    routerOptions: { ignoreTrailingSlash: true },
  });

  const shell = makeShell(assets, basePath(site), content);
  // Classrooms run on plain http, where the headers that insist on https give a blank page.
  const https = site.publicUrl?.protocol === 'https:';
  await app.register(helmet, {
    hsts: https && { includeSubDomains: false },
    crossOriginOpenerPolicy: https,
    originAgentCluster: https,
    // This older header cannot name another site.
    xFrameOptions: !site.frameAncestors,
    contentSecurityPolicy: {
      directives: {
        frameAncestors: ["'self'", ...(site.frameAncestors ?? [])],
        upgradeInsecureRequests: https ? [] : null,
        scriptSrc: ["'self'", shell.scriptHash],
        connectSrc: ["'self'", ({ headers }) => socketSources(headers, site.publicUrl).join(' ')],
        fontSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
      },
    },
  });
  app.setErrorHandler(refuseError);
  // Nothing that children write is for search engines.
  app.addHook('onRequest', async (_request, reply) => void reply.header('x-robots-tag', 'noindex, nofollow'));
  if (parts.rateLimit) addTurns(app);

  app.get('/healthz', (_request, reply) =>
    store.ping().then(
      () => ({ ok: true }),
      () => refuse(reply, refusals.unavailable),
    ),
  );
  const route = roomRoutes(app, rooms, limits.wrongCodes);
  addApi(app, route, rooms, site);
  addNewRoomsApi(app, route, { rooms, site, limits, reader: workers });
  addListsApi(route, rooms, limits.lists, workers);
  addClassApi(route, rooms, limits.lists, workers);
  addReportsApi(route, rooms, limits.lists);
  addHomeApi(app, content);
  addDraftsApi(route, rooms, limits.drafts, workers);
  addPeopleApi(app, content, assets);
  if (parts.launcher) addLauncherApi(app, rooms, parts.launcher, () => classesIn(store));
  addPages(app, assets, shell, parts.launcher ? ['/classes'] : []);
  const closeSockets = addSockets(app.server, {
    rooms,
    site,
    limit: parts.rateLimit ? limits.messages : undefined,
    meter: parts.meter,
    log,
  });
  parts.meter?.follow(() => rooms.live.counts);
  if (store.network) await rooms.live.joinNetwork(store.network);
  acceptSubPath(app, basePath(site));

  const stopExpiring = await expireIdleRooms(store, clock, parts.keepDays, log);
  app.addHook('onClose', async () => stopExpiring());
  app.addHook('onClose', ownWorkers.close);
  app.addHook('preClose', async () => closeSockets());
  app.addHook('onClose', () => rooms.close());
  return app;
}

/** A proxy may pass the sub-path on or strip it. This runs before both fastify and Socket.IO, so either works. */
function acceptSubPath(app: FastifyInstance, base: string): void {
  const strip = (request: IncomingMessage): void => {
    if (`${request.url}/`.startsWith(base)) request.url = `/${request.url?.slice(base.length)}`;
  };
  app.server.prependListener('request', strip).prependListener('upgrade', strip);
}
