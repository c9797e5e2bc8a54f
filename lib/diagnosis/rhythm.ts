// How a line repeats: for how long it has, and whether it goes on.
import type { NodeEvidence } from "@/lib/evidence/evidence";
import { nodeObject } from "@/lib/evidence/facts/objects";
import type { Hit, Sighting } from "@/lib/evidence/scan/pattern";
import { recordsIn } from "@/lib/evidence/scan/summary";
import { bootsOf, endOfOwnLog, horizonOf, isPaste, PASTE_LINES } from "@/lib/model/horizon";
import {
  between,
  earliestTime,
  isAfter,
  logOf,
  LONGEST_RETRY,
  SECOND,
  sightingsOf,
  spanOf,
  type Moment,
} from "@/lib/model/moments";
import { hasReached } from "@/lib/model/progress";
import { KUBELET_STOPPED } from "@/lib/model/signs";
import type { Signature } from "@/lib/signatures/kit/signature";

/** Most retries come round within this time. */
const USUAL_RETRY = 45 * SECOND;
/** Faults further apart than this are separate events. systemd gives k3s and RKE2 15 minutes to start. */
export const SLOWEST_LOOP = 20 * 60 * SECOND;
/** How many of its own periods a repeated line may miss before it has stopped. */
export const MISSED_PERIODS = 2.5;

const KLOG_WARNING = /\bW\d{4} /;

/** What one release of a Kubernetes program dies of, another only warns of. */
export const isLastWords = (signature: Signature, { level, text }: Hit): boolean =>
  level === "fatal" || (Boolean(signature.fatal) && !(level === "warning" && KLOG_WARNING.test(text)));

/** With no state to date them, logs that end minutes apart were only cut at different moments. */
export function quietFor(node: NodeEvidence, hit: Hit): number {
  const [log, now] = [logOf(node, hit), horizonOf(node)];
  const end = !log?.pod && node.clock === undefined && !nodeObject(node) ? endOfOwnLog(node, hit) : undefined;
  const isCutEarlier = between(end, now) < LONGEST_RETRY || (isPaste(node) && !hasReached(node, "node-ready"));
  return between(hit.time, end !== undefined && isCutEarlier ? end : now);
}

/** The longest recent gap between two of its lines. */
export function periodOf({ count, first, recent, last }: Sighting): number {
  const gaps = [...recent, last].slice(1).map((hit, index) => between(recent[index]?.time, hit.time));
  return Math.max(...gaps, count > 1 ? between(first.time, last.time) / (count - 1) : 0);
}

/** More than a blip. */
export function isSustained(sightings: readonly Sighting[]): boolean {
  const count = sightings.reduce((sum, sighting) => sum + sighting.count, 0);
  const isTimed = sightings.some(({ last }) => last.time !== undefined);
  return count >= 3 ? !isTimed || spanOf(sightings) >= 8 * SECOND : spanOf(sightings) >= 60 * SECOND;
}

/** By its own rhythm it should have been logged again. That is too little to call it over, as retries back off. */
export function isOverdue(signature: Signature, node: NodeEvidence, sighting: Sighting): boolean {
  if (isLastWords(signature, sighting.last)) return false;
  const stated = (signature.repeats ?? Infinity) * SECOND;
  const shown = isSustained([sighting]) ? Math.max(USUAL_RETRY, MISSED_PERIODS * periodOf(sighting)) : Infinity;
  return quietFor(node, sighting.last) > Math.min(stated, shown);
}

/** Its log ends before a retry would show. */
export const isAtTheEnd = (node: NodeEvidence, hit: Hit): boolean =>
  between(hit.time, endOfOwnLog(node, hit)) <= USUAL_RETRY;

export const hasBootedSince = (node: NodeEvidence, hit: Moment): boolean =>
  bootsOf(node).some((boot) => (boot.host ?? hit.host) === hit.host && isAfter(node, boot, hit));

function sinceBoot(node: NodeEvidence, sighting: Sighting): Sighting {
  const { count, first, recent, last } = sighting;
  if (!hasBootedSince(node, first)) return sighting;
  const own = recent.filter((hit) => !hasBootedSince(node, hit));
  const knowsAll = own.length < recent.length || count <= recent.length + 2;
  if (knowsAll) return { count: own.length + 1, first: own[0] ?? last, recent: own, last };
  // Its first line of this boot was not kept, and is no older than the boot.
  const log = logOf(node, last);
  const ofBoot = (log ? recordsIn(log) : []).filter(
    (record) => !hasBootedSince(node, { ...record, source: last.source }),
  );
  return { ...sighting, first: { ...(own[0] ?? last), time: earliestTime(ofBoot.map(({ time }) => time)) } };
}

/** In a slow restart loop, what each run logs pauses until the next. */
const isRestarting = (node: NodeEvidence): boolean =>
  sightingsOf(node, [KUBELET_STOPPED]).some(({ recent }) =>
    recent.some((exit) => quietFor(node, exit) < 2 * SLOWEST_LOOP),
  );

/** A lease is asked for at a steady pace, so its errors have paused wherever they stayed away for longer. */
function sinceLastGap({ repeats = Infinity }: Signature, sighting: Sighting): Sighting {
  const lines = [...sighting.recent, sighting.last];
  const start = lines.findLastIndex((hit, at) => between(lines[at - 1]?.time, hit.time) > repeats * SECOND);
  const first = lines[start];
  return first ? { count: lines.length - start, first, recent: lines.slice(start, -1), last: sighting.last } : sighting;
}

/** What was logged since its last pause. A program's deaths, and a line that is known to come seldom, have no pauses. */
export function lastSpell(signature: Signature, node: NodeEvidence, sighting: Sighting, isUp: boolean): Sighting {
  const { spell, last, recent } = sighting;
  const isSeldom = isLastWords(signature, last) || (signature.repeats ?? 0) * SECOND > LONGEST_RETRY;
  if (isSeldom || signature.custom || isPaste(node) || (!isUp && isRestarting(node))) return sighting;
  const first = spell?.count === 1 ? last : spell?.first;
  const unbroken =
    spell?.first.time === undefined || !first
      ? sighting
      : { count: spell.count, first, last, recent: recent.filter(({ line }) => line >= first.line) };
  return isUp && signature.fails === "leads" ? sinceLastGap(signature, unbroken) : unbroken;
}

/** What the last boot logged of them, if anything. A blip in each of two boots has not lasted from one to the next. */
export function inLastBoot(node: NodeEvidence, sightings: Sighting[]): Sighting[] {
  const current = sightings.filter(({ last }) => !hasBootedSince(node, last));
  return current.length ? current.map((sighting) => sinceBoot(node, sighting)) : sightings;
}

/** Without a time, the lines that follow a blip tell its age. A pod's log may have ended with it long ago. */
function isLeftBehind(node: NodeEvidence, sighting: Sighting): boolean {
  const { last } = sighting;
  const log = logOf(node, last);
  if (last.time !== undefined || !log) return false;
  if (log.pod) return true;
  const following = log.newestFirst ? 0 : log.lines - last.line;
  return following > PASTE_LINES && last.level !== "fatal" && !isSustained([sighting]);
}

/** It is still being logged. */
export function goesOn(signature: Signature, node: NodeEvidence, sighting: Sighting): boolean {
  const { last } = sighting;
  if (isLeftBehind(node, sighting) || hasBootedSince(node, last)) return false;
  return quietFor(node, last) <= LONGEST_RETRY && !isOverdue(signature, node, sighting);
}
