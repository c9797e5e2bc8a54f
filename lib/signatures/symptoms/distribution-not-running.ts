import { isPaste } from "@/lib/model/horizon";
import { byEnding, patternsIn, type Ending } from "../kit/endings";
import { defineSignature } from "../kit/signature";
import { TOOLS } from "../kit/writers";
import { API_SERVER_DOWN } from "./likely";

const HEALTH_CHECK: Ending = {
  when: [
    {
      literal: "healthcheck error: rpc error: code = DeadlineExceeded",
      source: "talos cmd/talosctl/cmd/talos/health.go (in part)",
    },
  ],
  title: "talosctl health gave up waiting",
  explanation:
    "It checks one thing after another. The last line that starts with `waiting for` names the one that fails.",
  likely: [
    { title: "If that is etcd: the cluster was never bootstrapped, or too few members are up" },
    { title: "If it is the nodes' readiness or CoreDNS: the network plugin is missing, or cannot start" },
  ],
};

export default defineSignature({
  id: "distribution-not-running",
  stage: "apiserver",
  role: "symptom",
  fails: "installed",
  from: TOOLS,
  passed: ["init-finished", "node-ready"],
  terminal: true,
  match: [
    {
      literal: [
        "microk8s is not running",
        "FAIL:  Service snap.microk8s",
        "service in failed state",
        "Cluster creation FAILED",
      ],
      source: "microk8s scripts/wrappers/status.py (in part)",
    },
    {
      literal: " sequence: failed",
      regex: /(?:boot|initialize|install) sequence: failed/,
      source: "talos internal/app/machined/pkg/runtime/v1alpha1/v1alpha1_controller.go",
    },
    {
      literal: "pre-start scripts failed",
      regex: /Failed Jobs: [\w, -]{0,100}k3s/,
      source: "bosh-agent agent/script/parallel_script.go",
    },
    {
      literal: ["Exiting due to GUEST_START:", "Exiting due to GUEST_PROVISION:"],
      unless: /wait \S+ for node/,
      source: "minikube pkg/minikube/reason/reason.go",
    },
    ...patternsIn([HEALTH_CHECK]),
  ],
  // In a paste, minikube's last words are a lead, which says more than this.
  accept: ({ message }, node) => !(isPaste(node) && message.includes("Exiting due to GUEST_")),
  follows: ["host", "runtime", "kubelet", "etcd", "apiserver", "controllers", "join", "network"],
  detect: byEnding([HEALTH_CHECK]),
  title: "The distribution's own tool reports that it did not start",
  explanation: "The tool only checks the result. The reason is in the log of the service that failed.",
  likely: API_SERVER_DOWN,
  nextSteps: [
    {
      why: "A pre-start script says there why it failed.",
      command: "tail -n 30 /var/vcap/sys/log/k3s-*/pre-start.stderr.log",
      on: ["bosh"],
    },
    {
      why: "The first error of the last start usually says what led to the exit.",
      command: "minikube logs --last-start-only",
      on: ["minikube"],
    },
    { why: "The last error before the service stops is the cause.", command: "{kubeletLog}" },
  ],
});
