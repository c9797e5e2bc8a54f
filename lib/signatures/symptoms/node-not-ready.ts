import { defineSignature, type LikelyCause } from "../kit/signature";
import { TOOLS } from "../kit/writers";

const NO_PLUGIN: LikelyCause = {
  title: "No network plugin is installed",
  on: ["kubeadm"],
  notOn: ["kind", "minikube"],
};
const NO_AGENT = { title: "The network plugin's agent cannot start: its image, its token or the pod range" };
const NO_KUBELET = { title: "The machine or its kubelet has stopped, or cannot reach the API server" };
const NO_RUNTIME = { title: "The container runtime is down, or hangs" };

/** What the lines say of the reason, the surest first. */
const REASONS: readonly [RegExp, LikelyCause[]][] = [
  [/stopped posting/, [NO_KUBELET, NO_RUNTIME]],
  [/pleg was last seen|container runtime is down/, [NO_RUNTIME]],
  [/network (?:is |plugin is )?not ready|NetworkPluginNotReady/, [NO_PLUGIN, NO_AGENT]],
  // A row of a node that is days old, and so has probably worked.
  [/ NotReady\b.* \d+[dy]\w* +v1\./, [NO_KUBELET, NO_RUNTIME, NO_AGENT]],
];

export default defineSignature({
  id: "node-not-ready",
  stage: "network",
  role: "symptom",
  fails: "node-ready",
  from: ["kubelet", ...TOOLS],
  match: [
    {
      literal: "NotReady",
      regex: /^\s*(?<name>\S+)\s+NotReady\b|^KubeletNotReady: /,
      source: "kubernetes kubelet v1.34.3 (in part)",
    },
    {
      literal: [
        "Container runtime network not ready",
        "Kubelet stopped posting node status",
        "Node became not ready",
        "network is not ready",
      ],
      source: "kubernetes kubelet v1.34.3",
    },
    {
      literal: "kipping pod synchronization",
      regex: /pleg was last seen active|container runtime is down/,
      // An old kubelet says both at each start, as no error.
      level: "error",
      source: "kubernetes kubelet v1.34.3",
    },
    { literal: "report ready: some nodes are not ready", source: "talos pkg/cluster/check/kubernetes.go (in part)" },
  ],
  bootNoise: "A node is NotReady until its network plugin has started.",
  title: "The node is NotReady",
  explanation:
    "That is a state and not a cause. Its Ready condition has a message: `network plugin not ready` points at the network add-on's " +
    "pod, and `stopped posting node status` at the kubelet or its path to the API server.",
  likely: [NO_PLUGIN, NO_AGENT, NO_KUBELET, NO_RUNTIME],
  nextSteps: [
    {
      why: "The Ready condition's message says what the kubelet is waiting for.",
      command: "{kubectl} describe node {name}",
    },
    { why: "A network add-on that is missing or crashing shows here.", command: "{kubectl} get pods -A -o wide" },
  ],
  detect({ found, active }) {
    const [, likely] = REASONS.find(([says]) => active.some(({ last }) => says.test(last.message))) ?? [];
    return found && { ...found, likely, values: { ...found.values, name: found.values.name ?? "" } };
  },
});
