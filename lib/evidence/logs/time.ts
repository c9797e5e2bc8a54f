import type { LogRecord } from "./record";

/** A leap year, so that 29 February survives until the real year is known. */
export const PROVISIONAL_YEAR = 2000;
export const DAY = 86_400_000;

/** How a node's local, yearless times relate to real ones. */
export interface Calendar {
  /** A real time near the end of the evidence. */
  anchor?: number;
  /** The yearless times run from the end of one year into the next. */
  spansNewYear?: boolean;
  /** Local time less UTC, in ms. */
  zoneOffset: number;
}

/** Gives a floating time its zone, and the latest year that does not put it well after the anchor. */
export function settleTime(record: LogRecord, { anchor, spansNewYear, zoneOffset }: Calendar): void {
  if (record.time === undefined || !record.floating) return;
  let time = record.time;
  if (record.floating === "year") {
    const date = new Date(time);
    if (anchor === undefined) {
      if (spansNewYear && date.getUTCMonth() >= 6) record.time = date.setUTCFullYear(PROVISIONAL_YEAR - 1);
      return;
    }
    const year = new Date(anchor).getUTCFullYear();
    for (let candidate = year + 1; candidate >= year - 1; candidate--) {
      date.setTime(record.time);
      time = date.setUTCFullYear(candidate);
      if (time < anchor + 90 * DAY) break;
    }
  }
  record.time = time - zoneOffset;
  record.floating = undefined;
}

/** The zone's offset, from one line that carries both a local time and a real one. */
export function zoneOffsetOf(local: number, real: number): number | undefined {
  const QUARTER_HOUR = 900_000;
  const sameYear = new Date(local).setUTCFullYear(new Date(real).getUTCFullYear());
  const offset = Math.round((sameYear - real) / QUARTER_HOUR) * QUARTER_HOUR;
  return Math.abs(offset) <= 14 * 3_600_000 && Math.abs(sameYear - real - offset) < 60_000 ? offset : undefined;
}

const isProvisional = (year: number): boolean =>
  Number.isNaN(year) || year === PROVISIONAL_YEAR || year === PROVISIONAL_YEAR - 1;

/** An ISO time, or nothing where the year is only provisional. */
export const isoTime = (time: number | undefined): string | undefined =>
  time !== undefined && !isProvisional(new Date(time).getUTCFullYear()) ? new Date(time).toISOString() : undefined;
