import { failedCheck } from "@/lib/checks/check";
import { stoppedNodeContainer } from "@/lib/evidence/facts/printed/node-container";
import { defineSignature } from "../kit/signature";
import { RUNTIME_AND_CALLERS } from "../kit/writers";

const LIKELY = [
  { title: "It was stopped, or the host or its engine was restarted" },
  { title: "It was killed for lack of memory" },
  { title: "Its first process exits over the host's inotify limits or cgroups" },
];
const STOPPED_CONTAINER = {
  title: "The node's container is {status}, with exit code {exitCode}",
  explanation: "Nothing runs in a node whose container does not. It was stopped, or its first process has ended.",
  likely: LIKELY,
  nextSteps: [
    { why: "The container's own log ends with the reason.", command: "docker logs --tail 50 {name}" },
    { why: "If it was only stopped, this starts it with its data.", command: "docker start {name}" },
  ],
};
const STOPPED_MACHINE = {
  title: "A machine of minikube is stopped",
  explanation: "Nothing runs in it, and it does not start again with the host.",
  likely: LIKELY,
  nextSteps: [{ why: "Starts it with its data, or says why it cannot.", command: "minikube start" }],
};

export default defineSignature({
  id: "node-container-exited",
  stage: "runtime",
  from: RUNTIME_AND_CALLERS,
  match: [
    {
      literal: [
        "could not find a log line that matches",
        "GUEST_PROVISION_EXIT_UNEXPECTED",
        "GUEST_PROVISION_CONTAINER_EXITED",
        "container exited unexpectedly",
      ],
      source: "kind pkg/cluster/internal/providers/common/cgroups.go (and others)",
    },
    {
      literal: ["is not running yet", "unable to inspect a not running container"],
      regex: /created container|unable to inspect/,
      unless: /will retry/,
      source: "minikube pkg/drivers/kic/oci/errors.go (in part)",
    },
    {
      literal: "expected container state be running but got",
      unless: /will retry/,
      source: "minikube pkg/drivers/kic/kic.go",
    },
    {
      literal: "Command Output: Error",
      regex: /[Cc]ontainer \w+ is not running|can only create exec sessions on running containers/,
      source: "kind cmd/kind/app/main.go (in part)",
    },
    {
      literal: ["PR_DOCKER_NO_SSH", "in status=restarting", "in status=exited"],
      source: "minikube pkg/minikube/reason/known_issues.go (in part)",
    },
  ],
  role: "symptom",
  terminal: true,
  title: "The node's container exits before its init system is up",
  explanation:
    "The container was created, but its first process ended before it was up. The container's own log says why: " +
    "most often the host's inotify limits, its cgroup layout, or an image for another architecture.",
  detect({ found, node, checks }) {
    const stopped = stoppedNodeContainer(node);
    if (found || !stopped || !failedCheck(checks, "host.works")) return found;
    const { status, exitCode, name = node.name, citation } = stopped;
    const words = exitCode === undefined ? STOPPED_MACHINE : STOPPED_CONTAINER;
    return { ...words, stage: "host", fails: "works", values: { status, exitCode, name }, evidence: [citation] };
  },
  nextSteps: [
    {
      why: "Create the cluster with --retain, and read the log of the node's container.",
      command: "docker logs NODE-CONTAINER",
    },
  ],
});
