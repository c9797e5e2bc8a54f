// Every input here is reconstructed from the programs' message formats.
import { describe, expect, it } from "vitest";
import { CALM, clock, goingOn, ids, journal, kubelet, logged, REGISTERED } from "./sample-journal";
import { diagnoseInput } from "./signature-tester";

const inPod = (level, message) =>
  `2026-03-01T10:00:00.000000000Z stderr F ${level}0301 10:00:00.000000 1 a.go:1] ${message}`;
const podLog = (name) => `var/log/pods/kube-system_${name}-cp-1_0f0e/${name}/0.log`;
const NOT_READY = "Container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady";

describe("a kubelet that does not announce that its node is Ready", () => {
  it("is healthy once it has long stopped saying the opposite", async () => {
    const report = await journal(REGISTERED, kubelet(12, "E", NOT_READY), CALM);
    expect([report.verdict, report.findings]).toEqual(["healthy", []]);
  });

  it.each([
    ["has not registered", [CALM]],
    ["goes on saying the opposite", [REGISTERED, goingOn("E", NOT_READY)]],
    ["goes on with an unknown error", [REGISTERED, goingOn("E", "The frobnicator is stuck")]],
  ])("is not healthy if it %s", async (_, lines) => {
    expect((await journal(...lines)).verdict).not.toBe("healthy");
  });

  it.each([
    ["coredns-6d4b75cb6d-x7k2p", "healthy"],
    ["kube-proxy-x7k2p", "unknown"],
  ])("is judged by the sandbox of %s as %s", async (name, verdict) => {
    const pod = `&PodSandboxMetadata{Name:${name},Uid:0f0e,Namespace:kube-system,Attempt:0,}`;
    const made = logged(30, "containerd", `level=info msg="RunPodSandbox for ${pod} returns sandbox id \\"4762e1\\""`);
    expect((await journal(REGISTERED, made)).verdict).toBe(verdict);
  });
});

describe("what is not worth reading", () => {
  const noRoute = (second) =>
    kubelet(second, "E", 'no default routes found in "/proc/net/route" or "/proc/net/ipv6_route"');
  const READY = kubelet(10, "I", "Fast updating node status as it just became ready");

  it("lists a fault that lasted as resolved, and leaves out a blip", async () => {
    expect(ids(await journal([0, 4, 9].map(noRoute), READY, CALM))).toEqual(["no-default-route"]);
    expect(ids(await journal(noRoute(0), READY, CALM))).toEqual([]);
  });

  it("does not take a program's source for its log", async () => {
    const report = await diagnoseInput({
      "kubelet.log": kubelet(0, "I", "Starting kubelet main sync loop"),
      "scripts/check.py": 'KNOWN = ["failed to run Kubelet: open /dev/kmsg: no such file or directory"]',
    });
    expect(ids(report)).toEqual([]);
    expect(report.sources).toContainEqual(expect.objectContaining({ name: "scripts/check.py", status: "skipped" }));
  });

  it("reads a log that is named after a host in Poland", async () => {
    const report = await diagnoseInput({ "logs/cp-1.example.pl": kubelet(0, "I", "Starting kubelet main sync loop") });
    expect(report.sources.map(({ status }) => status)).toEqual(["read"]);
  });

  it("gives no lead for the scheduler's exit while the API server dies", async () => {
    const report = await diagnoseInput({
      [podLog("kube-apiserver")]: inPod("F", 'PostStartHook "rbac/bootstrap-roles" failed: timed out'),
      [podLog("kube-scheduler")]: inPod("F", "The frobnicator is stuck"),
    });
    expect(report.findings.map(({ role }) => role)).not.toContain("cause");
    expect(ids(report)[0]).toBe("post-start-hook-failed");
  });

  it("asks first for the API server's log when kubeadm ends on the rate limiter", async () => {
    const { nextSteps } = await diagnoseInput(
      "error execution phase wait-control-plane: could not bootstrap the admin user in file admin.conf: " +
        "client rate limiter Wait returned an error: rate: Wait(n=1) would exceed context deadline",
    );
    expect(nextSteps[0].command).toContain("kube-apiserver");
  });
});

