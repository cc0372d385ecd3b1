// In the page, a Python program is run as a judge would run it, and the page's own limits accuse nobody.
import { LONG_TEST, PATIENT, screenOf } from "./checking.mjs";
import { expect, test } from "./support.mjs";

test.describe.configure(LONG_TEST);

/** For BOJ 2178. It needs `lines`, and leaves `answer`. */
const SEARCH = `
maze = [line.strip() for line in lines[1:]]
far, todo = {(0, 0): 1}, [(0, 0)]
for r, c in todo:
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < len(maze) and 0 <= x < len(maze[0]) and maze[y][x] == "1" and (y, x) not in far:
            far[y, x] = far[r, c] + 1
            todo.append((y, x))
answer = far[len(maze) - 1, len(maze[0]) - 1]
`;
const READ = "lines = sys.stdin.readlines()";
const around = (before, after = "print(answer)") => `import io, os, sys; start = 0\n${before}${SEARCH}${after}\n`;

async function runOnExample(screen, source) {
  await screen.box.fill(source);
  await screen.press("Run my program on it");
  await expect(screen.stop).toHaveCount(0, PATIENT);
}

test("each way of reading, writing and leaving that a judge allows works here", async ({ page, open }) => {
  await open("practice=boj-2178");
  const screen = screenOf(page);
  for (const source of [
    around(READ, "import atexit\natexit.register(print, answer)"),
    around(READ, "sys.__stdout__.write(str(answer))"),
    around(READ, "os.write(1, b'%d' % answer)\nos._exit(0)"),
    around(READ, "write = open(1, 'w').write\nwrite(str(answer))"),
    around(READ, "sys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(answer)"),
    around(READ, "open('notes.log', 'w').write('seen')\nprint(answer)"),
    around(READ, "open(os.environ['OUTPUT_PATH'], 'w').write(str(answer))"),
    around(
      READ,
      "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=print, args=[answer]).start()",
    ),
    around(`import resource\nresource.setrlimit(resource.RLIMIT_STACK, (-1, -1))\n${READ}`),
    around("lines = os.read(0, os.fstat(0).st_size).decode().splitlines()"),
    around("import fileinput\nlines = list(fileinput.input())"),
    around("lines = open('input.txt').readlines()"),
    around("__builtins__.input\nlines = open(0).readlines()"),
  ]) {
    await runOnExample(screen, source);
    await expect(screen.verdict, source).toContainText("your program's answer is right");
  }
});

test("no input finds the memory, the modules or the files that another has left", async ({ page, open }) => {
  await open("practice=boj-2178");
  const screen = screenOf(page);
  const leaves =
    "assert not hasattr(io, 'table') and not os.path.exists('left')\nio.table = [0] * 4_000_000\nopen('left', 'w')";
  await screen.check(around(`${leaves}\n${READ}`));
  await expect(screen.verdict).toContainText("No failure in");
});

test("a limit of the page, or a set-up, gets its own sentence and no failing input", async ({ page, open }) => {
  await open("practice=boj-2178");
  const screen = screenOf(page);
  const deep =
    "import functools\nsys.setrecursionlimit(10**6)\nf = functools.cache(lambda n: n and f(n - 1))\nf(200000)";
  for (const [source, sentence] of [
    [around(`${deep}\n${READ}`), "more calls than a browser allows"],
    [around(`import numpy\n${READ}`), "needs the module numpy"],
    [around(READ, "print answer"), "written for Python 2"],
    [around(READ, "open('out.txt', 'w').write(str(answer))"), "writes to the file out.txt"],
    [around("lines = ['1 2', '11']"), "without reading its input"],
    ["def main():\n    print(input())\n", "Nothing calls your program's functions"],
  ]) {
    await screen.check(source);
    await expect(screen.verdict).toContainText(sentence);
    await expect(screen.verdict).toContainText(/Checked as .*BOJ 2178/);
    await expect(page.getByRole("textbox", { name: "The failing input" })).toHaveCount(0);
  }
});

test("a program for no task of ours is told so, and one that crashes or hangs on its example is shown that", async ({
  page,
  open,
}) => {
  await open("practice=check");
  const screen = screenOf(page);
  await screen.check("class Solution:\n    def twoSum(self, nums, target):\n        return [0, 1]\n");
  await expect(screen.verdict).toContainText("may not be one of ours");
  const knight =
    "dx = [1, 2, 2, 1, -1, -2, -2, -1]\ndy = [2, 1, -1, -2, -2, -1, 1, 2]\nfor _ in range(int(input())):\n    side = int(input())\n    x, y = map(int, input().split())\n    p, q = map(int, input().split())\n";
  await screen.check(`${knight}    print(sied)\n`);
  await expect(screen.verdict).toContainText(/BOJ 7562.*crashes.*'sied' is not defined/s);
  expect(await screen.litLine()).toBe("7");
  await screen.check(`${knight}    while True: pass\n`);
  await expect(screen.verdict).toContainText(/BOJ 7562.*does not finish/s);
});

test("Stop holds while the queue is watched, and keeps the failure", async ({ page, open }) => {
  await open("practice=boj-2178");
  const screen = screenOf(page);
  // It stalls only under the watcher.
  await screen.box.fill(around(`while "bfs_tracer" in sys.modules: 9 ** 9 ** 9\n${READ}`, "print(answer + 1)"));
  await screen.press("Check");
  await expect(screen.verdict).toContainText("Watching its queue", PATIENT);
  await screen.press("Stop");
  await expect(screen.verdict).toContainText(/your program prints.*was stopped/s);
});
