// What people paste beside the lines that matter. All samples are reconstructed.
import { describe, expect, it } from "vitest";
import { topCause } from "./report";
import { diagnoseInput } from "./signature-tester";

const causeIn = async (...lines) => topCause(await diagnoseInput(lines.join("\n")))?.signature;

const SYMPTOM =
  'E0303 10:00:01.000000 812 kubelet_node_status.go:96] "Unable to register node with API server" ' +
  'err="Post \\"https://10.0.0.5:6443/api/v1/nodes\\": dial tcp 10.0.0.5:6443: connect: connection refused" node="cp-1"';
const FAULT = "F0303 10:00:01.000000 1 plugins.go:143] Unknown admission plugin: DefaultStorageClas";
const UNTIMED_FAULT = "failed to run Kubelet: failed to create kubelet: open /dev/kmsg: no such file or directory";
const TRACE_OFFER = "To see the stack trace of this error execute with --v=5 or higher";

async function expectNoEffect(text) {
  expect(await causeIn(SYMPTOM, text)).toBeUndefined();
  expect(await causeIn(FAULT, text)).toBe("unknown-admission-plugin");
  expect(await causeIn(text, "", FAULT)).toBe("unknown-admission-plugin");
}

describe("another program's line with no journal prefix", () => {
  it.each([
    "tar: backup.tar: Cannot write: No space left on device",
    "cp: cannot create regular file '/mnt/cdrom/x': Read-only file system",
    'rsync: write failed on "/var/backups/db.tar": No space left on device (28)',
    "npm ERR! Error: ENOSPC: no space left on device, write",
    "PermissionError: [Errno 13] Permission denied: '/etc/app/config.yaml'",
    "java.io.IOException: No space left on device",
    "Error: EACCES: permission denied, open '/var/www/app/config.json'",
    "error: unable to write file src/a.c: No space left on device",
    "bash: /home/u/bin/tool: cannot execute binary file: Exec format error",
    "ls: cannot open directory '/var/lib/etcd': Permission denied",
    '2029/03/03 10:00:00 [crit] 812#812: *1 pwrite() "/var/lib/nginx/body/0001" failed (28: No space left on device)',
    '2029-03-03 10:00:00.123 UTC [91] PANIC:  could not write to file "/var/lib/pg/wal": No space left on device',
    "2029-03-03T10:00:00.123456Z 0 [ERROR] [MY-012592] [InnoDB] No space left on device",
    "1:M 03 Mar 2029 10:00:00.123 # Write error saving DB on disk: No space left on device",
    "[Sat Mar 03 10:00:00.123456 2029] [core:error] [pid 12] (28)No space left on device: AH00023",
    "2029-03-03 23:00:00 backup finished with 2 errors",
    'rsync: write failed on "/srv/kube/etcd.db": No space left on device (28)',
    "tar: /srv/backup/kube-1.tar: Cannot write: No space left on device",
    "E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 4242 (unattended-upgr)",
    "[ 8123.456789] EXT4-fs (sdz1): Remounting filesystem read-only",
    "Mar 03 10:00:01 cp-1 modprobe[411]: FATAL: Module vboxdrv not found in directory /lib/modules/6.1.0",
  ])("changes nothing: %s", expectNoEffect);

  it("counts where it names a part of the boot, or follows a step of an install script", async () => {
    expect(await causeIn("tar: bin/containerd-shim: Cannot write: No space left on device")).toBe("disk-full");
    expect(await causeIn("[INFO]  unpacking tarball file", "gzip: stdout: No space left on device")).toBe("disk-full");
  });

  it("is apt's, and comes first where it kept a program from being installed", async () => {
    const locked = "E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 4242 (unattended-upgr)";
    expect(await causeIn(locked, "/tmp/up.sh: line 12: kubeadm: command not found")).toBe("package-manager-locked");
    const noDaemon =
      "Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?";
    expect(await causeIn(locked, noDaemon)).toBe("package-manager-locked");
    expect(await causeIn(locked, UNTIMED_FAULT)).toBe("kmsg-missing");
    expect(await causeIn(locked, "Job for k3s.service failed because the control process exited")).toBeUndefined();
  });

  it("is the kernel's, and counts for the first disk or in the kernel's own log", async () => {
    const remounted = (disk) => `[ 8123.456789] EXT4-fs (${disk}): Remounting filesystem read-only`;
    const stopped = "Mar 03 10:00:00 cp-1 systemd[1]: kubelet.service: Failed with result 'exit-code'.";
    expect(await causeIn(stopped, remounted("sda1"))).toBe("filesystem-read-only");
    expect(await causeIn(stopped, remounted("sdz1"))).toBeUndefined();
    expect((await diagnoseInput(remounted("sdz1"))).findings).toMatchObject([{ signature: "filesystem-read-only" }]);
  });

  it("does not age a log that was pasted beside the journal", async () => {
    const refused = (second) =>
      `E0303 09:00:0${second}.000000 1 reflector.go:134] Failed to list *v1.Service: Get https://10.96.0.1:443/api/v1/services: dial tcp 10.96.0.1:443: connect: no route to host`;
    const later = 'Mar 03 10:00:00 cp-1 dockerd[70]: level=info msg="ignoring event"';
    expect(await causeIn(refused(1), refused(2), later)).toBe("service-address-unreachable");
    const loop = '2029/03/03 09:00:26 [FATAL] plugin/loop: Seen "HINFO IN 70.73." more than twice, loop detected';
    expect(await causeIn(loop, later)).toBe("coredns-loop");
    expect(await causeIn(refused(1), refused(2), later.replace("Mar 03", "Mar 15"))).toBeUndefined();
  });

  it("does not change which lines were wrapped", async () => {
    const other = `Mar 03 10:00:00 cp-1 sshd[9]: ${"Failed password for invalid user admin ".repeat(4)}`;
    const wrapped = [
      "Mar 03 10:00:00 cp-1 kubelet[3520]: Flag --feature-gates has been deprecated, This parameter",
      "should be set via the config file specified by the Kubelet's --config flag. See the page at",
      "https://kubernetes.io/docs/tasks/administer-cluster/kubelet-config-file/ for more information.",
      'Mar 03 10:00:00 cp-1 kubelet[3520]: E0303 10:00:00.120213 3520 run.go:72] "command failed"',
      'err="failed to set feature gates from initial flags-based config: unrecognized feature gate:',
      'EphemeralContainers"',
    ];
    expect(await causeIn(...wrapped, other)).toBe("unknown-feature-gate");
    const cut =
      'etcdmain: rejected connection from "10.0.0.7:64762" (error "tls: x509: certificate has expired or is not';
    expect(await causeIn(cut, cut, "curl: (6) Could not resolve host: example.org")).toBe("certificate-expired");
  });

  it("does not come between a reason and the line that shows it to be fatal", async () => {
    const reason = "the ledger /var/lib/ledger is already locked";
    expect(await causeIn(reason, "rsync: connection unexpectedly closed", TRACE_OFFER)).toBe("stated-error");
  });

  it("does not give its year to the boot's lines", async () => {
    const rejected =
      '2020-03-03 10:00:01.000000 I | embed: rejected connection from "10.0.0.7:38972" (error "remote error: tls: bad certificate")';
    const own = ["I0303 10:00:00.000000 7 controller.go:173] starting controller iteration", rejected, rejected];
    expect(await causeIn(...own, "2031-01-01T00:00:00+0000 cp-1 sshd[9]: hello")).toBe("etcd-certificate-rejected");
  });

  it("does not name the distribution", async () => {
    const { nodes } = await diagnoseInput(`Mar 03 10:00:00 cp-1 backup.sh[9]: minikube talos k3s not found\n${FAULT}`);
    expect(nodes.map(({ distro }) => distro)).toEqual((await diagnoseInput(FAULT)).nodes.map(({ distro }) => distro));
  });
});

