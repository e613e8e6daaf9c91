import assert from "node:assert/strict";
import { suite } from "./suite.js";

const visit = suite();

/** In SudokuPad's short form. Its solution is 1243 3421 4312 2134, and only the thermometer says that r2c1 is not 4. */
const THERMO =
  "{id:'t',ce:[[{v:1},,,],[,,{v:2},],[,{v:3},,],[,,,]]," +
  "re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]," +
  "l:[{c:CFCFCF,th:20,wp:[[3.5,2.5],[3.5,3.5]]}],u:[{ct:[3.5,2.5],w:0.8,h:0.8,r:t,c2:CFCFCF}]," +
  "ca:[{v:'rules: Digits increase along a thermometer.'},{v:'solution: 1243342143122134'}]}";

visit("a recognised rule can be switched off, and stays so with the work", async (visitor) => {
  await visitor.open(THERMO);
  await visitor.select("r1c2");
  await visitor.keys("2");
  await visitor.page.click(".reference .tick");
  await visitor.sees("Left to you, and not checked: thermo");
  await visitor.page.reload();
  await visitor.sees("Left to you, and not checked: thermo");
  assert.equal(await visitor.digits(), "12....2..3......");
  await visitor.press("Check");
  await visitor.sees("by the setter's solution");
  await visitor.page.click(".reference .tick");
  await visitor.doesNotSee("Left to you");
});

visit("a short link gives the address to open, and takes what is pasted back", async (visitor) => {
  await visitor.visit(`#p=${encodeURIComponent("https://sudokupad.app/some/name")}`);
  await visitor.sees("short link");
  const address = await visitor.page.$eval("dialog a", (link) => link.href);
  assert.equal(address, "https://sudokupad.app/api/puzzle/some/name");
  await visitor.page.focus("dialog textarea");
  await visitor.page.keyboard.sendCharacter(THERMO);
  await visitor.page.click("dialog button[type=submit]");
  await visitor.sees("Digits increase along a thermometer");
});
