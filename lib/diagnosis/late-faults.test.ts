// A node that has long been up, and what its log says at the end. All samples are reconstructed.
import { describe, expect, it } from "vitest";
import { topCause } from "./report";
import { CALM, clock, goingOn, ids, journal, kubelet, logged } from "./sample-journal";
import { diagnoseInput } from "./signature-tester";

const klog = (second, level, text) => kubelet(second, level, text, "k3s");
const logrus = (second, level, text) => logged(second, "k3s", `level=${level} msg="${text}"`);
const every = (period, from, to, line) =>
  Array.from({ length: (to - from) / period + 1 }, (_, at) => line(from + at * period));

const END = 10_800;
const UP = [
  klog(0, "I", '"Successfully registered node" node="cp-1"'),
  klog(5, "I", '"Fast updating node status as it just became ready"'),
  ...every(60, 60, END, (second) => logrus(second, "info", "COMPACT revision 16500 has already been compacted")),
];
const judged = (...lines) => journal(UP, ...lines);
const answerOf = (report) => [report.verdict, topCause(report)?.signature];

describe("a sure fault that goes on to the end", () => {
  const corrupt = (second) =>
    logrus(second, "error", "error while range on /registry/health : database disk image is malformed");

  it("fails the node after a minute", async () => {
    expect(answerOf(await judged(every(10, END, END + 90, corrupt)))).toEqual(["failing", "sqlite-corrupt"]);
    expect(answerOf(await judged(every(10, END, END + 30, corrupt)))).toEqual(["healthy", undefined]);
    expect(answerOf(await judged(every(45, END, END + 90, corrupt)))).toEqual(["healthy", undefined]);
  });

  it("gets longer just after a restart", async () => {
    const restart = klog(END - 5, "I", '"Started kubelet"');
    expect(answerOf(await judged(restart, every(10, END, END + 90, corrupt)))).toEqual(["healthy", undefined]);
  });
});

it("fails a node whose kubelet has stopped seeing its containers", async () => {
  const skipping =
    '"Skipping pod synchronization" err="PLEG is not healthy: pleg was last seen active 3m4s ago; threshold is 3m0s"';
  const report = await judged(every(5, END, END + 20, (second) => klog(second, "E", skipping)));
  expect(answerOf(report)).toEqual(["failing", "runtime-unresponsive"]);
});

it.each([[[]], [[logged(END + 1, "systemd", "k3s.service: Main process exited, code=exited, status=1/FAILURE")]]])(
  "fails a node whose one program has died of a symptom, and gives that symptom's reasons",
  async (after) => {
    const report = await judged(logrus(END + 1, "fatal", "leaderelection lost for k3s"), after);
    expect(report.verdict).toBe("failing");
    expect(report.likelyCauses[0]).toContain("disk is too slow");
  },
);

it("takes no fault of the backups' server for the cluster's", async () => {
  const expired = (step) => (second) =>
    logrus(
      second,
      "error",
      `${step}: tls: failed to verify certificate: x509: certificate has expired or is not yet valid`,
    );
  const verdictAfter = async (step) => (await judged(every(60, END, END + 600, expired(step)))).verdict;
  expect(await verdictAfter("Error retrieving S3 snapshots for reconciliation")).toBe("healthy");
  expect(await verdictAfter("Failed to connect to proxy")).toBe("failing");
});

it("does not join a symptom's blips that lie further apart than its retries", async () => {
  const lost = (second) =>
    klog(second, "E", "error retrieving resource lock kube-system/kube-scheduler: context deadline exceeded");
  expect((await judged([END, END + 120, END + 128].map(lost))).verdict).toBe("healthy");
  expect((await judged(every(8, END, END + 128, lost))).verdict).toBe("failing");
});

