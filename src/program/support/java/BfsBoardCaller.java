import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;

/**
 * Calls the program's function as its judge would. The words in capitals are filled in for each signature. Most names
 * are written in full, since the program may have a class of its own called List or Array.
 */
class BfsBoardCaller {
    private static String json;
    private static int at;

    public static void main(String[] unused) throws Throwable {
        json = new java.util.Scanner(System.in, "UTF-8").useDelimiter("\\A").next();
        java.lang.reflect.Method method = find();
        Object[] arguments = new Object[PARAMETER_COUNT];
        for (int index = 0; index < arguments.length; index++) {
            arguments[index] = read(method.getGenericParameterTypes()[index]);
        }
        java.lang.reflect.Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        method.setAccessible(true);
        Object result;
        try {
            result = method.invoke(constructor.newInstance(), arguments);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
        java.nio.file.Files.write(java.nio.file.Paths.get("OUTPUT_FILE"), (written(result) + "\n").getBytes("UTF-8"));
    }

    /** Of overloaded methods, the judge's is the public one. */
    private static java.lang.reflect.Method find() {
        java.lang.reflect.Method found = null;
        try {
            for (java.lang.reflect.Method method : Class.forName("Solution").getDeclaredMethods()) {
                boolean fits = method.getName().equals("METHOD") && method.getParameterCount() == PARAMETER_COUNT;
                if (fits && (found == null || java.lang.reflect.Modifier.isPublic(method.getModifiers()))) found = method;
            }
        } catch (ClassNotFoundException missing) {
            // The message below says so.
        }
        if (found == null) throw new IllegalStateException("BFS Board cannot call METHOD");
        return found;
    }

    private static char peek() {
        while (json.charAt(at) <= ' ' || json.charAt(at) == ',') at++;
        return json.charAt(at);
    }

    private static Object read(Type type) {
        if (peek() == '[') return readList(type);
        int from = at;
        if (peek() == '"') {
            at = json.indexOf('"', from + 1) + 1;
            String text = json.substring(from + 1, at - 1);
            return type == String.class ? text : (Object) text.charAt(0);
        }
        while (at < json.length() && "-0123456789".indexOf(json.charAt(at)) >= 0) at++;
        return Integer.valueOf(json.substring(from, at));
    }

    private static Object readList(Type type) {
        Class<?> component = type instanceof Class ? ((Class<?>) type).getComponentType() : null;
        if (component == null && !(type instanceof ParameterizedType)) {
            throw new IllegalStateException("BFS Board cannot call METHOD");
        }
        Type item = component != null ? component : ((ParameterizedType) type).getActualTypeArguments()[0];
        java.util.List<Object> items = new java.util.ArrayList<>();
        for (at++; peek() != ']'; ) items.add(read(item));
        at++;
        if (component == null) return items;
        Object array = java.lang.reflect.Array.newInstance(component, items.size());
        for (int index = 0; index < items.size(); index++) java.lang.reflect.Array.set(array, index, items.get(index));
        return array;
    }

    private static String written(Object value) {
        if (value instanceof String || value instanceof Character) return "\"" + value + "\"";
        if (value instanceof java.util.List) return written(((java.util.List<?>) value).toArray());
        if (value == null || !value.getClass().isArray()) return String.valueOf(value);
        java.util.StringJoiner items = new java.util.StringJoiner(",", "[", "]");
        for (int index = 0; index < java.lang.reflect.Array.getLength(value); index++) {
            items.add(written(java.lang.reflect.Array.get(value, index)));
        }
        return items.toString();
    }
}
