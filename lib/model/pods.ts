// The pods that a cluster cannot work without.
import type { V1ContainerStatus, V1Pod } from "@kubernetes/client-node";
import { isSystemNamespace } from "@/lib/distros/namespaces";
import type { Stage } from "@/lib/distros/stages";
import type { NodeEvidence } from "@/lib/evidence/evidence";
import { memo } from "@/lib/evidence/facts/memo";
import { objectsOf, type ApiObject } from "@/lib/evidence/facts/objects";
import { GENERATED, podComponent } from "@/lib/evidence/logs/components";
import type { Component, LogRecord } from "@/lib/evidence/logs/record";
import { groupOf, stageOfWriter } from "@/lib/evidence/logs/writers";

export interface PodName {
  namespace: string;
  name: string;
}

export interface BootPod extends PodName {
  component: Component;
  stage: Stage;
  object: ApiObject<V1Pod>;
  containers: V1ContainerStatus[];
}

/** Pods that run once and end. */
const ONE_OFF = /^(?:helm-|installer-|revision-pruner-)|-(?:guard|autoscaler)\b/;

/** The part of the boot that a pod is, by its name. Undefined for an application. */
export function componentOfPod({ namespace, name }: PodName): Component | undefined {
  if (!isSystemNamespace(namespace) || ONE_OFF.test(name)) return undefined;
  const component = podComponent(name) ?? name.replace(/^rke2-/, "").replace(GENERATED, "");
  if (component.includes("coredns") || (namespace === "openshift-dns" && component === "dns-default")) return "coredns";
  return groupOf(component) && stageOfWriter(component) ? component : undefined;
}

const POD_IN_LINE = [
  /\bpod="(?<namespace>[\w-]+)\/(?<name>[\w.-]+)"/,
  /\b(?<name>[a-z][\w.-]{0,250}?)_(?<namespace>[a-z][a-z\d-]*)\([\da-f-]{32,36}\)/,
  /PodSandboxMetadata\{Name:(?<name>[\w.-]+),Uid:[\w-]*,Namespace:(?<namespace>[\w-]+)/,
];

/** The pod that a line of the kubelet or the runtime is about. */
export function podIn({ message, about }: LogRecord): PodName | undefined {
  if (about) return about;
  for (const form of POD_IN_LINE) {
    const { namespace, name } = form.exec(message)?.groups ?? {};
    if (namespace && name) return { namespace, name };
  }
  return undefined;
}

/** It mounts the folder in which the runtime looks for the pod network's configuration. */
export const installsCni = ({ spec }: V1Pod): boolean =>
  Boolean(spec?.volumes?.some(({ hostPath }) => /\/cni(?:\/net\.d)?\/?$/.test(hostPath?.path ?? "")));

/** A system pod whose name is not known, but which sets up the pod network on every node, is a network agent. */
function partOf(pod: V1Pod): Pick<BootPod, "component" | "stage"> | undefined {
  const { namespace = "kube-system", name = "", ownerReferences: [owner] = [] } = pod.metadata ?? {};
  if (owner?.kind === "Job" || !isSystemNamespace(namespace)) return undefined;
  const component = componentOfPod({ namespace, name });
  if (component) return { component, stage: stageOfWriter(component) ?? "addons" };
  const isAgent = owner?.kind === "DaemonSet" && installsCni(pod);
  return isAgent ? { component: owner.name, stage: "network" } : undefined;
}

/** Leaves out pods that have ended or are being deleted: their successors count. */
export const bootPods = memo((node: NodeEvidence): BootPod[] =>
  objectsOf(node, "Pod").flatMap((object) => {
    const { metadata, status } = object.value;
    const part = partOf(object.value);
    if (!part || metadata?.deletionTimestamp || /^(?:Succeeded|Failed)$/.test(status?.phase ?? "")) return [];
    const { namespace = "kube-system", name = "" } = metadata ?? {};
    return { ...part, namespace, name, object, containers: status?.containerStatuses ?? [] };
  }),
);
