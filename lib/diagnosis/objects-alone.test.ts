// Faults whose only evidence is in API objects, or in kubectl's tables. All samples are reconstructed.
import { describe, expect, it } from "vitest";
import { topCause } from "./report";
import { diagnoseInput } from "./signature-tester";

const ago = (seconds) => new Date(Date.parse("2026-02-10T09:00:00Z") - seconds * 1000).toISOString();
const node = (name, address, status = "True") => ({
  kind: "Node",
  metadata: { name },
  status: {
    addresses: [{ type: "InternalIP", address }],
    conditions: [{ type: "Ready", status, lastHeartbeatTime: ago(status === "True" ? 0 : 3000) }],
  },
});
const [CP, WORKER, DEAD] = [node("cp-1", "10.0.0.1"), node("w-1", "10.0.0.2"), node("w-1", "10.0.0.2", "Unknown")];
const pod = (name, nodeName, status, { namespace = "kube-system", phase = "Running", limits } = {}) => ({
  kind: "Pod",
  metadata: { namespace, name, creationTimestamp: ago(9000) },
  spec: { nodeName, containers: [{ name: "main", resources: { limits } }] },
  status: { phase, containerStatuses: [{ name: "main", restartCount: 9, ready: false, ...status }] },
});
const event = (kind, namespace, name, reason, message, [first, last] = [3000, 20]) => ({
  kind: "Event",
  type: "Warning",
  ...{
    reason,
    message,
    involvedObject: { kind, namespace, name },
    firstTimestamp: ago(first),
    lastTimestamp: ago(last),
  },
});
const exited = (more, from = 200, to = 120) => ({
  terminated: { exitCode: 137, startedAt: ago(from), finishedAt: ago(to), ...more },
});
const BACK_OFF = { waiting: { reason: "CrashLoopBackOff" } };

const answerIn = async (input) => {
  const report = await diagnoseInput(input);
  const cause = topCause(report);
  return [report.verdict, cause?.confidence === "low" ? undefined : cause?.signature];
};
const answerTo = (...items) => answerIn({ "all.json": JSON.stringify({ kind: "List", items }, null, 2) });
const HEALTHY = ["healthy", undefined];

describe("an application's pod that gets no sandbox", () => {
  const waiting = pod("web-1", "w-1", {}, { namespace: "shop", phase: "Pending" });
  const refused = (span) =>
    event(
      ...["Pod", "shop", "web-1", "FailedCreatePodSandBox"],
      'Failed to create pod sandbox: failed to setup network for sandbox "0f0e": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized',
      span,
    );

  it("shows the node's network to fail once that has lasted", async () => {
    expect(await answerTo(CP, WORKER, waiting, refused())).toEqual(["failing", "cni-credentials-rejected"]);
  });

  it("shows nothing if a later pod on that node runs", async () => {
    const later = {
      ...pod("web-2", "w-1", {}, { namespace: "shop" }),
      status: { phase: "Running", startTime: ago(600) },
    };
    expect(await answerTo(CP, WORKER, waiting, later, refused())).toEqual(HEALTHY);
  });

  it("shows nothing once it runs, or if it asks for a network of its own", async () => {
    const running = { ...waiting, status: { phase: "Running" } };
    const annotations = { "k8s.v1.cni.cncf.io/networks": "storage" };
    expect(await answerTo(CP, WORKER, running, refused())).toEqual(HEALTHY);
    expect(
      await answerTo(CP, WORKER, { ...waiting, metadata: { ...waiting.metadata, annotations } }, refused()),
    ).toEqual(HEALTHY);
  });
});

describe("a workload of the cluster", () => {
  const daemonSet = (name, desiredNumberScheduled, currentNumberScheduled) => ({
    kind: "DaemonSet",
    metadata: { namespace: "kube-system", name, uid: name, creationTimestamp: ago(9000) },
    status: { desiredNumberScheduled, currentNumberScheduled },
  });
  const NO_ACCOUNT = event(
    ...["DaemonSet", "kube-system", "kube-proxy", "FailedCreate"],
    'Error creating: pods "kube-proxy-" is forbidden: error looking up service account kube-system/kube-proxy: serviceaccount "kube-proxy" not found',
  );

  it("fails with no pod, for the reason that its events give", async () => {
    expect(await answerTo(CP, WORKER, daemonSet("kube-proxy", 2, 0), NO_ACCOUNT)).toEqual([
      "failing",
      "addon-object-missing",
    ]);
  });

  it("leads to its events, since without a pod it has no log", async () => {
    const items = [CP, WORKER, daemonSet("kube-proxy", 2, 0)];
    const { nextSteps } = await diagnoseInput({ "dump.json": JSON.stringify({ kind: "List", items }) });
    expect(nextSteps[0].command).toContain("get events");
  });

  it("fails if it is CoreDNS, scaled to zero with nothing in its place", async () => {
    const stopped = {
      kind: "Deployment",
      metadata: { namespace: "kube-system", name: "coredns", uid: "c" },
      spec: { replicas: 0 },
    };
    const running = (name) => pod(name, "cp-1", { ready: true });
    expect(await answerTo(CP, stopped, running("kube-proxy-x7k2p"))).toEqual(["failing", undefined]);
    expect(await answerTo(CP, stopped, running("kube-dns-5d9c7b8f4-x7k2p"))).toEqual(HEALTHY);
  });

  it.each([
    ["has its pods since", daemonSet("kube-proxy", 2, 2)],
    ["wants none", daemonSet("kube-proxy", 0, 0)],
    ["is no part of the boot", daemonSet("fluent-bit", 2, 0)],
  ])("is well if it %s", async (_, workload) => {
    expect(await answerTo(CP, WORKER, workload, NO_ACCOUNT)).toEqual(HEALTHY);
  });
});