describe("a transcript", () => {
  it.each([
    "$ kubectl get pods --all-namspaces\nError: unknown flag: --all-namspaces",
    "Error: unknown flag: --namspace\nSee 'kubectl get --help' for usage.",
    "$ crictl ps --al\nIncorrect Usage: flag provided but not defined: -al",
    '$ kubeadm verison\nunknown command "verison" for "kubeadm"',
    `$ kubeadm token list --al\nunknown flag: --al\n${TRACE_OFFER}`,
    `$ kubeadm init --tokn a\nunknown flag: --tokn\n${TRACE_OFFER}\n$ kubeadm init --token a`,
    "$ kubeadm init\n\t[ERROR IsPrivilegedUser]: user is not running as root\n$ sudo kubeadm init",
    "$ sudo kubeadm init\n$ kubeadm init\n\t[ERROR IsPrivilegedUser]: user is not running as root",
    "$ kubectl apply -f web.yaml\nerror: error parsing web.yaml: yaml: line 7: did not find expected key",
    "$ kubectl logs web-5d9c7b8f4-x7k2p -n shop\npanic: open /etc/web/config.yaml: no such file or directory",
    "$ cat /etc/shadow\ncat: /etc/shadow: Permission denied",
  ])("is not judged by %j", expectNoEffect);

  it("is read on below a secret file that was not shown", async () => {
    const lookup = "** server can't find kops-controller.internal.demo.k8s.local: SERVFAIL";
    expect(await causeIn("$ cat /etc/shadow", "cat: /etc/shadow: Permission denied", lookup)).toBe(
      "endpoint-unresolved",
    );
  });

  it("is judged by a mistake that stopped the boot and was not corrected", async () => {
    expect(await causeIn("$ kubeadm init --tokn a", "unknown flag: --tokn")).toBe("unknown-flag");
    const asUser = "$ kubeadm init\n\t[ERROR IsPrivilegedUser]: user is not running as root";
    expect(await causeIn(asUser, "$ sudo kubeadm version")).toBe("root-required");
    expect(await causeIn("$ ./up", UNTIMED_FAULT, "$ sudo ./up", "(the same)")).toBe("kmsg-missing");
  });

  it("is not judged by kubectl's error once kubectl has had an answer", async () => {
    const refused = [
      "$ kubectl get nodes",
      "The connection to the server localhost:8080 was refused - did you specify the right host or port?",
    ];
    const answered = [
      "$ kubectl get nodes",
      "NAME   STATUS     ROLES    AGE   VERSION",
      "cp-1   NotReady   <none>   30d   v1.30.2",
    ];
    expect(await causeIn(...refused, ...answered)).toBeUndefined();
    expect(await causeIn(...answered, ...refused)).toBe("client-not-configured");
  });

  it("is judged by a flag that a component's log refuses", async () => {
    const asked = "$ kubectl -n kube-system logs kube-scheduler-cp-1";
    expect(await causeIn(asked, "Error: unknown flag: --port")).toBe("unknown-flag");
  });

  it("is judged by an application's log where that shows a fault of the cluster", async () => {
    const line = 'Get "https://10.96.0.1:443/version": dial tcp 10.96.0.1:443: connect: no route to host';
    expect(await causeIn("$ kubectl logs web-5d9c7b8f4-x7k2p -n shop", line)).toBe("service-address-unreachable");
  });
});

