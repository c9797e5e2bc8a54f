// The lines that mark the ends of a program's run.
import { EXIT_MESSAGES } from "@/lib/evidence/logs/parse";
import type { LogRecord } from "@/lib/evidence/logs/record";
import type { Pattern } from "@/lib/evidence/scan/pattern";

/** How a fatal klog line begins, from `F0101` to `F1231`. Each of these costs a pass, though a quick one. */
export const KLOG_FATAL = ["F0", "F1"];

/** The lines that a program dies of. */
export const LAST_WORDS: Pattern = {
  literal: [
    ...KLOG_FATAL,
    ...EXIT_MESSAGES,
    ...[
      "failed to run Kubelet",
      "error execution phase",
      "[ERROR ",
      " FATAL: ",
      "[FATAL]",
      "C | etcd",
      "Exiting due to",
    ],
    ...["level=fatal", "fatal msg=", 'level":"fatal', "FATA[00", "FATA[20"],
    ...["level=panic", 'level":"panic', "PANI[00", "PANI[20"],
    ...["panic: ", "Error: ", "ERROR: ", "error: ", "failed to start daemon", "Command Output: "],
  ],
  level: "fatal",
};

/** Fatal lines closer together than this, in ms, come from one run of a program. */
export const ONE_RUN = 3000;

/** A program got the signal to stop. What it says on its way out is no crash. */
export const TOLD_TO_STOP: Pattern = {
  literal: [
    ...["Requested to terminate", "received signal; shutting down", "Shutting down, got signal"],
    ...["SIGTERM: Shutting down", "Processing signal 'terminated'"],
  ],
};

const ORDERLY_EXIT =
  /finished without leader elect|(?:msg="|exited: |received: |Canceled desc = )(?:context canceled|<nil>)"?$/;

/** Some programs report the signal to stop as a fatal error. */
export const isOrderlyExit = ({ message }: LogRecord): boolean => ORDERLY_EXIT.test(message);

export const MACHINE_STARTED: Pattern = {
  literal: ["] Linux version", "kernel: Linux version", "-- Boot ", "-- Reboot"],
  regex: /Linux version|^-- (?:Boot|Reboot)/,
};

/** The kubelet stops, or the program that holds it. */
export const KUBELET_STOPPED: Pattern = {
  literal: ["Stopped kubelet", "Stopped k3s", "Stopped rke2", "Stopped Lightweight", "Main process exited"],
  regex: /Stopped |(?:kubelet|k3s|k3s-agent|rke2-\w+|k0s\w+|kubelite)\.service: Main/,
  from: ["systemd"],
};

/** Each service's name, and how its description begins, which is all that older releases of systemd give. */
export const SERVICES: Readonly<Record<string, readonly string[]>> = {
  kubelet: ["kubelet.service", "kubelet: ", "Kubernetes Kubelet"],
  containerd: ["containerd.service", "containerd container runtime"],
  docker: ["docker.service", "Docker Application Container Engine"],
  crio: ["crio.service"],
  k3s: ["k3s.service", "k3s-agent.service", "Lightweight Kubernetes"],
  rke2: ["rke2-server.service", "rke2-agent.service", "Rancher Kubernetes Engine v2"],
  k0s: ["k0scontroller.service", "k0sworker.service"],
  microk8s: ["snap.microk8s.daemon-kubelite", "Service for snap application microk8s.daemon-kubelite"],
};

const SERVICE_NAMES = Object.values(SERVICES).flat();

const SWITCHES = ["Stopped", "Started", "Dependency failed for"];

export const SERVICE_SWITCHED: Pattern = {
  literal: SWITCHES.flatMap((verb) => SERVICE_NAMES.map((name) => `${verb} ${name}`)),
  regex: new RegExp(`^(?<verb>${SWITCHES.join("|")}) (?<unit>${SERVICE_NAMES.join("|")})`),
  from: ["systemd"],
};

export const RUNTIME_CHOSEN: Pattern = {
  literal: ["Container runtime initialized", " initialized, version: "],
  regex: /(?:containerRuntime="|^Container runtime )(?<runtime>docker|containerd|cri-o)/,
  from: ["kubelet"],
};

export const NODE_TURNED_NOT_READY: Pattern = { literal: ["Node became not ready", "NodeNotReady"], from: ["kubelet"] };

/** A kubelet says one of these every five seconds for as long as it keeps its node NotReady. */
export const KUBELET_NOT_READY: Pattern = {
  literal: ["Container runtime network not ready", "Container runtime not ready", "kipping pod synchronization"],
  from: ["kubelet"],
};

export const TEMPORARY_ETCD: Pattern = { literal: "Starting temporary etcd", from: ["distribution"] };

/** The first check of `talosctl health`. */
export const HEALTH_CHECK_STARTED: Pattern = { literal: "waiting for etcd to be healthy" };

export const PLAYBOOK_ENDED: Pattern = { literal: "PLAY RECAP *" };
/** A host's row in that summary. */
export const PLAYBOOK_FAILED: Pattern = { literal: " unreachable=", regex: / unreachable=(?:[1-9]|0 +failed=[1-9])/ };

export const SIGNS: readonly Pattern[] = [
  HEALTH_CHECK_STARTED,
  PLAYBOOK_ENDED,
  PLAYBOOK_FAILED,
  TEMPORARY_ETCD,
  LAST_WORDS,
  TOLD_TO_STOP,
  MACHINE_STARTED,
  KUBELET_STOPPED,
  SERVICE_SWITCHED,
  RUNTIME_CHOSEN,
  NODE_TURNED_NOT_READY,
  KUBELET_NOT_READY,
];
