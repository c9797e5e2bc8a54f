import type { Stage } from "@/lib/distros/stages";
import type { Component } from "@/lib/evidence/logs/record";
import type { Pattern } from "@/lib/evidence/scan/pattern";

/** Signs of progress, and the lines that show each. Node, pod and /readyz snapshots show some too. */
export const MILESTONES = {
  "runtime-up": [
    { literal: ["containerd successfully booted", "containerd is now running", "Daemon has completed init"] },
  ],
  "kubelet-up": [
    { literal: ["Started kubelet", "Starting kubelet main sync loop"], unless: /Started kubelet(\.service|:)/ },
    { literal: ["The kubelet is healthy after", "service[kubelet](Running): Health check successful"] },
  ],
  "pod-started": [{ literal: "returns successfully", regex: /StartContainer for/ }],
  "etcd-serving": [
    { literal: ["ready to serve client requests", "etcd data store connection OK", "ETCD server is now running"] },
    { literal: "service[etcd](Running): Health check successful" },
  ],
  "apiserver-up": [
    {
      literal: ["cluster_authentication_trust_controller", "all system priority classes are created"],
      unless: /Shutting down|nable to/,
    },
  ],
  "apiserver-ready": [
    {
      literal: [
        "kube-apiserver is healthy after",
        "API server is healthy after",
        "All control plane components are healthy",
      ],
    },
    { literal: ["Kube API server is now running", "readyz check passed"] },
  ],
  "controller-manager-up": [
    { literal: ["garbage collector", "Garbage collector"], regex: /Caches are synced|have synced/ },
  ],
  "scheduler-up": [
    { literal: "uccessfully acquired lease", regex: /kube-scheduler/ },
    { literal: "Successfully bound pod to node" },
  ],
  "proxy-up": [{ literal: "Caches are synced", regex: /service config/ }],
  "node-registered": [{ literal: ["Successfully registered node", "Node was previously registered"] }],
  // The journal of RKE2 holds no line of the kubelet.
  "agent-up": [{ literal: ["agent is up and running", "rke2 is up and running"] }],
  "init-finished": [
    {
      literal: [
        "has initialized successfully",
        "This node has joined the cluster",
        "SUCCESS! Your cluster was upgraded",
      ],
    },
    { literal: ["You can now use your cluster with", "ubectl is now configured to use"] },
    // RKE and OpenShift's installer
    { literal: ["Finished building Kubernetes cluster successfully", "Install complete!"], regex: /^INFO|level=info/ },
    // `talosctl health` and `talosctl cluster create`
    { literal: "waiting for coredns to report ready: OK" },
    // How minikube marks that last line in every language.
    { literal: "kubectl", regex: /🏄/ },
  ],
  /** kubeadm labels the node once the control plane has come up and let the admin in. */
  "control-plane-marked": [{ literal: "[mark-control-plane] Marking" }],
  /** Unlike its first sandbox, a later one does not show that CoreDNS stays up. */
  "pod-networked": [
    {
      literal: "returns sandbox id",
      regex: /RunPodSandbox for .{0,30}[Nn]ame:\W{0,2}(?:rke2-)?coredns-/,
      from: ["runtime"],
    },
  ],
  "node-ready": [
    { literal: "as it just became ready" },
    { literal: "NodeReady", regex: /event="NodeReady"|Recording NodeReady event|status is now: NodeReady/ },
    { literal: "Your cluster ", regex: /Your cluster \S+ is ready/ },
    { literal: "machine is running and ready" },
    // Only a Ready node starts a pod on the pod network.
    { literal: "Observed pod startup duration", regex: /pod="kube-system\/(?:rke2-)?coredns/, from: ["kubelet"] },
    {
      literal: "returns sandbox id",
      regex:
        /RunPodSandbox for .{0,30}[Nn]ame:\W{0,2}(?:rke2-)?coredns-.{0,200}(?:Attempt:0,|"kube-system\\?" returns)/,
      from: ["runtime"],
    },
  ],
} as const satisfies Record<string, readonly Pattern[]>;

export type Milestone = keyof typeof MILESTONES;

/** What shows that a stage has been passed. */
export const STAGE_MILESTONES: Readonly<Record<Stage, readonly Milestone[]>> = {
  host: ["node-registered", "init-finished", "node-ready"],
  runtime: ["pod-started", "init-finished", "node-ready"],
  kubelet: ["node-registered", "init-finished", "node-ready"],
  etcd: ["etcd-serving", "apiserver-up", "apiserver-ready"],
  apiserver: ["apiserver-ready", "agent-up", "node-registered", "init-finished", "node-ready"],
  controllers: ["controller-manager-up", "scheduler-up"],
  join: ["agent-up", "node-registered", "init-finished", "node-ready"],
  network: ["node-ready"],
  addons: [],
};

/** What shows that a program got past the start-up that had killed it. */
export const COMPONENT_MILESTONES: Readonly<Partial<Record<Component, readonly Milestone[]>>> = {
  containerd: ["runtime-up"],
  docker: ["runtime-up"],
  kubelet: ["kubelet-up", "node-registered", "node-ready"],
  etcd: ["etcd-serving", "apiserver-ready"],
  "kube-apiserver": ["apiserver-up", "apiserver-ready"],
  "kube-controller-manager": ["controller-manager-up"],
  "kube-scheduler": ["scheduler-up"],
  "kube-proxy": ["proxy-up"],
  kubeadm: ["init-finished", "node-ready"],
};
