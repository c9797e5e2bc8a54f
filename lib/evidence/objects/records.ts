import type { Citation } from "../evidence";
import { isSystemNamespace, objectsOf, timeOf, type ApiObject } from "../facts/objects";
import { lastSeen, networkFailures } from "../facts/workloads";
import type { LogRecord } from "../logs/record";

/** The complaints in events and in node and pod status, as records that patterns can match like log lines. */
export function objectRecords(all: readonly ApiObject[]): (LogRecord & Citation)[] {
  // What kubectl printed is in a log already.
  const objects = all.filter(({ printed }) => !printed);
  const records: (LogRecord & Citation)[] = [];
  const add = (
    object: ApiObject,
    reason: string | undefined,
    message: string | undefined,
    more: Partial<LogRecord>,
  ): void => {
    if (message)
      records.push({ ...object.cite(message), message: `${reason ?? "Error"}: ${message}`, level: "warning", ...more });
  };
  const unnetworked = new Set(networkFailures(objects));

  for (const event of objectsOf({ objects }, "Event")) {
    const { type, reason, message, involvedObject } = event.value;
    const { namespace, name = "" } = involvedObject ?? {};
    const time = lastSeen(event.value);
    // A node has such an event only of a workload that has no pod yet.
    const isStatus = reason === "FailedCreate" || undefined;
    if (type === "Warning" && isSystemNamespace(namespace)) add(event, reason, message, { time, isStatus });
    else if (namespace && unnetworked.has(event)) add(event, reason, message, { time, about: { namespace, name } });
  }
  for (const node of objectsOf({ objects }, "Node")) {
    for (const { type, status, reason, message, lastHeartbeatTime } of node.value.status?.conditions ?? []) {
      if (type === "Ready" ? status !== "True" : status === "True" && /Pressure|Unavailable/.test(type)) {
        add(node, reason, message, { time: timeOf(lastHeartbeatTime) });
      }
    }
  }
  for (const pod of objectsOf({ objects }, "Pod")) {
    const { metadata, status } = pod.value;
    if (!isSystemNamespace(metadata?.namespace)) continue;
    for (const { ready, state, lastState } of [
      ...(status?.initContainerStatuses ?? []),
      ...(status?.containerStatuses ?? []),
    ]) {
      if (ready) continue;
      const exit = state?.terminated ?? lastState?.terminated;
      const time = timeOf(exit?.finishedAt);
      add(pod, state?.waiting?.reason, state?.waiting?.message, { time, isStatus: !exit || undefined });
      const about = { namespace: metadata?.namespace ?? "", name: metadata?.name ?? "" };
      const isStatus = state?.waiting?.reason === "CrashLoopBackOff" || undefined;
      if (exit?.exitCode) add(pod, exit.reason, exit.message, { time, about, isStatus });
    }
  }
  return records.sort((a, b) => (a.time ?? Infinity) - (b.time ?? Infinity));
}
