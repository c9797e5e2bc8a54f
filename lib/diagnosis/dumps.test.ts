// What the state in `minikube logs` and in other tools' bundles decides. All samples are reconstructed.
import { describe, expect, it } from "vitest";
import { diagnoseInput } from "./signature-tester";

const troubled = ({ checks }) => checks.flatMap(({ id, outcome }) => (outcome === "pass" ? [] : `${id} ${outcome}`));

describe("minikube logs", () => {
  const node = (renewed) => `Name:               dev
Lease:
  HolderIdentity:  dev
  RenewTime:       Tue, 10 Feb 2026 ${renewed} +0000
Conditions:
  Type    Status  LastHeartbeatTime                 LastTransitionTime                Reason         Message
  ----    ------  -----------------                 ------------------                ------         -------
  Ready   True    Tue, 10 Feb 2026 ${renewed} +0000   Tue, 10 Feb 2026 08:00:35 +0000   KubeletReady   it is ready`;
  const dump = ({ coredns = "Running", described = node("09:00:00") }) =>
    diagnoseInput(`==> Last Start <==
Log file created at: 2026/02/10 08:00:00
I0210 08:00:40.100000    4000 out.go:177] Done! kubectl is now configured to use "dev" cluster

==> container status <==
CONTAINER       IMAGE           CREATED       STATE     NAME             ATTEMPT   POD ID          POD
a1a1a1a1a1a1a   c69fa2e9cbf5f   1 hour ago    ${coredns}   coredns          0         b1b1b1b1b1b1b   coredns-74ff55c5b-x7k2p
a4a4a4a4a4a4a   a389e107f4ff1   1 hour ago    Running   kube-apiserver   0         b4b4b4b4b4b4b   kube-apiserver-dev

==> describe nodes <==
${described}

==> kube-apiserver [a4a4a4a4a4a4] <==
I0210 09:00:05.000000       1 alloc.go:1] hello
`);

  it.each([
    [{}, []],
    [{ coredns: "Exited " }, ["coredns.runs unknown"]],
    [{ described: node("08:10:00") }, ["registered fail"]],
    [
      {
        described: "The connection to the server localhost:8443 was refused - did you specify the right host or port?",
      },
      ["kube-apiserver.ready fail"],
    ],
  ])("with %j", async (change, expected) => expect(troubled(await dump(change))).toEqual(expected));

  it("does not take its own try of crictl for a fault", async () => {
    const { findings } = await diagnoseInput("==> container status <==\nsudo: crictl: command not found\n");
    expect(findings).toEqual([]);
  });

  it("does not take a run that ended days before the kubelet's last line for the present", async () => {
    const withKubeletOn = (day) =>
      diagnoseInput(`==> kube-scheduler [7ede04ffacac] <==
F0210 08:00:00.000000       1 main.go:1] unknown flag: --port

==> kubelet <==
Feb ${day} 08:00:30 dev kubelet[7]: I02${day} 08:00:30.000000       7 a.go:1] hello
`);
    expect([(await withKubeletOn(10)).verdict, (await withKubeletOn(16)).verdict]).toEqual(["failing", "unknown"]);
  });

  it("is not healthy by its last start if the machine has run nothing since its boot", async () => {
    const report = await diagnoseInput(`==> Last Start <==
Log file created at: 2026/02/10 08:00:00
I0210 08:00:40.100000    4000 out.go:177] Done! kubectl is now configured to use "dev" cluster

==> describe nodes <==

==> kubelet <==
-- No entries --
`);
    expect([report.verdict, troubled(report)]).toEqual(["unknown", ["installed unknown"]]);
  });
});

it.each([
  ["etcd", "Running", "OK", []],
  ["etcd", "Failed", "?", ["etcd.runs fail"]],
  ["etcd", "Preparing", "?", ["etcd.runs unknown"]],
  ["cri", "Failed", "?", ["containerd.runs fail"]],
  ["kubelet", "Running", "Fail", ["kubelet.ready fail"]],
  ["dashboard", "Failed", "?", []],
])("judges Talos's service %s when it is %s, with health %s", async (service, state, health, expected) => {
  const report = await diagnoseInput({
    "192.0.2.1/dmesg.log": "user: warning: [2026-02-10T08:00:00Z]: [talos] machine is running and ready\n",
    [`192.0.2.1/service-logs/${service}.state`]: `ID       ${service}\nSTATE    ${state}\nHEALTH   ${health}\n`,
  });
  expect(troubled(report)).toEqual(expected);
});

