import { byEnding } from "../kit/endings";
import { defineSignature } from "../kit/signature";
import { TOOLS } from "../kit/writers";
import { DATASTORE_DOWN } from "./likely";

export default defineSignature({
  id: "etcd-not-answering",
  stage: "etcd",
  role: "symptom",
  fails: "ready",
  breaks: "etcd",
  from: ["kube-apiserver", "datastore", "kubelet", ...TOOLS],
  match: [
    {
      literal: 'service "etcd" to be "up"',
      from: ["distribution", "kernel"],
      source: "talos internal/app/machined/pkg/system/service_events.go",
    },
    {
      literal: [
        ":2379: connect: connection refused",
        ":2379: getsockopt: connection refused",
        ":2379: i/o timeout",
        ":4001: connect: connection refused",
        "kine.sock:12379: connect: connection refused",
        "[-]etcd failed",
        "[-]etcd-readiness failed",
      ],
      source: "go src/syscall/zerrors_linux_amd64.go (in part)",
    },
    {
      literal: [
        "Failed to test data store connection",
        "Failed to test etcd connection",
        "Waiting for etcd server to become available",
        "Error creating leases",
        "error creating storage factory",
        "Unable to create storage backend",
      ],
      source: "kubernetes kube-apiserver v1.34.3 (in part)",
    },
    {
      literal: [' to be "up"', "service[etcd]"],
      regex: /waiting for .{0,30}service "etcd" to be "up"|service\[etcd\]\((?:Waiting|Preparing|Failed)/,
      source: "talos internal/app/machined/pkg/system/service_runner.go (in part)",
    },
    { literal: "etcd cluster is unavailable or misconfigured", source: "etcd client/v2/client.go" },
    { literal: "Pod for etcd not synced", source: "rke2 pkg/executor/staticpod/spw.go" },
  ],
  bootNoise: "The API server retries until etcd listens.",
  passed: ["etcd-serving", "apiserver-up", "apiserver-ready", "node-registered", "init-finished", "node-ready"],
  repeats: 60,
  title: "etcd does not answer",
  explanation:
    "The API server cannot start without its datastore. etcd is not running, has no quorum yet, or listens elsewhere; its own log tells which.",
  likely: DATASTORE_DOWN,
  nextSteps: [{ why: "etcd's log says whether it exits or waits for peers.", command: "{etcdLog}" }],
  detect: byEnding([
    {
      when: /pod sandbox not found/,
      explanation:
        "Its pod has not been made, so etcd has not run and has no log. The kubelet and the runtime make it.",
      likely: [
        { title: "The kubelet exits over a setting, swap or its cgroups", stage: "kubelet" },
        { title: "The runtime cannot make a sandbox: its pause image, or its cgroups", stage: "runtime" },
      ],
      nextSteps: [{ why: "The kubelet's log says why it does not start the pod.", command: "{kubeletLog}" }],
    },
  ]),
});
