// The conditions and the steps that the procedures share.
import { hostAndPort } from "@/lib/model/addresses";
import { mebibytes } from "@/lib/signatures/trace/quantity";
import { folderOf } from "../node/journal";
import { Refusal } from "../types";
import { step, type PlanNode, type ProcedureStep } from "./plan";
import { answering, urlsOf, type ControlPlane, type Member } from "./survey";
import { listed, namesOf } from "./words";

/** etcd sets 128 MiB aside for its log as it starts. */
const SPARE_BYTES = 256 * 2 ** 20;

export const labelOf = ({ id, name, peerUrl }: Member): string =>
  `${name ?? "a member with no known name"} (${[id ?? [], peerUrl].flat().join(", ")})`;
export const runsOn = (member: Member, node: ControlPlane): boolean =>
  member.peerUrl === node.peerUrl || member.name === node.name;

export function nodeNamed<Node extends PlanNode>(nodes: readonly Node[], name: string): Node {
  const node = nodes.find((each) => each.name === name || each.transport.name === name);
  if (node) return node;
  throw new Refusal(
    "invalid",
    `${JSON.stringify(name)} is none of the control planes that were reached: ${namesOf(nodes)}.`,
  );
}

/** There must be room for a copy of the data, and for the data once more. */
export function requireRoom(nodes: readonly Pick<ControlPlane, "name" | "data" | "free">[], dataBytes: number): void {
  const needed = 2 * dataBytes + SPARE_BYTES;
  const full = nodes.find(({ free }) => free < needed);
  if (!full) return;
  throw new Refusal(
    "precondition",
    `${full.name} has ${mebibytes(full.free)} free, and needs ${mebibytes(needed)} in both ${full.data} and /var/lib/bootdoc. Free some space first.`,
  );
}

export function requireRestartable(nodes: readonly ControlPlane[]): void {
  const node = nodes.find(({ obstacle }) => obstacle);
  if (node) throw new Refusal("precondition", `On ${node.name}, ${node.obstacle}.`);
}

/** A wiped first node starts a cluster with the old cluster's id, so only the lists of members tell the two apart. */
const membership = ({ members }: ControlPlane): string =>
  members
    .map(({ id }) => id)
    .sort()
    .join();

/** It has no data, or only what it began after losing that, while another node has the cluster's. */
export const isBlank = (node: ControlPlane, nodes: readonly ControlPlane[]): boolean =>
  !node.stored?.isInstalled && nodes.some(({ stored }) => stored?.isInstalled);

/** The largest cluster that has a quorum: the node to work through, and all that serve it. */
export function workingCluster(
  nodes: readonly ControlPlane[],
  except: readonly ControlPlane[] = [],
): { helper: ControlPlane; serving: ControlPlane[] } {
  const sound = nodes.filter(
    (node) => node.serves && node.members.length && !isBlank(node, nodes) && !except.includes(node),
  );
  const [helper] = sound.toSorted((a, b) => b.members.length - a.members.length);
  if (helper) return { helper, serving: sound.filter((node) => membership(node) === membership(helper)) };
  throw new Refusal(
    "quorum",
    "This needs a member that has a quorum, and none of these hosts has one. Give every control plane. " +
      "If most are gone for good, use --id recover-etcd-quorum.",
  );
}

/** The members that are on none of the nodes. One that answers must be given too: it gets the journal and the lock. */
export const absentMembers = (nodes: readonly ControlPlane[], members: readonly Member[]): Promise<Member[]> =>
  requireSilent(
    nodes,
    members.filter((member) => !nodes.some((node) => runsOn(member, node))),
  );

export async function requireSilent(nodes: readonly PlanNode[], others: readonly Member[]): Promise<Member[]> {
  const absent = others.filter(
    ({ peerUrl }, index) => others.findIndex((other) => other.peerUrl === peerUrl) === index,
  );
  const alive = await answering(nodes, absent);
  if (!alive.length) return absent;
  const hosts = alive.map(({ peerUrl }) => `--ssh ${hostAndPort(peerUrl)?.host}`).join(" ");
  throw new Refusal(
    "precondition",
    `Not gone, and not among the hosts: ${listed(alive.map(labelOf))}. etcd answers there. Give every control plane that runs: add ${hosts}.`,
  );
}

