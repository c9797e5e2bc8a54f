// Real captures, with reconstructed lines of a client that the API server keeps turning away.
import { expect, it } from "vitest";
import { CAPTURES } from "@/e2e/captures/captures";
import { topCause } from "./report";
import { diagnoseInput } from "./signature-tester";

const EXPIRED =
  "x509: certificate has expired or is not yet valid: current time 2026-12-25T08:00:00Z is after 2024-01-01T00:00:00Z";
const OTHER_KEY = "[invalid bearer token, square/go-jose: error in cryptographic primitive]";

/** `more` gives further lines for the end of a component's log. */
async function withRefusals(name, error, more = {}) {
  const files = await CAPTURES.find((capture) => capture.name === `lab/${name}`).files();
  const paths = Object.keys(files);
  const now = Date.parse(files[paths.find((path) => path.endsWith("date.txt"))].trim());
  const logs = { "kube-apiserver": `"Unable to authenticate the request" err="${error}"`, ...more };
  for (const [component, message] of Object.entries(logs)) {
    const path = paths.findLast((each) => each.includes(`/${component}/`) && each.endsWith(".log"));
    for (let ago = 20; ago >= 0; ago -= 2) {
      const time = new Date(now - ago * 1000).toISOString();
      const klog = `E${time.slice(5, 7)}${time.slice(8, 10)} ${time.slice(11, 19)}.000000 1 a.go:1]`;
      files[path] += `${time} stderr F ${klog} ${message}\n`;
    }
  }
  return topCause(await diagnoseInput(files))?.signature;
}

it.each([
  ["cni-missing", OTHER_KEY, "cni-not-installed"],
  ["firewall-10250", EXPIRED, "kubelet-unreachable-from-apiserver"],
  ["firewall-6443-after-rename", EXPIRED, "firewall-blocks-port"],
])("keeps the cause of %s beside a client that is none of the cluster's", async (name, error, cause) => {
  expect(await withRefusals(name, error)).toBe(cause);
});

it("takes the refusals for the cause once the controller manager says that it is refused", async () => {
  const refused = { "kube-controller-manager": "failed to list *v1.Pod: Unauthorized" };
  expect(await withRefusals("cni-missing", OTHER_KEY, refused)).toBe("service-account-key-mismatch");
});
