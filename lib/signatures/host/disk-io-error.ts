import { inOrder } from "@/lib/distros/regex";
import { causeInExcerpt } from "../kit/excerpt";
import { defineSignature } from "../kit/signature";
import { BOOT_PROGRAMS } from "../kit/writers";
import { isBootDisk, STEP_REFUSED } from "./boot-programs";

export default defineSignature({
  id: "disk-io-error",
  stage: "host",
  from: [...BOOT_PROGRAMS, "kernel"],
  match: [
    {
      literal: ["input/output error", "structure needs cleaning"],
      regex:
        /(?<path>\/(?:var\/lib|etc\/kubernetes|var\/snap|usr|s?bin)\/[^\s:"]{1,200}): (?<reason>input\/output error|structure needs cleaning)/,
      unless: /\/volumes\/|\/plugins\/|globalmount/,
      source: "go src/syscall/zerrors_linux_amd64.go (in part)",
    },
    {
      literal: "error running phase",
      regex: /(?<reason>input\/output error|structure needs cleaning)/,
      source: "talos internal/app/machined/pkg/runtime/v1alpha1/v1alpha1_controller.go",
    },
    {
      literal: ["controller failed", "going to restart forever", "Failed to run pre stage"],
      regex: /(?<path>\/(?:var|system|etc|run)[^\s:"]{0,200}): (?<reason>input\/output error|structure needs cleaning)/,
      source: "talos internal/app/machined/pkg/system/service_runner.go (and others)",
    },
    {
      literal: [
        "EXT4-fs error (device",
        "Corruption of in-memory data",
        "Metadata corruption detected",
        "Filesystem has been shut down",
        "log mount/recovery failed",
      ],
      regex: inOrder(
        /(?=.{0,40}?\((?:device )?(?<device>[\w-]{1,40})\): (?:.{0,200}?comm (?<process>[^\s:]{1,20}))?)/,
        /.{0,200}?(?<reason>EXT4-fs error|Corruption of in-memory data|Metadata corruption|shut down|recovery failed)/,
      ),
      from: ["kernel"],
      source: "linux vmlinuz v6.1 (and others)",
    },
    {
      literal: "Buffer I/O error on dev ",
      regex: /(?<reason>Buffer I\/O error) on dev (?<device>(?:sd|vd|xvd|nvme|mmcblk|dm-)[\w-]{1,20}),.{0,60}write/,
      from: ["kernel"],
      source: "linux fs/buffer.c",
    },
  ],
  role: "suspect",
  detect(context) {
    const { found, active } = context;
    const isRefused = (text: string): boolean => STEP_REFUSED.test(text) || /controller failed|service\[/.test(text);
    if (found && active.some(({ last }) => isRefused(last.message))) return { ...found, role: "cause" };
    return active.some(({ last }) => last.values.path) ? causeInExcerpt(context) : found;
  },
  accept: isBootDisk,
  refines: ["engine-network-rules-failed"],
  title: "The disk or file system under {path|the node's data} is failing",
  explanation:
    'The kernel answers "{reason}", so the device has errors, has been detached, or its file system is corrupt. ' +
    "Worn SD cards and power cuts are the usual origin.",
  fixes: [
    {
      id: "inspect",
      title: "Back up what can be read, then run fsck or replace the disk",
      command: "dmesg --level=err,crit | tail -n 40",
    },
  ],
});
