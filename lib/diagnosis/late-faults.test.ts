// A node that has long been up, and what its log says at the end. All samples are reconstructed.
import { describe, expect, it } from "vitest";
import { topCause } from "./report";
import { diagnoseInput } from "./signature-tester";

const time = (second) => new Date(Date.UTC(2026, 4, 4, 9, 0, second)).toISOString();
const logged = (second, text, program = "k3s[812]") => `May 04 ${time(second).slice(11, 19)} n-1 ${program}: ${text}`;
const klog = (second, level, text) =>
  logged(second, `${level}0504 ${time(second).slice(11, 19)}.000000 812 a.go:1] ${text}`);
const logrus = (second, level, text) => logged(second, `time="${time(second)}" level=${level} msg="${text}"`);
const every = (period, from, to, line) =>
  Array.from({ length: (to - from) / period + 1 }, (_, at) => line(from + at * period));

const END = 10_800;
const UP = [
  klog(0, "I", '"Successfully registered node" node="n-1"'),
  klog(5, "I", '"Fast updating node status as it just became ready"'),
  ...every(60, 60, END, (second) => logrus(second, "info", "COMPACT revision 16500 has already been compacted")),
];
const judged = (...lines) => diagnoseInput({ "journal.log": [...UP, ...lines.flat()].join("\n") });
const answerOf = (report) => [report.verdict, topCause(report)?.signature];

describe("a sure fault that goes on to the end", () => {
  const corrupt = (second) =>
    logrus(second, "error", "error while range on /registry/health : database disk image is malformed");

  it("fails the node after a minute", async () => {
    expect(answerOf(await judged(every(10, END, END + 90, corrupt)))).toEqual(["failing", "sqlite-corrupt"]);
    expect(answerOf(await judged(every(10, END, END + 30, corrupt)))).toEqual(["healthy", undefined]);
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

it.each([[[]], [[logged(END + 1, "k3s.service: Main process exited, code=exited, status=1/FAILURE", "systemd[1]")]]])(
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
