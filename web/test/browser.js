// Headless Chromium, drawing in software.
import { chromium } from "playwright-core";

export const launch = (executablePath) => chromium.launch({
  executablePath,
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking",
    "--autoplay-policy=document-user-activation-required", "--host-resolver-rules=MAP plain.test 127.0.0.1", "--no-proxy-server"],
});
