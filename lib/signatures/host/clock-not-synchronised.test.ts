import { testSignature } from "@/lib/diagnosis/signature-tester";
import signature from "./clock-not-synchronised";

testSignature(signature, {
  matches: [
    { input: "10.5.0.2   etcd   Waiting   ?   25m1s ago   Waiting for time sync", says: ["NTP"] },
    { input: "EVENTS   [Waiting]: Waiting for time sync (31m10s ago)", says: ["NTP"] },
    {
      input:
        "E: Release file for http://archive.ubuntu.com/ubuntu/dists/focal-updates/InRelease is not valid yet (invalid for another 5h 3min 2s). Updates for this repository will not be applied.",
      says: ["5h 3min 2s"],
    },

    { input: `[talos] service[timed](Running): Health check failed: timed is not ready`, says: ["NTP"] },
    {
      input: `error executing bootstrap: rpc error: code = FailedPrecondition desc = time is not in sync yet`,
      says: ["NTP"],
    },
    {
      input: 'time="2025-05-06T08:00:00Z" level=fatal msg="server time isn\'t set properly: 1970-01-01 00:02:10"',
      says: ["clock"],
    },
    {
      input:
        '[   41.203114] [talos] time query error {"component": "controller-runtime", "controller": ' +
        '"time.SyncController", "server": "192.0.2.9", "error": "i/o timeout"}',
      says: ["NTP"],
      role: "warning",
    },
  ],
  ignores: [
    "10.5.0.2   etcd   Waiting   ?   25m1s ago   Waiting for time sync\n10.5.0.2   etcd   Running   OK   9s ago   Health check successful",
    "EVENTS   [Running]: Health check successful (30m1s ago)\n         [Waiting]: Waiting for time sync (31m10s ago)",
    "EVENTS   [Waiting]: Waiting for time sync (4s ago)",
    `[ 5.100000] [talos] time query error with server "192.0.2.1"
[ 9.100000] [talos] adjusting time (jump) by 3s via 192.0.2.1, state TIME_OK`,
    `[talos] adjusting time (slew) by 1.2ms via 192.0.2.1, state TIME_OK`,
  ],
});
