import { DISTROS, recogniseDistro } from "@/lib/distros";
import { LIMITS } from "@/lib/sources/limits";
import type { SourceStatus } from "@/lib/sources/source";
import type { ApiObject, Evidence, NodeEvidence, TextFile } from "./evidence";
import { keyOf, nodeObject, objectsOf } from "./facts/objects";
import { idleWorkloads, speakerOf } from "./facts/workloads";
import { placeFiles } from "./layout";
import { splitByHost, type HostLog } from "./layout/hosts";
import { findMachines } from "./layout/machines";
import { MachineNames } from "./layout/names";
import { withListedPods } from "./layout/pod-logs";
import { markRuns } from "./layout/runs";
import { isOfBoot } from "./logs/writers";
import { withoutRepeats } from "./objects/copies";
import { objectRecords } from "./objects/records";
import { talosStaticPods } from "./objects/talos";
import type { Pattern } from "./scan/pattern";
import { scanRecords, type Scan } from "./scan/scan";
import { MAX_VARIANTS } from "./scan/tally";
import { settleClocks } from "./settle-clock";

/** What reading yields, before it is known which node each piece is about. */
export interface Pieces {
  files: TextFile[];
  scans: Scan[];
  objects: ApiObject[];
  sources: SourceStatus[];
}

const emptyNode = (name?: string): NodeEvidence => ({
  name,
  distro: DISTROS.kubeadm,
  distroKnown: false,
  files: [],
  logs: [],
  objects: [],
});

/** The node that each Node, Lease, Pod and Event names. */
function nodesOfObjects(objects: ApiObject[]): {
  nodeOf: Map<ApiObject, string | undefined>;
  podNodes: Map<string, string | undefined>;
} {
  const nodeOf = new Map<ApiObject, string | undefined>();
  const podNodes = new Map<string, string | undefined>();
  for (const node of objectsOf({ objects }, "Node")) nodeOf.set(node, node.value.metadata?.name);
  const listed = new Set(nodeOf.values());
  for (const lease of objectsOf({ objects }, "Lease")) {
    const { namespace, name } = lease.value.metadata ?? {};
    if (namespace === "kube-node-lease" && listed.has(name)) nodeOf.set(lease, name);
  }
  for (const pod of objectsOf({ objects }, "Pod")) {
    nodeOf.set(pod, pod.value.spec?.nodeName);
    podNodes.set(keyOf(pod.value.metadata), pod.value.spec?.nodeName);
  }
  const speaker = speakerOf(objects)?.value.metadata?.name;
  const idle = idleWorkloads(objects).map(({ value }) => keyOf(value.metadata));
  for (const event of objectsOf({ objects }, "Event")) {
    const { involvedObject: subject, source } = event.value;
    const isOfIdle = event.value.reason === "FailedCreate" && idle.some((name) => keyOf(subject).startsWith(name));
    const own = subject?.kind === "Node" ? subject.name : (source?.host ?? podNodes.get(keyOf(subject)));
    const name = own ?? (isOfIdle ? speaker : undefined);
    // Events outlast a node that was deleted or renamed.
    if (!listed.size || listed.has(name)) nodeOf.set(event, name);
  }
  return { nodeOf, podNodes };
}

/** `foreign` are other programs' lines. A short log is kept as a file too, with all of them. */
function recognise(node: NodeEvidence, shared: readonly string[], foreign: ReadonlySet<string>): void {
  const object = nodeObject(node)?.value;
  const own = [...node.files, ...node.logs].map(({ source }) => source);
  const edges = node.logs.flatMap((log) => log.edges);
  const ownLines = (text: string): string[] => text.split("\n").filter((line) => !foreign.has(line));
  const texts = [
    ...edges.filter(isOfBoot).map(({ text }) => text),
    ...node.files.map(({ text }) => ownLines(text.trimStart().slice(0, 4096)).join("\n")),
    JSON.stringify([object?.metadata, object?.spec, object?.status?.nodeInfo]),
  ];
  // Its own log also quotes the user's files, which may be another distribution's.
  const isMinikube = node.logs.some(({ component }) => component === "minikube");
  const distro = isMinikube ? DISTROS.minikube : (recogniseDistro(own, texts) ?? recogniseDistro(shared, []));
  if (distro) Object.assign(node, { distro, distroKnown: true });
}

/** kind exports each pod's log twice: under pods/ and under containers/. */
function withoutCopies(scans: readonly Scan[]): Scan[] {
  const containerOf = ({ pod }: Scan): string => `${keyOf(pod)}/${pod?.container}`;
  const isCopy = ({ source, pod }: Scan): boolean => pod !== undefined && /(?:^|\/)containers\/[^/]+$/.test(source);
  const originals = new Set(scans.filter((scan) => !isCopy(scan)).map(containerOf));
  return scans.filter((scan) => !isCopy(scan) || !originals.has(containerOf(scan)));
}

