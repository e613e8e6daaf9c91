import { after, before, test } from "node:test";
import { Site } from "./browser.js";

/** Gives a way to write tests that each have a newcomer, who must meet no error of the page's. */
export function suite(browser) {
  let site;
  before(async () => {
    site = await Site.start(browser);
  });
  after(() => site.stop());
  return (name, steps, device) =>
    test(name, async () => {
      const visitor = await site.newcomer(device);
      try {
        await steps(visitor, site);
      } finally {
        await visitor.leave();
      }
    });
}
