import { STAGE_MILESTONES } from "@/lib/model/milestones";
import { byEnding, patternsIn, type Ending } from "../kit/endings";
import { defineSignature } from "../kit/signature";
import { TOOLS } from "../kit/writers";

const CLIENTS: readonly Ending[] = [
  {
    when: [{ literal: "kubeconfig endpoint: got: ", source: "minikube cmd/minikube/cmd/status.go (in part)" }],
    title: "The kubeconfig has an old address of minikube's API server",
    explanation:
      "The machine has another address or port since it was restarted, and kubectl still asks at the old one.",
    fixes: [{ id: "update", title: "Put the present address in the kubeconfig", command: "minikube update-context" }],
  },
  {
    when: [
      { literal: "error listing nodes: Unauthorized", source: "kops pkg/validation/validate_cluster.go (in part)" },
    ],
    title: "The kubeconfig that kOps uses here has no valid credentials",
    explanation:
      "The API server answers, and does not know the caller. kOps exports an admin certificate only when asked to, " +
      "and by default it expires after 18 hours. The cluster itself may be fine.",
    fixes: [{ id: "export", title: "Export a new admin kubeconfig", command: "kops export kubeconfig --admin" }],
  },
  {
    when: [
      {
        literal: ".yaml: permission denied",
        regex: /open (?<path>\/etc\/rancher\/(?:k3s\/k3s|rke2\/rke2)\.yaml): permission denied/,
        source: "go src/syscall/zerrors_linux_amd64.go (in part)",
      },
    ],
    title: "Only root may read the kubeconfig {path}",
    explanation:
      "The server writes its admin kubeconfig with mode 600, so kubectl run by another user is denied " +
      "permission to it. The cluster itself may be fine.",
    fixes: [
      {
        id: "copy",
        title: "Take a private copy, and point KUBECONFIG at it",
        command:
          'mkdir -p ~/.kube && sudo install -b -m 600 -o "$USER" {path} ~/.kube/config && export ' +
          "KUBECONFIG=~/.kube/config",
      },
    ],
    avoid: "write-kubeconfig-mode 644 makes every user of the host a cluster admin.",
  },
  {
    when: [
      {
        literal: "Insufficient permissions to access MicroK8s",
        source: "microk8s microk8s-resources/actions/common/utils.sh",
      },
    ],
    title: "The user is not in the microk8s group",
    explanation: "Only root and members of its group have permission to use MicroK8s. The cluster itself may be fine.",
    fixes: [
      {
        id: "group",
        title: "Use sudo, or join the group and log in again",
        command: 'sudo usermod -a -G microk8s "$USER"',
      },
    ],
  },
  {
    when: [
      {
        literal: ["talos config file is empty", "failed to determine endpoints", "nodes are not set for the command"],
        regex: /(?<reason>talos config file is empty|failed to determine endpoints|nodes are not set for the command)/,
        source: "talos pkg/machinery/client/client.go",
      },
    ],
    title: "talosctl has no usable talosconfig: {reason}",
    explanation:
      "talosctl takes its credentials, endpoints and nodes from --talosconfig, TALOSCONFIG or ~/.talos/config. " +
      "That file is missing or empty, or names no endpoint or node, as a newly generated one does not. The " +
      "node itself may be fine.",
    fixes: [
      {
        id: "name",
        title: "Name the generated talosconfig, an endpoint and a node",
        command: "talosctl --talosconfig talosconfig --endpoints {node} --nodes {node} version",
      },
    ],
  },
];

export default defineSignature({
  id: "client-not-configured",
  stage: "host",
  confidence: "medium",
  from: TOOLS,
  match: [
    { literal: "The connection to the server localhost:8080 was refused", source: "kubernetes kubectl v1.34.3" },
    {
      literal: "localhost:8080/api",
      regex: /[Cc]ouldn't get current server API group list/,
      source: "client-go discovery/cached/memory/memcache.go",
    },
    ...patternsIn(CLIENTS),
  ],
  // Without a finished init there is no kubeconfig to copy, so any sign of a failed boot comes first.
  follows: [
    ...["host", "runtime", "kubelet", "etcd", "apiserver", "controllers", "join", "network"],
    ...[
      "control-plane-timeout",
      "unit-failing",
      "component-down",
      "container-crash-loop",
      "node-not-registered",
      "rate-limiter-deadline",
      "etcd-not-answering",
    ],
  ],
  explains: ["apiserver-unreachable"],
  passed: [
    ...STAGE_MILESTONES.host,
    { literal: "context has been updated to point to", source: "minikube cmd/minikube/cmd/update-context.go" },
  ],
  detect: byEnding(CLIENTS),
  title: "kubectl has no kubeconfig, and falls back to localhost:8080",
  explanation:
    "No cluster listens on localhost:8080: kubectl goes there only when neither KUBECONFIG nor ~/.kube/config " +
    "names a cluster. The admin kubeconfig was not copied for this user, or this is a worker, which has none. " +
    "The cluster itself may be fine.",
  fixes: [
    {
      id: "kubeconfig",
      title: "Give kubectl the admin kubeconfig; if there is none, the cluster was never set up",
      how: (tasks) => tasks.adminKubeconfig,
    },
  ],
});
