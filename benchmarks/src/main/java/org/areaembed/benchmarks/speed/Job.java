package org.areaembed.benchmarks.speed;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.areaembed.benchmarks.Stopwatch;

/**
 * One call of the library, and the inputs on which it is timed. Immutable.
 *
 * @param setUp loads what the call needs, which is not timed, and returns the call
 * @param afterwards reports the result's quality, and writes the files that the peers read
 */
record Job<T>(
        String name,
        Function<Workload, Supplier<T>> setUp,
        BiConsumer<Workload, T> afterwards,
        List<Input> inputs,
        Map<Input, List<Peer>> peers,
        List<String> flags) {

    static <T> Job<T> of(String name, Function<Workload, Supplier<T>> setUp) {
        return new Job<>(name, setUp, (workload, result) -> {}, List.of(Input.USUAL), Map.of(), List.of());
    }

    /** For a call that needs one thing. */
    static <A, T> Job<T> of(String name, Function<Workload, A> needed, Function<A, T> call) {
        return of(name, workload -> {
            A argument = needed.apply(workload);
            return () -> call.apply(argument);
        });
    }

    /** For a call that needs two things. */
    static <A, B, T> Job<T> of(
            String name, Function<Workload, A> first, Function<Workload, B> second, BiFunction<A, B, T> call) {
        return of(name, workload -> {
            A one = first.apply(workload);
            B other = second.apply(workload);
            return () -> call.apply(one, other);
        });
    }

    /** For a call that writes a file. */
    static Job<Path> writing(String name, String file, Function<Workload, Consumer<Path>> setUp) {
        return of(name, setUp, workload -> workload.folder.resolve(file), (writer, path) -> {
                    writer.accept(path);
                    return path;
                })
                .then((workload, path) ->
                        Stopwatch.report("file, MB", path.toFile().length() / 1e6));
    }

    Job<T> on(Input... others) {
        return new Job<>(name, setUp, afterwards, List.of(others), peers, flags);
    }

    Job<T> then(BiConsumer<Workload, T> more) {
        return new Job<>(name, setUp, afterwards.andThen(more), inputs, peers, flags);
    }

    Job<T> beside(Input input, Peer... others) {
        Map<Input, List<Peer>> all = new HashMap<>(peers);
        all.put(input, List.of(others));
        return new Job<>(name, setUp, afterwards, inputs, all, flags);
    }

    Job<T> withVectorApi() {
        return new Job<>(
                name + ", Vector API", setUp, afterwards, inputs, peers, List.of("--add-modules=jdk.incubator.vector"));
    }
}
