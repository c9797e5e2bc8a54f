// People seldom have a whole capture. A part of one may show less, but nothing false.
import { describe, expect, it } from "vitest";
import { CAPTURES } from "@/e2e/captures/captures";
import { topCause } from "./report";
import { diagnoseInput } from "./signature-tester";

const PARTS = {
  journal: /journal\.log$/,
  "pods' logs": /var\/log\/pods\//,
  objects: /(?:nodes|pods|events|leases)\.json$/,
  "kubeadm's log": /kubeadm\.log$/,
  files: /\/(?:etc|var\/lib|usr)\/|date\.txt$/,
};

async function partOf(name, parts) {
  const files = await CAPTURES.find((capture) => capture.name === `lab/${name}`).files();
  return Object.fromEntries(Object.entries(files).filter(([path]) => parts.some((part) => PARTS[part].test(path))));
}

const answerOf = (report) => [report.verdict, topCause(report)?.signature];

it.each([
  ["containerd-stopped", ["journal", "kubeadm's log"], "failing", "runtime-not-running"],
  ["kube-proxy-binding-deleted", ["journal", "pods' logs", "objects"], "failing", "addon-not-authorised"],
  ["webhook-authorizer-node-ready", Object.keys(PARTS), "failing", "authorization-webhook-unreachable"],
  ["host-secret-missing", ["journal"], "failing", "host-path-missing"],
  ["root-dir-mismatch", ["journal"], "failing", "kubelet-root-mismatch"],
  // The kubelet has been restarted since its name was wrong.
  ["firewall-6443-after-rename", ["journal"], "failing", undefined],
  // The kubelet quotes the runtime's restart in an event that it cannot post.
  ["restart-quoted-in-events", ["journal"], "failing", "cni-binary-missing"],
  // sed's temporary file was seen in the manifests' folder.
  ["two-bad-flags", ["journal"], "failing", undefined],
  // A pod has turned ready since the kubelet's last error.
  ["apiserver-repaired", ["journal", "objects"], "healthy", undefined],
  // The API server's new run has logged on since.
  ["apiserver-repaired", ["journal", "pods' logs"], "healthy", undefined],
  ["kms-plugin-down", ["journal", "pods' logs"], "failing", "kms-plugin-unreachable"],
])("judges %s by %j", async (name, parts, ...expected) => {
  expect(answerOf(await diagnoseInput(await partOf(name, parts)))).toEqual(expected);
});

describe("a journal", () => {
  const linesOf = async (name) =>
    Object.values(await partOf(name, ["journal"]))[0]
      .trimEnd()
      .split("\n");
  const judged = async (lines) => diagnoseInput(lines.join("\n"));

  it("gives the same answer in reverse", async () => {
    expect((await judged((await linesOf("sa-key-repaired")).toReversed())).verdict).toBe("healthy");
  });

  it("gives the same causes without its prefixes", async () => {
    const bare = (await linesOf("endpoint-dns")).map((line) => line.replace(/^.{16}\S+ \S+: /, ""));
    const causes = (await judged(bare)).findings.filter(({ role }) => role === "cause");
    expect(causes.map(({ signature }) => signature)).toEqual(["endpoint-unresolved"]);
  });

  it("does not take a blip for the rest of what the boot logged an hour before", async () => {
    const boot = await linesOf("healthy");
    const blip = boot.filter((line) => /kubelet\[\d+\]: [EW].*refused/.test(line)).slice(0, 12);
    const at = (time) => (line) => line.replace(/08:0\d:\d\d/g, time);
    expect(blip).toHaveLength(12);
    expect((await judged([...boot, ...blip.map(at("09:00:00")), at("09:00:40")(boot.at(-1))])).verdict).toBe("healthy");
  });

  it.each([
    ["the kubelet's first seconds", /Attempting to register node/],
    ["its registration", /Successfully registered node/],
  ])("shows nothing yet of a new boot that ends at %s", async (_, end) => {
    const boot = await linesOf("healthy");
    const yesterday = boot.map((line) => line.replace("Dec 25", "Dec 24").replace(/([IWEF])1225/, "$11224"));
    const today = boot.slice(0, boot.findIndex((line) => end.test(line)) + 1);
    expect((await judged([...yesterday, "-- Boot 5c1f0e6a3b2d4f7e9a8b1c2d3e4f5a6b --", ...today])).verdict).toBe(
      "unknown",
    );
  });
});

it("puts a crashing API server before the refusal of a second kubeadm init", async () => {
  const again =
    "error execution phase preflight: [preflight] Some fatal errors occurred:\n" +
    "\t[ERROR FileAvailable--etc-kubernetes-manifests-etcd.yaml]: /etc/kubernetes/manifests/etcd.yaml already exists\n";
  const files = await partOf("apiserver-unknown-flag", ["journal", "pods' logs"]);
  const { findings } = await diagnoseInput({ ...files, "again.txt": again });
  expect(findings.slice(0, 2).map(({ signature }) => signature)).toEqual(["unknown-flag", "earlier-cluster-leftovers"]);
});