describe("state beside a fault's line", () => {
  it("does not take a NotReady node for a kubelet that has started since", async () => {
    const table = [
      "NAME   STATUS     ROLES           AGE   VERSION",
      "cp-1   NotReady   control-plane   30d   v1.30.2",
    ];
    expect(await causeIn(...table, "", UNTIMED_FAULT)).toBe("kmsg-missing");
  });

  it("does not take a table of pods for a list of their volumes", async () => {
    const table = [
      "NAMESPACE     NAME        READY   STATUS    RESTARTS   AGE",
      "kube-system   etcd-cp-1   1/1     Running   0          5m",
    ];
    const event =
      'MountVolume.SetUp failed for volume "registration-dir" : hostPath type check failed: ' +
      "/data/kubelet/plugins_registry is not a directory";
    expect(await causeIn(...table, "", event)).toBe("kubelet-root-mismatch");
  });

  it("ends a file that was shown where an error follows it", async () => {
    expect(await causeIn("$ cat /etc/os-release", 'NAME="Debian"', "", UNTIMED_FAULT)).toBe("kmsg-missing");
  });

  it("puts what a daemon says before what a client could not ask", async () => {
    const client =
      'Mar 03 10:00:00 cp-1 crictl[9]: level=fatal msg="validate service connection: dial unix ' +
      '/run/containerd/containerd.sock: connect: no such file or directory"';
    const daemon =
      'Mar 03 10:00:01 cp-1 kubelet[7]: E0303 10:00:01.000000 7 generic.go:254] "GenericPLEG: Unable to retrieve pods" ' +
      'err="Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?"';
    expect(await causeIn(client, daemon)).toBe("engine-not-running");
  });
});

describe("an old fault", () => {
  it("is over if every boot logs it, and its program has gone on for hours without it", async () => {
    const kubelet = (time, message) =>
      `Mar 01 ${time} cp-1 kubelet[7]: E0301 ${time}.000000 7 kubelet.go:1] ${message}`;
    const waiting = kubelet(
      "07:00:00",
      "Container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:cni plugin not initialized",
    );
    expect(await causeIn(waiting, kubelet("07:00:02", "No stats yet"))).toBe("cni-not-installed");
    expect(await causeIn(waiting, kubelet("11:00:00", "No stats yet"))).toBeUndefined();
  });

  it("comes after a present one, even if only its structure is read", async () => {
    const old = 'Mar 01 07:00:00 cp-1 containerd[9]: level=fatal msg="failed to open: the ledger is already locked"';
    const present = `Mar 06 08:00:00 cp-1 kubelet[7]: Error: ${UNTIMED_FAULT}`;
    expect(await causeIn(old)).toBe("stated-error");
    expect(await causeIn(old, present)).toBe("kmsg-missing");
  });
});

