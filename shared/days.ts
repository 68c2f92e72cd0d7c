// A day is a whole number, counted from 1 January 1970, so that "a later day" is a comparison.

export const DAY_MS = 24 * 60 * 60 * 1000;
/** Every zone's midnight is on a quarter of an hour. */
const QUARTER_MS = 15 * 60 * 1000;
const QUARTERS_KEPT = 20_000;
/** Asking `Intl` is slow, and a round asks about every page of every book. */
const zones = new Map<string | undefined, { calendar: Intl.DateTimeFormat; days: Map<number, number> }>();

/** With no time zone, it is this machine's. */
export function dayOf(time: number, timeZone?: string): number {
  const zone = zones.get(timeZone) ?? {
    calendar: new Intl.DateTimeFormat('en-US', { timeZone }),
    days: new Map<number, number>(),
  };
  const quarter = Math.floor(time / QUARTER_MS);
  const known = zone.days.get(quarter);
  if (known !== undefined) return known;
  zones.set(timeZone, zone);
  const parts = zone.calendar.formatToParts(time);
  const part = (name: string): number => Number(parts.find(({ type }) => type === name)?.value);
  const day = Date.UTC(part('year'), part('month') - 1, part('day')) / DAY_MS;
  if (zone.days.size >= QUARTERS_KEPT) zone.days.clear();
  zone.days.set(quarter, day);
  return day;
}

/** Such as 2027-01-15. */
export function dateOf(day: number): string {
  return isoTime(day * DAY_MS).slice(0, 10);
}

export function dayOfDate(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}

/** The Monday on or before it. Day 0 was a Thursday. */
export function mondayOf(day: number): number {
  return day - ((day + 3) % 7);
}