/** The absent members that the operator names, by name, id or peer URL. */
export function namedGone(absent: readonly Member[], gone = ""): Member[] {
  const named = gone
    .split(",")
    .map((word) => word.trim())
    .filter(Boolean)
    .map((word) => {
      const member = absent.find(({ id, name, peerUrl }) =>
        [id, name, peerUrl, hostAndPort(peerUrl)?.host].includes(word),
      );
      if (member) return member;
      const silent = listed(absent.map(labelOf)) || "none";
      throw new Refusal(
        "invalid",
        `${JSON.stringify(word)} is no member that is gone: it was reached, or is not listed. Out of reach: ${silent}.`,
      );
    });
  return [...new Set(named)];
}

export function askWhichAreGone(absent: readonly Member[]): Refusal {
  const example = absent.map(({ name, peerUrl }) => name ?? peerUrl).join(",");
  return new Refusal(
    "needs-input",
    `Out of reach: ${listed(absent.map(labelOf))}. A member that cannot be reached may still be alive. ` +
      `Give its host, or make sure that it is off for good and say so: --set gone=${example}`,
    [{ name: "gone", label: "the members that are off for good", type: "arguments", example }],
  );
}

export function requireAllGone(absent: readonly Member[], gone: string | undefined): void {
  if (namedGone(absent, gone).length < absent.length) throw askWhichAreGone(absent);
}

export const confirmGone = (node: PlanNode, gone: readonly Member[]): ProcedureStep[] =>
  gone.length
    ? [step(node, "Check again that the members that are gone do not answer", "confirm_gone", ...urlsOf(gone))]
    : [];

export const goneNames = (gone: readonly Member[]): string[] => gone.flatMap(({ name }) => name ?? []);

export const beforeSwitchingOn = (gone: readonly Member[]): string[] =>
  gone.flatMap(({ name }) =>
    name
      ? `Before ${name} is on the network again, take it out of the load balancer: ` +
        `it still has the old data. Then bring it in with --id replace-etcd-member. If it stays away, delete its Node object.`
      : [],
  );

export const snapshotStep = (node: ControlPlane): ProcedureStep =>
  step(node, "Save a snapshot, and verify its checksum", "save_snapshot");
export const snapshotNote = (id: string, { name }: ControlPlane): string =>
  `The snapshot is ${folderOf(id)}/snapshot.db on ${name}. It holds every Secret, and stays until you delete it.`;

export const stopStep = (node: PlanNode, pods: readonly string[]): ProcedureStep =>
  step(node, `Stop ${listed(pods)}`, "stop_pods", ...pods);
export const startSteps = (node: PlanNode, pods: readonly string[]): ProcedureStep[] =>
  pods.length ? [step(node, `Start ${listed(pods)}`, "start_pods", ...pods)] : [];
export const setAsideStep = (id: string, node: ControlPlane): ProcedureStep =>
  step(node, `Move any data to ${node.data}/member.bootdoc-${id}`, "set_data_aside");
export const setAsideNotes = (id: string, nodes: readonly ControlPlane[]): string[] =>
  nodes.map(({ name, data }) => `Any earlier data of ${name} is kept there, in ${data}/member.bootdoc-${id}.`);

/** With `existing`, a member that loses its data later fails to start, and does not begin an empty cluster. */
export function startAmong(node: ControlPlane, members: readonly Pick<Member, "name" | "peerUrl">[]): ProcedureStep {
  const list = members.map(({ name, peerUrl }) => `${name}=${peerUrl}`).join(",");
  return step(
    node,
    `Start etcd with --initial-cluster=${list}`,
    "start_etcd",
    `initial-cluster=${list}`,
    "initial-cluster-state=existing",
  );
}

export const awaitStep = (node: ControlPlane): ProcedureStep =>
  step(node, "Wait until etcd serves reads", "await_etcd");

/** One at a time, and as learners, which have no vote: a member that fails to start costs no quorum. */
export const joinSteps = (
  id: string,
  helper: ControlPlane,
  members: readonly Member[],
  joiners: readonly ControlPlane[],
): ProcedureStep[] =>
  joiners.flatMap((node, index) => [
    setAsideStep(id, node),
    step(helper, `Add ${node.name} at ${node.peerUrl} as a learner`, "add_learner", node.name, node.peerUrl),
    startAmong(node, [...members, ...joiners.slice(0, index + 1)]),
    step(helper, `Give ${node.name} its vote, once it has caught up`, "promote_learner", node.peerUrl),
    awaitStep(node),
  ]);

/** API servers, controllers and kubelets cache what they have read, and etcd may now have something older. */
export const restartClients = (nodes: readonly ControlPlane[]): ProcedureStep[] =>
  nodes.flatMap((node) => [step(node, "Restart the kubelet", "restart_kubelet"), ...startSteps(node, node.clients)]);