describe("a container's last exit", () => {
  const scheduler = (status) => pod("kube-scheduler-cp-1", "cp-1", status, { limits: { memory: "50Mi" } });
  const runningFor = (seconds, lastState) =>
    scheduler({ ready: true, state: { running: { startedAt: ago(seconds) } }, lastState });
  const OOM = { reason: "OOMKilled" };

  it("is the cause while it waits to be restarted", async () => {
    const message = 'starting container process caused: exec: "kube-schduler": executable file not found in $PATH';
    expect(await answerTo(CP, scheduler({ state: BACK_OFF, lastState: exited(OOM) }))).toEqual([
      "failing",
      "out-of-memory",
    ]);
    expect(await answerTo(CP, scheduler({ state: BACK_OFF, lastState: exited({ message }) }))).toEqual([
      "failing",
      "container-command-missing",
    ]);
  });

  it("is not why it turns unready hours later", async () => {
    const unready = scheduler({ state: { running: { startedAt: ago(7000) } }, lastState: exited(OOM, 8000, 7001) });
    expect(await answerTo(CP, unready)).toEqual(["failing", undefined]);
  });

  it("is the cause of a loop that was caught running", async () => {
    expect(await answerTo(CP, runningFor(20, exited(OOM)))).toEqual(["failing", "out-of-memory"]);
  });

  it.each([
    ["the present run is the longer", runningFor(100, exited(OOM, 280, 200))],
    ["it was restarted at once", runningFor(20, exited(OOM, 100, 22))],
    ["the machine was restarted", runningFor(20, exited({ exitCode: 255, reason: "Unknown" }))],
  ])("is over if %s", async (_, restarted) => expect(await answerTo(CP, restarted)).toEqual(HEALTHY));
});

describe("a node whose kubelet has fallen silent", () => {
  it("is not explained by what its pods last met", async () => {
    const limited =
      'Failed to pull image "docker.io/calico/node:v3.28.0": toomanyrequests: You have reached your pull rate limit';
    const items = [
      pod("calico-node-x7k2p", "w-1", {}),
      event("Pod", "kube-system", "calico-node-x7k2p", "Failed", limited, [3100, 3020]),
    ];
    expect(await answerTo(CP, DEAD, ...items)).toEqual(["failing", undefined]);
  });

  it("is why its peer has no BGP session", async () => {
    const down =
      "Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 10.0.0.2";
    const items = [
      pod("calico-node-x7k2p", "cp-1", {}),
      event("Pod", "kube-system", "calico-node-x7k2p", "Unhealthy", down),
    ];
    expect(await answerTo(CP, WORKER, ...items)).toEqual(["failing", "calico-bgp-down"]);
    expect(await answerTo(CP, DEAD, ...items)).toEqual(["failing", undefined]);
  });
});

