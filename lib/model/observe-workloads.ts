// What the API says of pods that are on no node, that were never made, or that get no network.
import type { ApiObject, Evidence, NodeEvidence } from "@/lib/evidence/evidence";
import { nodeObject, objectsOf, readyCondition, timeOf } from "@/lib/evidence/facts/objects";
import { idleWorkloads, lastSeen, networkFailures, speakerOf } from "@/lib/evidence/facts/workloads";
import { memo } from "@/lib/evidence/facts/memo";
import { horizonOf } from "./horizon";
import { between, latestTime, LONGEST_RETRY, SECOND } from "./moments";
import type { Observation } from "./observation";
import { POD_START_UP, stateOf } from "./observe-api";
import { componentOfPod } from "./pods";

type Seen = Omit<Observation, "basis" | "at">;

const speaker = memo(({ objects }: Evidence) => speakerOf(objects));

/** The cluster's DNS has pods, and none of them is on any node. */
function homelessDns(node: NodeEvidence, cluster: Evidence): Seen[] {
  const pods = objectsOf(cluster, "Pod").filter(({ printed, value: { metadata } }) => {
    const { namespace = "", name = "", deletionTimestamp } = metadata ?? {};
    return !printed && !deletionTimestamp && componentOfPod({ namespace, name }) === "coredns";
  });
  const object = pods.find(({ value }) => value.status?.phase === "Pending") ?? pods[0];
  if (!object || pods.some(({ value }) => value.spec?.nodeName && value.status?.phase !== "Failed")) return [];
  const { metadata, status } = object.value;
  const why = status?.conditions?.find(({ type }) => type === "PodScheduled")?.message ?? status?.reason;
  const since = latestTime([timeOf(metadata?.creationTimestamp), timeOf(readyCondition(node)?.lastTransitionTime)]);
  const says = `No node runs a pod of it${why ? `: ${why.replace(/\.$/, "")}` : ""}`;
  const state = stateOf(node, object, since, POD_START_UP);
  return [
    { kind: "ready", component: "coredns", since, state, says, citation: object.cite(why ?? metadata?.name ?? "") },
  ];
}

/** A workload that the cluster needs wants pods, and its controller has made none. */
const podless = (node: NodeEvidence, cluster: Evidence): Seen[] =>
  idleWorkloads(cluster.objects).flatMap((object): Seen | [] => {
    const { metadata: { namespace = "", name = "", creationTimestamp } = {} } = object.value;
    const component = componentOfPod({ namespace, name });
    if (!component) return [];
    const since = timeOf(creationTimestamp);
    const state = stateOf(node, object, since, 2 * POD_START_UP);
    return {
      kind: "ready",
      component,
      since,
      state,
      says: `Its ${object.kind} has no pod`,
      citation: object.cite(name),
    };
  });

/** CoreDNS is installed, and nothing serves in its place. */
function unwantedDns(cluster: Evidence): Seen[] {
  const isDns = ({ value }: ApiObject): boolean => /coredns|kube-dns/.test(value.metadata?.name ?? "");
  const stopped = objectsOf(cluster, "Deployment").find(
    ({ value: { metadata, spec } }) =>
      metadata?.namespace === "kube-system" && metadata.name === "coredns" && spec?.replicas === 0,
  );
  const pods = objectsOf(cluster, "Pod");
  if (!stopped || !pods.some(({ value }) => value.metadata?.namespace === "kube-system") || pods.some(isDns)) return [];
  return [
    {
      kind: "ready",
      component: "coredns",
      state: "fails",
      says: "Its Deployment is scaled to zero",
      citation: stopped.cite("coredns"),
    },
  ];
}

/** A network agent that starts late keeps pods waiting for less than this. */
const NETWORK_START_UP = 180 * SECOND;

function unnetworked(node: NodeEvidence): Seen[] {
  const event = networkFailures(node.objects).find(
    ({ value }) =>
      between(timeOf(value.firstTimestamp), lastSeen(value)) > NETWORK_START_UP &&
      between(lastSeen(value), horizonOf(node)) < LONGEST_RETRY,
  );
  if (!event) return [];
  const { involvedObject: pod, firstTimestamp, message = "" } = event.value;
  const says = `The pod ${pod.namespace}/${pod.name} gets no network`;
  return [{ kind: "starts-pods", state: "fails", since: timeOf(firstTimestamp), says, citation: event.cite(message) }];
}

export function observeWorkloads(node: NodeEvidence, cluster: Evidence): Observation[] {
  const speaks = nodeObject(node) !== undefined && nodeObject(node) === speaker(cluster);
  const ofCluster = speaks ? [...homelessDns(node, cluster), ...podless(node, cluster), ...unwantedDns(cluster)] : [];
  return [...ofCluster, ...unnetworked(node)].map((seen) => ({ ...seen, basis: "api", at: { time: horizonOf(node) } }));
}