/** With one node, what names no node is about that one. */
function withUnnamedJoined(nodes: NodeEvidence[]): NodeEvidence[] {
  const unnamed = nodes.find(({ name }) => name === undefined);
  const [only, other] = nodes.filter((node) => node !== unnamed);
  if (!unnamed || !only || other) return nodes;
  const { files, logs, objects } = unnamed;
  return [
    {
      ...only,
      files: [...only.files, ...files],
      logs: [...only.logs, ...logs],
      objects: [...only.objects, ...objects],
    },
  ];
}

function sortIntoNodes(files: readonly TextFile[], parts: readonly HostLog[], objects: ApiObject[]): NodeEvidence[] {
  const places = placeFiles([...new Set([...files, ...parts.map(({ scan }) => scan)].map(({ source }) => source))]);
  const { nodeOf, podNodes } = nodesOfObjects(objects);
  const names = new MachineNames(objects, new Set([...nodeOf.values()].filter((name) => name !== undefined)));
  const placed = parts.map((part) => ({ ...part, ...places.get(part.scan.source) }));
  const { logs, folders } = findMachines(placed, files, places, names);
  const nodes = new Map<string | undefined, NodeEvidence>();
  function named(name: string | undefined): NodeEvidence {
    const node = nodes.get(name) ?? emptyNode(name);
    nodes.set(name, node);
    return node;
  }

  const homes = new Map<string, NodeEvidence>();
  for (const { scan, machine, folder, isShared, path = scan.source } of logs) {
    const node = named((scan.pod && !(folder && machine) && podNodes.get(keyOf(scan.pod))) || machine);
    node.logs.push({ ...scan, ...(isShared && { isShared }), path: scan.section ? `${path}: ${scan.section}` : path });
    if (!homes.has(scan.source)) homes.set(scan.source, node);
  }
  for (const file of files) {
    const place = places.get(file.source);
    const path = file.path === file.source ? (place?.path ?? file.path) : file.path;
    (homes.get(file.source) ?? named(folders.get(place?.folder))).files.push({ ...file, path });
  }
  for (const [object, name] of nodeOf) if (name) named(name).objects.push(object);
  // Events and pods that no node has taken are all that such an input has to tell. A row seldom names its node.
  const homeless = objects.filter((object) => !nodeOf.get(object));
  const isAll = homeless.length === objects.length && nodes.size < 2;
  const loose = homeless.filter((object) => isAll || object.printed);
  if (loose.length) named(undefined).objects = loose;

  for (const [name, node] of nodes) if (name) node.aliases = names.aliasesOf(name);
  return withUnnamedJoined([...nodes.values()]);
}

/** Says in a source's status which of the scan's limits it reached. */
function withLimits(sources: readonly SourceStatus[], parts: readonly HostLog[]): SourceStatus[] {
  const hosts = new Map<string, number>();
  for (const { scan, isShared } of parts) if (isShared) hosts.set(scan.source, (hosts.get(scan.source) ?? 0) + 1);
  const thinned = new Set(parts.flatMap(({ scan }) => (scan.droppedVariants ? scan.source : [])));
  const cut = new Set(parts.flatMap(({ scan }) => (scan.cutLines ? scan.source : [])));
  return sources.map((source): SourceStatus => {
    if (source.status !== "read") return source;
    if ((hosts.get(source.name) ?? 0) > LIMITS.hostsInLog) {
      return {
        ...source,
        status: "partial",
        detail: `more than ${LIMITS.hostsInLog} hosts wrote to it; give the others' lines apart`,
      };
    }
    const reached = [
      ...(thinned.has(source.name) ? [`of a message with many forms, the last ${MAX_VARIANTS} were kept`] : []),
      ...(cut.has(source.name)
        ? [`of longer lines, only the first ${LIMITS.messageLength / 1024} KB were matched`]
        : []),
    ];
    return reached.length ? { ...source, detail: reached.join("; ") } : source;
  });
}

export async function assembleNodes(pieces: Pieces, patterns: readonly Pattern[]): Promise<Evidence> {
  const objects = withoutRepeats(pieces.objects);
  const parts = withListedPods(withoutCopies(pieces.scans), objects).flatMap(splitByHost);
  const nodes = sortIntoNodes(pieces.files, parts, objects);
  const shared = nodes.flatMap(({ name, files }) => (name ? [] : files.map(({ source }) => source)));
  const foreign = new Set(parts.flatMap(({ scan }) => scan.edges.flatMap((line) => (isOfBoot(line) ? [] : line.text))));
  for (const node of nodes) {
    for (const pod of talosStaticPods(node)) {
      if (node.objects.some(({ value }) => keyOf(value.metadata) === keyOf(pod.value.metadata))) continue;
      node.objects.push(pod);
      objects.push(pod);
    }
    const records = objectRecords(node.objects);
    for (const source of new Set(records.map((record) => record.source))) {
      const own = records.filter((record) => record.source === source);
      node.logs.push({
        ...(await scanRecords(source, {}, own, patterns)),
        path: source,
        newestFirst: false,
        ofObjects: true,
      });
    }
    recognise(node, shared, foreign);
  }
  settleClocks(nodes);
  nodes.forEach(markRuns);
  return { nodes, objects, sources: withLimits(pieces.sources, parts) };
}
