// What `etcdctl`, `talosctl`, `minikube logs` and `kind export logs` printed.
import { isDistro } from "@/lib/distros";
import type { Evidence, NodeEvidence } from "@/lib/evidence/evidence";
import { printedContainers } from "@/lib/evidence/facts/printed/containers";
import { lookups } from "@/lib/evidence/facts/printed/lookups";
import { stoppedNodeContainer } from "@/lib/evidence/facts/printed/node-container";
import { lastPrinted } from "@/lib/evidence/facts/printed/output";
import { talosMachine } from "@/lib/evidence/facts/printed/talos";
import { printedUnits } from "@/lib/evidence/facts/printed/units";
import { etcdAnswersAbout, printedAlarms } from "./etcd-output";
import { horizonOf, isPaste } from "./horizon";
import { isAfter, type Moment } from "./moments";
import type { Observation } from "./observation";
import { bootPods } from "./pods";
import { milestoneMoments } from "./progress";

type Seen = Omit<Observation, "at">;

const etcd = (node: NodeEvidence, cluster: Evidence): Seen[] =>
  etcdAnswersAbout(node, cluster).flatMap(({ endpoint, healthy, hasLeader, error, citation }) => {
    const isUnwell = healthy === false || hasLeader === false || error !== undefined;
    if (!isUnwell && !healthy) return [];
    const says = `etcdctl finds ${endpoint} ${isUnwell ? "unhealthy" : "healthy"}`;
    const state = isUnwell ? "fails" : "holds";
    return { kind: "ready", component: "etcd", state, basis: "probe", printed: true, says, citation };
  });

const etcdAlarms = (node: NodeEvidence, cluster: Evidence): Seen[] =>
  printedAlarms(cluster)
    .filter((each) => each.node === node)
    .map(({ alarm, citation }) => {
      const says = `Its ${alarm} alarm is raised`;
      return { kind: "quorum", component: "etcd", state: "fails", basis: "probe", printed: true, says, citation };
    });

function talos(node: NodeEvidence): Seen[] {
  const machine = talosMachine(node);
  if (!machine) return [];
  const { stage, ready, unmet, citation } = machine;
  const seen = { kind: "installed", basis: "runtime" } as const;
  if (stage === "running" && ready) return [{ ...seen, state: "holds", says: "Talos is running and ready", citation }];
  const says = `Talos is ${stage}, and not ready${unmet[0] ? `: ${unmet[0].reason}` : ""}`;
  return [{ ...seen, state: "doubted", says, citation: unmet[0]?.citation ?? citation }];
}

const TALOS_SERVICES: Readonly<Record<string, string>> = { etcd: "etcd", cri: "containerd", kubelet: "kubelet" };

/** Talos runs etcd and the pods' containerd as services, and checks the health of each. */
const talosServices = (node: NodeEvidence): Seen[] =>
  (isDistro(node.distro, "talos") ? printedUnits(node) : []).flatMap(
    ({ name, active, healthy, citation }): Seen | [] => {
      const seen = { component: TALOS_SERVICES[name], basis: "runtime", printed: true, citation } as const;
      if (!seen.component) return [];
      if (healthy === false)
        return { ...seen, kind: "ready", state: "fails", says: "Its service fails its health check" };
      if (active === "active" || name === "kubelet") return [];
      return {
        ...seen,
        kind: "runs",
        state: active === "failed" ? "fails" : "doubted",
        says: `Its service is ${active}`,
      };
    },
  );

/** With no Pod to ask, a list of containers is all that shows these. One exit may be a restart of the node. */
const exitedAddons = (node: NodeEvidence): Seen[] =>
  ["coredns", "kube-proxy"].flatMap((component): Seen | [] => {
    const runs = printedContainers(node).filter(
      ({ name, namespace }) => name === component && namespace === "kube-system",
    );
    const [latest] = runs;
    const isKnownBetter = bootPods(node).some((pod) => pod.component === component);
    if (!latest || isKnownBetter || runs.some(({ running }) => running)) return [];
    const { citation } = latest;
    const says = "Its container has exited";
    return { kind: "runs", component, state: "doubted", basis: "runtime", printed: true, says, citation };
  });

/** `minikube logs` asks the API server on the node itself, at the moment of the dump. */
const minikubeProbe = (node: NodeEvidence): Seen[] =>
  node.logs.flatMap(({ section, edges, source }): Seen | [] => {
    const refusal =
      section === "describe nodes" && edges.find(({ text }) => /^The connection to .* refused/.test(text));
    if (!refusal) return [];
    const [says, citation] = ["It refuses the connection of minikube's own kubectl", { ...refusal, source }];
    return { kind: "ready", component: "kube-apiserver", state: "fails", basis: "probe", says, citation };
  });

/** Rows that say whether a component works: of `minikube status`, and of `kubectl get deployments`. */
const ROWS: readonly { form: RegExp; subject: Pick<Seen, "kind" | "component">; says: string }[] = [
  { form: /^kubelet: (?:Running|(Stopped))$/m, subject: { kind: "runs", component: "kubelet" }, says: "It is stopped" },
  {
    form: /^apiserver: (?:Running|(Stopped|Error))$/m,
    subject: { kind: "ready", component: "kube-apiserver" },
    says: "minikube finds it stopped or failing",
  },
  {
    // Only at an age of ten minutes or more.
    form: /^(?:kube-system +)?(?:deployment\.apps\/)?coredns +(?:(0\/[1-9]\d* +\d+ +0 +(?:\d\d+m|\d+[hd]))|\d+\/)/m,
    subject: { kind: "ready", component: "coredns" },
    says: "Its Deployment has no ready pod",
  },
];

const statusRows = (node: NodeEvidence): Seen[] =>
  ROWS.flatMap(({ form, subject, says }): Seen | [] => {
    const citation = lastPrinted(node, form);
    const isDown = citation && form.exec(citation.text)?.[1];
    return isDown ? { ...subject, state: "fails", basis: "runtime", printed: true, says, citation } : [];
  });

/** Asked from the host, the cluster's own name never resolves. */
const clusterLookups = (node: NodeEvidence): Seen[] =>
  lookups(node).flatMap(({ name = "", outcome, inPod, citation }): Seen | [] => {
    if (!inPod || outcome !== "unreachable" || !name.startsWith("kubernetes.default")) return [];
    const says = "A pod gets no answer from it";
    return { kind: "works", component: "coredns", state: "fails", basis: "probe", printed: true, says, citation };
  });

function nodeContainer(node: NodeEvidence): Seen[] {
  const stopped = stoppedNodeContainer(node);
  if (!stopped) return [];
  const isUpSince = (moment: Moment): boolean => isAfter(node, moment, stopped.citation);
  const ups = [...milestoneMoments(node, "init-finished"), ...milestoneMoments(node, "node-ready")];
  if (stopped.printed && (!isPaste(node) || ups.some(isUpSince))) return [];
  const says = `The node's container or machine is ${stopped.status}`;
  return [{ kind: "works", stage: "host", state: "fails", basis: "runtime", says, citation: stopped.citation }];
}

export const observeOutput = (node: NodeEvidence, cluster: Evidence): Observation[] =>
  [etcd, etcdAlarms, talos, talosServices, exitedAddons, minikubeProbe, statusRows, clusterLookups, nodeContainer]
    .flatMap((read) => read(node, cluster))
    .map((seen) => ({ ...seen, at: { time: horizonOf(node) } }));
