import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;

/** Calls a method of Solution, named by the first argument, with the lines of standard input as its arguments. */
final class GridbreakDriver {
    private static final String ANSWER_MARK = "\u001e";

    private final String input;
    private int position;

    private GridbreakDriver(String input) {
        this.input = input;
    }

    public static void main(String[] names) throws Throwable {
        java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 16];
        for (int length; (length = System.in.read(buffer)) > 0; ) bytes.write(buffer, 0, length);
        String input = bytes.toString("UTF-8");

        Class<?> solution = Class.forName("Solution");
        Method method = find(solution, names[0], input.trim().split("\n").length);
        GridbreakDriver reader = new GridbreakDriver(input);
        Type[] types = method.getGenericParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int index = 0; index < types.length; index++) arguments[index] = reader.parse(types[index]);

        java.lang.reflect.Constructor<?> constructor = solution.getDeclaredConstructor();
        constructor.setAccessible(true);
        try {
            String answer = json(method.invoke(constructor.newInstance(), arguments));
            System.out.println(ANSWER_MARK.concat(answer).concat(ANSWER_MARK));
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    /** A helper may have the same name, so a public method comes first. */
    private static Method find(Class<?> solution, String name, int parameters) throws NoSuchMethodException {
        for (Method[] methods : new Method[][] {solution.getMethods(), solution.getDeclaredMethods()}) {
            for (Method method : methods) {
                if (method.getName().equals(name) && method.getParameterCount() == parameters) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        throw new NoSuchMethodException("Solution has no method " + name + " with " + parameters + " parameters");
    }

    private Object parse(Type type) {
        while (input.charAt(position) <= ' ') position++;
        if (type instanceof ParameterizedType) return parseList(((ParameterizedType) type).getActualTypeArguments()[0]);
        Class<?> plain = (Class<?>) type;
        if (plain.isArray()) {
            java.util.List<Object> items = parseList(plain.getComponentType());
            Object array = Array.newInstance(plain.getComponentType(), items.size());
            for (int index = 0; index < items.size(); index++) Array.set(array, index, items.get(index));
            return array;
        }
        int start = position;
        if (input.charAt(start) == '"') {
            position = input.indexOf('"', start + 1) + 1;
            String text = input.substring(start + 1, position - 1);
            return plain == String.class ? text : (Object) text.charAt(0);
        }
        while (input.charAt(position) == '-' || Character.isDigit(input.charAt(position))) position++;
        long number = Long.parseLong(input.substring(start, position));
        return plain == long.class || plain == Long.class ? (Object) number : (Object) (int) number;
    }

    /** No array of an input is empty. */
    private java.util.List<Object> parseList(Type item) {
        java.util.List<Object> items = new java.util.ArrayList<>();
        while (input.charAt(position++) != ']') items.add(parse(item));
        return items;
    }

    private static String json(Object value) {
        if (value instanceof String) return "\"" + value + "\"";
        Object array = value instanceof java.util.List ? ((java.util.List<?>) value).toArray() : value;
        if (array == null || !array.getClass().isArray()) return String.valueOf(value);
        java.util.StringJoiner items = new java.util.StringJoiner(",", "[", "]");
        for (int index = 0; index < Array.getLength(array); index++) items.add(json(Array.get(array, index)));
        return items.toString();
    }
}
