import { createLucideIcon } from "lucide-react";

export const BeeIcon = createLucideIcon("bee", [
  ["path", { d: "M3 15a6 5 0 0 1 6-5h5a5 5 0 0 1 0 10H9a6 5 0 0 1-6-5H1", key: "body" }],
  ["path", { d: "M9 10v10M13 10v10M16.5 14h.01M18 11c0-2 1-3.5 3-3.5", key: "marks" }],
  ["path", { d: "M11 10C5 9 4 3 8 3c2 0 3 3 3 7 0-4 1-6 3-6 3 0 2 5-3 6", key: "wings" }],
]);
