// What diagnostic commands printed, in a paste or in a bundle's text files.
import { oneOf } from "@/lib/distros/regex";
import type { Citation, NodeEvidence } from "../../evidence";
import { citeLine, linesOf } from "../files";

/** Lines by which the readers in this folder know their commands' output. */
export const COMMAND_OUTPUT = oneOf(
  /\bActive: | ago +(?:Running|Exited|Created|Unknown|Up )|is-active|nslookup|^Server:/m,
  /server can't find|^Host \S+ not found|^STATE +\w| is (?:un)?healthy: |:23(?:79|80)[ ,]|^NODE +\w|\bLISTEN\b/,
);

/** The lines of each of a node's files in which `cue` is found. Its configuration and the collector's facts are left out. */
export const outputsWith = (node: NodeEvidence, cue: RegExp): Citation[][] =>
  node.files
    .filter(({ path, text }) => !/^\/(?:bootdoc|etc)\/|\.ya?ml$/.test(path) && cue.test(text))
    .map((file) => linesOf(file).flatMap((text, at) => (text.trim() ? citeLine(file, at + 1) : [])));

/** The last line of this form that any command printed. */
export const lastPrinted = (node: NodeEvidence, form: RegExp): Citation | undefined =>
  outputsWith(node, form)
    .flat()
    .findLast(({ text }) => form.test(text));

/** Where a command was repeated, only its last answer about each thing holds. */
export const lastOfEach = <Fact>(facts: readonly Fact[], keyOf: (fact: Fact) => string): Fact[] => [
  ...new Map(facts.map((fact) => [keyOf(fact), fact])).values(),
];
