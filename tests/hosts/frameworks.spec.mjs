// The element in React and Vue apps, built by Vite from the recipes.
import { expectLayer, readyBoard, recipe, test } from "../browser/recipes.mjs";
import { expect } from "../browser/support.mjs";
import { runIn } from "./tools.mjs";

async function openApp(page, site, packages, files) {
  site.write({
    "package.json": '{ "type": "module" }',
    "index.html": '<!doctype html><html lang="en"><div id="app"></div><script type="module" src="main.jsx"></script>',
    ...files,
  });
  runIn(site, `npm install --no-audit --no-fund --prefer-offline vite@7 ${packages}`);
  for (const file of ["package.json", "dist/element.mjs"]) site.copy(file, `node_modules/bfs-board/${file}`);
  runIn(site, "npx vite build");
  await page.goto(await site.serve("dist"));
  return readyBoard(page.locator("bfs-board").first());
}

async function expectBound(page, board) {
  expect(await board.problem()).toMatchObject({ size: [8, 8], target: [7, 0] });
  await expect(board.element.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  await board.press("Step");
  await expect(page.locator("output")).toHaveText("1");
  await expectLayer(board, 1);
  await page.getByRole("button", { name: "Smaller" }).click();
  await expect.poll(board.problem).toMatchObject({ size: [5, 5] });
  await page.getByRole("button", { name: "Run" }).click();
  await expect(page.locator("output")).toHaveText("4");
}

const reactApp = {
  ...recipe("React").files,
  "vite.config.js": 'export default { esbuild: { jsx: "automatic" } };',
  "main.jsx": `import { useState } from "react";
    import { createRoot } from "react-dom/client";
    import { Board } from "./Board.jsx";
    const BARE = { size: 6 };
    function App() {
      const [problem, setProblem] = useState({ size: 8, target: [7, 0] });
      const [playing, setPlaying] = useState(false);
      const [layer, setLayer] = useState(0);
      return <>
        <button onClick={() => setProblem({ size: 5 })}>Smaller</button>
        <button onClick={() => setPlaying(true)}>Run</button>
        <output>{layer}</output>
        <Board problem={problem} autoplay={playing} onFrame={(frame) => setLayer(frame.layer)} />
        <bfs-board id="bare" problem={BARE} autoplay={false} readonly=""
          onbfs-frame={(event) => (document.title = event.detail.layer)} />
      </>;
    }
    createRoot(document.querySelector("#app")).render(<App />);`,
};

test("in React 18 the wrapper works, and a problem that became text is refused", async ({ page, site }) => {
  await expectBound(page, await openApp(page, site, "react@18 react-dom@18", reactApp));
  await expect(page.locator("#bare").getByRole("alert")).toContainText("React 18 needs a ref");
});

test("in React 19 the wrapper works, and so does the bare element", async ({ page, site }) => {
  await expectBound(page, await openApp(page, site, "react@19 react-dom@19", reactApp));
  const bare = await readyBoard(page.locator("#bare"));
  expect(await bare.problem()).toMatchObject({ size: [6, 6] });
  expect(await bare.element.evaluate((board) => board.getAttributeNames())).toEqual(["id", "readonly"]);
  await bare.press("Step");
  await expect(page).toHaveTitle("1");
});

test("in Vue a flag that is bound to false is off", async ({ page, site }) => {
  const board = await openApp(page, site, "vue@3.5 @vitejs/plugin-vue@6", {
    ...recipe("Vue").files,
    "main.jsx": 'import { createApp } from "vue"; import App from "./App.vue"; createApp(App).mount("#app");',
  });
  await expect(board.element).not.toHaveAttribute("autoplay");
  await expectBound(page, board);
});