it("fails a boot whose API server has just died of a symptom", async () => {
  const died = logged(
    930,
    "kube-apiserver",
    "F0301 10:15:30.000000 1 a.go:1] dial tcp 127.0.0.1:2379: getsockopt: connection refused",
  );
  const report = await journal(CALM, died);
  expect([report.verdict, ids(report)[0]]).toEqual(["failing", "etcd-not-answering"]);
});

describe("a bundle", () => {
  it("is one machine in a sosreport, whatever the kernel's trees and the tool's own files are called", async () => {
    const report = await diagnoseInput({
      "sos_commands/logs/journalctl_--no-pager": [REGISTERED, ...CALM].join("\n"),
      "sos_commands/process/lsof_-b": "k3s 1 root cwd DIR",
      "sos_logs/sos.log": "plugin k3s is not enabled",
      "sos_reports/sos.txt": "Loaded Plugins",
      "sys/fs/cgroup/freezer/calico-node/freezer.state": "THAWED",
      "proc/700/root/etc/hosts": "127.0.0.1 localhost",
    });
    expect(report.nodes.map(({ name, verdict }) => [name, verdict])).toEqual([["cp-1", "healthy"]]);
    expect(report.sources.filter(({ status }) => status === "read")).toHaveLength(1);
  });

  it("has no node named after a pod in one namespace of a cluster dump", async () => {
    const { nodes } = await diagnoseInput({ "kube-proxy-x7k2p/logs.txt": inPod("I", "Using iptables Proxier") });
    expect(nodes.map(({ name }) => name)).toEqual([undefined]);
  });

  it.each([
    ["sys/snap-list", "Name Version Rev\ncore18 20250123 2855\nmicrok8s  v1.25.16  6571"],
    ["kubernetes-version.txt", "v1.25.16"],
  ])("has the version that %s states", async (path, text) => {
    const { nodes } = await diagnoseInput({ "journal.log": REGISTERED, [path]: text });
    expect(nodes[0].version).toBe("1.25.16");
  });
});

describe("a fault with no failing check", () => {
  const noKey = "Public key for 0f0e-kubectl-1.30.1-0.x86_64.rpm is not installed";
  const progress = Array.from({ length: 200 }, (_, at) => `  Verifying  : package-${at}.x86_64`);
  const verdictOf = async (...lines) => (await diagnoseInput({ "setup.log": lines.flat().join("\n") })).verdict;

  it("has no time, and counts only near the end of its log", async () => {
    expect(await verdictOf(progress, noKey)).toBe("failing");
    expect(await verdictOf(noKey, progress)).toBe("unknown");
  });

  it("is passed by an old minikube's last line", async () => {
    expect(await verdictOf(progress, noKey, "Kubectl is now configured to use the cluster.")).toBe("healthy");
  });

  it.each([
    [900, "failing"],
    [800, "unknown"],
  ])("was logged once, at second %i of 915, and gives %s", async (second, verdict) => {
    const lines = [
      ...CALM,
      kubelet(second, "E", 'no default routes found in "/proc/net/route" or "/proc/net/ipv6_route"'),
    ].sort();
    expect((await journal(lines)).verdict).toBe(verdict);
  });

  it("is dated by the last field of a line of JSON", async () => {
    const line = (second, msg) => JSON.stringify({ level: "error", msg, time: `2026-03-01T${clock(second)}.5Z` });
    const calm = (second) => line(second, "ok");
    const fault = line(200, "failed to load cni configuration: no network config found in /etc/cni/net.d");
    expect(
      await verdictOf(
        Array.from({ length: 200 }, (_, at) => calm(at)),
        fault,
        calm(900),
      ),
    ).toBe("unknown");
  });
});