it.each([
  ["failed (Result: exit-code)", ["microk8s.stays-up fail", "microk8s.runs fail"]],
  ["inactive (dead)", []],
])("judges MicroK8s's dqlite when it is %s", async (state, expected) => {
  const unit = "snap.microk8s.daemon-k8s-dqlite";
  const status = `● ${unit}.service - Service\n     Active: ${state}\n`;
  expect(troubled(await diagnoseInput({ [`inspection-report/${unit}/systemctl.log`]: status }))).toEqual(expected);
});

describe("etcdctl's answers in a must-gather", () => {
  const node = (number) => ({
    [`cluster-scoped-resources/core/nodes/master-${number}.yaml`]: `apiVersion: v1
kind: Node
metadata: { name: master-${number} }
status:
  addresses: [{ type: InternalIP, address: 192.0.2.${number} }]
  conditions: [{ type: Ready, status: "True", lastHeartbeatTime: "2026-02-10T09:00:00Z" }]
`,
  });
  const gathered = (healthy, alarms) =>
    diagnoseInput({
      ...node(1),
      ...node(2),
      "etcd_info/endpoint_health.json": JSON.stringify(
        healthy.map((health, at) => ({ endpoint: `https://192.0.2.${at + 1}:2379`, health })),
      ),
      "etcd_info/alarm_list.json": JSON.stringify({ header: { revision: 3 }, alarms }),
    });
  const verdicts = ({ nodes }) => nodes.map(({ name, verdict }) => `${name} ${verdict}`);

  it("go to the node that has the endpoint's address", async () => {
    expect(verdicts(await gathered([true, false]))).toEqual(["master-1 healthy", "master-2 failing"]);
  });

  it.each([
    [1, "NOSPACE"],
    [2, "CORRUPT"],
  ])("name alarm %i of the list", async (alarm, name) => {
    const report = await gathered([true, true], [{ memberID: 171, alarm }]);
    expect(report.summary).toContain(`its ${name} alarm`);
    expect(verdicts(report)).toEqual(["master-1 failing", "master-2 healthy"]);
  });
});

it.each([
  [{ Status: "running" }, "unknown", []],
  [{ Status: "exited", ExitCode: 255 }, "failing", ["node-container-exited"]],
  [{ Status: "exited", ExitCode: 137, OOMKilled: true }, "failing", ["out-of-memory", "node-container-exited"]],
])("judges a kind node whose container is %j", async (State, verdict, signatures) => {
  const container = { State, Config: { Labels: { "io.x-k8s.kind.role": "worker" } } };
  const report = await diagnoseInput({ "kind-worker/inspect.json": JSON.stringify([container], null, 4) });
  expect([report.verdict, report.findings.map(({ signature }) => signature)]).toEqual([verdict, signatures]);
});

it("takes the missing image of Talos's kubelet for the cause of its failure", async () => {
  const image = "ghcr.io/siderolabs/kubelet:v1.99.0";
  const line = (minute, text) => `user: warning: [2026-02-10T08:${minute}:00Z]: [talos] ${text}\n`;
  const report = await diagnoseInput({
    "192.0.2.1/dmesg.log":
      line("00", "machine is running and ready") +
      line("00", "task done").repeat(200) +
      line("30", `service[kubelet](Failed): failed to pull image "${image}": ${image}: not found`),
    "192.0.2.1/machine.txt":
      "NODE   NAMESPACE   TYPE   ID\n192.0.2.1   runtime   MachineStatus   machine   7   running   true\n",
    "192.0.2.1/service-logs/kubelet.state": "ID       kubelet\nSTATE    Failed\nHEALTH   ?\n",
  });
  expect(report.summary).toContain(`${image} does not exist`);
});

describe("a start of minikube that failed over a file of the host", () => {
  const slow = (second) =>
    `{"level":"warn","ts":"2026-02-10T08:59:${second}.000000Z","msg":"apply request took too long","took":"5.3s","expected-duration":"100ms"}`;
  const dump = `==> Last Start <==
Log file created at: 2026/02/10 08:00:00
W0210 08:00:40.100000 4000 out.go:285] X Exiting due to GUEST_START: failed to start node: Failed kubeconfig update: read kubeconfig from "/etc/rancher/k3s/k3s.yaml": open /etc/rancher/k3s/k3s.yaml: permission denied

==> etcd [a4a4a4a4a4a4] <==
${[10, 20, 30, 40].map(slow).join("\n")}
`;

  it("stays the cause beside later lines that many nodes live with", async () => {
    expect((await diagnoseInput(dump)).findings[0].signature).toBe("kubeconfig-unusable");
  });

  it("is minikube's, although the file is another distribution's", async () => {
    expect((await diagnoseInput(dump)).nodes.map(({ distro }) => distro)).toEqual(["minikube"]);
  });
});