describe("a node that came up, and whose journal goes on", () => {
  const READY = kubelet(10, "I", "Fast updating node status as it just became ready");
  const NO_SLICE = 'RunPodSandbox failed: expected cgroupsPath to be of format "slice:prefix:name" for systemd cgroups';

  it("fails over a sure fault that lasts to the end, and not over a short one", async () => {
    expect(ids(await journal(READY, goingOn("E", NO_SLICE)))).toEqual(["cgroup-driver-mismatch"]);
    expect((await journal(READY, goingOn("E", NO_SLICE))).verdict).toBe("failing");
    expect((await journal(READY, CALM.slice(0, -4), goingOn("E", NO_SLICE).slice(-4))).verdict).toBe("healthy");
  });

  it.each([
    'failed to list *core.Secret: unable to transform key "/registry/secrets/a/b": no matching prefix found',
    "etcdserver: mvcc: database space exceeded",
  ])("fails while %s, although the Node is Ready", async (error) => {
    const ready = { type: "Ready", status: "True", lastHeartbeatTime: "2026-03-01T10:15:15Z" };
    const items = [{ metadata: { name: "cp-1" }, status: { conditions: [ready] } }];
    const { verdict } = await diagnoseInput({
      "journal.log": goingOn("E", error).slice(-20).join("\n"),
      "date.txt": "2026-03-01T10:15:20Z",
      "nodes.json": JSON.stringify({ apiVersion: "v1", kind: "NodeList", items }),
    });
    expect(verdict).toBe("failing");
  });

  const ofK3s = (lines) => lines.flat().map((line) => line.replace("kubelet[", "k3s["));

  it("is past what k3s died of before", async () => {
    const fatal = 'level=fatal msg="bootstrap data already found and encrypted with different token"';
    const report = await journal(logged(0, "k3s", fatal), ofK3s([READY, CALM.slice(0, 20)]));
    expect([report.verdict, report.findings[0].role]).toEqual(["healthy", "resolved"]);
  });

  it("is not healthy once k3s was stopped, and blames no earlier error for that", async () => {
    const webhook =
      'failed calling webhook "a.example.org": Post "https://a.b.svc:443/": dial tcp 10.43.0.9:443: connect: connection refused';
    const lines = ofK3s([READY, CALM, kubelet(916, "E", webhook)]);
    const report = await journal(lines, logged(920, "systemd", "Stopped Lightweight Kubernetes."));
    expect([report.verdict, report.findings[0].title]).toEqual(["unknown", "k3s is down"]);
  });
});

describe("a system pod's log beside a Ready node's journal", () => {
  const withLog = (pod, container, lines) =>
    diagnoseInput({
      "journal.log": UP.join("\n"),
      [`var/log/pods/kube-system_${pod}_0f0e/${container}/7.log`]: lines.join("\n"),
    });
  const inPod = (second, text) => `2026-03-01T${clock(second)}.000000000Z stderr F ${text}`;

  it("names what it died of, also late in its back-off", async () => {
    const panic =
      'panic: Reached maximum retries obtaining node list: Get "https://10.96.0.1:443/api/v1/nodes": dial tcp 10.96.0.1:443: i/o timeout';
    const answerAfter = async (seconds) =>
      answerOf(await withLog("kindnet-bwfhf", "kindnet-cni", [inPod(END - seconds, panic)]));
    expect(await answerAfter(240)).toEqual(["failing", "service-address-unreachable"]);
    expect(await answerAfter(3600)).toEqual(["healthy", undefined]);
  });

  it("fails the node while kube-proxy cannot write its rules", async () => {
    const error = '"Failed to execute iptables-restore" err="exit status 2: unknown option \\"--xor-mark\\""';
    const lines = every(30, END - 300, END, (second) =>
      inPod(second, `E0301 ${clock(second)}.000000 1 a.go:1] ${error}`),
    );
    expect(answerOf(await withLog("kube-proxy-bwfhf", "kube-proxy", lines))).toEqual([
      "failing",
      "iptables-incompatible",
    ]);
  });
});
