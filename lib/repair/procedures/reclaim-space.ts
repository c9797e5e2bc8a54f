import { mebibytes } from "@/lib/signatures/trace/quantity";
import { Refusal } from "../types";
import {
  absentMembers,
  labelOf,
  requireRestartable,
  requireRoom,
  snapshotNote,
  snapshotStep,
  workingCluster,
} from "./members";
import { step, withNoReturn, type Outline, type Situation } from "./plan";
import type { ControlPlanes } from "./survey";
import { listed } from "./words";

const NEARLY_FULL = 0.9;

/** Ends the NOSPACE alarm, or makes room before it comes. */
export async function reclaimSpace({ id, nodes }: Situation<ControlPlanes>): Promise<Outline> {
  const { helper, serving } = workingCluster(nodes);
  const absent = await absentMembers(nodes, helper.members);
  const out = [...absent.map(labelOf), ...nodes.filter((node) => !serving.includes(node)).map(({ name }) => name)];
  if (out.length) {
    throw new Refusal(
      "quorum",
      `A member serves nothing while it is defragmented, so all must work, and these do not: ${listed(out)}. Bring them back or remove them first.`,
    );
  }
  const hasAlarm = (alarm: string): boolean =>
    nodes.some(({ status }) => status?.errors.some((error) => error.includes(alarm)));
  if (hasAlarm("CORRUPT"))
    throw new Refusal("precondition", "etcd also has its CORRUPT alarm, which this would clear. Run bootdoc diagnose.");
  const size = Math.max(...nodes.map(({ status }) => status?.dbSize ?? 0));
  if (!hasAlarm("NOSPACE") && nodes.every(({ quota }) => size < quota * NEARLY_FULL)) {
    throw new Refusal(
      "nothing-to-do",
      `etcd has no NOSPACE alarm, and its ${mebibytes(size)} are well within its quota.`,
    );
  }
  requireRestartable(nodes);
  requireRoom(nodes, size);

  return {
    nodes,
    title: "Make room in etcd, and clear its NOSPACE alarm",
    steps: [
      snapshotStep(helper),
      ...withNoReturn([step(helper, "Compact the history up to the current revision", "compact_history")]),
      ...nodes.map((node) => step(node, "Defragment the database", "defragment")),
      ...nodes.map((node) => {
        const [limit, raised] = [
          Math.floor(node.quota * NEARLY_FULL),
          node.quota * (Math.max(1, Math.round(size / node.quota)) + 1),
        ];
        const title = `Only if it still takes over ${mebibytes(limit)}, restart etcd with a quota of ${mebibytes(raised)}`;
        return step(node, title, "raise_quota_above", `${limit}`, `${raised}`);
      }),
      step(helper, "Clear the alarm, and try a write", "disarm_alarm"),
    ],
    risks: [
      "Earlier versions of objects are dropped, and watchers list again. Every object stays as it is now.",
      ...(nodes.length < 3
        ? ["With fewer than three members, the API stalls while one is defragmented or restarts."]
        : []),
    ],
    notes: [
      snapshotNote(id, helper),
      "If etcd's manifest gets a higher --quota-backend-bytes, put it in etcd.local.extraArgs of the ClusterConfiguration too.",
    ],
  };
}
