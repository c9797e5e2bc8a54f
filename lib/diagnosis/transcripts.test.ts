// What people copy from a terminal: several commands, each with its output. All samples are reconstructed.
import { describe, expect, it } from "vitest";
import { diagnoseInput } from "./signature-tester";

const judged = (...lines) => diagnoseInput(lines.join("\n"));
const causes = ({ findings }) => findings.filter(({ role }) => role === "cause").map(({ signature }) => signature);
const failing = ({ checks }) => checks.filter(({ outcome }) => outcome === "fail").map(({ id }) => id);
const commands = ({ nextSteps }) => nextSteps.map(({ command }) => command).join("\n");

const nodes = (status, version = "v1.29.4") =>
  `$ kubectl get nodes\ncp-1   ${status}   control-plane   25m   ${version}`;
const kubelet = (second, text) =>
  `May 04 09:12:${second} cp-1 kubelet[7]: E0504 09:12:${second}.000000 7 a.go:1] ${text}`;
const INITIALISED = "Your Kubernetes control-plane has initialized successfully!";
const UNTRUSTED = "x509: certificate signed by unknown authority";
const SWAP = kubelet("00", '"command failed" err="failed to run Kubelet: running with swap on is not supported"');
const NO_NAME =
  'Get "https://api.example.com:6443/api/v1/nodes": dial tcp: lookup api.example.com on 192.0.2.53:53: no such host';

describe("an earlier error", () => {
  it("is over once a change has made the node Ready", async () => {
    expect(causes(await judged(SWAP, "$ sudo swapoff -a", nodes("Ready")))).toEqual([]);
  });

  it.each([[[nodes("Ready")]], [["$ sudo swapoff -a", nodes("NotReady")]]])("stays before %j", async (rest) => {
    expect(causes(await judged(SWAP, ...rest))).toEqual(["swap-enabled"]);
  });

  it("stays if the table does not list its node", async () => {
    expect(causes(await judged(SWAP.replace("cp-1", "w-1"), "$ sudo swapoff -a", nodes("Ready")))).toEqual([
      "swap-enabled",
    ]);
  });

  it.each([
    ["1/1   Running", []],
    ["0/1   Error", ["pod-cidr-not-assigned"]],
  ])("of a pod goes by that pod's row, %s, and not by the node's", async (row, expected) => {
    const report = await judged(
      "$ kubectl -n kube-flannel logs kube-flannel-ds-7xq2m",
      'E0504 09:12:00.000000 1 main.go:1] Error registering network: failed to acquire lease: node "cp-1" pod cidr not assigned',
      "$ kubectl apply -f kube-flannel.yml",
      nodes("Ready"),
      `$ kubectl get pods -A\nkube-flannel   kube-flannel-ds-7xq2m   ${row}   7   12m`,
    );
    expect(causes(report)).toEqual(expected);
  });

  it("that every boot logs is over once the node is Ready, with no change", async () => {
    const noNetwork = kubelet("00", '"Container runtime network not ready" networkReady="cni plugin not initialized"');
    expect((await judged(INITIALISED, noNetwork, nodes("Ready"))).verdict).toBe("healthy");
  });

  const join = (host, error) =>
    `root@${host}:~# kubeadm join api.example.com:6443\nerror execution phase preflight: ${error}`;
  const NO_TOKEN = 'could not find a JWS signature in the cluster-info ConfigMap for token ID "abcdef"';

  it.each([
    ["w-1", NO_TOKEN, false],
    ["w-2", NO_TOKEN, true],
    ["w-1", "\n\t[ERROR IsPrivilegedUser]: user is not running as root", true],
    [
      "w-1",
      "\n\t[ERROR FileAvailable--etc-kubernetes-kubelet.conf]: /etc/kubernetes/kubelet.conf already exists",
      true,
    ],
  ])("of a join on w-1, when one on %s fails with %j, stays: %s", async (host, error, stays) => {
    expect(causes(await judged(join("w-1", NO_NAME), join(host, error))).includes("endpoint-unresolved")).toBe(stays);
  });
});

