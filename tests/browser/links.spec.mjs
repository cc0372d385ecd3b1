// Links that chats and mail have touched, and links that are too long to send.
import { drive, expect, test } from "./support.mjs";

const SENT = "v=1&size=5x9&start=0,3&at=layer:2";

for (const [touched, note] of [
  [`#${SENT}).`, "stray characters followed its end"],
  [`#${SENT.replaceAll("&", "&amp;")}`, "&amp; stood for &"],
  [`#${SENT.replace(",", "%252C")}`, "signs were escaped twice"],
  [`?${SENT}`, "? stood for #"],
]) {
  test(`${touched} opens its board, says what was repaired, and is written whole again`, async ({ page }) => {
    await page.goto(`/index.html${touched}`);
    const board = drive(page.locator("main > bfs-board"));
    await expect(page.locator(".strip")).toContainText(`has been repaired: ${note}.`);
    expect(await board.problem()).toMatchObject({ size: [5, 9], start: [0, 3] });
    await board.press("Step");
    await expect(page).toHaveURL(/index\.html#v=1&board=knight&size=5x9&start=0,3&target=4,8&at=layer:3$/);
  });
}

test("a host's own query is no link, and stays", async ({ page, open }) => {
  const board = await open("", "/index.html?v=3&utm_source=mail");
  await board.press("Edit");
  await board.press("Step");
  await expect(page).toHaveURL(/index\.html\?v=3&utm_source=mail#v=1&/);
  await expect(page.locator(".strip")).toHaveCount(0);
});

test("an embedded link is still embedded after its repair", async ({ page, open }) => {
  await open("v=1&amp;size=5&amp;embed.");
  await expect(page.locator("header")).toHaveCount(0);
});

test("Share warns of a link that a chat may cut, and of one that a browser will not open", async ({ page, open }) => {
  const board = await open();
  const shareWithWalls = async (side) => {
    await board.element.evaluate((board, side) => {
      const walls = [];
      // Scattered, so that no spelling is short.
      for (let square = side, seed = 1; square < side * side; square += 1 + (seed % 19)) {
        walls.push([Math.floor(square / side), square % side]);
        seed = (seed * 48271) % 2147483647;
      }
      board.problem = { size: side, target: [0, 1], walls };
    }, side);
    await page.getByRole("button", { name: "Share" }).click();
    await page.getByRole("button", { name: "Link", exact: true }).click();
    const said = await page.locator(".output").innerText();
    await page.keyboard.press("Escape");
    return said;
  };
  expect(await shareWithWalls(20)).not.toContain("long");
  expect(await shareWithWalls(300)).toContain("a chat or mail may cut it");
  expect(await shareWithWalls(3600)).toContain("too long for some browsers");
});
