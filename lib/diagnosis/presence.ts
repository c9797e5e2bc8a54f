// Whether what a line says is still so. A healthy boot logs about a hundred errors that pass.
import type { NodeEvidence } from "@/lib/evidence/evidence";
import { unitStates } from "@/lib/evidence/facts/host-state";
import { readyCondition } from "@/lib/evidence/facts/objects";
import { knownComponent } from "@/lib/evidence/logs/components";
import { processOf } from "@/lib/evidence/logs/prefixes";
import { DAY } from "@/lib/evidence/logs/time";
import { groupOf } from "@/lib/evidence/logs/writers";
import type { Hit, Sighting } from "@/lib/evidence/scan/pattern";
import { bootsOf, endOfOwnLog, horizonOf } from "@/lib/model/horizon";
import { COMPONENT_MILESTONES, STAGE_MILESTONES, type Milestone } from "@/lib/model/milestones";
import {
  between,
  earliestTime,
  hitsOf,
  isAfter,
  latestTime,
  logOf,
  LONGEST_RETRY,
  SECOND,
  sightingsOf,
  type Moment,
} from "@/lib/model/moments";
import { restartAfter } from "@/lib/model/observe-stops";
import { laterPlaybookFailed } from "@/lib/model/playbook-runs";
import { milestoneMoments, signsOfProgress, turnedReady } from "@/lib/model/progress";
import { runsFrom, wasToldToStop, type Run } from "@/lib/model/runs";
import { LAST_WORDS, ONE_RUN } from "@/lib/model/signs";
import { wasTriedAgain } from "@/lib/model/transcript";
import type { Signature } from "@/lib/signatures/kit/signature";
import { hasBootedSince, isLastWords, isSustained, MISSED_PERIODS, periodOf, quietFor, SLOWEST_LOOP } from "./rhythm";

const SHORTEST_QUIET = 20 * SECOND;
/** A run that has lasted this much longer than the one that failed has got further. */
const GOT_FURTHER = 15 * SECOND;
/** A run that lasted this long did not fail at its start, so its end is no crash loop. */
const LONG_RUN = 120 * SECOND;

/** For a line that a program died of: what would show it running again. */
const revivalOf = (signature: Signature, hit: Hit): readonly Milestone[] | undefined =>
  isLastWords(signature, hit) ? COMPONENT_MILESTONES[hit.component ?? ""] : undefined;

/** An installer gave up within the last day. Its clock may be in another zone than the node's. */
const isRecentInstall = (signature: Signature, node: NodeEvidence, hit: Hit): boolean =>
  /^(?:kubeadm|minikube)$/.test(hit.component ?? "") &&
  isLastWords(signature, hit) &&
  hit.time !== undefined &&
  quietFor(node, hit) < DAY;

function passesOf(signature: Signature, node: NodeEvidence, hit: Hit): Moment[] {
  if (isRecentInstall(signature, node, hit)) {
    // What it had started goes on coming up for a while, although it has failed.
    const mended = turnedReady(node).filter(({ time }) => between(hit.time, time) > LONG_RUN);
    return [...milestoneMoments(node, "init-finished"), ...mended];
  }
  const stated = signature.passed ?? revivalOf(signature, hit) ?? STAGE_MILESTONES[signature.stage];
  const isOfSandbox = signature.stage === "network" && /sandbox/i.test(hit.message);
  // A program that holds the whole node has got past whatever it died of, once that node is Ready.
  const heldNode = isLastWords(signature, hit) && groupOf(hit.component ?? "") === "distribution" && !signature.custom;
  return [
    ...stated,
    ...(isOfSandbox ? (["pod-networked"] as const) : []),
    ...(heldNode ? (["node-ready"] as const) : []),
  ]
    .flatMap((pass): Moment[] =>
      typeof pass === "string"
        ? milestoneMoments(node, pass)
        : signature.custom
          ? hitsOf(sightingsOf(node, [pass]))
          : signsOfProgress(node, [pass]),
    )
    .filter(({ host }) => !host || !hit.host || host === hit.host);
}