describe("the next steps", () => {
  const RATE_LIMITER =
    "error execution phase wait-control-plane: could not bootstrap the admin user in file admin.conf: " +
    "client rate limiter Wait returned an error: context deadline exceeded";
  const stepsAfter = async (...lines) =>
    (await diagnoseInput([RATE_LIMITER, "", ...lines].join("\n"))).nextSteps.map(({ command }) => command).join("\n");

  it.each([
    [
      "crictl logs",
      "$ kubectl -n kube-system logs kube-apiserver-cp-1",
      "I0303 10:00:01.000000 1 server.go:1] Version",
    ],
    ["ss -ltnp", "$ ss -ltnp", 'LISTEN 0 4096 *:6443 *:* users:(("kube-apiserver",pid=812,fd=3))'],
  ])("do not ask again for %s", async (command, ...pasted) => {
    expect(await stepsAfter()).toContain(command);
    expect(await stepsAfter(...pasted)).not.toContain(command);
  });
});

it("does not blame the missing network plugin for a node that has not registered", async () => {
  const kubelet = (letter, text) => `Sep  2 08:13:07 cp-1 kubelet[7]: ${letter}0902 08:13:07.190366 7 a.go:1] ${text}`;
  const report = await diagnoseInput(
    [
      kubelet("E", 'node "cp-1" not found'),
      kubelet("W", "Unable to update cni config: No networks found in /etc/cni/net.d/"),
    ].join("\n"),
  );
  expect(report.findings.filter(({ role }) => role === "cause")).toEqual([]);
});

it("does not join a command to its output because both are equally long", async () => {
  const output = "192.0.2.171: exec /usr/local/bin/kubelet: exec format error";
  const command = "$ talosctl logs kubelet -n ".padEnd(output.length, "1");
  const { findings } = await diagnoseInput([command, output, output].join("\n"));
  expect(findings[0].evidence.map(({ line }) => line)).toEqual([3, 2]);
});

describe("two faults in one paste", () => {
  const FIRMWARE =
    "Mar 03 10:00:00 cp-1 kernel: r8169 0000:25:00.0: Direct firmware load for rtl_nic/rtl8168h-2.fw failed with error -2";
  const NO_ROUTE = 'W0303 10:00:01.000000 7 a.go:1] error: no default routes found in "/proc/net/route"';
  const NO_CNI_PLUGIN =
    'E0303 10:00:01.000000 7 a.go:1] "Error adding pod to network" err="failed to find plugin \\"flannel\\" in path [/opt/cni/bin]"';
  const DENIED =
    'Mar 03 10:00:00 cp-1 audit[7]: AVC avc:  denied  { read } for  pid=7 comm="kubelet" tclass=file permissive=0';
  const NO_CNI =
    'Mar 03 10:00:05 cp-1 kubelet[7]: E0303 10:00:05.000000 7 a.go:1] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"';
  const EMPTY_FILE =
    'E0303 10:00:01.000000 7 run.go:74] "command failed" err="failed to load kubelet config file, path: /var/lib/kubelet/config.yaml, error: kubelet config file \\"/var/lib/kubelet/config.yaml\\" was empty"';
  const DISK_FULL = "E0303 10:00:01.000000 7 a.go:1] write /var/lib/kubelet/pods/x: no space left on device";
  const NO_IMAGE =
    'E0303 10:00:01.000000 7 a.go:1] "Failed to pull image" err="pull access denied for shop, repository does not exist" image="shop:latest"';

  it.each([
    ["last words before a line that its program lived through", NO_ROUTE, FAULT, "unknown-admission-plugin"],
    ["a sure line before one that working nodes log too", FIRMWARE, NO_CNI_PLUGIN, "cni-binary-missing"],
    ["a kubelet's complaint before a denial that it lived through", DENIED, NO_CNI, "cni-not-installed"],
    ["a full disk before the file that it left empty", EMPTY_FILE, DISK_FULL, "disk-full"],
    ["the network before an image that no boot needs", NO_IMAGE, NO_CNI_PLUGIN, "cni-binary-missing"],
  ])("puts %s", async (_, weaker, surer, first) => {
    expect(await causeIn(weaker)).toBeDefined();
    expect(await causeIn(weaker, surer)).toBe(first);
  });
});
