// When a node reached each milestone, by its logs or its state, and what those lines show.
import type { LogFile, NodeEvidence } from "@/lib/evidence/evidence";
import { memo } from "@/lib/evidence/facts/memo";
import { nodeObject, readyCondition, timeOf } from "@/lib/evidence/facts/objects";
import { isOfBoot } from "@/lib/evidence/logs/writers";
import type { Hit, Pattern } from "@/lib/evidence/scan/pattern";
import { bootsOf, horizonOf, isPaste } from "./horizon";
import { COMPONENT_MILESTONES, MILESTONES, type Milestone } from "./milestones";
import { between, hitsOf, isAfter, latestTime, LONGEST_RETRY, SECOND, sightingsOf, type Moment } from "./moments";
import type { Observation } from "./observation";
import { ownReadyz } from "./observe-host";
import { bootPods } from "./pods";
import {
  HEALTH_CHECK_STARTED,
  KUBELET_NOT_READY,
  KUBELET_STOPPED,
  NODE_TURNED_NOT_READY,
  TEMPORARY_ETCD,
} from "./signs";

const CONTROL_PLANE_LABEL = "node-role.kubernetes.io/control-plane";
const FIRST_STATUS = 15 * SECOND;
const TEMPORARY_ETCD_RUN = 15 * SECOND;

/** The milestones that the node's, its pods' and /readyz's present state show. */
const snapshots = memo((node: NodeEvidence): [Milestone, Moment][] => {
  const shown: [Milestone, Moment][] = [];
  const { metadata } = nodeObject(node)?.value ?? {};
  const ready = readyCondition(node);
  if (ready) {
    // A Node outlives its kubelet. One that may have lost it shows nothing of a line whose time is not known.
    const mayBeLeftOver = ready.status === "Unknown" || (ready.status !== "True" && isPaste(node));
    const heartbeat = { time: timeOf(ready.lastHeartbeatTime), source: mayBeLeftOver ? "" : undefined };
    shown.push(["node-registered", heartbeat]);
    if (ready.status === "True") shown.push(["node-ready", heartbeat]);
    if (metadata?.labels?.[CONTROL_PLANE_LABEL] !== undefined) shown.push(["control-plane-marked", heartbeat]);
  }
  const checks = ownReadyz(node);
  const passes = (name: RegExp): boolean =>
    checks.some((check) => name.test(check.name)) && checks.every((check) => check.ok || !name.test(check.name));
  if (passes(/^etcd/)) shown.push(["etcd-serving", { time: horizonOf(node) }]);
  if (passes(/./)) shown.push(["apiserver-ready", { time: horizonOf(node) }]);
  for (const { component, containers, object } of bootPods(node)) {
    if (object.printed && isPaste(node)) continue;
    const [milestone] = COMPONENT_MILESTONES[component] ?? [];
    for (const { ready: isReady, state } of containers) {
      if (milestone && isReady && state?.running) shown.push([milestone, { time: timeOf(state.running.startedAt) }]);
    }
  }
  return shown;
});

const linesOf = (node: NodeEvidence, patterns: readonly Pattern[]): Hit[] =>
  hitsOf(sightingsOf(node, patterns)).filter(isOfBoot);

/** k3s and RKE2 first start a private copy of etcd with one member, which elects itself whatever the others do. */
const isTemporaryEtcds = (node: NodeEvidence, line: Hit): boolean =>
  line.message.startsWith("{") &&
  linesOf(node, [TEMPORARY_ETCD]).some(
    (start) => isAfter(node, line, start) && (line.time ?? 0) - (start.time ?? 0) < TEMPORARY_ETCD_RUN,
  );

/** The lines of these patterns that really show progress. */
export const signsOfProgress = (node: NodeEvidence, patterns: readonly Pattern[]): Hit[] =>
  linesOf(node, patterns).filter((line) => !isTemporaryEtcds(node, line));

const milestoneCache = memo((): Map<Milestone, Moment[]> => new Map());

/** The known moments at which a milestone was reached. */
export function milestoneMoments(node: NodeEvidence, milestone: Milestone): Moment[] {
  const cache = milestoneCache(node);
  const moments = cache.get(milestone) ?? [
    ...signsOfProgress(node, MILESTONES[milestone]),
    ...snapshots(node).flatMap(([name, moment]) => (name === milestone ? [moment] : [])),
  ];
  cache.set(milestone, moments);
  return moments;
}

/** When the node turned Ready. That it still is says nothing of an installer that has failed on it since. */
export function turnedReady(node: NodeEvidence): Moment[] {
  const ready = readyCondition(node);
  const change = ready?.status === "True" ? [{ time: timeOf(ready.lastTransitionTime) }] : [];
  return [...signsOfProgress(node, MILESTONES["node-ready"]), ...change];
}

export const hasReached = (node: NodeEvidence, milestone: Milestone): boolean =>
  milestoneMoments(node, milestone).length > 0;

type Subject = Pick<Observation, "kind" | "component" | "stage" | "says">;

