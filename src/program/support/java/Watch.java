package bfsboard;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Comparator;

/**
 * The library's queues with logging added. Each overrides only the methods that the others end in: {@code offer},
 * for one, calls {@code add} or {@code addLast}.
 */
@SuppressWarnings("serial")
public final class Watch {
    private static final int MOST_RECORDS = 100_000;
    private static final int MOST_VALUES = 8;
    /** Kept, since the program may put another stream in its place. */
    private static final java.io.PrintStream LOG = System.err;
    /** The lines that store in a table before the search, and so only fill it. */
    private static final java.util.BitSet FILLING = new java.util.BitSet();
    private static int records;
    private static int lastId = 1000;
    private static boolean hasTaken;

    public static class LinkedList<E> extends java.util.LinkedList<E> {
        private final int id = ++lastId;

        public LinkedList() {}
        public LinkedList(Collection<? extends E> items) { addAll(items); }
        public boolean addAll(Collection<? extends E> items) { return addEach(this, items); }
        public boolean add(E item) { return super.add(pushed(id, item)); }
        public void add(int place, E item) { super.add(place, pushed(id, item)); }
        public void addFirst(E item) { super.addFirst(pushed(id, item)); }
        public void addLast(E item) { super.addLast(pushed(id, item)); }
        public E poll() { return taken("pop", id, super.poll()); }
        public E pollFirst() { return taken("pop", id, super.pollFirst()); }
        public E pollLast() { return taken("pop", id, super.pollLast()); }
        public E removeFirst() { return taken("pop", id, super.removeFirst()); }
        public E removeLast() { return taken("pop", id, super.removeLast()); }
        public E remove(int place) { return taken("pop", id, super.remove(place)); }
        public E peek() { return taken("peek", id, super.peek()); }
        public E peekFirst() { return taken("peek", id, super.peekFirst()); }
        public E getFirst() { return taken("peek", id, super.getFirst()); }
        public int size() { return counted(id, super.size()); }
    }

    public static class ArrayDeque<E> extends java.util.ArrayDeque<E> {
        private final int id = ++lastId;

        public ArrayDeque() {}
        public ArrayDeque(int room) {}
        public ArrayDeque(Collection<? extends E> items) { addAll(items); }
        public void addFirst(E item) { super.addFirst(pushed(id, item)); }
        public void addLast(E item) { super.addLast(pushed(id, item)); }
        public E pollFirst() { return taken("pop", id, super.pollFirst()); }
        public E pollLast() { return taken("pop", id, super.pollLast()); }
        public E peekFirst() { return taken("peek", id, super.peekFirst()); }
        public E getFirst() { return taken("peek", id, super.getFirst()); }
        public boolean addAll(Collection<? extends E> items) { return addEach(this, items); }
        public int size() { return counted(id, super.size()); }
        public boolean isEmpty() { return size() == 0; }
    }

    public static class PriorityQueue<E> extends java.util.PriorityQueue<E> {
        private final int id = ++lastId;

        public PriorityQueue() {}
        public PriorityQueue(int room) {}
        public PriorityQueue(Comparator<? super E> order) { super(order); }
        public PriorityQueue(int room, Comparator<? super E> order) { super(order); }
        public boolean offer(E item) { return super.offer(pushed(id, item)); }
        public E poll() { return taken("pop", id, super.poll()); }
        public E peek() { return taken("peek", id, super.peek()); }
        public int size() { return counted(id, super.size()); }
    }

    public static class Stack<E> extends java.util.Stack<E> {
        private final int id = ++lastId;

        public void addElement(E item) { super.addElement(pushed(id, item)); }
        public boolean add(E item) { return super.add(pushed(id, item)); }
        public E pop() { return taken("pop", id, super.pop()); }
        public int size() { return counted(id, super.size()); }
        public boolean isEmpty() { return size() == 0; }
    }

    public static class ArrayList<E> extends java.util.ArrayList<E> {
        private final int id = ++lastId;