const wordsOf = ({ message }: Hit): string => message.replace(/\w*\d\w*/g, "");

/** A later milestone shows progress past it. */
function wasPassed(signature: Signature, node: NodeEvidence, sighting: Sighting): boolean {
  const { count, first, last, recent } = sighting;
  const passes = passesOf(signature, node, last);
  const later = passes.filter((pass) => isAfter(node, pass, last));
  if (!later.length) return false;
  if (!isLastWords(signature, last) && later.some(({ source }) => source === undefined)) return true;
  // In a restart loop the sign of progress comes round with the fault. It then counts only once the fault is overdue.
  // Of a log in reverse, the line before the last is not kept.
  const guessed = count > 2 && last.time !== undefined ? { ...last, time: last.time - periodOf(sighting) } : first;
  const previous = recent.at(-1) ?? guessed;
  const loops = passes.some(
    (pass) => pass.source !== undefined && isAfter(node, pass, previous) && isAfter(node, last, pass),
  );
  const period = between(previous.time, last.time);
  // A general signature matches any fatal line, and two different ones are no loop.
  if (!loops || period > SLOWEST_LOOP || (signature.general && wordsOf(previous) !== wordsOf(last))) return true;
  return quietFor(node, last) > Math.min(LONGEST_RETRY, Math.max(SHORTEST_QUIET, MISSED_PERIODS * period));
}

/** A later run of the same program died of something else, so it got past this. */
function diedOfSomethingElse(node: NodeEvidence, hit: Hit): boolean {
  if (hit.level !== "fatal" || !hit.component || (hit.time === undefined && !hit.host)) return false;
  // A journal line without a time is from a boot whose clock was ahead of the present one's.
  const isLater = (last: Hit): boolean =>
    last.time !== undefined && (hit.time === undefined ? isAfter(node, last, hit) : last.time > hit.time + ONE_RUN);
  return sightingsOf(node, [LAST_WORDS]).some(
    ({ last }) => last.component === hit.component && last.host === hit.host && isLater(last),
  );
}

const lastLineOf = ({ logs }: NodeEvidence, writer: string): number | undefined =>
  latestTime(logs.map(({ edges }) => edges.findLast(({ component }) => component === writer)?.time));

/** The line is from a container's earlier run, and a later one got further. */
function laterRunGotFurther(node: NodeEvidence, { first, last }: Sighting, isUp: boolean): boolean {
  const [own, ...later] = runsFrom(node, last);
  // The kubelet has run on for a day since, so there was a later run, though its log is not here.
  if (own?.lastWords && !isUp && between(own.end, lastLineOf(node, "kubelet")) > DAY) return true;
  if (!own?.replaced) return !own && Boolean(logOf(node, last)?.previous);
  const lasted = (run: Run): number => between(run.start, run.running === false ? run.end : horizonOf(node));
  const untilFault = between(own.start, first.time);
  const gotFurther = (run: Run): boolean => {
    if (run.ready) return true;
    if (run.start === undefined) return isUp && run.running !== false;
    if (untilFault > LONG_RUN && last === own.lastWords) return true;
    return lasted(run) > Math.min(untilFault, LONG_RUN) + GOT_FURTHER;
  };
  return later.length ? later.some(gotFurther) : isUp;
}

/** Its unit, or the whole machine, has started again since, and has run for a while without it. */
function wasRestarted(node: NodeEvidence, hit: Hit): boolean {
  const { time, component = "", values } = hit;
  if (time === undefined || groupOf(component) === "installer") return false;
  // No unit's failure outlasts the machine's run.
  if (component === "systemd" && hasBootedSince(node, hit)) return true;
  const ranFor = (start: number | undefined): number => (start && start > time ? between(start, horizonOf(node)) : 0);
  const subject = component === "systemd" ? knownComponent(values.unit ?? "") : component;
  const unit = unitStates(node).find(({ name, active }) => active === "active" && knownComponent(name) === subject);
  const start = subject ? (unit?.since ?? restartAfter(node, subject, hit)?.time) : undefined;
  return ranFor(start) > 2 * GOT_FURTHER || bootsOf(node).some((boot) => ranFor(boot.time) > LONG_RUN);
}

