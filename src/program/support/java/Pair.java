package javafx.util;

/** LeetCode gives every program JavaFX's pair, which a JDK lacks. */
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