describe("the rows of CoreDNS", () => {
  const NODES = "cp-1   Ready   control-plane   40d   v1.29.3\nw-1    Ready   <none>   40d   v1.29.3\n";
  const rows = (...states) =>
    states
      .map(
        (state, at) => `coredns-76f75df574-x7k2${"pq"[at]}   ${state === "Running" ? 1 : 0}/1   ${state}   0   40d\n`,
      )
      .join("");

  it.each(["Error", "Evicted", "Terminating", "Completed"])("may hold a leftover that is %s", async (state) => {
    expect(await answerIn(NODES + rows("Running", state))).toEqual(HEALTHY);
  });

  it("may hold one of an earlier ReplicaSet, with old restarts", async () => {
    const old = "coredns-5d78c9869d-h9dhs   0/1   Completed   4 (12d ago)   45d\n";
    expect(await answerIn(NODES + rows("Running") + old)).toEqual(HEALTHY);
    expect((await answerIn(NODES + rows("Running") + old.replace("12d", "40s")))[0]).toBe("failing");
  });

  it("show nothing if only evicted ones were kept, and a DaemonSet's evicted pod is down", async () => {
    const proxy = (name, state) => `kube-proxy-${name}   ${state}   0   40d\n`;
    expect((await answerIn(rows("Evicted", "Evicted")))[0]).toBe("unknown");
    expect((await answerIn(NODES + proxy("x7k2p", "1/1   Running") + proxy("h9dhs", "0/1   Evicted")))[0]).toBe(
      "failing",
    );
  });

  it.each(["Error", "Completed", "Pending"])("fail if all are %s, also in a file of their own", async (state) => {
    expect((await answerIn(NODES + rows(state, state)))[0]).toBe("failing");
    expect((await answerIn({ "nodes.txt": NODES, "pods.txt": rows(state, state) }))[0]).toBe("failing");
  });
});

describe("two dumps of one cluster", () => {
  const dump = (age, ...pods) => {
    const status = { conditions: [{ type: "Ready", status: "True", lastHeartbeatTime: ago(age) }] };
    return JSON.stringify({ kind: "List", items: [{ ...CP, metadata: { name: "cp-1", uid: "n" }, status }, ...pods] });
  };
  const before = dump(300, pod("coredns-76f75df574-h9dhs", "cp-1", { state: BACK_OFF }));

  it("are judged by the newer, whatever their names", async () => {
    const after = dump(0, pod("coredns-76f75df574-x7k2p", "cp-1", { ready: true }));
    expect(await answerIn({ "after.json": after, "before.json": before })).toEqual(HEALTHY);
  });

  it("both count where they are of different namespaces", async () => {
    const shop = dump(0, pod("web-1", "cp-1", { ready: true }, { namespace: "shop" }));
    expect(await answerIn({ "shop.json": shop, "system.json": before })).toEqual(["failing", undefined]);
  });
});

describe("what describe prints of a pod", () => {
  const described = (state, age) => `cp-1   Ready   control-plane   40d   v1.29.3
$ kubectl describe pod -n kube-system
Name:         coredns-76f75df574-x7k2p
Namespace:    kube-system
Node:         cp-1/10.0.0.1
Status:       Running
Containers:
  coredns:
${state}
    Limits:
      memory:  170Mi
Conditions:
  Type    Status
  Ready   ${state.includes("True") ? "True" : "False"}
Events:
  Type     Reason                  Age   From     Message
  Warning  FailedCreatePodSandBox  ${age}   kubelet  Failed to create pod sandbox: plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or directory
  Normal   Started                 ${age}   kubelet  Started container coredns
`;
  const READY = "    State:          Running\n    Ready:          True";
  const KILLED =
    "    State:          Terminated\n      Reason:       OOMKilled\n      Exit Code:    137\n    Ready:          False";

  it("leaves out an old event of a pod that is ready", async () => {
    expect(await answerIn(described(READY, "52m"))).toEqual(HEALTHY);
    expect(await answerIn(described(READY, "40s"))).toEqual(["failing", "cni-agent-not-running"]);
  });

  it("names the limit of one that was killed after its start", async () => {
    expect(topCause(await diagnoseInput(described(KILLED, "52m")))?.title).toContain("170Mi");
  });
});

it("names the image that a pod on a Ready node waits for", async () => {
  const waiting = {
    reason: "ImagePullBackOff",
    message: 'Back-off pulling image "registry.k8s.io/coredns/coredns:v9"',
  };
  const dns = pod("coredns-5d78c9869d-h9dhs", "cp-1", { ready: false, state: { waiting } }, { phase: "Pending" });
  expect(await answerTo(CP, WORKER, dns)).toEqual(["failing", "image-pull-failed"]);
});

it("takes a described node's pressure for present, whatever events follow it", async () => {
  const TIMES = "Tue, 10 Feb 2026 09:00:00 +0000   Tue, 10 Feb 2026 08:50:00 +0000";
  const described = [
    "Name:   cp-1",
    "Conditions:",
    `  DiskPressure   True   ${TIMES}   KubeletHasDiskPressure   kubelet has disk pressure`,
    `  Ready          True   ${TIMES}   KubeletReady   kubelet is posting ready status`,
    "Events:",
    "  Normal  NodeHasNoDiskPressure  9m  kubelet  Node cp-1 status is now: NodeHasNoDiskPressure",
  ].join("\n");
  expect(await answerIn({ "nodes.txt": described, "other.txt": "x" })).toEqual(["failing", "disk-pressure"]);
});
