import { isIP } from 'node:net';
import { Option } from 'commander';
import envPaths from 'env-paths';
import { UserError } from '../user-error.ts';

/** A flag with an environment variable to match. */
export function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`QUOTE_QUEST_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

export function dataFolder(): Option {
  return setting('--data <folder>', 'where games are kept').default(
    envPaths('quote-quest', { suffix: '' }).data,
  );
}

export function parsePort(value: string): number {
  if (/^\d{1,5}$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new UserError(`The port must be a whole number up to 65535, not "${value}".`);
}

export function parseCount(value: string): number {
  if (/^[1-9]\d{0,6}$/.test(value)) return Number(value);
  throw new UserError(`A number of days or megabytes must be a whole number from 1 up, not "${value}".`);
}

export function parseSwitch(value: string): boolean {
  if (value === 'on' || value === 'off') return value === 'on';
  throw new UserError(`A switch is "on" or "off", not "${value}".`);
}

export function parsePublicUrl(value: string): URL {
  if (/^https?:\/\/[^?#]+$/i.test(value) && URL.canParse(value)) return new URL(value);
  throw new UserError(`The public URL must look like https://school.example/games/, not "${value}".`);
}

export function databaseUrl(): Option {
  return setting('--database-url <url>', 'keep games in PostgreSQL, which many servers can share').argParser(
    (value) => {
      if (/^postgres(ql)?:\/\//.test(value) && URL.canParse(value)) return new URL(value);
      // It may hold a password, so it is not repeated.
      throw new UserError('The database URL must look like postgres://user:password@host/database.');
    },
  );
}

export function parseProxies(value: string): string {
  const isRange = (range: string): boolean => {
    const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(range.trim()) ?? [];
    return isIP(address) > 0 && Number(bits) >= 1 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
  };
  if (value.split(',').every(isRange)) return value;
  throw new UserError(`Proxies are addresses or ranges, such as 127.0.0.1,10.0.0.0/8, not "${value}".`);
}