describe("a journal of two boots", () => {
  const BOOT = "-- Boot 0f0e0f0e0f0e0f0e0f0e0f0e0f0e0f0e --";
  const calm = (from, to) => CALM.slice((from - 20) / 5, (to - 20) / 5);
  const refused = (second) =>
    kubelet(
      second,
      "E",
      'Get "https://10.0.0.10:6443/api/v1/nodes": dial tcp 10.0.0.10:6443: connect: connection refused',
    );

  it("does not join a blip in each into a lasting fault", async () => {
    const verdictWith = async (boot) =>
      (await journal(calm(20, 600), refused(600), refused(601), calm(605, 880), boot, refused(890))).verdict;
    expect([await verdictWith([]), await verdictWith(BOOT)]).toEqual(["failing", "unknown"]);
  });

  it("does not hold a unit's failure at the shutdown against the next boot", async () => {
    const killed = logged(880, "systemd", "kubelet.service: Failed with result 'timeout'.");
    const verdictWith = async (boot) => (await journal(calm(20, 880), killed, boot, calm(890, 900))).verdict;
    expect([await verdictWith([]), await verdictWith(BOOT)]).toEqual(["failing", "unknown"]);
  });
});

it("ends a sandbox's fault once CoreDNS gets one, which alone does not show health", async () => {
  const pod = "&PodSandboxMetadata{Name:coredns-6d4b75cb6d-x7k2p,Uid:0f0e,Namespace:kube-system,Attempt:3,}";
  const error =
    'failed to setup network for sandbox "b0e1": plugin type="calico" failed (add): error getting ClusterInformation: Get "https://10.96.0.1:443/apis/a": ' +
    "dial tcp 10.96.0.1:443: connect: no route to host";
  const failed = [916, 921, 926].map((second) =>
    logged(
      second,
      "containerd",
      `level=error msg="RunPodSandbox for ${pod} failed, error" error=${JSON.stringify(error)}`,
    ),
  );
  const made = logged(940, "containerd", `level=info msg="RunPodSandbox for ${pod} returns sandbox id \\"4762e1\\""`);
  expect((await journal(CALM, failed)).verdict).toBe("failing");
  expect((await journal(CALM, failed, made)).verdict).toBe("unknown");
});

describe("a daemon's own file", () => {
  const bare = (lines) =>
    lines
      .flat()
      .map((line) => line.replace(/^.*?\]: /, ""))
      .join("\n");

  it("has no second cause in a warning of its start", async () => {
    const path = "/proc/sys/net/bridge/bridge-nf-call-iptables";
    const remark = kubelet(400, "W", `can't set sysctl: open ${path}: no such file or directory`);
    const forbidden = goingOn(
      "E",
      'Unable to register node "cp-1" with API server: nodes is forbidden: User "agent" cannot create resource "nodes" in API group "" at the cluster scope',
    );
    const { findings } = await diagnoseInput({ "out.log": bare([...forbidden, remark].sort()) });
    expect(findings.filter(({ role }) => role === "cause").map(({ signature }) => signature)).toEqual([
      "node-not-authorised",
    ]);
  });

  it("does not die of glog's notice about its flags", async () => {
    const line = `ERROR: logging before flag.Parse: ${bare([kubelet(5, "W", "The frobnicator is slow")])}`;
    expect((await diagnoseInput(line)).findings).toEqual([]);
  });
});

it.each([
  ["True", "healthy"],
  ["Unknown", "failing"],
])("reads an old kubectl's dump, where a node whose Ready is %s is %s", async (Status, verdict) => {
  const node = {
    name: "cp-1",
    uid: "0f0e",
    Spec: { PodCIDR: "", Taints: null },
    Status: { Conditions: [{ Type: "Ready", Status }], NodeInfo: { KubeletVersion: "v1.10.3" } },
  };
  const { nodes } = await diagnoseInput({
    "nodes.json": JSON.stringify({ selfLink: "/api/v1/nodes", Items: [node] }, null, 4),
  });
  expect(nodes).toMatchObject([{ name: "cp-1", version: "1.10.3", verdict }]);
});

