// The order of things that different sources say.
import type { LogFile, NodeEvidence } from "@/lib/evidence/evidence";
import { memo } from "@/lib/evidence/facts/memo";
import type { Pattern, Sighting } from "@/lib/evidence/scan/pattern";

export const SECOND = 1000;
/** The kubelet's longest back-off is five minutes: what stays quiet for longer has stopped. */
export const LONGEST_RETRY = 360 * SECOND;

/** When something happened. A snapshot has no source: it is later than any line that has no time. */
export interface Moment {
  time?: number;
  source?: string;
  line?: number;
  host?: string;
}

const logsBySource = memo((node: NodeEvidence): Map<string | undefined, LogFile[]> => {
  const logs = new Map<string | undefined, LogFile[]>();
  for (const log of node.logs) logs.set(log.source, [...(logs.get(log.source) ?? []), log]);
  return logs;
});

/** The log that holds a line. One file may hold several, one after another. */
export function logOf(node: NodeEvidence, { source, line = 0 }: Moment): LogFile | undefined {
  const logs = logsBySource(node).get(source) ?? [];
  const holdsLine = ({ edges }: LogFile): boolean => (edges[0]?.line ?? 0) <= line && line <= (edges.at(-1)?.line ?? 0);
  return logs.length > 1 ? (logs.findLast(holdsLine) ?? logs[0]) : logs[0];
}

/** Whether `a` is known to come after `b`. Journal prefixes are cut to the second, so within one the line decides. */
export function isAfter(node: NodeEvidence, a: Moment, b: Moment): boolean {
  const gap = a.time !== undefined && b.time !== undefined ? a.time - b.time : undefined;
  if (a.source === undefined) return gap === undefined || gap > -SECOND;
  if (gap !== undefined && Math.abs(gap) >= SECOND) return gap > 0;
  const log = logOf(node, a);
  if (!log || log !== logOf(node, b)) return gap !== undefined && gap > 0;
  return ((a.line ?? 0) - (b.line ?? 0)) * (log.newestFirst ? -1 : 1) > 0;
}

export function latestFirst(node: NodeEvidence, sightings: Sighting[]): Sighting[] {
  const order = (a: Sighting, b: Sighting): number =>
    Number(isAfter(node, b.last, a.last)) - Number(isAfter(node, a.last, b.last));
  return sightings.length > 1 ? sightings.toSorted(order) : sightings;
}

/** Plain loops: this runs for every signature on every node, and nearly always finds nothing. */
export function sightingsOf(node: NodeEvidence, patterns: readonly Pattern[]): Sighting[] {
  const found: Sighting[] = [];
  for (const { sightings } of node.logs) {
    if (!sightings.size) continue;
    for (const pattern of patterns) {
      const own = sightings.get(pattern);
      if (own) found.push(...own);
    }
  }
  return found;
}

export const hitsOf = (sightings: readonly Sighting[]): Sighting["last"][] =>
  sightings.flatMap(({ first, recent, last }) => [first, ...recent, last]);

export const latestTime = (times: readonly (number | undefined)[]): number | undefined =>
  times.reduce((a, b) => (a === undefined || (b !== undefined && b > a) ? b : a), undefined);

export const earliestTime = (times: readonly (number | undefined)[]): number | undefined =>
  times.reduce((a, b) => (a === undefined || (b !== undefined && b < a) ? b : a), undefined);

/** No time at all, where either end is not known. */
export const between = (earlier: number | undefined, later: number | undefined): number =>
  earlier === undefined || later === undefined ? 0 : later - earlier;

/** For how long these lines have gone on. */
export const spanOf = (sightings: readonly Sighting[]): number =>
  between(earliestTime(sightings.map(({ first }) => first.time)), latestTime(sightings.map(({ last }) => last.time)));
