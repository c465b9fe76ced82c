// Preloaded into the product, to report its own peak memory in kilobytes.
process.on("exit", () =>
  require("node:fs").writeFileSync(process.env.PEAK_FILE, `${process.resourceUsage().maxRSS}`),
);