/** What the line of a milestone shows to hold. */
const SHOWS: Readonly<Partial<Record<Milestone, Subject>>> = {
  "runtime-up": { kind: "works", stage: "runtime", says: "The runtime started" },
  "pod-started": { kind: "works", stage: "runtime", says: "The runtime started a container" },
  "kubelet-up": { kind: "runs", component: "kubelet", says: "The kubelet started" },
  "etcd-serving": { kind: "ready", component: "etcd", says: "etcd began to serve" },
  "apiserver-ready": { kind: "ready", component: "kube-apiserver", says: "The API server became ready" },
  "controller-manager-up": { kind: "leads", component: "kube-controller-manager", says: "Its controllers started" },
  "scheduler-up": { kind: "leads", component: "kube-scheduler", says: "It took the lead" },
  "node-registered": { kind: "registered", says: "The kubelet registered the node" },
  "node-ready": { kind: "node-ready", says: "The node became Ready" },
  "init-finished": { kind: "installed", says: "The installer finished" },
};

/** A line shows nothing of the present once the machine has started again, or the kubelet has stopped for good. */
function stillHolds(node: NodeEvidence, { kind, component }: Subject, line: Hit): boolean {
  const isLater = (moment: Moment): boolean => isAfter(node, moment, line);
  // A restarted kubelet registers again, but does not announce that the node is still Ready.
  const comebacks = [...linesOf(node, MILESTONES["node-registered"]), line];
  const lasts = (setback: Moment): boolean => !comebacks.some((moment) => isAfter(node, moment, setback));
  // After a reboot it may well not be, and the kubelet takes a moment to say so.
  const isTooSoon =
    kind === "node-ready" && comebacks.some(({ time }) => between(time, horizonOf(node)) < 2 * FIRST_STATUS);
  if (bootsOf(node).some((boot) => isLater(boot) && (lasts(boot) || isTooSoon))) return false;
  if (kind === "node-ready" && linesOf(node, [NODE_TURNED_NOT_READY]).some(isLater)) return false;
  if (kind === "installed" && linesOf(node, [HEALTH_CHECK_STARTED]).some(isLater)) return false;
  const needsKubelet = ["node-ready", "registered", "installed"].includes(kind) || component === "kubelet";
  return !needsKubelet || !linesOf(node, [KUBELET_STOPPED]).some((stop) => isLater(stop) && lasts(stop));
}

/**
 * Before 1.27 a kubelet does not log that its node turned Ready, but it never stops saying that it is not. So a
 * registered one whose log goes on for longer than any retry, with no such line and no error, has a Ready node.
 */
function observeCalmKubelet(node: NodeEvidence, shown: readonly Observation[]): Observation[] {
  const registered = shown.find(({ kind }) => kind === "registered");
  if (!registered || isPaste(node) || hasReached(node, "node-ready")) return [];
  const own = node.logs.flatMap(({ edges, source }) =>
    edges.flatMap((line) => (line.component === "kubelet" && line.time ? { ...line, source } : [])),
  );
  const end = latestTime(own.map(({ time }) => time)) ?? 0;
  const errors = own.filter(({ level }) => level === "error" || level === "fatal");
  const troubles = [registered.at, ...errors, ...linesOf(node, [KUBELET_NOT_READY, NODE_TURNED_NOT_READY])];
  const last = own.findLast(({ time }) => time === end);
  const isCalm = end - (latestTime(troubles.map(({ time }) => time)) ?? end) > LONGEST_RETRY;
  if (!last || !isCalm || (horizonOf(node) ?? end) - end > LONGEST_RETRY) return [];
  const says = "The kubelet has registered the node, and has run for minutes without calling it NotReady";
  return [{ kind: "node-ready", state: "holds", basis: "line", at: last, says, citation: last }];
}

/** The log ends before the kubelet could say whether its node stays NotReady. */
function observeTurnNotReady(node: NodeEvidence, shown: readonly Observation[]): Observation[] {
  const turn = linesOf(node, [NODE_TURNED_NOT_READY]).findLast(
    ({ time }) => time !== undefined && between(time, horizonOf(node)) < FIRST_STATUS,
  );
  if (!turn || shown.some(({ kind }) => kind === "node-ready")) return [];
  const says = "The node has just turned NotReady";
  return [{ kind: "node-ready", state: "doubted", basis: "line", at: turn, since: turn.time, says, citation: turn }];
}

/** `minikube logs` prints the last start from the host's disk. A node that was stopped or reset since adds nothing to it. */
function isStartWithoutNode(node: NodeEvidence, { source }: Hit): boolean {
  const sections = node.logs.filter((log) => log.source === source && log.section !== undefined);
  const isOfNode = ({ pod, edges }: LogFile): boolean => pod !== undefined || edges.some(({ host }) => host);
  return sections.length > 0 && !sections.some(isOfNode) && !nodeObject(node);
}

const NODE_NOT_DUMPED = "The last start finished, but no log of the node follows it, as when the node is stopped";

export function observeLines(node: NodeEvidence): Observation[] {
  const shown = Object.entries(SHOWS).flatMap(([milestone, subject]): Observation | [] => {
    const [first, ...others] = signsOfProgress(node, MILESTONES[milestone as Milestone]);
    const line = first && others.reduce((a, b) => (isAfter(node, b, a) ? b : a), first);
    if (!line || !stillHolds(node, subject, line)) return [];
    const seen: Observation = { ...subject, state: "holds", basis: "line", at: line, citation: line };
    const isDoubted = subject.kind === "installed" && isStartWithoutNode(node, line);
    return isDoubted ? { ...seen, state: "doubted", says: NODE_NOT_DUMPED } : seen;
  });
  return [...shown, ...observeCalmKubelet(node, shown), ...observeTurnNotReady(node, shown)];
}
