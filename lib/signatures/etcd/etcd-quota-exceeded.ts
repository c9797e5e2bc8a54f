import type { Evidence } from "@/lib/evidence/evidence";
import { etcdClusters, type EtcdCluster, type EtcdMember } from "@/lib/model/etcd";
import { setFlag } from "../kit/fixes";
import { defineSignature, type Detection, type ManualFix } from "../kit/signature";
import { stateOverLines, type Shown } from "../kit/state";
import { API_SERVER_AND_CALLERS } from "../kit/writers";
import { mebibytes } from "../trace/quantity";
import { alarmsOf, linesAreOver } from "./alarms";
import { SNAPSHOT } from "./fixes";

const NEARLY_FULL = 0.9;

const MAKE_ROOM: readonly ManualFix[] = [
  {
    id: "compact",
    title: "Compact the history, defragment, and clear the alarm",
    how: ({ etcd }) => etcd.reclaimSpace,
  },
  setFlag("If the live data does not fit, raise the quota on every member, and clear the alarm again", "etcd", {
    name: "quota-backend-bytes",
    value: "8589934592",
  }),
];

const share = ({ dbSize = 0, quota = Infinity }: EtcdMember): number => dbSize / quota;

function sizeOf(member: EtcdMember | undefined): string | undefined {
  if (!member?.dbSize) return undefined;
  const quota = member.quota ? `, against a quota (--quota-backend-bytes) of ${mebibytes(member.quota)}` : "";
  return `On ${member.label} it takes ${mebibytes(member.dbSize)}, of which ${mebibytes(member.dbSizeInUse)} is in use${quota}.`;
}

const fullestOf = (members: readonly EtcdMember[]): EtcdMember | undefined =>
  members.toSorted((a, b) => share(b) - share(a))[0];

const raised = (cluster: Evidence): Shown[] =>
  alarmsOf(cluster, "NOSPACE").map(({ alarm, member, members, node, citation }) => ({
    node,
    key: alarm,
    breaks: "etcd",
    values: { size: sizeOf(member ?? fullestOf(members)) },
    evidence: [citation],
    title: "etcd has raised its NOSPACE alarm, and refuses every write",
    explanation:
      "Its database reached the space quota. The alarm stays until it is cleared, even once there is room again. {size|}",
    fixes: MAKE_ROOM,
  }));

function nearlyFull({ alarms, members }: EtcdCluster): Detection | [] {
  const fullest = fullestOf(members);
  if (alarms.length || !fullest?.citation || share(fullest) < NEARLY_FULL) return [];
  return {
    role: "warning",
    values: { size: sizeOf(fullest) },
    evidence: [fullest.citation],
    title: "etcd's database is close to its space quota",
    explanation: "At its quota etcd refuses every write. {size}",
    fixes: MAKE_ROOM,
  };
}

const exceeded = stateOverLines(raised, ({ found }) => found && { ...found, fails: "works" });

export default defineSignature({
  id: "etcd-quota-exceeded",
  stage: "etcd",
  from: ["datastore", ...API_SERVER_AND_CALLERS],
  match: [
    {
      literal: ["database space exceeded", "alarm:NOSPACE", "etcdserver: no space"],
      source: "etcd api/v3rpc/rpctypes/error.go (in part)",
    },
    {
      literal: ["alarm raised", "due to an alarm", "ALARM NOSPACE", "NOSPACE alarm"],
      regex: /NOSPACE/,
      unless: /disarmed/,
      source: "etcd server/etcdserver/api/etcdhttp/health.go (in part)",
    },
  ],
  passed: [{ literal: ["alarm disarmed", "disarmed successfully"], source: "k3s pkg/etcd/etcd.go (in part)" }],
  refutedBy: linesAreOver,
  detect: (context) => [
    ...exceeded(context),
    ...etcdClusters(context.cluster)
      .filter(({ listedBy }) => listedBy === context.node)
      .flatMap(nearlyFull),
  ],
  title: "etcd's database has reached its space quota",
  explanation:
    "The database has outgrown --quota-backend-bytes (2 GiB by default), so etcd has raised its NOSPACE alarm and " +
    "refuses every write. Leases cannot be renewed and the API server cannot finish starting. The alarm stays " +
    "until it is disarmed, even once there is room again.",
  fixes: [SNAPSHOT, ...MAKE_ROOM],
  avoid: "Freeing disk space does not help: the limit is etcd's own.",
  explains: ["etcd-slow-disk"],
});