        public ArrayList() {}
        public ArrayList(int room) {}
        public ArrayList(Collection<? extends E> items) { addAll(items); }
        public boolean addAll(Collection<? extends E> items) { return addEach(this, items); }
        public boolean add(E item) { return super.add(pushed(id, item)); }
        public E remove(int place) { return taken("pop", id, super.remove(place)); }
        public E get(int place) { return place == 0 ? taken("peek", id, super.get(0)) : super.get(place); }
        public int size() { return counted(id, super.size()); }
        public boolean isEmpty() { return size() == 0; }
    }

    /** Follows a store in a table of distances. */
    public static void set(int table, Object... keysAndValue) {
        if (records > MOST_RECORDS) return;
        int line = line();
        if (!hasTaken) FILLING.set(line);
        if (!FILLING.get(line)) log("set", table, keysAndValue);
    }

    private static <E> boolean addEach(Collection<E> queue, Collection<? extends E> items) {
        for (E item : new java.util.ArrayList<E>(items)) queue.add(item);
        return !items.isEmpty();
    }

    private static <E> E pushed(int id, E item) {
        log("push", id, item);
        return item;
    }

    private static <E> E taken(String verb, int id, E item) {
        hasTaken = true;
        log(item == null ? "empty" : verb, id, item);
        return item;
    }

    private static int counted(int id, int size) {
        if (size == 0) log("empty", id, null);
        return size;
    }

    private static void log(String verb, int id, Object item) {
        if (records > MOST_RECORDS) return;
        if (++records > MOST_RECORDS) {
            LOG.println("cut");
            return;
        }
        java.util.List<String> words = new java.util.ArrayList<>();
        words.add(verb);
        describe(item, words, 0);
        words.add("#".concat(String.valueOf(id)));
        if (item != null) words.add("@".concat(String.valueOf(line())));
        LOG.println(String.join(" ", words));
    }

    private static int line() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            String owner = frame.getClassName();
            if (!owner.startsWith("bfsboard.") && !owner.startsWith("java.")) return Math.max(frame.getLineNumber(), 0);
        }
        return 0;
    }

    /** Adds the numbers and texts that an item holds. */
    private static void describe(Object item, java.util.List<String> words, int depth) {
        if (item == null || depth > 2 || words.size() > MOST_VALUES) return;
        if (item instanceof Number) {
            words.add(String.valueOf(((Number) item).longValue()));
        } else if (item instanceof Boolean) {
            words.add((Boolean) item ? "1" : "0");
        } else if (item instanceof CharSequence || item instanceof Character) {
            String text = item.toString();
            words.add("\"" + text.substring(0, Math.min(text.length(), 40)).replace('\n', ' ') + "\"");
        } else {
            for (Object part : partsOf(item)) describe(part, words, depth + 1);
        }
    }

    private static Collection<?> partsOf(Object item) {
        if (item instanceof Collection) return (Collection<?>) item;
        java.util.List<Object> parts = new java.util.ArrayList<>();
        if (item instanceof java.util.Map.Entry) {
            parts.add(((java.util.Map.Entry<?, ?>) item).getKey());
            parts.add(((java.util.Map.Entry<?, ?>) item).getValue());
        } else if (item.getClass().isArray()) {
            int length = Math.min(java.lang.reflect.Array.getLength(item), MOST_VALUES);
            for (int index = 0; index < length; index++) parts.add(java.lang.reflect.Array.get(item, index));
        } else {
            for (Class<?> type = item.getClass(); type != null; type = type.getSuperclass()) {
                for (Field field : type.getDeclaredFields()) {
                    if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
                    try {
                        field.setAccessible(true);
                        // A link to the parent would give items of different lengths.
                        if (field.getType() != item.getClass()) parts.add(field.get(item));
                    } catch (ReflectiveOperationException | RuntimeException closed) {
                        // The library's own fields are closed to us, and hold no square.
                    }
                }
            }
        }
        return parts;
    }
}