describe("after an installer has finished", () => {
  it.each([
    ["$ minikube status\nhost: Running\nkubelet: Running\napiserver: Stopped", ["kube-apiserver.ready"]],
    ["$ minikube status\nkubelet: Stopped\n$ minikube status\nkubelet: Running", []],
    ["$ systemctl --failed\n● containerd.service loaded failed failed containerd", ["containerd.runs"]],
    ["$ systemctl --failed\n● fwupd.service loaded failed failed Firmware", []],
    ["$ kubectl -n kube-system get deploy\ncoredns   0/2   2   0   45m", ["coredns.ready"]],
    ["$ kubectl -n kube-system get deploy\ncoredns   0/2   2   0   12s", []],
    ["$ kubectl exec dns -- nslookup kubernetes.default\n;; no servers could be reached", ["coredns.works"]],
    ["$ nslookup kubernetes.default\n;; no servers could be reached", []],
    [`$ docker login shop.example\nError response from daemon: Get "https://shop.example/v2/": ${UNTRUSTED}`, []],
    [`level=error msg="PullImage \\"shop.example/web:1\\" failed" error="failed to pull image: ${UNTRUSTED}"`, []],
    ["$ kubeadm token create --print-join-comand\nunknown flag: --print-join-comand", []],
    ["192.0.2.1:2379 is unhealthy: no certificate\nhttps://192.0.2.1:2379 is healthy: committed", []],
  ])("%j fails %j", async (output, expected) => expect(failing(await judged(INITIALISED, output))).toEqual(expected));

  it("a daemon's error is still a cause", async () => {
    const refused = '"Unable to authenticate the request" err="[invalid bearer token, invalid signature]"';
    const log = `$ crictl logs kube-apiserver\nE0504 09:12:00.000000 1 authentication.go:73] ${refused}`;
    expect(causes(await judged(INITIALISED, log))).toEqual(["service-account-key-mismatch"]);
  });
});

describe("the next steps", () => {
  it.each([
    ["v1.29.4+k3s1", "k3s"],
    ["v1.29.4+rke2r1", "rke2"],
  ])("are those of the distribution in the version %s", async (version, name) => {
    expect(commands(await judged(nodes("NotReady", version)))).toContain(name);
  });

  it("name a crashing pod's container", async () => {
    const report = await judged("kube-scheduler-cp-1   0/1   CrashLoopBackOff   9   25m");
    expect(commands(report)).toContain("--name kube-scheduler |");
    expect(commands(report)).not.toContain("--name kube-scheduler-cp-1");
  });

  it("leave out a command that was run, although it printed nothing", async () => {
    const error = "error execution phase upload-config/kubeadm: client rate limiter Wait returned an error";
    const grep = /^grep .*/m.exec(commands(await judged(error)))[0];
    expect(commands(await judged(error, `$ ${grep}`))).not.toContain(grep);
  });
});

it("does not miss a kubelet.service beside k3s", async () => {
  const status = "$ systemctl status kubelet\n○ kubelet.service - kubelet\n     Active: inactive (dead)";
  expect(failing(await judged(nodes("Ready", "v1.29.4+k3s1"), status))).toEqual([]);
});

it("keeps a displaced key as the cause where the network plugin that it holds up seems to be missing", async () => {
  const report = await judged(
    "$ cat /etc/rancher/k3s/config.yaml\nkube-apiserver-arg:\n  - service-account-key-file=/etc/irsa/signer.pub",
    nodes("NotReady", "v1.29.4+k3s1"),
    "$ kubectl describe node cp-1\nName:  cp-1\nConditions:",
    "  Ready   False   Mon, 04 May 2026 09:25:10 +0000   Mon, 04 May 2026 09:00:30 +0000   KubeletNotReady   cni plugin not initialized",
  );
  expect(causes(report)).toEqual(["config-default-displaced"]);
});

