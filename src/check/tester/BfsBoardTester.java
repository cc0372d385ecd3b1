// Tests your Java program on TITLE. It needs only a JDK, changes none of your files, and sends nothing anywhere.
//
//     java BfsBoardTester.java YourProgram.java
//
// Or put this file into your project's src folder and run it: it then tests the program that you saved last.
// It writes bfs-board-report.txt. Drop that on the page to see the failing board. After a fix, run it again.

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

// Names from java.util are written in full, since a class beside this one may be called List or Map.
public class BfsBoardTester {
    static final String REPORT = "bfs-board-report.txt";
    static final int MOST_OUTPUT = 4 << 20;
    static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000_000_000L);

    /** What the page has packed at the foot of this file: named texts, and then the tests, the smallest first. */
    static final java.util.Map<String, String> given = new java.util.HashMap<>();
    static final java.util.List<Test> tests = new java.util.ArrayList<>();
    static Path folder;
    static volatile Process running;

    static class Test {
        String group, input, arguments, expected;
        int milliseconds;
    }

    static class Run {
        String end, output, errors, outputFile;
        boolean inputUnread;
    }

    static class Build {
        Path classes;
        String mainClass, messages, source;
        boolean isFunction;
    }

    public static void main(String[] arguments) throws Exception {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) stop("This Java has no compiler. Run the tester with a JDK.");
        Path file = arguments.length > 0 ? Paths.get(arguments[0]) : savedLast();
        if (file == null || !Files.isRegularFile(file)) stop("Name your program: java BfsBoardTester.java Main.java");
        System.out.println("Testing " + file);
        unpack();
        folder = Files.createTempDirectory("bfs-board-");
        Runtime.getRuntime().addShutdownHook(new Thread(BfsBoardTester::cleanUp));

        String source = textOf(Files.readAllBytes(file));
        Build plain = build(compiler, source, "plain");
        java.util.List<String> runs = new java.util.ArrayList<>();
        java.util.List<Test> toWatch = new java.util.ArrayList<>();
        boolean hasFailed = false;
        for (Test test : tests) {
            if (plain.mainClass == null || hasFailed) break;
            if (test.group.isEmpty()) continue;
            Run run = run(plain, test);
            System.out.print(runs.size() % 60 == 59 ? ".\n" : ".");
            System.out.flush();
            if (run.end.equals("exited") && words(run.output).equals(words(test.expected))) {
                runs.add("{\"group\":" + quoted(test.group) + "}");
                continue;
            }
            runs.add("{\"group\":" + quoted(test.group) + ",\"other\":" + described(test, run) + "}");
            hasFailed = !couldBeRight(test, run);
            if (hasFailed || toWatch.size() < 2) toWatch.add(test);
        }

        java.util.List<String> watchedRuns = new java.util.ArrayList<>();
        Build watched = toWatch.isEmpty() ? null : build(compiler, withLogging(source), "watched");
        if (watched != null && watched.mainClass != null) {
            for (Test test : tests) {
                if (test.group.isEmpty() || toWatch.contains(test)) watchedRuns.add(described(test, run(watched, test)));
            }
        }

        String report = "{\"bfsBoardReport\":1," + given.get("heading") + ",\n\"source\":" + quoted(source)
            + ",\n\"compileError\":" + quoted(plain.messages)
            + ",\n\"runs\":[" + String.join(",\n", runs) + "],\n\"watched\":[" + String.join(",\n", watchedRuns) + "]}\n";
        Files.write(Paths.get(REPORT), report.getBytes(StandardCharsets.UTF_8));
        System.out.println();
        if (plain.messages != null) System.out.println("The program does not compile.\n" + plain.messages);
        else if (plain.mainClass == null) System.out.println("The program has no main, nor the judge's method.");
        else if (hasFailed) System.out.println("The program failed on an input.");
        else if (toWatch.isEmpty()) System.out.println("No failure in " + runs.size() + " inputs.");
        else System.out.println("This task has several right outputs, so the page must judge yours.");
        System.out.println("Drop this file on the page: " + Paths.get(REPORT).toAbsolutePath());
    }

    static void stop(String message) {
        System.err.println(message);
        System.exit(2);
    }

    static Path savedLast() throws IOException {
        try (Stream<Path> paths = Files.walk(Paths.get("").toAbsolutePath(), 8)) {
            return paths.filter(path -> path.toString().endsWith(".java"))
                .filter(path -> !path.getFileName().toString().startsWith("BfsBoardTester"))
                .max(java.util.Comparator.comparingLong(path -> path.toFile().lastModified()))
                .orElse(null);
        } catch (java.io.UncheckedIOException closedFolder) {
            return null;
        }
    }

    /** What is not UTF-8 is likeliest to come from Eclipse on a Korean Windows. */
    static String textOf(byte[] bytes) throws IOException {
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (text.indexOf(0xfffd) >= 0) text = new String(bytes, bytes[0] == -1 ? "UTF-16" : "x-windows-949");
        return text.replace("\ufeff", "").replace("\r\n", "\n");
    }

    static String words(String text) {
        return text.trim().replaceAll("\\s+", " ");
    }

    /** Where any shortest path will do, another one has as many words as ours, and the same first one. */
    static boolean couldBeRight(Test test, Run run) {
        String[] theirs = words(run.output).split(" ");
        String[] ours = words(test.expected).split(" ");
        if (!run.end.equals("exited") || !given.containsKey("several")) return false;
        return theirs[0].equals(ours[0]) && theirs.length == ours.length;
    }

    // Building. Every line of the program keeps its number.

    static Build build(JavaCompiler compiler, String source, String name) throws Exception {
        Build build = new Build();
        build.source = source;
        build.classes = Files.createDirectory(folder.resolve(name));
        build.isFunction = given.containsKey("method") && has(source, given.get("method")) && has(source, "Solution");
        String text = source.replaceFirst("(?m)^[ \\t]*package\\s[^;\\n]+;", "");
        // A class becomes a file, and Java cannot name a file in Korean unless the system's language allows it.
        Matcher korean = Pattern.compile("(?U)\\bclass\\s+(\\w*[^\\p{ASCII}\\W]\\w*)").matcher(source);
        for (int count = 1; korean.find(); count++) {
            text = text.replaceAll("(?U)\\b" + korean.group(1) + "\\b", "YourClass" + count);
        }
        java.util.List<JavaFileObject> files = new java.util.ArrayList<>();
        files.add(inMemory("Program", build.isFunction ? given.get("imports") + text : text));
        if (name.equals("watched")) files.add(inMemory("Watch", given.get("Watch")));
        if (build.isFunction) {
            files.add(inMemory("BfsBoardCaller", given.get("BfsBoardCaller")));
            files.add(inMemory("Pair", given.get("Pair")));
        }
        String classes = build.classes.toString();
        java.util.List<String> options = java.util.Arrays.asList("-nowarn", "-proc:none", "-d", classes, "-cp", classes);
        StringWriter messages = new StringWriter();
        if (!compiler.getTask(messages, null, null, options, null, files).call()) build.messages = messages.toString();
        else build.mainClass = build.isFunction ? "BfsBoardCaller" : classWithMain(build.classes);
        return build;
    }

    static boolean has(String source, String word) {
        return Pattern.compile("\\b" + word + "\\b").matcher(source).find();
    }

    static JavaFileObject inMemory(String name, String text) {
        return new SimpleJavaFileObject(URI.create("string:///" + name + ".java"), JavaFileObject.Kind.SOURCE) {
            public CharSequence getCharContent(boolean unused) {
                return text;
            }

            public boolean isNameCompatible(String className, JavaFileObject.Kind kind) {
                return !className.equals("module-info") && !className.equals("package-info");
            }
        };
    }

    static String classWithMain(Path classes) throws Exception {
        try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
            String[] files = classes.toFile().list();
            java.util.Arrays.sort(files, java.util.Comparator.comparing(file -> !file.equals("Main.class")));
            for (String file : files) {
                if (!file.endsWith(".class")) continue;
                String name = file.substring(0, file.length() - ".class".length());
                for (java.lang.reflect.Method method : loader.loadClass(name).getDeclaredMethods()) {
                    if (method.getName().equals("main")) return name;
                }
            }
        }
        return null;
    }

    /** A copy whose queues, and whose tables of distances, log to standard error. */
    static String withLogging(String source) {
        StringBuffer queues = new StringBuffer();
        Matcher made = Pattern.compile(given.get("new")).matcher(source);
        while (made.find()) {
            boolean isTable = made.group(2).equals("ArrayList") && !source.contains("remove(0)");
            boolean isOwn = has(source, "class\\s+" + made.group(2));
            made.appendReplacement(queues, isTable || isOwn ? "$0" : "new$1bfsboard.Watch.$2$3");
        }
        String text = made.appendTail(queues).toString();

        Pattern stores = Pattern.compile("(?<=[\\n;{})]|else)[ \\t]*" + given.get("store"));
        java.util.List<String> tables = new java.util.ArrayList<>();
        for (Matcher store = stores.matcher(text); store.find(); ) {
            if (store.group(3).matches(".*\\+\\s*1\\b.*")) tables.add(store.group(1));
        }
        StringBuffer logged = new StringBuffer();
        Matcher store = stores.matcher(text);
        while (store.find()) {
            int table = tables.indexOf(store.group(1));
            if (table < 0 || store.group(2).contains("++") || store.group(2).contains("--")) continue;
            String values = store.group(2).replaceAll(given.get("key"), "$1, ") + store.group(1) + store.group(2);
            String log = "bfsboard.Watch.set(" + table + ", " + values + ");";
            store.appendReplacement(logged, " { $0 " + Matcher.quoteReplacement(log) + " }");
        }
        return store.appendTail(logged).toString();
    }

    // Running. Each input gets a fresh Java and a fresh folder, as at a judge.

    static Run run(Build build, Test test) throws Exception {
        Path home = folder.resolve("home");
        remove(home.toFile());
        java.util.List<Path> inputs = new java.util.ArrayList<>();
        inputs.add(folder.resolve("input"));
        inputs.add(home.resolve("input.txt"));
        Matcher named = Pattern.compile("\"[./]*((?:\\w+/)*(?!out)[\\w-]+\\.(?:txt|in))\"").matcher(build.source);
        while (named.find()) inputs.add(home.resolve(named.group(1)));
        for (Path input : inputs) {
            Files.createDirectories(input.getParent());
            Files.write(input, (build.isFunction ? test.arguments : test.input).getBytes(StandardCharsets.UTF_8));
            Files.setLastModifiedTime(input, LONG_AGO);
            Files.setAttribute(input, "lastAccessTime", LONG_AGO);
        }
        File output = folder.resolve("output").toFile();
        File errors = folder.resolve("errors").toFile();
        File answers = home.resolve(given.get("outputFile")).toFile();
        java.util.List<String> command = new java.util.ArrayList<>();
        command.add(Paths.get(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(java.util.Arrays.asList(given.get("options").split(" ")));
        command.addAll(java.util.Arrays.asList("-cp", build.classes.toString(), build.mainClass));
        ProcessBuilder builder = new ProcessBuilder(command).directory(home.toFile());
        builder.environment().put("OUTPUT_PATH", answers.toString());
        running = builder.redirectInput(inputs.get(0).toFile()).redirectOutput(output).redirectError(errors).start();

        Run run = new Run();
        run.end = awaitEnd(test.milliseconds, output, errors);
        running.destroyForcibly().waitFor();
        run.output = beginningOf(build.isFunction || answers.length() > 0 ? answers : output);
        run.errors = beginningOf(errors);
        if (run.end.equals("crashed") && run.errors.contains("OutOfMemoryError")) run.end = "out-of-memory";
        run.inputUnread = isUnread(inputs);
        for (File made : home.toFile().listFiles()) {
            boolean isWritten = made.isFile() && made.length() > 0 && made.lastModified() != LONG_AGO.toMillis();
            if (isWritten && !made.equals(answers)) run.outputFile = made.getName();
        }
        return run;
    }

    static String awaitEnd(int milliseconds, File output, File errors) throws InterruptedException {
        long began = System.nanoTime();
        double slowness = 1;
        while (!running.waitFor(20, TimeUnit.MILLISECONDS)) {
            if (output.length() > MOST_OUTPUT || errors.length() > 64L * MOST_OUTPUT) return "too-much-output";
            double spent = (System.nanoTime() - began) / 1e6;
            if (spent > milliseconds * slowness) slowness = Math.max(slowness, slowness());
            if (spent > milliseconds * slowness) return "timed-out";
        }
        if (output.length() > MOST_OUTPUT) return "too-much-output";
        return running.exitValue() == 0 ? "exited" : "crashed";
    }

    /** How slow this machine is just now, by work that takes an ordinary idle one 100 ms. */
    static double slowness() {
        long began = System.nanoTime();
        java.util.Random random = new java.util.Random(1);
        for (int count = 0; count < 8_000_000; count++) random.nextInt();
        return (System.nanoTime() - began) / 1e8;
    }

    /** By the files' times of access. False where the file system keeps none. */
    static boolean isUnread(java.util.List<Path> inputs) throws IOException {
        for (Path input : inputs) {
            if (!Files.exists(input) || !LONG_AGO.equals(Files.getAttribute(input, "lastAccessTime"))) return false;
        }
        beginningOf(inputs.get(0).toFile());
        return !LONG_AGO.equals(Files.getAttribute(inputs.get(0), "lastAccessTime"));
    }

    static String beginningOf(File file) throws IOException {
        byte[] bytes = new byte[(int) Math.min(file.length(), MOST_OUTPUT)];
        if (bytes.length == 0) return "";
        try (InputStream stream = Files.newInputStream(file.toPath())) {
            new DataInputStream(stream).readFully(bytes);
        }
        return new String(bytes, StandardCharsets.UTF_8);
    }

    static void cleanUp() {
        if (running != null) running.destroyForcibly();
        remove(folder.toFile());
    }

    static void remove(File file) {
        File[] inside = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        if (inside != null) Stream.of(inside).forEach(BfsBoardTester::remove);
        file.delete();
    }

    // The report is JSON.

    static String described(Test test, Run run) {
        return "{\"input\":" + quoted(test.input) + ",\"run\":{\"end\":" + quoted(run.end)
            + ",\"output\":" + quoted(run.output) + ",\"errors\":" + quoted(run.errors)
            + "},\"files\":{\"inputUnread\":" + run.inputUnread + ",\"outputFile\":" + quoted(run.outputFile) + "}}";
    }

    static String quoted(String text) {
        if (text == null) return "null";
        StringBuilder json = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            if (letter == '\n') json.append("\\n");
            else if (letter == '"' || letter == '\\') json.append('\\').append(letter);
            else if (letter < ' ') json.append(String.format("\\u%04x", (int) letter));
            else json.append(letter);
        }
        return json.append('"').toString();
    }

    static void unpack() throws IOException {
        byte[] packed = java.util.Base64.getDecoder().decode(Stream.of(PACKED).collect(Collectors.joining()));
        DataInputStream data = new DataInputStream(new InflaterInputStream(new ByteArrayInputStream(packed)));
        for (int left = data.readInt(); left > 0; left--) given.put(nextText(data), nextText(data));
        for (int left = data.readInt(); left > 0; left--) {
            Test test = new Test();
            test.group = nextText(data);
            test.input = nextText(data);
            test.arguments = nextText(data);
            test.expected = nextText(data);
            test.milliseconds = data.readInt();
            tests.add(test);
        }
    }

    static String nextText(DataInputStream data) throws IOException {
        byte[] bytes = new byte[data.readInt()];
        data.readFully(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    static final String[] PACKED = {
        "PACKED_TEXT",
    };
}
