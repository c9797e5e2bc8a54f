// How far the evidence reaches, and whether someone picked it by hand.
import type { LogFile, NodeEvidence } from "@/lib/evidence/evidence";
import { bootTime } from "@/lib/evidence/facts/host-state";
import { memo } from "@/lib/evidence/facts/memo";
import { heartbeatsOf } from "@/lib/evidence/facts/objects";
import type { Component, LogRecord } from "@/lib/evidence/logs/record";
import { DAY } from "@/lib/evidence/logs/time";
import { groupOf, isOfBoot } from "@/lib/evidence/logs/writers";
import { between, hitsOf, latestTime, logOf, sightingsOf, type Moment } from "./moments";
import { MACHINE_STARTED } from "./signs";

export const PASTE_LINES = 150;
/** These also speak for every other program on the machine. */
const SHARED_WRITERS = ["kernel", "systemd", "host-service"];

/** A program of Kubernetes or of its installer, and not of the machine beneath. */
export function isClusterWriter(component: Component | undefined): boolean {
  const group = groupOf(component ?? "");
  return group !== undefined && !SHARED_WRITERS.includes(group);
}

/** Some line is known to be from such a program. */
export const showsCluster = ({ logs }: NodeEvidence): boolean =>
  logs.some(({ edges }) => edges.some(({ component }) => isClusterWriter(component)));

const isOfCluster = (record: LogRecord): boolean =>
  isOfBoot(record) && !SHARED_WRITERS.includes(groupOf(record.component ?? "") ?? "");

/** A line with no writer and no logger's level may be anyone's. */
const isSurelyOfCluster = (record: LogRecord): boolean =>
  isOfCluster(record) && (record.component ?? record.level) !== undefined;

/** The time of the last line that the cluster's own programs wrote. An unrelated line must not move it. */
function endAmong(records: readonly LogRecord[]): number | undefined {
  const endOfThese = (isOwn: typeof isOfCluster): number | undefined =>
    latestTime(records.filter(isOwn).map(({ time }) => time));
  return endOfThese(isSurelyOfCluster) ?? endOfThese(isOfCluster);
}

const endOf = memo(
  ({ edges, newestFirst, end }: LogFile): number | undefined =>
    endAmong(edges.slice(newestFirst ? 0 : -100, newestFirst ? 100 : undefined)) ?? end,
);

/** "Now", for this node: its clock at the capture, or else the last thing that the cluster said. */
export const horizonOf = memo((node: NodeEvidence): number | undefined => {
  const heartbeats = heartbeatsOf(node);
  const endOfLogs = (isOwn: (record: LogRecord) => boolean): number | undefined =>
    latestTime([...node.logs.filter(({ edges }) => edges.some(isOwn)).map(endOf), ...heartbeats]);
  return node.clock ?? endOfLogs(isSurelyOfCluster) ?? endOfLogs(isOfCluster) ?? node.now;
});

export const lineCount = memo((node: NodeEvidence): number =>
  node.logs.reduce((sum, { lines, edges }) => sum + lines - edges.filter((record) => !isOfBoot(record)).length, 0),
);

/** A few lines with no state. Someone chose them because something is wrong. */
export const isPaste = memo((node: NodeEvidence): boolean => {
  const isDump = node.logs.every(({ ofObjects }) => ofObjects) && heartbeatsOf(node).some(Boolean);
  return node.clock === undefined && !isDump && lineCount(node) <= PASTE_LINES && !node.logs.some(({ pod }) => pod);
});

/** The end of a line's own log. A paste may join a journal and other logs, each taken at another moment of one day. */
export function endOfOwnLog(node: NodeEvidence, line: Moment): number | undefined {
  const log = logOf(node, line);
  const own = isPaste(node) ? log?.edges.filter(({ host }) => !host === !line.host) : undefined;
  const [ownEnd, end] = [own && endAmong(own), log && endOf(log)];
  return between(ownEnd, end) < DAY ? (ownEnd ?? end) : end;
}

/** The moments at which the machine is known to have started. */
export const bootsOf = memo((node: NodeEvidence): Moment[] => {
  const time = bootTime(node);
  return [...hitsOf(sightingsOf(node, [MACHINE_STARTED])), ...(time ? [{ time, source: "" }] : [])];
});
