// Any node of a kubeadm cluster, for the procedures that reach the workers too.
import type { Transport } from "@/lib/sources/hosts/transport";
import { mebibytes } from "@/lib/signatures/trace/quantity";
import { folderOf } from "../node/journal";
import { readFiles } from "../node/read";
import { Refusal } from "../types";
import { step, type PlanNode, type ProcedureStep } from "./plan";
import {
  apiOf,
  ask,
  byName,
  CLIENTS,
  hostNameOf,
  MANIFESTS,
  manifestsOf,
  surveyOf,
  type ControlPlane,
  type PodFile,
} from "./survey";

export interface Machine extends PlanNode {
  manifests: PodFile[];
  /** The static pods that use etcd. A worker has none. */
  clients: string[];
  /** The text of kubelet.conf. */
  kubeconfig: string;
  /** Where it runs etcd as a static pod. */
  member?: ControlPlane;
}

export const KUBELET_CONF = "/etc/kubernetes/kubelet.conf";
const SPARE_BYTES = 16 * 2 ** 20;

async function machineOf(transport: Transport): Promise<Machine | undefined> {
  const [kubeconfig] = await readFiles(transport, [KUBELET_CONF]);
  if (!kubeconfig) return undefined;
  const [manifests, member] = await Promise.all([manifestsOf(transport), surveyOf(transport)]);
  const node: Machine = {
    transport,
    name: member?.name ?? (await hostNameOf(transport)),
    setUp: member?.setUp ?? ["use_node", MANIFESTS],
    api: apiOf(podNamed({ manifests }, "kube-apiserver")),
    manifests,
    clients: CLIENTS.filter((name) => podNamed({ manifests }, name)),
    kubeconfig: kubeconfig.text,
    member,
  };
  const free =
    Math.min(
      ...(await ask(node, "free_kib /etc/kubernetes; free_kib /var/lib/bootdoc")).trim().split("\n").map(Number),
    ) * 1024;
  if (free >= SPARE_BYTES) return node;
  throw new Refusal(
    "precondition",
    `${node.name} has ${mebibytes(free)} free for /etc/kubernetes or /var/lib/bootdoc. Free some space first.`,
  );
}

export const podNamed = ({ manifests }: Pick<Machine, "manifests">, name: string): PodFile["pod"] | undefined =>
  manifests.find(({ pod }) => pod.name === name)?.pod;

export async function machinesAmong(transports: readonly Transport[]): Promise<Machine[]> {
  const machines = byName(await Promise.all(transports.map(machineOf)));
  if (machines.some(({ clients }) => clients.length)) return machines;
  throw new Refusal(
    "precondition",
    "None of these hosts is a kubeadm control plane. Give the control planes, with --ssh.",
  );
}

export const copyStep = (node: PlanNode): ProcedureStep =>
  step(node, "Copy the certificates, kubeconfigs and manifests", "copy_configuration");

export const copyNote = (id: string): string =>
  `Each node that changes keeps its earlier files in ${folderOf(id)}/configuration.tar, private keys among them.`;

export const awaitApi = (node: PlanNode): ProcedureStep[] =>
  node.api ? [step(node, "Wait until the API server is ready", "await_api", node.api)] : [];