describe("a log of several runs of a playbook", () => {
  const run = (failed, ...lines) => [
    ...lines,
    "PLAY RECAP *********************************************************************",
    `cp-1                       : ok=16   changed=1    unreachable=0    failed=${failed}    skipped=0`,
  ];
  const FIRST = run(1, "\t[ERROR NumCPU]: the number of available CPUs 1 is less than the required 2");
  const causesIn = async (...runs) =>
    (await diagnoseInput(runs.flat().join("\n"))).findings
      .filter(({ role }) => role === "cause")
      .map((f) => f.signature);

  it("is judged by the last run that failed", async () => {
    const second = run(1, "\t[ERROR Port-6443]: Port 6443 is in use");
    expect(await causesIn(FIRST, second)).toEqual(["port-in-use"]);
  });

  it("keeps its cause after a run that may only have gathered logs", async () => {
    expect(await causesIn(FIRST, run(0, "TASK [Gather logs] *****"))).toEqual(["machine-too-small"]);
  });
});

it.each([
  "INFO[0192] Finished building Kubernetes cluster successfully",
  'time="2026-03-01T10:00:00Z" level=info msg="Install complete!"',
])("takes an installer's last line for success: %s", async (line) => {
  expect((await diagnoseInput(line)).verdict).toBe("healthy");
});

it("keeps the cause that each run of a slow restart loop logs once", async () => {
  const rke2 = (second, level, message) => logged(second, "rke2", `level=${level} msg="${message}"`);
  const moved =
    "Failed to test data store connection: this server is a not a member of the etcd cluster. " +
    "Found [cp-1-0f0e=https://192.0.2.1:2380], expect: cp-1-0f0e=https://192.0.2.2:2380";
  const run = (start, length) => [
    rke2(start, "info", moved),
    ...Array.from({ length }, (_, at) => rke2(start + 5 * at, "info", "Waiting for API server to become available")),
  ];
  const exit = (second) => logged(second, "systemd", "rke2-server.service: Main process exited, status=1/FAILURE");
  const { findings } = await journal(run(0, 179), exit(899), run(900, 179), exit(1799), run(1800, 100));
  expect(findings[0]).toMatchObject({ signature: "etcd-member-address-changed", role: "cause" });
  expect(findings[0].confidence).not.toBe("low");
});

it("does not take a kubelet whose restart failed on a dependency for one that was left stopped", async () => {
  const report = await journal(
    REGISTERED,
    CALM,
    logged(920, "systemd", "Stopped kubelet.service - kubelet: The Kubernetes Node Agent."),
    logged(921, "systemd", "var-lib-kubelet.mount: Failed with result 'exit-code'."),
    logged(921, "systemd", "Dependency failed for kubelet.service - kubelet: The Kubernetes Node Agent."),
    logged(990, "containerd", 'level=info msg="ImageUpdate event"'),
  );
  expect(ids(report)[0]).toBe("unit-dependency-failed");
  expect(ids(report)).not.toContain("service-stopped");
});

describe("a line of a host that runs nothing of a cluster", () => {
  const READY = kubelet(12, "I", "Fast updating node status as it just became ready");
  const other = (second) => logged(second, "backup.sh", "rsync failed").replace("cp-1", "nas");

  it("is a node's where it has a folder of its own", async () => {
    const booted = logged(0, "systemd", "Reached target multi-user.target.").replace("cp-1", "w-1");
    const files = { "cp-1/journal.log": [REGISTERED, READY, ...CALM].join("\n"), "w-1/journal.log": booted };
    expect((await diagnoseInput(files)).verdict).toBe("unknown");
  });

  it.each([
    ["at the end of a journal", [REGISTERED, READY, CALM, CALM, other(930)]],
    ["all through a syslog", [REGISTERED, READY, CALM.flatMap((line, at) => [line, other(20 + 5 * at)])]],
  ])("neither names nor adds a node %s", async (_, lines) => {
    const { verdict, nodes } = await journal(...lines);
    expect([verdict, nodes.map(({ name }) => name)]).toEqual(["healthy", ["cp-1"]]);
  });
});
