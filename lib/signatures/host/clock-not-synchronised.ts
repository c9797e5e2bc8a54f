import { inOrder } from "@/lib/distros/regex";
import { FOR_MINUTES } from "@/lib/evidence/facts/printed/talos";
import { printedUnits } from "@/lib/evidence/facts/printed/units";
import { STAGE_MILESTONES } from "@/lib/model/milestones";
import { byEnding } from "../kit/endings";
import { defineSignature } from "../kit/signature";
import { ON_TALOS } from "./boot-programs";

export default defineSignature({
  id: "clock-not-synchronised",
  stage: "host",
  from: ON_TALOS,
  match: [
    { literal: "is not valid yet (invalid for another", regex: /^E: /, source: "apt libapt v2.6" },
    {
      literal: "time is not in sync yet",
      source: "talos internal/app/machined/internal/server/v1alpha1/v1alpha1_server.go",
    },
    {
      literal: ["time query error", "failed looking up"],
      regex: /time query error|time\.SyncController/,
      source: "talos internal/pkg/ntp/ntp.go (in part)",
    },
    { literal: "server time isn't set properly", source: "k3s pkg/cli/cmds/log.go" },
    {
      literal: "Health check failed",
      regex: /service\[timed\]|: timed is not ready/,
      source: "talos internal/app/machined/pkg/system/services/timed.go v0.6 to v0.8",
    },
    // Only the newest event counts: the row of the table, or the first of a service's list.
    {
      literal: "Waiting for time sync",
      regex: inOrder(/(?:^EVENTS | Waiting +\? ).{0,60}?/, FOR_MINUTES),
      source: "talos pkg/machinery/resources/time/condition.go (in part)",
    },
  ],
  passed: [
    ...STAGE_MILESTONES.host,
    {
      literal: ["adjusting time (", "service[timed](Running): Health check successful"],
      source: "talos internal/pkg/ntp/ntp.go (in part)",
    },
  ],
  // A later listing may show that the wait has ended.
  accept: ({ message }, node) =>
    !message.includes("for time sync") ||
    printedUnits(node).every(({ name, active }) => name !== "etcd" || active !== "active"),
  detect: byEnding(
    [
      {
        when: /invalid for another (?<behind>[\w ]{2,40})\)/,
        role: "cause",
        confidence: "medium",
        title: "The node's clock is behind, so apt refuses the package index",
        explanation:
          "The repository's index is dated {behind} ahead of this host's time, and apt installs nothing from it. " +
          "Certificates that are issued elsewhere will not be valid here either.",
      },
    ],
    ({ found, active }) =>
      found && {
        ...found,
        role: active.some(({ last }) => /not in sync|for time sync|set properly|Health check/.test(last.message))
          ? "cause"
          : "suspect",
      },
  ),
  title: "The node's clock is not synchronised with NTP",
  explanation:
    "Certificates and etcd depend on the right time, so k3s refuses an unset clock, and Talos holds back etcd, " +
    "the kubelet and the bootstrap until time has been synchronised once. Usually the node gets no answer from " +
    "its NTP server: UDP port 123 is blocked, or the server's name does not resolve.",
  fixes: [
    {
      id: "time-server",
      title: "Name an NTP server that the node can reach, or open UDP port 123",
      snippet: { language: "yaml", text: "machine:\n  time:\n    servers:\n      - NTP_SERVER\n" },
      command: "talosctl -n {node} edit machineconfig",
      lasting: true,
      on: ["talos"],
    },
    {
      id: "enable-ntp",
      title: "Turn on time synchronisation, and see that an NTP server answers",
      command: "timedatectl set-ntp true",
      lasting: true,
    },
  ],
  nextSteps: [{ why: "Shows whether the clock is synchronised.", command: "timedatectl status" }],
});
