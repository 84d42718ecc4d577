// The import rules that `npm run lint:dependencies` checks with dependency-cruiser.

/** Paths under src/. Each layer may import only from the layers before it. */
const LAYERS = [
  "core/math/",
  "core/plant/",
  "core/notation/",
  "core/morphology/",
  "core/genetics/",
  "core/mesh/",
  "core/simulation/",
  "core/lessons/",
  "core/formats/",
  "core/api/",
  "index.ts",
  "platform/",
  "render/",
  "cli/",
  "app/",
  "scene/",
  "ui/primitives/",
  "ui/plant/",
  "ui/list/",
  "ui/options/",
  "ui/hints/",
  "ui/saving/",
  "ui/pedigree/",
  "ui/inspector/",
  "ui/garden/",
  "ui/breed/",
  "ui/learn/",
  "ui/share/",
  "ui/collection/",
  "ui/shell/",
  "main.tsx",
  "service-worker/",
];

const toSourcePattern = (paths) => `^src/(${paths.join("|")})`;
const toPackagePattern = (names) => `(^|/)node_modules/(@types/)?(${names.join("|")})/`;

function createRule(name, fromPaths, to) {
  return { name, severity: "error", from: { path: toSourcePattern(fromPaths) }, to };
}

const REACT_PACKAGES = ["react", "react-dom", "@react-three"];

export default {
  forbidden: [
    { name: "no-cycle", severity: "error", from: {}, to: { circular: true } },
    { name: "no-unresolved-import", severity: "error", from: {}, to: { couldNotResolve: true } },
    {
      name: "every-module-has-a-layer",
      severity: "error",
      from: {},
      to: { path: "^src/.*\\.tsx?$", pathNot: toSourcePattern(LAYERS) },
    },
    ...LAYERS.slice(0, -1).map((layer, index) =>
      createRule("no-upward-import", [layer], { path: toSourcePattern(LAYERS.slice(index + 1)) }),
    ),
    createRule("ui-does-not-import-scene", ["ui/"], { path: "^src/scene/" }),
    createRule("primitives-import-no-state", ["ui/primitives/"], { path: "^src/app/" }),
    createRule("no-node-outside-cli", ["(?!cli/)"], { dependencyTypes: ["core"] }),
    createRule("page-does-not-import-cli", ["(?!cli/)"], { path: "^src/cli/" }),
    createRule("no-page-packages-in-library", ["core/", "index.ts", "platform/", "cli/"], {
      path: toPackagePattern([...REACT_PACKAGES, "three", "zustand"]),
    }),
    createRule("no-react-in-render", ["render/"], { path: toPackagePattern(REACT_PACKAGES) }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    // Counts `import type` too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "browser", "default"],
      mainFields: ["module", "main"],
    },
  },
};