/** It would have died of this line, but the same run is ready, or the same process logs on for minutes. */
function wasOutlived(signature: Signature, node: NodeEvidence, hit: Hit): boolean {
  if (!signature.fatal || hit.level === "fatal") return false;
  const [run] = runsFrom(node, hit);
  // A mirror pod stays ready after its API server has gone, so that tells only of a line from the run's start.
  const gotReady = run?.ready === true && between(run.start, hit.time) < GOT_FURTHER;
  if (run) return gotReady || between(hit.time, run.log?.end) > LONG_RUN;
  const process = processOf(hit);
  // At any other level, it may be telling of another program's death.
  if (!process || hit.level !== "warning") return false;
  const later = logOf(node, hit)?.edges.filter((line) => processOf(line) === process) ?? [];
  return between(hit.time, latestTime(later.map(({ time }) => time))) > LONG_RUN;
}

/** Further down in a transcript, kubectl has had an answer. */
const gotAnswerSince = (node: NodeEvidence, { component, source, line }: Hit): boolean =>
  component === "kubectl" &&
  node.objects.some((object) => {
    const row = object.printed && object.cite("");
    return row && row.source === source && row.line > line;
  });

/** Its writer has gone on logging without it, for longer than any retry takes. */
function hasStopped(signature: Signature, node: NodeEvidence, sighting: Sighting): boolean {
  const { last } = sighting;
  const log = logOf(node, last);
  const limit = Math.max(LONGEST_RETRY, (signature.repeats ?? 0) * SECOND);
  if (!log) return false;
  const end = endOfOwnLog(node, last);
  if (!isLastWords(signature, last) && signature.repeats !== undefined) return between(last.time, end) > limit;
  // What is logged once at a start can hold for the whole run, but what every boot waits for is tried again.
  if (last.level !== "fatal" && !signature.bootNoise && !isSustained([sighting])) return false;
  const ownEnd = latestTime(log.edges.map(({ component, time }) => (component === last.component ? time : undefined)));
  // Of the lines that name no writer, some may be anyone's.
  const wentOn = last.component === undefined && ownEnd ? earliestTime([ownEnd, end]) : ownEnd;
  return between(last.time, wentOn) > Math.max(limit, MISSED_PERIODS * periodOf(sighting));
}

/** Whether nothing later shows that this sighting's fault is over. `isUp` says that the node's boot has finished. */
export function isPresent(signature: Signature, node: NodeEvidence, sighting: Sighting, isUp: boolean): boolean {
  const { last } = sighting;
  const [run] = runsFrom(node, last);
  const isDown = run && (run.citation ?? run.exitCode) && !run.running && !run.replaced;
  if (last.isStatus && readyCondition(node)?.status === "True") return true;
  // A crash loop is silent during its back-off.
  const isInBackOff = run && !run.replaced && last.time !== undefined && quietFor(node, last) <= LONGEST_RETRY;
  if ((isDown || (isUp && isInBackOff)) && run.lastWords?.line === last.line) return true;
  const longestSilence = signature.repeats === undefined ? LONGEST_RETRY : signature.repeats * SECOND;
  const mayFallSilent = !revivalOf(signature, last) && !isRecentInstall(signature, node, last);
  if (isUp && mayFallSilent && quietFor(node, last) > longestSilence) return false;
  return !(
    (last.level === "fatal" && wasToldToStop(node, last)) ||
    wasOutlived(signature, node, last) ||
    hasStopped(signature, node, sighting) ||
    wasPassed(signature, node, sighting) ||
    diedOfSomethingElse(node, last) ||
    laterRunGotFurther(node, sighting, isUp) ||
    wasRestarted(node, last) ||
    gotAnswerSince(node, last) ||
    wasTriedAgain(node, last, signature.bootNoise !== undefined) ||
    laterPlaybookFailed(node, last)
  );
}
