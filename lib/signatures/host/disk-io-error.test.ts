import { testSignature } from "@/lib/diagnosis/signature-tester";
import { sampleHost } from "../live/sample-host";
import signature from "./disk-io-error";
import { journal } from "./sample-lines";

testSignature(signature, {
  matches: [
    {
      input:
        "Error response from daemon: Failed to Setup IP tables: Unable to enable NAT rule:  (iptables failed: iptables --wait -t nat -I POSTROUTING -s 192.168.49.0/24 -j MASQUERADE:  (fork/exec /usr/sbin/iptables: input/output error))",
      says: ["/usr/sbin/iptables"],
    },
    {
      input:
        "XFS (sda6): log mount/recovery failed: error -22\nMar 01 10:00:01 cp-1 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE",
      says: ["recovery failed"],
    },
    {
      input:
        "Mar 04 09:12:44 cp-1 kernel[7]: Buffer I/O error on dev mmcblk0p2, logical block 1, lost async page write\nMar 04 09:12:44 cp-1 systemd[7]: k3s.service: Main process exited, code=exited, status=1/FAILURE",
      says: ["Buffer I/O error"],
    },

    {
      input:
        "[   41.203114] [talos] service[etcd](Waiting): Error running Containerd(etcd), going to restart forever: failed rootfs umount: lstat /run/containerd/system/etcd/rootfs: input/output error",
      says: ["/run/containerd"],
    },

    {
      input: `time="2024-03-01T10:00:01Z" level=fatal msg="read /var/lib/rancher/k3s/agent/client-ca.crt: input/output error"`,
      says: ["disk"],
    },
    {
      input:
        "[talos] boot sequence: failed\n[talos] error running phase 8 in boot sequence: task 1/1: failed, error mounting: structure needs cleaning",
      says: ["structure needs cleaning"],
    },
    {
      input: [
        `Mar 04 09:12:44 cp-1 kernel: EXT4-fs error (device mmcblk0p2): ext4_lookup:1701: inode #2621: comm k3s-server: deleted inode referenced: 4411`,
        `Mar 04 09:12:44 cp-1 systemd[1]: k3s.service: Main process exited, code=exited, status=1/FAILURE`,
      ].join("\n"),
      says: ["EXT4-fs error"],
    },
    {
      input: `[   41.203114] [talos] error running phase 7 in boot sequence: task 1/1: failed, error mounting: 1 error(s) occurred: structure needs cleaning`,
      says: ["structure needs cleaning"],
    },
    {
      input:
        '[   41.203114] [talos] controller failed {"controller": "block.MountController", "error": ' +
        '"failed to stat target path: stat /var/lib: input/output error"}',
      says: ["/var/lib"],
    },
    {
      input: "failed to write the settings: open /var/lib/kubelet/config.yaml: structure needs cleaning",
      says: ["config.yaml"],
      role: "cause",
    },
  ],
  ignores: [
    "Mar 04 09:12:44 cp-1 kernel[7]: Buffer I/O error on dev sr0, logical block 0, async page read",

    `stat /var/lib/kubelet/pods/1/volumes/nfs/data: input/output error`,
    journal(
      "kernel",
      "EXT4-fs error (device sdb1): ext4_find_entry:1455: inode #2: comm rsync: reading directory lblock 0",
    ),
    sampleHost({
      "journal.log": "Mar 02 09:59:50 cp-a kernel: XFS (sdb1): Metadata corruption detected at xfs_buf_ioend",
      "bootdoc/disk.txt": "/dev/sda1 1000 400 600 40% /\n",
    }),
  ],
});
