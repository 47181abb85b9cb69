package org.areaembed.internal.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/**
 * Tells a user's functions apart by their compiled code and the values that they hold, and not by where they stand, so that the same
 * lambda has the same fingerprint in another program or JShell session. Calls and static fields are followed within its package.
 */
public final class CodeFingerprint {
    private static final int DEEPEST = 60;

    private final Class<?> home;
    private final Function<Object, Object> standIn;
    private final Map<ClassFile.Member, String> members = new HashMap<>();
    private final IdentityHashMap<Object, String> objects = new IdentityHashMap<>();

    private CodeFingerprint(Class<?> home, Function<Object, Object> standIn) {
        this.home = home;
        this.standIn = standIn;
    }

    /** {@code method} and {@code type} say where a class's code starts. {@code standIn} replaces a value of the library's own by its name. */
    public static String of(Object function, String method, String type, Function<Object, Object> standIn) {
        List<Object> parts = new ArrayList<>(List.of(function));
        for (Class<?> own = function.getClass(); own != null && !own.isSynthetic(); own = own.getSuperclass()) {
            parts.add(new ClassFile.Member(own.getName().replace('.', '/'), method, type));
        }
        return new CodeFingerprint(function.getClass(), standIn).hash(parts, 0);
    }

    private String hash(@Nullable Object held, int depth) {
        if (held == null || depth > DEEPEST) {
            return "";
        }
        Object value = standIn.apply(held);
        if (value instanceof ClassFile.Member member) {
            return once(members, member, () -> hash(meaningOf(member), depth + 1));
        }
        if (value instanceof Locale || (value instanceof Comparable && isOfJdk(value.getClass()))) {
            return value.toString();
        }
        return once(objects, value, () -> {
            Stream<String> parts = partsOf(value).map(part -> hash(part, depth + 1));
            // The order of a set can differ between launches.
            List<String> all = (value instanceof Set || value instanceof Map ? parts.sorted() : parts).toList();
            return Hashes.fingerprint(out -> out.putStrings(all));
        });
    }

    /** What refers back to itself finds an empty hash. */
    private static <K> String once(Map<K, String> known, K key, Supplier<String> hash) {
        if (known.putIfAbsent(key, "") == null) {
            known.put(key, hash.get());
        }
        return known.getOrDefault(key, "");
    }

    private static Stream<?> partsOf(Object value) {
        Class<?> type = value.getClass();
        if (value instanceof Collection<?> items) {
            return items.stream();
        } else if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream().map(entry -> Arrays.asList(entry.getKey(), entry.getValue()));
        } else if (value instanceof Pattern pattern) {
            return Stream.of(pattern.pattern(), pattern.flags());
        } else if (value instanceof Enum<?> constant) {
            return Stream.of(constant.name());
        } else if (type.isArray()) {
            return IntStream.range(0, Array.getLength(value)).mapToObj(index -> Array.get(value, index));
        }
        Stream<Object> fields = FieldUtils.getAllFieldsList(type).stream()
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .map(field -> read(field, value));
        return Stream.concat(Stream.of(type.isSynthetic() ? methodOf(value) : Text.nameOf(value)), fields);
    }

    /** A method's instructions or a static field's value, if it is the user's own; otherwise its name. */
    private @Nullable Object meaningOf(ClassFile.Member member) {
        String owner = member.owner().replace('/', '.');
        if (!ClassUtils.getPackageName(owner).equals(home.getPackageName()) || owner.startsWith("[")) {
            return member.toString();
        }
        try {
            Class<?> type = Class.forName(owner, false, home.getClassLoader());
            if (member.name().isEmpty()) {
                return type.getSimpleName();
            }
            if (!member.type().startsWith("(")) {
                Field field = FieldUtils.getField(type, member.name(), true);
                Object value = field != null && Modifier.isStatic(field.getModifiers()) ? read(field, null) : null;
                // A constant such as a comparator must look the same in every launch.
                boolean isPlainLambda =
                        value != null && value.getClass().isSynthetic() && !(value instanceof Serializable);
                return value == null || isPlainLambda ? member.name() : value;
            }
            try (InputStream file = type.getResourceAsStream("/" + member.owner() + ".class")) {
                List<Object> code = file == null ? List.of() : new ClassFile(file.readAllBytes()).code(member);
                return code.isEmpty() ? member.name() : code;
            }
        } catch (IOException | ClassNotFoundException e) {
            return member.toString();
        }
    }

    /** Only a serializable lambda says which method holds its body. Any other is known for this launch only. */
    private static Object methodOf(Object lambda) {
        try {
            SerializedLambda form = (SerializedLambda) MethodUtils.invokeMethod(lambda, true, "writeReplace");
            return new ClassFile.Member(form.getImplClass(), form.getImplMethodName(), form.getImplMethodSignature());
        } catch (ReflectiveOperationException | InaccessibleObjectException e) {
            return lambda.getClass().getName();
        }
    }

    /** The JDK's own fields are left alone, since they hold buffers and counters, and change between releases. */
    private static @Nullable Object read(Field field, @Nullable Object owner) {
        try {
            boolean counts = !Modifier.isTransient(field.getModifiers()) && !isOfJdk(field.getDeclaringClass());
            return counts && field.trySetAccessible() ? field.get(owner) : null;
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    private static boolean isOfJdk(Class<?> type) {
        return type.getName().startsWith("java.") || type.getName().startsWith("sun.");
    }
}