describe("beside Ready nodes", () => {
  it("a good answer of a command keeps the cluster healthy, and a bad or unknown one does not", async () => {
    const verdictWith = async (...lines) => (await judged(nodes("Ready"), ...lines)).verdict;
    expect(await verdictWith("$ systemctl is-active kubelet", "active")).toBe("healthy");
    expect(await verdictWith("$ systemctl is-active kubelet", "failed")).toBe("failing");
    expect(
      await verdictWith("$ etcdctl member list", "91bc3c398fb3c146, unstarted, , https://10.0.0.12:2380, , false"),
    ).not.toBe("healthy");
    expect(await verdictWith("$ kubeadm join", "[preflight] Running pre-flight checks")).toBe("unknown");
  });

  it("a lookup that times out in a pod leads to CoreDNS and the pod network", async () => {
    const lookup = [
      "$ kubectl exec dns -- nslookup kubernetes.default",
      ";; connection timed out; no servers could be reached",
    ];
    const report = await judged(nodes("Ready"), ...lookup);
    expect(report.likelyCauses.join()).toContain("CoreDNS");
    expect(report.nextSteps[0].command).toContain("k8s-app=kube-dns");
  });
});

it.each([
  ["25m", "No network plugin"],
  ["40d", "kubelet has stopped"],
])("orders the reasons for a NotReady node of %s by its age", async (age, first) => {
  expect((await judged(nodes("NotReady").replace("25m", age))).likelyCauses[0]).toContain(first);
});

describe("a node that is a container or a machine", () => {
  const row = (status, name) =>
    `3f1c2a9d8e7b   kindest/node:v1.30.0   "/usr/local/bin/entr…"   3 days ago   ${status}   127.0.0.1:41235->6443/tcp   ${name}`;
  const EXITED = row("Exited (137) 2 hours ago", "kind-control-plane");
  const STOPPED = "$ minikube status\nhost: Stopped\nkubeconfig: Stopped";

  it("fails where it is listed as stopped, and is to be started", async () => {
    const [kind, minikube] = [await judged("$ docker ps -a", EXITED), await judged(STOPPED)];
    expect([failing(kind), failing(minikube)]).toEqual([["host.works"], ["host.works"]]);
    expect(commands(kind)).toContain("docker start kind-control-plane");
    expect(minikube.nextSteps[0].command).toBe("minikube start");
  });

  it("does not fail if it is long gone, beside a node that runs, or once it has been started", async () => {
    expect(failing(await judged("$ docker ps -a", EXITED, nodes("Ready")))).toEqual([]);
    expect(failing(await judged("$ docker ps -a", EXITED.replace("2 hours", "5 months")))).toEqual([]);
    expect(failing(await judged("$ docker ps -a", EXITED, row("Up 2 hours", "new-control-plane")))).toEqual([]);
    expect((await judged(STOPPED, "$ minikube start", "Done! kubectl is now configured to use minikube")).verdict).toBe(
      "healthy",
    );
  });
});

it("takes talosctl health for a finished boot once CoreDNS is ready, until it fails again", async () => {
  const verdictOf = async (...lines) => (await judged("$ talosctl health", ...lines)).verdict;
  const dns = (answer) => `waiting for coredns to report ready: ${answer}`;
  expect(await verdictOf(dns("OK"))).toBe("healthy");
  expect(await verdictOf(dns("OK"), "$ talosctl health", "waiting for etcd to be healthy: ...")).toBe("unknown");
  expect(await verdictOf(dns("SKIP"), "waiting for all k8s nodes to report schedulable: OK")).toBe("unknown");
  expect(await verdictOf(dns("OK"), "$ talosctl health", "healthcheck error: rpc error: code = DeadlineExceeded")).toBe(
    "failing",
  );
});

it("asks for the kubelet's own log on RKE2, whose journal lacks it", async () => {
  const exited = 'May 04 09:10:01 cp-1 rke2[901]: level=error msg="Kubelet exited: exit status 1"';
  const steps = commands(await judged(...Array(200).fill(exited)));
  expect(steps).toMatch(/^tail .*agent\/logs\/kubelet\.log/);
  expect(steps).not.toContain("-u kubelet");
});
