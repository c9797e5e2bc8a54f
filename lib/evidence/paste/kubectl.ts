import { isSystemNamespace } from "@/lib/distros/namespaces";
import type { ApiObject } from "../evidence";
import { objectsOf } from "../facts/objects";
import type { LogRecord } from "../logs/record";
import { withoutRepeats } from "../objects/copies";
import { CONDITION, describedObjects } from "../objects/described";
import {
  isDown,
  isSystemPod,
  listedObjects,
  LONGEST_SILENCE,
  NODE_ROW,
  POD_ROW,
  podRowsIn,
  secondsOf,
} from "../objects/rows";
import { commandOf } from "./line";

const AGE = String.raw`(?:\d\w*|<\w+>)(?: \(x[^)]+\))?`;
/** A row of `describe`'s events, or of `kubectl get events`. */
const EVENT = new RegExp(
  String.raw`^(?:(?<namespace>[a-z][\w-]*) +)?(?:${AGE} +)?(?<type>Warning|Normal) +(?<reason>[A-Z]\w+) +` +
    String.raw`(?:(?<age>${AGE}) +[\w./-]+(?:, \S+)?|\w+\/\S+) +(?<message>\S.*)`,
  "i",
);
const TABLE_HEADING = /^\s*NAME(?:SPACE)? /;

/** A line, put in the words that the API and the kubelet have for the same state. */
function reword(record: LogRecord, message: string, level: LogRecord["level"] = "warning"): void {
  Object.assign(record, { message, level, component: undefined });
}

const MOST_EVENTS = 20;
const BEFORE_START = /^(?:FailedCreatePodSandBox|FailedScheduling|FailedMount|NetworkNotReady)$/;

/** `describe` shows the last hour's events. An old one is over if its subject is ready, or has got past that step. */
function isOver({ age, reason = "" }: Record<string, string>, isReady: boolean, below: readonly LogRecord[]): boolean {
  const seconds = secondsOf(age?.split(" ")[0]) ?? 0;
  const next = below.findIndex(({ text }) => text.startsWith("Name:"));
  const hasStarted = below
    .slice(0, next < 0 ? undefined : next)
    .some(({ message }) => EVENT.exec(message)?.groups?.reason === "Started");
  return seconds > LONGEST_SILENCE && (isReady || (hasStarted && BEFORE_START.test(reason)));
}

/** What `systemctl is-active`, `minikube status` and `etcdctl` print of something that works. */
const GOOD_NEWS = /^(?:active|enabled|(?:host|kubelet|apiserver): Running)$| is healthy: /;

/** Rewords, in place, events and what `kubectl describe` says is wrong. Tells whether any line is a sign of trouble. */
function rewordAll(records: readonly LogRecord[]): boolean {
  const described: Record<string, string | undefined> = {};
  const rows = podRowsIn(records);
  let isTroubled = false;
  for (const [at, record] of records.entries()) {
    const { message } = record;
    if (record.time !== undefined || record.level) {
      isTroubled = true;
      continue;
    }
    const [, key, value] = /^(Name|Namespace): +(\S+)$/.exec(record.text) ?? [];
    if (key) described[key] = value;
    described.container = /^ {2}([a-z][\w-]*):$/.exec(record.text)?.[1] ?? described.container;

    const event = EVENT.exec(message)?.groups;
    const condition = CONDITION.exec(message)?.groups;
    const node = NODE_ROW.exec(message)?.groups;
    const pod = POD_ROW.exec(message)?.groups;
    if (key === "Name") described.ready = undefined;
    described.ready = /^ {2}Ready +(\w+)/.exec(record.text)?.[1] ?? described.ready;
    if (event && isOver(event, described.ready === "True", records.slice(at + 1, at + MOST_EVENTS))) {
      record.message = "";
    } else if (event) {
      reword(record, `${event.reason}: ${event.message}`, event.type === "Warning" ? "warning" : "info");
      isTroubled ||= event.type === "Warning" && event.reason !== "InvalidDiskCapacity";
    } else if (condition) {
      const { type = "", status, reason } = condition;
      const isBad = type === "Ready" ? status !== "True" : /Pressure|Unavailable/.test(type) && status !== "False";
      if (isBad) reword(record, `${reason}: ${condition.message}`);
      if (isBad && type !== "Ready") record.isStatus = true;
    } else if (node) {
      isTroubled ||= node.status !== "Ready";
    } else if (pod && isSystemPod(pod)) {
      isTroubled ||= isDown(pod, rows);
    } else if (pod?.namespace) {
      // An application that fails is no boot failure.
      record.message = "";
    } else if (/^Reason: +CrashLoopBackOff$/.test(message) && described.Name && described.container) {
      const { container, Name, Namespace } = described;
      if (isSystemNamespace(Namespace)) {
        reword(record, `CrashLoopBackOff: back-off restarting failed container=${container} pod=${Name}_${Namespace}`);
      }
    } else if (!pod && !(described.Name ? /^\s|^[\w -]+:/ : TABLE_HEADING).test(record.text)) {
      isTroubled ||= commandOf(record.text) === undefined && !GOOD_NEWS.test(message);
    }
    isTroubled ||= !event && record.level === "warning";
  }
  return isTroubled;
}

/**
 * The objects that kubectl printed, each as it was last shown. In a paste, a Ready node would vouch for every other
 * line, whenever that was written, so none is given beside any sign of trouble.
 */
export function readKubectl(source: string, records: readonly LogRecord[], isPaste: boolean): ApiObject[] {
  const untimed = records.filter(({ time }) => time === undefined);
  const objects = withoutRepeats([...listedObjects(source, untimed), ...describedObjects(source, records)]);
  if (!rewordAll(records) || !isPaste) return objects;
  const ready = new Set(
    objectsOf({ objects }, "Node")
      .filter(({ value }) =>
        value.status?.conditions?.some(({ type, status }) => type === "Ready" && status === "True"),
      )
      .map(({ value }) => value.metadata?.name),
  );
  return objects.filter(({ kind, value }) => kind === "Pod" || !ready.has(value.metadata?.name));
}
